import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { surveyAround } from '../../../src/model/author/survey';
import { MapModel } from '../../../src/model/map/MapModel';
import type { MapScene } from '../../../src/model/scenes';
import { cliWith } from '../../main/support/cli';
import { authoring } from '../../support/author';
import { gridPack } from '../../support/packs';
import { playing } from '../../support/scenario';

async function withTools(source: string, origin?: 'given' | 'user') {
  const game = await authoring(source, origin);
  game.session.startNew();
  const pick = (name: string) =>
    game.chooseRank(
      game.page().entries.findIndex(({ label }) => JSON.stringify(label).includes(`"${name}"`)),
    );
  const use = (tool: string, ...names: string[]) => {
    game.workshop.keyDown('F3');
    [tool, ...names].forEach(pick);
  };
  return Object.assign(game, { use });
}

describe('the author’s tools', () => {
  it('teleport to a mark, or face it when someone stands there', async () => {
    const game = await withTools('exemple');
    game.use('teleport', 'village', 'R');
    expect(game.place).toBe('village 15 2');
    game.use('teleport', 'village', 'P');
    game.press('Enter');
    expect(game.page().subject).toMatchObject({ kind: 'question', speaker: { en: 'Professor Umbel' } });
  });

  it('teleport by click, only under the overlay and onto a free cell', async () => {
    const game = await withTools('exemple');
    game.use('teleport', 'village', 'R');
    expect(game.workshop.click({ x: 15, y: 12 })).toBe(false);
    game.workshop.keyDown('F2');
    for (const cell of [
      { x: 15, y: 12 },
      { x: 0, y: 0 },
      { x: -4, y: 900 },
    ])
      game.workshop.click(cell);
    expect(game.place).toBe('village 15 12');
  });

  it('set and clear flags, which the overlay lists', async () => {
    const game = await withTools('exemple');
    game.workshop.keyDown('F2');
    game.use('flags', 'gate open');
    expect(game.workshop.news.overlay).toEqual({ flags: ['gate open'] });
    game.press('Enter');
    expect(game.workshop.news.overlay).toEqual({ flags: [] });
  });

  it('heal, and start any duel', async () => {
    const game = await withTools('classique');
    const [lead] = game.progress.team;
    lead.hp = 1;
    game.use('healTeam');
    expect(lead.hp).toBe(lead.maxHp);
    game.use('startDuel', 'MichMich');
    expect(game.opponent).toBe('MichMich');
    game.workshop.keyDown('F3');
    expect(game.page().entries[0].blocked).toBe('notNow');
  });

  it('start no duel with no creature, and say why', async () => {
    const game = await withTools('exemple');
    game.use('startDuel');
    expect(new Set(game.page().entries.map(({ blocked }) => blocked))).toEqual(new Set(['noFighter']));
  });

  it('are never among the offers', async () => {
    const game = await withTools('classique');
    expect(game.model.offers().map(({ action }) => action.type)).not.toContain('shortcut');
  });
});

describe('a replay written by the game', () => {
  it.each(['user', 'given'] as const)(
    'is verified by the command, for a %s pack, edits and tools included',
    async (origin) => {
      const game = await withTools('classique', origin);
      game.press('ArrowDown');
      await game.edit('pack.txt', /^name.*/m, 'name = Mine');
      game.use('teleport', [...game.model.content.maps.keys()][0], 'MichMich');
      game.use('healTeam');
      game.use('startDuel', 'MichMich');
      game.attack();
      game.use('writeReplay');
      await game.session.settled();
      const path = join(game.places.home, 'replays', 'mine.json');
      expect(game.page().subject).toEqual({ kind: 'receipt', receipt: { type: 'recorded', path } });

      expect(await cliWith({ HAUTES_HERBES_HOME: game.places.home }, 'replay', path)).toEqual({
        code: 0,
        stderr: '',
        stdout: expect.stringContaining('4 actions: the game ends the same way'),
      });
    },
  );
});

it('surveys obstacles, marks, and sight lines as far as the first obstacle', () => {
  const { model } = playing(
    gridPack(
      '[grid]\nA..o.\n....X\n[spot X]\n[trainer A]\nname = Al\nteam = Mew 2\nfacing = right\nsight = 4',
      { 'species.txt': '[Mew]\ntypes = Normal\nmoves = Nudge' },
    ),
  );
  const cells = surveyAround(
    new MapModel(model.content.maps.get('home')!),
    model.scene() as MapScene,
    { x: 0, y: 0 },
    {
      x: 9,
      y: 9,
    },
  );
  const drawn = cells.map(
    ({ mark, isBlocked, isWatched }) => mark ?? (isBlocked ? '#' : isWatched ? '!' : '.'),
  );
  expect(drawn.join('')).toBe('A!!#.' + '....X');
});
