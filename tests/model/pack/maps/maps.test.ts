import { describe, expect, it } from 'vitest';
import { groundAt, propAt } from '../../../../src/model/content/GameMap';
import { load } from '../classic/mod';
import { expectOnly, game } from '../sections/game';

const here = (rows: string, rest = '') => `[grid]\n${rows.replaceAll(' ', '\n')}\n[spot X]\n${rest}`;
const mapOf = (rows: string, rest = '', others = {}) =>
  game({ 'maps/here.txt': here(rows, rest), ...others }).maps.get('here')!;
const TRAINER = 'name = Bob\nteam = Mulotin 3';

describe('a grid', () => {
  it('takes # for a wall, and for a comment only below a gap', () => {
    const map = game({ 'maps/here.txt': '[grid]\n###\n#X#\n\n###\n\n# the start\n[spot X]' }).maps.get(
      'here',
    )!;
    expect([map.height, propAt(map, { x: 1, y: 2 })?.look]).toEqual([3, 'wall']);
  });

  it.each([
    ['a path under whoever stands on it', '.:. .X. .:.', 'path'],
    ['grass beside a path', '.:. .X. ...', 'grass'],
    ['a bridge over water', '~=~ ~X~ ~=~', 'bridge'],
    ['the end of a pier', '~=~ ~X~ ~~~', 'bridge'],
    ['water round a rock', 'X~~ ~o~ ~~~', 'water'],
    ['no path under a tree', 'X:: :t: :::', 'grass'],
    ['sand under a palm', 'Xss sys sss', 'sand'],
  ])('works out %s', (_, rows, ground) => expect(groundAt(mapOf(rows), { x: 1, y: 1 }).look).toBe(ground));

  it('lets the author choose the ground under a mark', () => {
    expect(groundAt(mapOf('X.', 'ground = s'), { x: 0, y: 0 }).look).toBe('sand');
  });
});

describe('objects', () => {
  it('are cut to the size of their look', () => {
    const { things } = mapOf('XGG', '[object G]\nlook = gate');
    expect(things).toMatchObject([1, 2].map((x) => ({ id: 'here/G', x, width: 1, height: 1 })));
  });

  it('cover each rectangle, doors included, when the look is the pack’s own', () => {
    const { things } = mapOf('HHH.H H1HXH', '[object H]\nlook = Mon Château\n[door 1]\nto = X');
    expect(things).toMatchObject([
      { look: 'mon-chateau', x: 0, width: 3, height: 2 },
      { x: 4, width: 1, height: 2 },
      { kind: 'door', to: { map: 'here', x: 3, y: 1 } },
    ]);
  });

  it('share a mark under different conditions', () => {
    const lever =
      '[object L]\nlook = lever-off\nwhen = not on\nset = on\n[object L]\nlook = lever-on\nwhen = on';
    expect(mapOf('XL', lever).things.map(({ when }) => when.of[0].type)).toEqual(['not', 'flag']);
  });
});

describe('doors and sides', () => {
  const room = {
    'maps/Salle 1.txt': '[grid]\n#..#\n#12#\n[door 1]\nto = here X\n[door 2]\nto = here 1 0 left',
  };

  it('face the player out of the doorway, unless told otherwise', () => {
    const { maps } = game({ 'maps/here.txt': here('X.D', '[door D]\nto = salle 1 1'), ...room });
    expect(maps.get('here')?.things[0]).toMatchObject({ to: { map: 'salle-1', x: 1, y: 1, facing: 'up' } });
    expect(maps.get('salle-1')?.things[1]).toMatchObject({ to: { map: 'here', x: 1, y: 0, facing: 'left' } });
  });

  it('join a wide doorway cell to cell', () => {
    const { things } = mapOf('X11 .22', '[door 1]\nto = 2\n[spot 2]');
    expect(things).toMatchObject([{ to: { x: 1 } }, { to: { x: 2 } }]);
  });

  it('lead back without being asked', () => {
    const { maps } = game({
      'maps/here.txt': here('Xt'),
      'maps/up.txt': '[map]\nsouth = here -2\n[grid]\ntt.',
    });
    expect(maps.get('here')?.edges).toEqual({ up: { map: 'up', shift: 2 } });
  });
});

describe('wild lists', () => {
  it('have weights and ranges of levels', () => {
    expect(
      mapOf('Xw', '[wild]\ncreatures = Mulotin 2-4 x3, Mulotin 5 (Nap)').wilds[0]?.entries,
    ).toMatchObject([
      { creature: { level: 2 }, maxLevel: 4, weight: 3 },
      { creature: { level: 5, moves: [{ charges: 5 }] }, weight: 1 },
    ]);
  });

  it('count each creature when finite', () => {
    const { entries } = mapOf('Xw', '[wild]\nfinite = oui\ncreatures = Mulotin 2 x2').wilds[0]!;
    expect(entries.map(({ id }) => id)).toEqual(['here/mulotin#1', 'here/mulotin#2']);
  });
});

describe('a mod of the classic game', () => {
  const wood = '[grid]\nX.\n..\n[spot X]';

  it('joins a map to the classic one', () => {
    const { content } = load({ 'maps/wood.txt': `[map]\nwest = map\n${wood}` });
    expect(content?.maps.get('map')?.edges.right?.map).toBe('wood');
  });

  it('replaces it by starting elsewhere, and keeps the team', () => {
    const { content } = load({ 'maps/wood.txt': wood, 'pack.txt': '[start]\nat = wood X' });
    expect([[...content!.maps.keys()], content?.start.team.length]).toEqual([['wood'], 1]);
  });

  it('is warned when its own map.txt is left out', () => {
    const { problems } = load({
      'maps/wood.txt': wood,
      'pack.txt': '[start]\nat = wood X',
      'map.txt': '2 1 7',
    });
    expect(problems.map(({ code }) => code)).toEqual(['unused-classic-map']);
  });

  it('gives each house a room that heals, and leads back to that house', () => {
    const { maps } = load({ 'map.txt': '1 1 1\n8 1 1\n1 8 7' }).content!;
    const rooms = [...maps.values()].filter(({ plain }) => !plain);
    expect(rooms.map(({ things }) => things.find(({ kind }) => kind === 'door'))).toMatchObject([
      { to: { map: 'map', x: 3 } },
      { to: { map: 'map', x: 10 } },
    ]);
    expect(rooms[0]?.arrival.at(-1)?.type).toBe('heal');
  });

  it('cannot have a room with no way out', () => {
    const { problems } = load({ 'map.txt': '1 1 1\n1 8 7', 'house.txt': '[grid]\n..' });
    expect(problems.map(({ code }) => code)).toEqual(['house-leads-outside']);
  });
});

it.each([
  ['missing-grid', '¦[spot X]'],
  ['unknown-section', '[¦gird]\nX.\n..\n[spot X]'],
  ['ragged-grid', here('X.¦ ... ...')],
  ['unknown-terrain', here('X¦?? ???')],
  ['not-a-row', '[grid]\nX.\nname¦ = Town\n[spot X]'],
  ['map-too-large', here(`X${'.'.repeat(1999)}¦.`)],
  ['undescribed-mark', here('X¦AA')],
  ['unplaced-mark', here('X.', '[person ¦A]')],
  ['unplaced-mark', here('XB', '[person ¦A]')],
  ['bad-mark', here('XA', '[person ¦Alice]')],
  ['unknown-section', here('XA', '[¦persn A]\nlook = girl'), 'person'],
  ['overlap', here('XA', '[person A]\n[sign ¦A]')],
  ['overlap', here('XA', '[person A]\n[person ¦A]\nwhen = caught 1')],
  ['repeated-trainer', here('XA¦A', `[trainer A]\n${TRAINER}`)],
  ['trainer-without-mark', here('X.', `[trainer bob]\n${TRAINER}\n¦say = Hi`)],
  ['wrong-size', here('X¦HH .HH', '[object H]\nlook = clinic')],
  ['not-a-block', here('X¦HH .H.', '[object H]\nlook = castle')],
  ['missing-key', here('X1', '[¦door 1]'), 'to'],
  ['unknown-map', here('X1', '[door 1]\nto = ¦herre X'), 'here'],
  ['unknown-mark', here('X1', '[door 1]\nto = here ¦Y')],
  ['bad-shape', here('X1', '[door 1]\nto = ¦here')],
  ['blocked-spot', here('X1~', '[door 1]\nto = here ¦2 0')],
  ['blocked-spot', here('X1A', '[person A]\n[door 1]\nto = ¦A')],
  ['never-locked', here('X1', '[door 1]\nto = X\n¦say = Hi')],
  ['closed-edge', here('X. tt', '[map]\nnorth = ¦here')],
  ['one-way-edge', here('X. ..', '[map]\nnorth = ¦here +1\nsouth = here')],
  ['no-tall-grass', here('X.', '[¦wild]\ncreatures = Mulotin 2')],
  ['out-of-range', here('Xw', '[wild]\ncreatures = Mulotin 2-¦400')],
  ['unknown-species', here('XA', '[trainer A]\nname = Bob\nteam = ¦Mulottin 3'), 'Mulotin'],
  ['bad-shape', here('XA', '[trainer A]\nname = Bob\nteam = ¦Mulotin')],
])('tells of %s alone (case %#)', (code, text, wording?: string) =>
  expectOnly(code, { 'maps/here.txt': text }, wording),
);

it('refuses two maps of one name', () => {
  expectOnly('duplicate-map', { 'maps/a b.txt': '[grid]\n.', 'maps/a_b.txt': '¦[grid]\n.' });
});
