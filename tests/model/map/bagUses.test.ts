import { describe, expect, it } from 'vitest';
import { autoplay } from '../../../src/model/analysis/autoplay';
import { finishabilityOf } from '../../../src/model/analysis/finishability';
import { Sitting } from '../../../src/model/save/Sitting';
import { beatsOf, reopened } from '../../support/sittings';
import { game } from '../pack/sections/game';

const ITEMS = `[Charm]\nabout = Lucky.\nuse = hold\ntrait = Snack\n[Ring]\nuse = hold\ntrait = Kindling\n[Stone]\nuse = evolve
  [Book]\nuse = teach\nmove = Squirt\n[Onion]\nuse = repel\nvalue = 2`;
const SPECIES = `[Mulotin]\ntypes = Normal\nmoves = Nudge\nevolves = Rat 30, Bat with Stone
  [Rat]\ntypes = Normal\nmoves = Nudge\n[Bat]\ntypes = Flying\nspecial attack = 100\nmoves = Nudge`;

function pack(gifts: string[], files = {}, rules = '') {
  const start = gifts.map((gift) => `give = ${gift}`).join('\n');
  return game({
    'pack.txt': `[pack]\nbase = base\ngoal = ending\n[rules]\n${rules}\n[start]\nat = here X\n${start}`,
    'items.txt': ITEMS,
    'species.txt': SPECIES,
    'maps/here.txt':
      '[grid]\nXwwwE\n[spot X]\n[trigger E]\nending\n[wild]\nchance = 100 %\ncreatures = Rat 2',
    ...files,
  });
}

function started(...making: Parameters<typeof pack>) {
  const sitting = new Sitting(pack(...making), { seed: 1 }, 'test');
  const { model } = sitting;
  const bag = () => model.progress.bag.map(({ item }) => item.id);
  const play = (action) => beatsOf(sitting, action).map(({ event }) => event.reason ?? event.type);
  return { sitting, model, bag, play, creature: model.progress.team[0] };
}

const USE = { type: 'useItem', item: 0, creature: 0 } as const;

describe('a held item', () => {
  it('is given, exchanged and taken back, and none is lost', () => {
    const { play, bag, creature } = started(['Mulotin 5', 'Charm', 'Ring']);
    const steps = ['giveItem', 'giveItem', 'takeItem'].map((type) => {
      play(type === 'takeItem' ? { type, creature: 0 } : { ...USE, type });
      return [creature.held?.id, bag()];
    });
    expect(steps).toEqual([
      ['charm', ['ring']],
      ['ring', ['charm']],
      [undefined, ['charm', 'ring']],
    ]);
    expect(play({ type: 'takeItem', creature: 0 })).toEqual(['holdsNothing']);
  });

  it('is saved, and follows its pack’s edits', () => {
    const { sitting } = started(['Mulotin 5 holding Charm']);
    const items = ITEMS.replace('[Charm]', '[Amulet]').replace('Snack', 'Rain');
    const { model, adjustments } = reopened(
      sitting,
      pack(['Mulotin 5 holding Amulet'], { 'items.txt': items }),
    );
    expect([model.progress.team[0].held, adjustments]).toMatchObject([
      { id: 'amulet', use: { trait: 'rain' } },
      [],
    ]);
  });

  it('is kept, and named, when its pack loses it', () => {
    const { sitting } = started(['Mulotin 5 holding Charm']);
    const { model, adjustments } = reopened(
      sitting,
      pack(['Mulotin 5'], { 'items.txt': '[Stone]\nuse = evolve' }),
    );
    expect([model.progress.team[0].held?.id, adjustments]).toEqual([
      'charm',
      [{ type: 'gone', kind: 'items', name: 'Charm' }],
    ]);
  });
});

it('evolves the species that names the item, and no other', () => {
  const { play, bag, creature, model } = started(['Mulotin 5', 'Stone x2']);
  expect([play(USE)[0], play(USE), bag()]).toEqual(['evolved', ['noEvolution'], ['stone']]);
  expect([creature.species, creature.specialAttack, model.progress.caught.has('bat')]).toEqual([
    'bat',
    15,
    true,
  ]);
});

describe('an item that teaches', () => {
  it('is spent on a move that is not known yet', () => {
    const { play, creature, model } = started(['Mulotin 5', 'Book x2']);
    expect([play(USE)[0], play(USE)]).toEqual(['moveLearnt', ['alreadyKnown']]);
    expect([creature.moves.length, model.progress.bag[0].count]).toEqual([2, 1]);
  });

  it('is kept if the move is declined, and the question outlasts a save', () => {
    const { play, bag, sitting } = started(['Mulotin 5', 'Book'], {}, 'moves known = 1');
    play(USE);
    const twin = reopened(sitting);
    play({ type: 'leave' });
    twin.act({ type: 'forget', move: 0 });
    const { team, bag: left } = twin.model.progress;
    expect([bag(), left, team[0].moves[0].move.type]).toEqual([['book'], [], 'water']);
  });
});

it('repels for its steps, across a save, then says that it is over', () => {
  const { play, sitting } = started(['Mulotin 5', 'Onion x2']);
  const [repel, walk] = [
    { type: 'repel', item: 0 },
    { type: 'walk', direction: 'right' },
  ] as const;
  expect([play(repel), play(repel), play(walk)]).toEqual([
    ['repelStarted'],
    ['alreadyRepelling'],
    ['walked'],
  ]);
  const twin = reopened(sitting);
  const [second, third] = [1, 2].map(() => beatsOf(twin, walk).map(({ event }) => event.type));
  expect([second, third[1]]).toEqual([['walked', 'repelEnded'], 'duelStarted']);
});

it('begins a map’s duels under its weather', () => {
  const map =
    '[map]\nweather = Rain\n[grid]\nXwE\n[spot X]\n[trigger E]\nending\n[wild]\nchance = 100 %\ncreatures = Rat 2';
  const { play, model } = started(['Mulotin 5'], { 'maps/here.txt': map });
  play({ type: 'walk', direction: 'right' });
  expect(model.scene()).toMatchObject({ weather: { id: 'rain' } });
});

describe('the bot', () => {
  it('gives what is held, and uses what evolves or teaches', () => {
    let team;
    autoplay(pack(['Mulotin 9', 'Charm', 'Stone', 'Book']), 1, (model) => void (team = model.progress.team));
    expect(team).toMatchObject([{ species: 'bat', held: { id: 'charm' }, moves: { length: 2 } }]);
  });

  it('and `check` know that what a creature holds can open a door', () => {
    const map = '[grid]\nX.E\n[spot X]\n[trigger E]\nwhen = has Charm\nending';
    const verdict = (gift: string) =>
      finishabilityOf(pack([gift], { 'maps/here.txt': map }), [], 1).finishable;
    expect([verdict('Mulotin 5 holding Charm'), verdict('Mulotin 5')]).toEqual(['yes', 'no']);
  });
});
