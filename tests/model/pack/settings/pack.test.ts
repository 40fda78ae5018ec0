import { describe, expect, it } from 'vitest';
import { packCover } from '../../../../src/model/pack/settings/packCover';
import { folder } from '../classic/mod';
import { expectOnly, game } from '../sections/game';

const pack = (rest: string) => ({ 'pack.txt': `[pack]\nbase = base\n[start]\nat = here X\n${rest}` });
const formula = (text: string) => game(pack(`[rules]\ndamage = ${text}`)).rules.damage;
const HIT = { power: 50, attack: 49, defence: 65, level: 4 };

describe('pack.txt', () => {
  it('takes from base the rules that it does not give', () => {
    const { rules, name } = game(pack('[Règles]\ntaille de l’équipe = 6\nprécision = oui'));
    expect(rules).toMatchObject({ teamSize: 6, accuracy: true, movesKnown: Infinity, encounterChance: 10 });
    expect(name).toBe('game');
  });

  it('gives the start and its script', () => {
    expect(game(pack('hero = Zoé\nask name = yes\nmoney = 30\ngive = Mulotin 5')).start).toMatchObject({
      spot: { map: 'here', x: 0, y: 0 },
      name: 'Zoé',
      askName: true,
      money: 30,
      team: [],
      script: [{ type: 'giveCreature', creature: { species: 'mulotin', level: 5 } }],
    });
  });

  it.each([
    ['unknown-section', pack('[¦rule]\nteam size = 6')],
    ['weak-last-resort', pack('[rules]\nlast resort = ¦Nap')],
    ['no-start', { 'pack.txt': '¦[pack]\nbase = base' }],
    ['no-ending', { 'pack.txt': '[pack]\nbase = base\n¦goal = ending\n[start]\nat = here X' }],
  ])('tells of %s alone', (code, files) => expectOnly(code, files));

  it('names a pack even when it is broken', () => {
    expect(packCover(folder('mine', { 'Pack.txt': 'oops\n[pack]\nnom = Mon jeu\n???' })).name).toBe(
      'Mon jeu',
    );
    expect(packCover(folder('mine', {})).name).toBe('mine');
  });
});

describe('the damage formula', () => {
  it('is the exercise’s in base', () => {
    const { damage } = game({}).rules;
    expect(damage.evaluate(HIT)).toBe((50 * 49) / (65 * 2.4 + 1));
    expect(damage.spell(HIT)).toBe('50 × 49 / (65 × 2.4 + 1)');
  });

  it.each([
    ['puissance × attaque ÷ (défense x 2,4 + 1)', (50 * 49) / 157],
    ['10 - 4 - 3', 3],
    ['2 + 3 * 4', 14],
    ['-2 ^ 2 + 2 ^ 3 ^ 2', 508],
    ['max(1, min(power; level)) + sqrt(level) + floor(1.9) + round(1,5)', 9],
  ])('works out %s', (text, value) => expect(formula(text).evaluate(HIT)).toBeCloseTo(value));

  it.each([
    ['formula-unknown-name', 'power * ¦atack'],
    ['formula-unknown-name', '¦process.exit(1)'],
    ['formula-syntax', 'power * (attack¦'],
    ['formula-syntax', 'power¦) + 1'],
    ['formula-syntax', '2 ¦power'],
    ['formula-syntax', 'power *¦'],
    ['formula-division-by-zero', 'power / ¦0'],
    ['formula-division-by-zero', 'power / ¦(attack - defence)'],
    ['formula-not-finite', '¦sqrt(-power)'],
    ['formula-too-deep', `${'('.repeat(21)}¦(1${')'.repeat(22)}`],
    ['formula-too-long', `${'1+'.repeat(250)}¦1`],
  ])('tells of %s alone', (code, text) => expectOnly(code, pack(`[rules]\ndamage = ${text}`)));
});
