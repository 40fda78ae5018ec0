import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { OPPONENT_LEVELS } from '../../../src/model/content/tables';
import { SETTINGS } from '../../../src/model/content/terrain';
import { FLAT_LOOKS, looksOf } from '../../../src/model/studio/looks';
import { mapIdFor } from '../../../src/model/studio/edits/maps';
import { on, studioOn } from './studioOn';

const YARD = Array(6).fill('.......').join('\n').replace('.', 'X');
const HOUSE = { kind: 'object', lines: [['look', 'house-red']], size: { width: 5, height: 4 } } as const;
const ROOM = {
  type: 'newMap',
  map: 'room',
  name: 'Room',
  setting: 'indoor',
  size: { width: 4, height: 4 },
} as const;
const NO_MARGIN = { north: 0, south: 0, west: 0, east: 0 };

function withHouse() {
  const author = studioOn(YARD);
  author.edit({ type: 'place', at: on(1, 1), ...HOUSE });
  author.use('door');
  expect(author.drag([3, 4])).toBe('otherEnd');
  author.edit(ROOM);
  author.drag([1, 3]);
  return author;
}

describe('a door', () => {
  it('is linked by pointing at both ends, on a map made meanwhile', () => {
    const author = withHouse();
    expect(author.text('maps/room.txt')).toBe(
      '[map]\nname = Room\nsetting = indoor\n\n[grid]\n####\n####\n#..#\n#1##\n\n[door 1]\nlook = mat\nto = home 1\n',
    );
    const doors = [...author.studio.draft.pack.content.maps.values()].flatMap(({ things }) =>
      things.flatMap((thing) => (thing.kind === 'door' ? [thing.to] : [])),
    );
    expect(doors).toEqual([
      { ...on(1, 3, 'room'), facing: 'up' },
      { ...on(3, 4), facing: 'down' },
    ]);
  });

  it('is undone on both maps at once', () => {
    const author = withHouse();
    author.act({ type: 'undo' });
    expect(author.text() + author.text('maps/room.txt')).not.toContain('[door');
    author.act({ type: 'undo' });
    expect([author.own.has('maps/room.txt'), author.studio.here]).toEqual([false, on(3, 4)]);
  });

  it('goes with its other end, and the walls close over both', () => {
    const author = withHouse();
    author.edit({ type: 'remove', at: on(1, 3, 'room') });
    expect(author.grid.at(-1)).toBe('####');
    expect(author.text()).toContain('.AAAAA.\n.......');
    expect(author.text()).not.toContain('[door');
  });

  it('moves with its house, and goes with it', () => {
    const author = withHouse().use('things');
    author.act({ type: 'goTo', map: 'home' });
    author.drag([1, 1], [2, 2]);
    expect(author.grid).toEqual(['X......', '.......', '..AAAAA', '..AAAAA', '..AAAAA', '..AA1AA']);
    author.edit({ type: 'remove', at: on(2, 2) });
    expect(author.text().trim()).toBe(`[grid]\n${YARD}\n[spot X]`);
    expect(author.text('maps/room.txt')).not.toContain('[door');
  });
});

describe('a thing', () => {
  const GIRL = '[grid]\nX.....\n::A:::\n[spot X]\n[person A]\nsay = Hi';

  it('is asked for on a bare cell, opened by a click, and moved by a drag that leaves the path whole', () => {
    const author = studioOn(GIRL).use('things');
    expect([author.drag([4, 0]), author.drag([2, 1]), author.drag([2, 1], [4, 0])]).toEqual([
      'newThing',
      'thing',
      undefined,
    ]);
    expect(author.grid).toEqual(['X...A.', '::::::']);
  });

  it.each([
    ['on another', { type: 'move', at: on(2, 1), to: { x: 0, y: 0 } }, 'taken'],
    [
      'over the side',
      {
        type: 'place',
        at: on(4, 0),
        kind: 'object',
        lines: [['look', 'boat']],
        size: { width: 3, height: 2 },
      },
      'outside',
    ],
    ['away, if the game starts on it', { type: 'remove', at: on(0, 0) }, 'stillUsed'],
    [
      'off the map by a resize',
      { type: 'resize', map: 'home', by: { ...NO_MARGIN, south: -1 } },
      'cutsThing',
    ],
  ] as const)('is not put %s', (_, edit, cause) => {
    const author = studioOn(GIRL);
    author.edit(edit);
    expect([author.refusal, author.text()]).toEqual([cause, GIRL]);
  });

  it('shares a mark with scenery of its look, and the 37th mark is refused', () => {
    const author = studioOn(`X${'.'.repeat(40)}`);
    const crate = {
      type: 'place',
      kind: 'object',
      lines: [['look', 'crate']],
      size: { width: 1, height: 1 },
    } as const;
    for (const x of [1, 2]) author.edit({ ...crate, at: on(x, 0) });
    for (let x = 3; x <= 37; x++) author.edit({ type: 'place', at: on(x, 0), kind: 'person', lines: [] });
    expect([author.grid[0], author.refusal]).toEqual([
      'XAABCDEFGHIJKLMNOPQRSTUVWYZ1234567890....',
      'noMarkLeft',
    ]);
  });

  it('is written in French in a French file', () => {
    const author = studioOn('', { 'maps/home.txt': '[grille]\nX.\n[repère X]' });
    author.edit({
      type: 'place',
      at: on(1, 0),
      kind: 'person',
      lines: [
        ['facing', 'left'],
        ['say', 'Salut'],
      ],
    });
    expect(author.text()).toBe('[grille]\nXA\n[repère X]\n\n[personne A]\nregard = gauche\ndire = Salut');
  });

  it('keeps the comment on a line whose value changes', () => {
    const author = studioOn(`${GIRL}\nfacing  =  up   # to the sea`);
    author.edit({
      type: 'write',
      changes: [{ type: 'setValue', file: { map: 'home' }, title: 'person A', key: 'facing', value: 'left' }],
    });
    expect(author.text()).toBe(`${GIRL}\nfacing  =  left   # to the sea`);
  });
});

it('a map that grows at its top and left keeps every door, walk and side leading to the same place', () => {
  const author = studioOn(
    '[map]\neast = road +1\n[grid]\nX.:\n.T:\n[spot X]\n[trigger T]\nwalk = hero to 2 0, fast\nwarp = road 1 1',
    {
      'maps/road.txt': '[map]\nnorth = home\n[grid]\n...\n...\n..1\n[door 1]\nto = home 2 1 left # the gate',
    },
  );
  author.edit({ type: 'resize', map: 'home', by: { north: 1, west: 2, south: 0, east: 0 } });
  expect(author.grid).toEqual(['....:', '..X.:', '...T:']);
  expect(author.text()).toMatch(/east = road\n[^]*hero to 4 1, fast\nwarp = road 1 1/);
  expect(author.text('maps/road.txt')).toMatch(/north = home \+2\n[^]*to = home 4 2 left # the gate/);
});

it.each([
  ['Forêt d’été', 'foret-d-ete'],
  ['../../x', 'x'],
  ['Lisez-moi', 'zone-lisez-moi'],
  ['CON', 'con-2'],
  ['森', 'zone'],
  ['Home', 'home-2'],
])('a map called %s gets the file %s', (name, id) => expect(mapIdFor(name, new Map([['home', 1]]))).toBe(id));

it('each word that a form offers reads back from a French file', () => {
  const author = studioOn('', {
    'species.txt': '[Blob]\ntypes = Normal\nmoves = Nudge',
    'maps/home.txt': '[grille]\nXB\n[repère X]\n[dresseur B]\nnom = Bob\néquipe = Blob 2',
  });
  const set = (title: string, key: string, value: string) => {
    author.edit({ type: 'write', changes: [{ type: 'setValue', file: { map: 'home' }, title, key, value }] });
    return author.studio.sheet.map;
  };
  for (const setting of SETTINGS) expect(set('map', 'setting', setting).setting).toBe(setting);
  for (const level of OPPONENT_LEVELS)
    expect(set('trainer B', 'skill', level).things).toMatchObject([{ challenge: { trainer: { level } } }]);
  expect(author.text()).toMatch(/talent = experte\n\n\[carte\]\nmilieu = carrière/);
});

it('offers every person and every object that the game has a picture of', () => {
  const drawn = (kind: string) =>
    readdirSync(new URL(`../../../assets/sprites/${kind}`, import.meta.url)).map((file) => file.slice(0, -4));
  expect(looksOf('people', new Set()).toSorted()).toEqual(drawn('people').sort());
  expect([...looksOf('objects', new Set()), ...FLAT_LOOKS, 'parcel'].sort()).toEqual(drawn('objects').sort());
});
