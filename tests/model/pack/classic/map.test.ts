import { describe, expect, it } from 'vitest';
import { groundAt, propAt } from '../../../../src/model/content/GameMap';
import { dumpOf, load, problemsIn } from './mod';

const mapOf = (text: string, files = {}) => load({ 'map.txt': text, ...files }).content!.maps.get('map')!;
const startOf = (text: string) => {
  const { x, y } = load({ 'map.txt': text }).content!.start.spot;
  return [x, y];
};
const trainer = (name: string) => `${name}\nMiaous 5 12 Griffe 3 9 15\n`;

describe('a classic map', () => {
  it('has tall grass, plants and trees, with x to the right and y down', () => {
    const map = mapOf('3 1 3\n4 1 5\n5 2 6');
    expect(groundAt(map, { x: 3, y: 1 }).look).toBe('tallGrass');
    expect(groundAt(map, { x: 1, y: 3 }).look).toBe('grass');
    expect([propAt(map, { x: 4, y: 1 })?.look, propAt(map, { x: 5, y: 2 })?.look]).toEqual(['bush', 'tree']);
  });

  it('fits its contents with a margin, unless it has a size', () => {
    expect(mapOf('10 20 1')).toMatchObject({ width: 19, height: 28, plain: true });
    expect(mapOf('1 1 6\nsize 30 12')).toMatchObject({ width: 30, height: 12 });
    expect(mapOf('size 2000 2000')).toMatchObject({ width: 2000, height: 2000 });
  });

  it('starts the player where it says, else on the free cell nearest 0 0', () => {
    expect(startOf('start 12 3')).toEqual([12, 3]);
    expect(startOf('0 0 3')).toEqual([0, 0]);
    expect(startOf('0 0 6')).toEqual([1, 0]);
    expect(startOf('0 0 6\n1 0 7')).toEqual([0, 1]);
    expect(startOf('0 0 1')).toEqual([0, 4]);
  });

  it('gives each house a room of its own, left by the cell under the door', () => {
    const { maps } = load({ 'map.txt': '2 4 1\n10 4 1' }).content!;
    expect([...maps.keys()]).toEqual(['map', 'house-2-4', 'house-10-4']);
    expect(maps.get('map')!.things.slice(0, 2)).toMatchObject([
      { kind: 'object', x: 2, y: 4, width: 5, height: 4 },
      { kind: 'door', x: 4, y: 7, to: { map: 'house-2-4' } },
    ]);
    const exit = maps.get('house-10-4')!.things.find(({ kind }) => kind === 'door');
    expect(exit).toMatchObject({ to: { map: 'map', x: 12, y: 8 } });
  });

  it('puts the nth trainer on the nth cell, known by name and rank among namesakes', () => {
    const { things } = mapOf('9 1 7\n2 1 7\n5 5 7', {
      'trainers.txt': ['Léa', 'Max', 'LEA'].map(trainer).join(''),
    });
    expect(things).toMatchObject([
      { x: 9, facing: 'down', challenge: { sight: 1, trainer: { id: 'lea#1' }, script: [{ type: 'duel' }] } },
      { x: 2, challenge: { trainer: { id: 'max#1' } } },
      { x: 5, challenge: { trainer: { id: 'lea#2' } } },
    ]);
  });

  it('leaves out spare cells or records, with one warning in the file that the mod holds', () => {
    const cells = load({ 'map.txt': '1 1 7\n0 0 7\n3 3 7' });
    expect(cells.problems).toMatchObject([{ severity: 'warning', code: 'spare-trainer-cells', line: 2 }]);
    expect(cells.content!.maps.get('map')!.things).toHaveLength(1);
    expect(cells.content!.start.spot).toMatchObject({ x: 0, y: 0 });
    expect(load({ 'trainers.txt': trainer('A') + trainer('B') }).problems).toMatchObject([
      { code: 'spare-trainers', line: 3 },
    ]);
    expect(load({ 'trainers.txt': '' }).problems).toMatchObject([
      { pack: 'given/mod', file: 'trainers.txt' },
    ]);
  });

  it('has a finite wild list only if it has tall grass', () => {
    const wild = { 'wild.txt': 'Miaous 1 1 A 1 1 1\nMiaous 2 2 A 1 1 1' };
    expect(mapOf('1 1 3', wild).wilds[0]).toMatchObject({
      finite: true,
      entries: [{ id: 'miaous#1' }, { id: 'miaous#2' }],
    });
    expect(mapOf('1 1 6', wild).wilds).toEqual([]);
    expect(mapOf('1 1 3\n1 1 6', wild).wilds).toEqual([]);
  });

  it.each([
    '```txt\nsize ９ ８\nstart 1.0 2.00\n3E+00 0.4E+01 6\n```',
    'Taille = 9 x 8\nDépart : 1, 2\n3;4;6;;',
    'x,y,type\n"size 9 8"\n"start","1","2"\n"3, 4, 6"',
  ])('means the same when written %j', (text) =>
    expect(dumpOf({ 'map.txt': text })).toBe(dumpOf({ 'map.txt': 'size 9 8\nstart 1 2\n3 4 6' })),
  );

  it.each([
    ['1 2 4', '1:5 unknown-map-type'],
    ['1 2 arbre', '1:5 unknown-map-type'],
    ['#REF!, 2, 6', '1:1 spreadsheet-error'],
    ['1.000 2 6', '1:1 not-a-whole-number'],
    ['1 2', '1:1 bad-map-line'],
    ['1 2 3 4', '1:7 bad-map-line'],
    ['strat 1 2', '1:1 bad-map-line'],
    ['1 -2 6', '1:3 number-too-small'],
    ['size 5 5\n5 0 6', '2:1 outside-map'],
    ['size 5 5\n1 0 1', '2:1 outside-map'],
    ['size 5 5\nstart 0 5', '2:7 outside-map'],
    ['size 0 5', '1:6 number-too-small'],
    ['size 5 2001', '1:8 map-too-large'],
    ['2000 0 6', '1:1 map-too-large'],
    ['size 5 5\nsize 6 6', '2:1 repeated-line'],
    ['1 1 6\nstart 1 1', '2:7 blocked-start'],
    ['0 0 1\nstart 4 3', '2:7 blocked-start'],
    ['size 1 1\n0 0 5', '1:1 blocked-start'],
    ['0 0 1\n4 3 1', '2:1 overlap'],
    ['1 1 7\n0 0 1', '1:1 overlap'],
    ['1 1 6\n1 1 6', '2:1 overlap'],
    ['0 0 1\n2 4 6', '1:1 blocked-door'],
  ])('answers %j with one message', (text, expected) => {
    expect(problemsIn({ 'map.txt': text })).toEqual([expected]);
  });
});
