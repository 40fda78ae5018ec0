import { describe, expect, it } from 'vitest';
import type { IAction } from '../../../src/model/actions';
import type { Direction } from '../../../src/model/geometry';
import { readSave } from '../../../src/model/save/readSave';
import { Sitting } from '../../../src/model/save/Sitting';
import type { Files } from '../pack/classic/mod';
import { classicPack, gridPack, packOf } from '../../support/packs';
import { reopened, TIMES } from '../../support/sittings';

const PUP = '[Pup]\ntypes = Normal\nattack = 200\nmoves = Nudge';
const pack = (home: string, files: Files = {}) => gridPack(home, { 'species.txt': PUP, ...files }).content;
const begin = (content) => new Sitting(content, { seed: 1 }, 'game');

function play(game: Sitting, ...steps: (Direction | IAction)[]) {
  for (const step of steps) game.act(typeof step === 'string' ? { type: 'walk', direction: step } : step);
  return game;
}

const placeOf = ({ model: { progress } }: Sitting) =>
  `${progress.hero.map} ${progress.hero.x} ${progress.hero.y}`;

/** The same game, as release 0.1.0 would have saved it. */
function fromVersion1(game: Sitting, content) {
  const file = { ...game.save(TIMES), version: 1, outline: undefined, lineage: undefined };
  return new Sitting(content, { save: readSave(JSON.stringify(file)).save }, 'later');
}

describe.each([
  ['this version', (game: Sitting, content) => reopened(game, content)],
  ['version 1', fromVersion1],
])('a save of %s', (_, open) => {
  it('opens the gate with a key that has a new title and all else new, given its old one under `also`', () => {
    const gated = (key: string, keys: string, mark: string) =>
      pack(`[grid]\nX${mark}.Y\n[spot X]\n[spot Y]\n[door ${mark}]\nto = Y\nneeds = has ${key}`, {
        'items.txt': `${keys}\nuse = key`,
        'pack.txt': key === 'Key' ? 'give = Key' : '',
      });
    const game = begin(gated('Key', '[Key]', '1'));
    const later = open(
      game,
      gated('Brass key', '[Brass key]\nalso = Key\nabout = It shines.\nprice = 5', '2'),
    );
    expect([placeOf(play(later, 'right')), later.adjustments]).toEqual(['home 3 0', []]);
  });

  it('does not swap two moves that share a French name', () => {
    const moves =
      '[Peck]\nname.fr = Coup de bec\nname.en = Peck\npower = 10\n[Drill]\nname.fr = Coup de bec\nname.en = Drill\npower = 90';
    const content = pack('X.', {
      'moves.txt': moves,
      'species.txt': PUP.replace('Nudge', 'Drill'),
      'pack.txt': 'give = Pup 20',
    });
    expect(open(begin(content), content).model.progress.team[1].moves).toMatchObject([
      { move: { effects: [{ power: 90 }] } },
    ]);
  });

  it('follows an item that was edited, and a species that was renamed', () => {
    const version = (name: string, value: number) =>
      pack('X.', {
        'items.txt': `[Tonic]\nuse = heal\nvalue = ${value}`,
        'species.txt': PUP.replace('Pup', name),
        'pack.txt': `give = Tonic, ${name} 9`,
      });
    const { model, adjustments } = open(begin(version('Pup', 10)), version('Hound', 40));
    const { bag, team, caught } = model.progress;
    expect([bag[0].item.use.amount.value, team[1].name, caught.has('hound'), adjustments]).toEqual([
      40,
      'Hound',
      true,
      [],
    ]);
  });

  it('lets a person who was spoken to follow their mark', () => {
    const withPerson = (row: string) => pack(`[grid]\n${row}\n[spot X]\n[person A]\nsay = Hello.`);
    const game = play(begin(withPerson('XA..')), 'right', { type: 'interact' });
    expect(open(game, game.model.content).model.scene()).toEqual(game.model.scene());
    expect(placeOf(play(open(game, withPerson('X..A')), 'right', 'right', 'right'))).toBe('home 2 0');
  });

  it('leaves a classic file’s own numbers alone', () => {
    const files = { 'player.txt': 'Zoé\nPikachu, 7, 35; Griffe, 10, 10, 20\nPotion, 7, 2' };
    const edited = classicPack('@.7', { ...files, 'items.txt': '[Potion]\nvalue = 99' }).content;
    const { bag } = open(begin(classicPack('@.7', files).content), edited).model.progress;
    expect(bag).toMatchObject([{ count: 2, item: { use: { amount: { value: 7 } } } }]);
  });
});

it('follows a move whose title and power were both edited', () => {
  const version = (name: string, power: number) =>
    pack('X.', {
      'moves.txt': `[${name}]\npower = ${power}`,
      'species.txt': PUP.replace('Nudge', name),
      'pack.txt': 'give = Pup 5',
    });
  const { team } = reopened(begin(version('Peck', 10)), version('Stab', 55)).model.progress;
  expect(team[1].moves).toMatchObject([{ move: { name: 'Stab', effects: [{ power: 55 }] } }]);
});

describe('a species that leaves the pack and comes back', () => {
  const version = (species: string, known: number) =>
    packOf({
      'maps/home.txt': '[grid]\nXTE\n[spot X]\n[trigger T]\nwild = Dummy 5\n[trigger E]\nending',
      'species.txt': `[Dummy]\ntypes = Normal\nhp = 1\nmoves = Nudge\n${species}`,
      'moves.txt': '[Zap]\ndamage = 500\n[Howl]\npower = 5',
      'pack.txt': `goal = ending\n[start]\nat = home X\n${species && 'give = Pup 5'}\n[rules]\nexperience = 400 %\nmoves known = ${known}`,
    }).content;
  const LEARNER = '[Pup]\ntypes = Normal\nmoves = Zap, Howl 6';
  const win = (game: Sitting) => play(game, 'left', 'right', { type: 'attack', move: 0 });
  const grown = (known: number) => {
    const orphan = win(reopened(begin(version(LEARNER, known)), version('', known)));
    expect(orphan.model.progress.team[0]).toMatchObject({ level: 6, moves: [{}] });
    return reopened(orphan, version(LEARNER, known));
  };

  it('teaches the move of the level gained meanwhile', () => {
    expect(grown(4).model.progress.team[0].moves.map(({ move }) => move)).toMatchObject([
      { name: 'Zap', effects: [{ min: 500 }] },
      { name: 'Howl' },
    ]);
  });

  it('offers it at the next level, if there is no room', () => {
    expect(win(grown(1)).model.prompt()).toMatchObject({
      kind: 'forget',
      creature: { level: 7 },
      move: { name: 'Howl' },
    });
  });
});

describe('the hero', () => {
  const CELLAR = { 'maps/cellar.txt': '[grid]\nS..\n[spot S]\n[arrival]\nheal' };
  const home = (files: Files = {}) =>
    pack(`[grid]\nX${files['maps/cellar.txt'] ? '1\n[door 1]\nto = cellar S' : '.'}\n[spot X]`, files);

  it('gets back both spot and refuge when a deleted map returns, unless they have long moved on', () => {
    const lost = reopened(play(begin(home(CELLAR)), 'right', 'right'), home());
    const back = reopened(play(lost, 'right', 'left'), home(CELLAR));
    expect([placeOf(back), back.model.progress.refuge.map]).toEqual(['cellar 1 0', 'cellar']);
    for (let step = 0; step < 50; step++) play(lost, 'right', 'left');
    expect(placeOf(reopened(lost, home(CELLAR)))).toBe('home 0 0');
  });

  it('follows a map that is renamed by Save as, and is not sent to a look-alike', () => {
    const room = '[grid]\nS.I\n[spot S]\n[item I]\nitem = Potion';
    const version = (doors: string[], ...maps: string[]) =>
      pack(
        `[grid]\nX${doors.map((_, rank) => rank + 1).join('')}\n[spot X]\n${doors.map((to, rank) => `[door ${rank + 1}]\nto = ${to} S`).join('\n')}`,
        Object.fromEntries(maps.map((map) => [`maps/${map}.txt`, room])),
      );
    const inside = (content) => play(begin(content), 'right', 'right', 'right', 'left');
    const copied = reopened(inside(version(['old'], 'old')), version(['old'], 'new', 'old'));
    for (const game of [copied, reopened(copied, version(['new'], 'new', 'old'))]) {
      const later = reopened(game, version(['new'], 'new'));
      expect([placeOf(later), [...later.model.progress.itemsTaken], later.adjustments]).toEqual([
        'new 1 0',
        ['new/I'],
        [],
      ]);
    }
    expect(placeOf(reopened(inside(version(['old', 'new'], 'new', 'old')), version(['new'], 'new')))).toBe(
      'home 0 0',
    );
  });

  it('is not left walled in', () => {
    const later = reopened(play(begin(pack('X...')), 'right', 'right'), pack('Xt..'));
    expect([placeOf(later), later.adjustments]).toEqual([
      'home 0 0',
      [{ type: 'movedToSafety', lostMap: false }],
    ]);
  });

  it('steps off a cell that a person has been put on', () => {
    const later = reopened(
      play(begin(pack('X.')), 'right'),
      pack('[grid]\nXA\n[spot X]\n[person A]\nsay = Hi.'),
    );
    expect(placeOf(later)).toBe('home 0 0');
  });
});

describe('marks that are given to something else', () => {
  const parcels = (row: string, items: Record<string, string>) =>
    pack(
      `[grid]\n${row}\n[spot X]\n${Object.entries(items)
        .map(([mark, item]) => `[item ${mark}]\nitem = ${item}`)
        .join('\n')}`,
    );
  const taken = () => play(begin(parcels('XAB', { A: 'Potion', B: 'Nugget' })), 'right', 'left');
  const bagAfter = (content) =>
    play(reopened(taken(), content), 'right', 'right').model.progress.bag.map(
      ({ item, count }) => `${count} ${item.id}`,
    );

  it('do not bring a parcel back, or hide one', () => {
    expect(bagAfter(parcels('XBA', { B: 'Potion', A: 'Nugget' }))).toEqual(['1 potion', '1 nugget']);
  });

  it('do not hide what has taken a parcel’s place', () => {
    expect(bagAfter(parcels('XA.', { A: 'Pearl' }))).toEqual(['1 potion', '1 pearl']);
  });
});

it('keeps no more than it needs of a very large pack, and still follows a rename', () => {
  const version = (name: string) => {
    const crowd = Array.from(
      { length: 600 },
      (_, rank) => `[Extra${rank}x]\ntypes = Normal\nhp = ${rank + 51}\nmoves = Nudge`,
    );
    return pack('X.', {
      'species.txt': [PUP.replace('Pup', name), ...crowd].join('\n'),
      'pack.txt': `give = ${name} 5`,
    });
  };
  const game = begin(version('Pup'));
  expect(game.save(TIMES).outline!.portraits.species).toHaveLength(1);
  expect(reopened(game, version('Hound')).model.progress.team[1].name).toBe('Hound');
});
