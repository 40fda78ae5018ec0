import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { hostOptionsOf } from '../../../src/main/cli/findPack';
import { findPlaces } from '../../../src/main/places';
import { cli, cliWith } from '../support/cli';
import { QUICK_GAME, under } from '../support/quickGame';
import { scratch } from '../support/scratch';
import { zipOf } from '../support/zipOf';

const FAULTY = 'Miaous 5 12 Griffe 9 3 15';

function standIn(files: Record<string, string | Uint8Array>) {
  const root = scratch(files);
  const cwd = vi.spyOn(process, 'cwd').mockReturnValue(root);
  onTestFinished(() => cwd.mockRestore());
  return root;
}

describe('a name that means two things', () => {
  it.each(['check Exemple', 'check exemple', 'check EXEMPLE', 'dump exemple', 'tournament Exemple'])(
    'is the user’s folder in "%s", and says so',
    async (line) => {
      standIn({ 'Exemple/wild.txt': FAULTY });
      const { code, stdout, stderr } = await cli(...line.split(' '));
      expect([code, stdout + stderr]).toEqual([1, expect.stringContaining('minimum-above-maximum')]);
      expect(stderr).toMatch(/is taken as the folder .*exemple, not the game’s own pack .*exemple\.\n/i);
    },
  );

  it('is the user’s folder when playing too', async () => {
    const root = standIn(under('classique', QUICK_GAME));
    const places = findPlaces({ HAUTES_HERBES_HOME: scratch() });
    expect((await hostOptionsOf({ args: ['classique'], places })).given).toEqual({
      folder: join(root, 'classique'),
    });
  });

  it('is the installed pack if it is spelt so, and else the game’s', async () => {
    const home = { HAUTES_HERBES_HOME: scratch({ 'packs/Classique/wild.txt': FAULTY }) };
    expect(await cliWith(home, 'dump', 'Classique')).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/as the installed pack .*, not the game’s own pack/),
    });
    expect(await cliWith(home, 'dump', 'classique')).toMatchObject({
      code: 0,
      stderr: expect.stringMatching(/as the game’s own pack .*, not the installed pack/),
    });
  });

  it('points out a zip of that name', async () => {
    standIn({ 'Classique.zip': zipOf({ 'wild.txt': FAULTY }), 'alice.zip': '' });
    expect((await cli('dump', 'classique')).stderr).toMatch(/own pack .*, not the zip .*Classique.zip/);
    expect((await cli('dump', 'alice')).stderr).toContain('Did you mean “alice.zip”?');
  });

  it('is still the game’s pack in a replay of it', async () => {
    const file = join(scratch(), 'game.json');
    await cli('autoplay', 'classique', '--record', file);
    standIn({ 'classique/wild.txt': FAULTY });
    expect(await cli('replay', file)).toMatchObject({ code: 0, stderr: '' });
  });
});

describe.skipIf(process.platform === 'win32')('a control character in a name', () => {
  const FORGED = '\nFORGED\x1b[2J\u2028';

  it.each([
    'check P',
    'check P P',
    'check P --csv',
    'check P --json',
    'tournament P P --duels 1',
    'tournament P P --duels 1 --csv',
    'new P',
    'check Px',
    'replay P',
    'duel P P P',
  ])('is spelled out by "%s"', async (line) => {
    const pack = join(
      scratch({ ...under(`a${FORGED}`, QUICK_GAME), [`a${FORGED}/b${FORGED}.docx`]: '' }),
      `a${FORGED}`,
    );
    const { stdout, stderr } = await cli(...line.split(' ').map((word) => word.replace(/^P/, pack)));
    expect(stdout + stderr).toContain('FORGED\\u001b');
    expect(stdout + stderr).not.toMatch(/^FORGED|[^\P{Cc}\n]|\u2028/mu);
  });

  it('is an error in a text file’s, since a map would be named so', async () => {
    const { code, stdout } = await cli('check', scratch({ 'maps/a\n\tb.txt': '[grid]\n.' }));
    expect([code, stdout]).toEqual([1, expect.stringMatching(/a\\u000a\\u0009b.txt:1:1: error: The name/)]);
  });

  it('leaves a table’s columns in line', async () => {
    const root = scratch({ 'a\n\tb/wild.txt': FAULTY, 'c/wild.txt': FAULTY });
    const { stdout } = await cli('check', join(root, 'a\n\tb'), join(root, 'c'));
    const [one, other] = stdout.split('\n').filter((line) => line.includes('unknown'));
    expect(one).toContain('a\\u000a\\u0009b  1');
    expect(one.indexOf('unknown')).toBe(other.indexOf('unknown'));
  });
});
