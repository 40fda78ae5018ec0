import { describe, expect, it } from 'vitest';
import { describeLabel } from '../../src/renderer/text/menus';
import type { Files } from '../model/pack/classic/mod';
import { game as contentOf } from '../model/pack/sections/game';
import { REGION_GAME, regionGame } from '../support/regionPack';
import { playing } from '../support/scenario';

const TO_PORT = ['ArrowRight', 'ArrowRight', 'ArrowRight'];

function travelling(lines?: string, files?: Files) {
  const content = contentOf(regionGame(lines, files));
  const game = playing({ id: 'game', content, problems: [], folders: [] });
  const voice = { language: 'en', content, keyFor: String } as const;
  return Object.assign(game, {
    open(...entries: string[]) {
      game.press('Escape');
      game.choose(...entries);
    },
    heard: () => game.page().entries.map(({ label }) => describeLabel(label, voice)),
    refusals: () => game.page().entries.map(({ blocked }) => blocked),
  });
}

describe('the map', () => {
  it('is in the pause menu only of a pack that has a region', () => {
    const [without, within] = [travelling('', { 'region.txt': '' }), travelling()];
    for (const game of [without, within]) game.press('Escape');
    expect(within.entries().filter((entry) => !without.entries().includes(entry))).toEqual(['region']);
  });

  it('opens on the hero’s place, and tells where the others lie', () => {
    const game = travelling();
    game.press('ArrowRight', 'ArrowRight');
    game.open('region');
    expect(game.page().cursor).toBe(1);
    expect(game.heard()).toEqual([
      'Town, to the west. Fast travel.',
      'Field, You are here.',
      'Port, to the east. Fast travel.',
    ]);
  });

  it('hides a place until its condition holds', () => {
    const game = travelling('when = port seen');
    game.open('region');
    expect(game.entries()).toHaveLength(2);
  });
});

describe('fast travel', () => {
  it('goes to a town only once it has been visited, and closes the menus', () => {
    const game = travelling();
    game.open('region');
    expect(game.refusals()).toEqual([undefined, undefined, 'wayUnknown']);
    game.press('Escape', 'Escape', ...TO_PORT);
    game.open('region');
    game.press('ArrowLeft', 'ArrowLeft', 'Enter');
    expect([game.place, game.page()]).toEqual(['town 0 1', undefined]);
    game.open('region');
    game.press('ArrowRight', 'ArrowRight', 'Enter');
    expect(game.place).toBe('port 1 1');
  });

  it('is refused indoors', () => {
    const game = travelling();
    game.press('ArrowUp');
    game.open('region');
    expect([game.page().cursor, game.refusals()[0]]).toEqual([0, 'notOutdoors']);
  });

  it.each(['travel = no', '[region]\ntravel = not port seen'])('is refused by %j', (lines) => {
    const game = travelling(lines);
    const toTown = { type: 'travel', to: 'T' } as const;
    expect(game.model.refusal(toTown)).toBeUndefined();
    game.press(...TO_PORT);
    expect(game.model.refusal(toTown)).toBe('cannotTravel');
  });

  it('plays the arrival of the map that it lands on, and is refused during that scene', () => {
    const town = `${REGION_GAME['maps/town.txt']}\n[arrival]\nif = port seen\nask = Back?\nchoice = Yes\nchoice = No\nend\nend`;
    const game = travelling('', { 'maps/town.txt': town });
    game.press(...TO_PORT);
    game.session.act({ type: 'travel', to: 'T' });
    expect([game.entries(), game.model.refusal({ type: 'travel', to: 'P' })]).toEqual([
      ['Yes', 'No'],
      'notNow',
    ]);
  });

  it('is held by a replay', () => {
    const game = travelling();
    game.session.startNew();
    game.press(...TO_PORT);
    game.session.act({ type: 'travel', to: 'T' });
    expect(JSON.stringify(game.session.game.replay())).toContain('{"type":"travel","to":"T"}');
  });
});

describe('the catalogue says where to find', () => {
  const FILES = {
    'species.txt': ['Mulotin', 'Rat', 'Owl', 'Carp', 'Cat']
      .map(
        (name) => `[${name}]\ntypes = Normal\nmoves = Nudge\n${name === 'Mulotin' ? 'evolves = Rat 9' : ''}`,
      )
      .join('\n'),
    'maps/field.txt': `[map]\nname = Field\neast = port\n[grid]\nw\n.\nF\nG
[wild]\ncreatures = Mulotin 2-4, Rat 6\n[wild]\nwhen = night\ncreatures = Owl 5, Rat 7
[wild fishing]\ncreatures = Carp 3\n[sign F]\nwild = fishing
[person G]\nif = has Mulotin\ntake = Mulotin\ngive = Cat 5\nend`,
    'maps/port.txt': `${REGION_GAME['maps/port.txt']}\ngive = Carp 9`,
  };

  function hauntsOf(name: string, lines = '', files: Files = {}) {
    const game = travelling(lines, { ...FILES, ...files });
    const species = name.toLowerCase();
    game.progress.seen.set(species, { species, name, types: ['normal'] });
    game.open('catalogue');
    game.chooseRank([...game.model.content.species.keys()].indexOf(species));
    return game.heard();
  }

  it.each([
    ['Owl', ['Field, In the wild, at night, Lv. 5.']],
    ['Mulotin', ['Field, In the wild, by day, Lv. 2–4.', 'Another way, Yours from the start.']],
    [
      'Rat',
      [
        'Field, In the wild, at night, Lv. 7. In the wild, by day, Lv. 6.',
        'By evolution, Grows from Mulotin, at level 9.',
      ],
    ],
    ['Carp', ['Field, By fishing, Lv. 3.', 'Port, A gift.']],
    ['Cat', ['Field, Traded for Mulotin.']],
  ])('%s, with or without a region', (name, haunts) => {
    for (const files of [{}, { 'region.txt': '' }])
      expect(hauntsOf(name, '', files).map((line) => line.replaceAll('\u00a0', ' '))).toEqual(haunts);
  });

  it.each([
    ['Owl 5', 'Field, In the wild, Lv. 5.'],
    [
      'Owl 5, Rat 5, Rat 6, Rat 7, Rat 8, Cat 5, Cat 6, Cat 7, Cat 8, Carp 5',
      'Field, In the wild, Lv. 5, rare by day.',
    ],
  ])('in one line what lives by day as by night, among %s', (byDay, line) => {
    const field = `[map]\nname = Field\neast = port\n[grid]\nw\n.
[wild]\ncreatures = ${byDay}\n[wild]\nwhen = night\ncreatures = Owl 5`;
    expect(hauntsOf('Owl', '', { 'maps/field.txt': field })[0].replaceAll('\u00a0', ' ')).toBe(line);
  });

  it('nothing of a place that is under clouds', () => {
    expect(hauntsOf('Carp', 'when = port seen').at(-1)).toBe(
      'Further afield, Somewhere that is not on your map yet.',
    );
  });

  it('nothing of a creature that has not been met', () => {
    const game = travelling('', FILES);
    game.open('catalogue');
    game.chooseRank(2);
    expect(game.page().subject.kind).toBe('catalogue');
  });
});
