import { describe, expect, it } from 'vitest';
import type { Content } from '../../../../src/model/content/Content';
import { loadContent } from '../../../../src/model/pack/loadContent';
import { BASE, folder, shipped } from '../classic/mod';
import { game, loadGame } from '../sections/game';
import { problemsIn } from './sheets';

/** The usual chart, but that water is no longer weak against water. */
const ROWS_ATTACK = ';Feu;Eau;Plante\nFeu;0,5;0,5;2\nEau;2;1;0,5\nPlante;0,5;2;0,5';
const ROWS_DEFEND = ';Feu;Eau;Plante\nFeu;0,5;2;0,5\nEau;0,5;1;2\nPlante;2;0,5;0,5';
const NEW_TYPES = ';Son;Verre\nSon;1;2\nVerre;0;1';

const factor = ({ types }: Content, attacker: string, defender: string) =>
  types.get(attacker)!.against.get(defender) ?? 1;

function read(csv: string, attacker = 'water', defender = 'fire') {
  const { content, problems } = loadGame({ 'types.csv': csv });
  return [factor(content!, attacker, defender), ...problems.map(({ message }) => message.en)];
}

describe('which way a chart reads', () => {
  it('goes without saying when its rows attack and the usual chart agrees', () => {
    expect(read(ROWS_ATTACK)).toEqual([2]);
  });

  it('is told, with an example, when the usual chart shows that its rows defend', () => {
    expect(read(ROWS_DEFEND)).toEqual([2, expect.stringContaining('rows defend: "Eau" deals × 2 to "Feu"')]);
  });

  it.each(['Défenseur', 'DEF \\ ATT', 'attack → defence ↓'])('is stated by the corner %s', (corner) => {
    expect(read(corner + ROWS_DEFEND)).toEqual([2]);
  });

  it('is as the corner says even against the usual chart, with a warning', () => {
    expect(read(`attacker${ROWS_DEFEND}`)).toEqual([0.5, expect.stringContaining('turned round')]);
  });

  it('is asked for when nothing tells', () => {
    expect(read(NEW_TYPES, 'son', 'verre')).toEqual([2, expect.stringContaining('Nothing tells')]);
    expect(read(`attaquant${NEW_TYPES}`, 'son', 'verre')).toEqual([2]);
    expect(read(`défenseur${NEW_TYPES}`, 'son', 'verre')).toEqual([0]);
  });

  it('does not matter when both ways give the same', () => {
    expect(read(';Son;Verre\nSon;1;2\nVerre;2;1', 'son', 'verre')).toEqual([2]);
  });
});

describe('a chart', () => {
  it('changes the pairs that it shows, and no other', () => {
    const content = game({ 'types.csv': ROWS_ATTACK });
    expect([factor(content, 'water', 'water'), factor(content, 'water', 'rock')]).toEqual([1, 2]);
  });

  it('takes factors as people write them, and an empty cell for 1', () => {
    const cells = ['0.25', '1/2', '½', '×2', '1,5x', '200 %', '0', ''];
    expect(cells.map((cell) => read(`attacker;Fire;Ice\nWater;${cell};1`)[0])).toEqual([
      0.25, 0.5, 0.5, 2, 1.5, 2, 0, 1,
    ]);
  });

  it('may have a title, and columns for the keys of a type', () => {
    const { types } = game({ 'types.csv': 'Ma table;;;\nAttaquant;Couleur;Son;Feu\nSon;#d08ac0;0,5;2' });
    expect(types.get('son')).toMatchObject({
      colour: '#d08ac0',
      against: new Map([
        ['son', 0.5],
        ['fire', 2],
      ]),
    });
  });

  it.each([
    ['attacker;Fire;Ice\nWater;2;much', 'C2 bad-factor'],
    ['attacker;Fire;Ice\nWater;2;50', 'C2 bad-factor'],
    ['attacker;Fire;Ice\nWater;2;01-févr', 'C2 date-in-cell'],
    ['attacker;Fire;Feu\nWater;2;2', 'C1 duplicate-column'],
    ['attacker;Fire;Ise\nWater;2;2', 'C1 spare-columns'],
    ['attacker;Fire;Ice\nWatter;2;1', 'A2 type-without-column'],
  ])('%j has %s', (csv, problem) => {
    expect(problemsIn({ 'types.csv': csv })).toEqual([`types.csv ${problem}`]);
  });

  it('loses to the text file beside it, with a warning in each cell that differs', () => {
    const files = { 'types.csv': ROWS_ATTACK, 'types.txt': '[Water]\nstrong against = Grass' };
    const { content } = loadGame(files);
    expect([factor(content!, 'water', 'grass'), factor(content!, 'water', 'fire')]).toEqual([2, 1]);
    expect(problemsIn(files)).toEqual(['types.csv B3 two-values', 'types.csv D3 two-values']);
  });

  it('loses to a mod’s lists in silence', () => {
    const own = folder('own', { 'pack.txt': '[pack]\nbase = exemple', 'types.csv': ROWS_ATTACK });
    const mod = folder('mod', {
      'pack.txt': '[pack]\nbase = own',
      'types.txt': '[Water]\nstrong against = none',
    });
    const { content, problems } = loadContent([mod, own, shipped('exemple'), BASE]);
    expect([factor(content!, 'water', 'fire'), problems]).toEqual([1, []]);
  });
});

it('a table of types may list them, as the text file does', () => {
  const csv = 'Type;Fort contre;Craint;Apparence\nSon;Glace, Psy;Sol;Psy\nVerre;;;';
  const text = '[Son]\nstrong against = Ice, Psychic\nfears = Ground\nlook = Psychic\n[Verre]';
  expect(game({ 'types.csv': csv }).types).toEqual(game({ 'types.txt': text }).types);
});
