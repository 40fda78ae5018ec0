import { join } from 'node:path';
import { expect, it } from 'vitest';
import { cli } from '../support/cli';
import { scratch } from '../support/scratch';

const ROSTER = 'Ploufin\tEau\t44\t48\t65\nPlongeon,50';

it.each<Record<string, string>>([
  {},
  { 'devoir.docx': 'PK' },
  { 'notes.txt': '', 'screenshot.png': '', 'song.mp3': '' },
  { 'jeu/notes.txt': '' },
])('calls a folder that holds nothing for the game an error: %j', async (files) => {
  const { code, stdout } = await cli('check', scratch(files), '--json');
  const { problems, finishable } = JSON.parse(stdout);
  expect([code, problems[0], finishable]).toMatchObject([
    1,
    { severity: 'error', code: 'empty-pack' },
    'unknown',
  ]);
});

it('does not count an empty folder as sound in a class, nor enter it in a tournament', async () => {
  const packs = [scratch({ 'devoir.docx': 'PK' }), scratch({ 'sprites/people/hero.png': '' })];
  expect((await cli('check', ...packs)).stdout).toMatch(
    / 1 +1 +unknown +unknown +empty-pack\n.* 0 +1 +yes .*\n\n.*1 of 2/,
  );
  expect(await cli('tournament', ...packs)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('empty-pack'),
  });
});

it.each(['species.txt', 'maps/village.txt'])('checks %s with the rest of its pack', async (file) => {
  const { stdout } = await cli('check', join('data/exemple', file), '--json');
  expect(JSON.parse(stdout)).toMatchObject({ problems: [], finishable: 'yes' });
});

it('dumps what the author wrote before what comes from the bases', async () => {
  const { stdout } = await cli('dump', join(scratch({ 'mine.txt': ROSTER }), 'mine.txt'), '--json');
  expect(Object.keys(JSON.parse(stdout))[0]).toBe('roster');
  expect(stdout.split('\n').slice(0, 10).join()).toContain('Plongeon');
});

it('says in words why a replay cannot be read', async () => {
  const { code, stderr } = await cli('replay', scratch(), '--lang', 'fr');
  expect([code, stderr]).toEqual([2, expect.stringContaining('c’est un dossier')]);
});

it('says why it has no answer for a pack that does not load', async () => {
  const { stdout } = await cli('check', scratch({ 'player.txt': 'Zoé' }));
  expect(stdout).toContain('unknown\nThe pack was not searched');
});
