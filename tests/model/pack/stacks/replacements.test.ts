import { describe, expect, it } from 'vitest';
import { allScripts, stepsOf } from '../../../../src/model/content/scripts';
import type { Files } from '../classic/mod';
import { gameIn, on, stack } from './stack';

const PORT = `[grid]
....
.P8T
....
[spot 8]
facing = left
[person P]
set = sailed
add = shells
say = {shells}
wild = deep
[trainer T]
team = Pup 5
[wild deep]
creatures = Pup 5`;
const PUP = {
  'species.txt': '[Pup]\ntypes = Normal\nmoves = Nudge',
  'moves.txt': '[Nudge]\ntype = Normal\npower = 40',
};
const EMPTY_PORT = '[grid]\n....\n....\n....';
const WARNED = ['top/maps/port.txt:1:1 taken-away'];

function arriving(script: string): string {
  return `[grid]\n.\n[arrival]\n${script}`;
}

/** A game whose `isle` may name things of its `port`, under a mod that replaces the port. */
function modded(isle: string, port = EMPTY_PORT, mod: Files = {}) {
  return stack({
    game: gameIn('home', 'give = Pup 5', { ...PUP, 'maps/port.txt': PORT, 'maps/isle.txt': isle }),
    top: { ...on('game'), 'maps/port.txt': port, ...mod },
  });
}

describe('what a base names, and its mod has taken away', () => {
  it('is told once, in the mod’s file, with the line that needs it', async () => {
    const { told, said } = await modded(arriving('if = sailed\nunset = sailed\nend'));
    expect(told).toEqual(WARNED);
    expect(said).toBe(
      'This replaces a version in "game" that had "set = sailed", which game/maps/isle.txt:4 needs. The flag stays off.',
    );
  });

  it('leaves a counter at 0', async () => {
    const { told, content } = await modded(arriving('if = shells < 3 or has 5 shells\nsay = {shells}\nend'));
    expect(told).toEqual(WARNED);
    expect([...content.counters]).toEqual(['shells']);
  });

  it('keeps a trainer for the base’s duels', async () => {
    const { told, content } = await modded(arriving('if = not beaten port T\nduel = port T\nend'));
    expect(told).toEqual(WARNED);
    expect(allScripts(content).flatMap(stepsOf)).toContainEqual(
      expect.objectContaining({ type: 'duel', trainer: expect.objectContaining({ id: 'port/T' }) }),
    );
  });

  it.each([
    ['where the mark was', EMPTY_PORT, { x: 2, y: 1 }],
    ['beside a wall that is there now', '[grid]\n####\n###.\n.###', { x: 3, y: 1 }],
    ['beside someone who has taken the mark', '[grid]\n####\n#.8#\n[person 8]', { x: 1, y: 1 }],
    ['into a map that has shrunk', '[grid]\n..', { x: 1, y: 0 }],
  ])('leads a door %s', async (_, port, cell) => {
    const { told, content } = await modded('[grid]\n.D\n[door D]\nto = port 8', port);
    expect(told).toEqual(WARNED);
    expect(content.maps.get('isle')?.things).toMatchObject([
      { to: { map: 'port', ...cell, facing: 'left' } },
    ]);
  });

  it('skips the lines of a scene that lack their actor or their list', async () => {
    const script = 'warp = port 0 0\nwalk = P up\nface = hero P\nwild = port deep\nheal';
    const { told, content } = await modded(arriving(script));
    expect(told).toEqual([...WARNED, ...WARNED, ...WARNED]);
    expect(content.maps.get('isle')?.arrival.map(({ type }) => type)).toEqual(['warp', 'heal']);
  });

  it('closes a side', async () => {
    const { told, content } = await modded('[map]\nnorth = port\n[grid]\n.', '[grid]\n.\n#');
    expect(told).toEqual(WARNED);
    expect(content.maps.get('isle')?.edges).toEqual({});
  });

  it('may have been in the opening script', async () => {
    const { told } = await stack({
      game: gameIn('home', 'set = awake', { ...PUP, 'maps/isle.txt': arriving('if = awake\nheal\nend') }),
      top: on('game', '[start]\ngive = Pup 5'),
    });
    expect(told).toEqual(['top/pack.txt:3:2 taken-away']);
  });
});

describe('a pack’s own mistake stays an error', () => {
  const script = 'if = sailed or shells > 1 or beaten port T\nwarp = port 8\nend';
  const codes = ['flag-never-set', 'counter-never-set', 'unknown-trainer', 'unknown-mark'];

  it('when the mod names what it has taken away, even if its base does too', async () => {
    const { problems } = await modded(arriving(script), EMPTY_PORT, { 'maps/cove.txt': arriving(script) });
    const errors = problems.filter(({ severity }) => severity === 'error');
    expect(errors.map(({ file, code }) => `${file} ${code}`)).toEqual(
      codes.map((code) => `maps/cove.txt ${code}`),
    );
  });

  it('when the base names what it never had', async () => {
    const { problems } = await modded(
      arriving('if = sunk or pearls > 1 or beaten port U\nwarp = port 9\nend'),
    );
    expect(problems.map(({ pack, code }) => `${pack} ${code}`)).toEqual(
      codes.map((code) => `user/game ${code}`),
    );
  });
});
