// Section files as people type them, and as word processors and spreadsheets change them.
import { describe, expect, it } from 'vitest';
import { dumpContent } from '../../../../src/model/pack/dumpContent';
import type { Files } from '../classic/mod';
import { expectOnly, loadGame } from './game';

const move = (lines: string) => ({ 'moves.txt': `[Zap]\npower = 40\n${lines}` });
const rules = (lines: string) => ({
  'pack.txt': `[pack]\nbase = base\n[start]\nat = here X\n[rules]\n${lines}`,
});
const map = (lines: string, grid = 'XAw') => ({ 'maps/here.txt': `[grid]\n${grid}\n[spot X]\n${lines}` });
const script = (lines: string) => map(`[person A]\n${lines}`);
const counting = (lines: string) => script(`add = n 1\nsay = {n}\n${lines}`);
const wild = (entry: string) => map(`[wild]\ncreatures = ${entry}`, 'X.w');

function dump(files: Files) {
  const { content, records, problems } = loadGame(files);
  expect(problems.map(({ message }) => message.en)).toEqual([]);
  return dumpContent(content!, records);
}

function sameIn(files: (lines: string) => Files) {
  return (typed: string, clean: string) => expect(dump(files(typed))).toBe(dump(files(clean)));
}

describe('a share', () => {
  it.each([
    ['accuracy = 3/4', 'accuracy = 75'],
    ['accuracy = ½', 'accuracy = 50 %'],
    ['recoil = 1 / 8', 'recoil = 12,5 %'],
    ['heal = 1/2', 'heal = 50 %'],
    ['foe attack = –1/4', 'foe attack = -25 %'],
    ['accuracy = 1 %', 'accuracy = 1/100'],
  ])('may be written %j', sameIn(move));

  it.each([
    ['accuracy = ¦1.00', '100 %'],
    ['accuracy = ¦1', '100 %'],
    ['accuracy = ¦0,85', '85 %'],
    ['drain = ¦1,0', '100 %'],
    ['heal = ¦0.5', '50 %'],
    ['heal = ¦1.00', '100 %'],
    ['foe attack = ¦-0.25', '-25 %'],
  ])('counted from 0 to 1 is told in %j', (line, wording) =>
    expectOnly('ambiguous-percent', move(line), wording),
  );

  it('is told as a factor in the rules and in a condition', () => {
    expectOnly('ambiguous-percent', rules('experience = ¦1.5'), '150 %');
    expectOnly('ambiguous-percent', script('if = chance ¦1\nend'), '100 %');
  });

  it('is still in per cent when it is a bare 1', () => {
    expect(loadGame(rules('critical chance = 1')).content!.rules.criticalChance).toBe(1);
  });
});

describe('a comma or a space inside a number', () => {
  it.each([
    ['give = 1\u202f000 coins', 'give = 1000 coins'],
    ["give = 1'000 coins", 'give = 1000 coins'],
    ['give = 50,00 coins', 'give = 50 coins'],
    ['give = Mulotin 5,100 coins', 'give = Mulotin 5, 100 coins'],
    ['give = Potion x2,3 Pearl', 'give = Potion x2, Pearl x3'],
    ['add = n 1\u00a0200', 'add = n 1200'],
    ['add = 1 200 to n', 'add = n 1200'],
    ['if = 1 000 <= n\nend', 'if = n >= 1000\nend'],
    ['if = has 1 000 n\nend', 'if = n >= 1000\nend'],
    ['if = chance 1/4\nend', 'if = chance 25 %\nend'],
  ])('is read in %j', sameIn(counting));

  it('is read in a key and in the formula', () => {
    sameIn(move)('charges = 15.0', 'charges = 15');
    sameIn(rules)('damage = power * 2 000 / 1000', 'damage = power * 2000 / 1000');
  });

  it.each([
    ['give = ¦1,000 coins', '1000'],
    ['take = Potion, ¦2.500 coins', '2500'],
    ['give = Potion x¦1,5', '1,5'],
    ['give = Mulotin ¦5,5', '5,5'],
    ['add = n ¦1,000', '1000'],
    ['if = has ¦1,000 coins\nend', '1000'],
    ['if = n >= ¦1,000\nend', '1000'],
    ['if = n >= ¦2,5\nend', '2,5'],
  ])('is told in %j', (lines, wording) => expectOnly('not-whole', counting(lines), wording));

  it.each(['experience = ¦1,500 %', 'damage = power / ¦1,500'])('is queried in %j', (line) =>
    expectOnly('ambiguous-number', rules(line), '1500'),
  );
});

describe('a dash', () => {
  it.each(['2 – 4 ×5', '2—4×5', '2 -4 X 5', '2- 4 x5', '2‑4x5', '2 to 4 x5', 'niveau 2 à 4 x5', '2..4 *5'])(
    'makes a range of levels in %j',
    (levels) => sameIn(wild)(`Mulotin ${levels}`, 'Mulotin 2-4 x5'),
  );

  it('makes a range of hits', () => sameIn(move)('hits = 2  —  5', 'hits = 2-5'));

  it.each([
    ['add = n — 2', 'add = n -2'],
    ['add = n+2', 'add = n 2'],
    ['level = Mulotin – 2', 'level = Mulotin -2'],
  ])('or a plus is a sign in %j', sameIn(counting));

  it('shifts a side', () => {
    const joined = (side: string) => ({
      ...map(`[map]\nnorth = ${side}`, '.X'),
      'maps/up.txt': '[grid]\n..',
    });
    sameIn(joined)('up – 1', 'up -1');
  });
});

describe('a comment at the end of a line', () => {
  it.each([
    ['charges = 5 # few', 'charges = 5'],
    ['charges = 5#few', 'charges = 5'],
    ['type = "Fire" // hot, very', 'type = Fire'],
    ['// one\n; two\n[Zip] // three\npower = 1', '[Zip]\npower = 1'],
  ])('is left out of %j', sameIn(move));

  it.each([
    ['set = open # the gate\nif = open # it is\nend # x = 1', 'set = open\nif = open\nend'],
    ['heal #free', 'heal'],
    ['tint = blue # not #203060', 'tint = blue'],
  ])('is left out of the script %j', sameIn(script));

  it('is left out after a row of the grid', () =>
    sameIn((grid) => map('', grid))('X.. # the road\n###', 'X..\n###'));

  it.each([
    ['comment-in-text', 'say = Hi ¦// for now'],
    ['comment-in-text', 'name = Zoé ¦#later'],
    ['comment-in-value', 'set = open ¦#later'],
  ])('gives %s where it is kept: %j', (code, line) => expectOnly(code, script(line)));

  it('is not a row with a space in it', () => {
    expectOnly('not-a-row', map('', '#####\n#X..#\n\n#.¦ .#\n#####'));
  });
});

describe('a word processor', () => {
  it.each([
    ['[person T]', '¦Ttttt\nTX.Tt\nTtttt'],
    ['[person T]', '¦Ttttt\ntX.Tt\nttttt'],
    ['', '¦Ttttt\nTX..t\nTtttt'],
    ['', '#####\n¦WwX.#'],
  ])('is suspected of the capitals, with %j, in %j', (section, grid) =>
    expectOnly('word-capitals', map(section, grid), ['word processor', 'traitement de texte']),
  );

  it('is not suspected of a mark on the left edge', () => {
    const { content, problems } = loadGame(map('[trigger T]\nheal', 'ttt\nTX.\nT..\nttt'));
    expect([content!.maps.get('here')!.things.length, problems]).toEqual([2, []]);
  });

  it('may have made one sign of three dots', () => {
    sameIn((grid) => map('', grid))('X….\n.....', 'X....\n.....');
    sameIn((bar) => ({ 'music/air.txt': `[part]\nflute = ${bar}` }))('C - - - - …', 'C - - - - ...');
  });

  it('is blamed for a long dash in a grid', () => expectOnly('word-dash', map('', 'X...\n.¦—.\n....')));
});

describe('arithmetic in the name of a flag', () => {
  it.each([
    ['shells + 1', '= shells 1'],
    ['shells+2', '= shells 2'],
    ['shells – 1', '= shells -1'],
    ['shells++', '= shells 1'],
    ['shells -= 2', '= shells -2'],
    ['shells = shells + 2', '= shells 2'],
    ['score = 3', 'r = score 3'],
    ['score > 3', 'r = score 1'],
    ['gate = yes', '= gate'],
  ])('gets a warning in %j', (flag, wording) => expectOnly('sum-as-flag', script(`set = ¦${flag}`), wording));

  it.each(['stage = 2', 'score > 3'])('leaves %j a flag', (flag) => {
    const { content } = loadGame(script(`set = ${flag}\nif = ${flag}\nend`));
    expect(content!.maps.get('here')!.things).toMatchObject([
      { script: [{ type: 'set', flag }, { condition: { of: [{ type: 'flag', flag }] } }] },
    ]);
  });

  it('is not seen in an ordinary name', () => {
    expect(loadGame(script('set = room-2, door 3, c+d, 1/2 done')).problems).toEqual([]);
  });

  it.each([
    ['counter-as-flag', 'set = ¦n = n - 2', ['add = n -2', 'ajouter = n -2']],
    ['counter-as-flag', 'set = ¦n + 2', ['add = n 2', 'ajouter = n 2']],
    ['sum-as-flag', 'unset = ¦shells - 1', ['add = shells -1', 'ajouter = shells -1']],
    ['sum-in-condition', 'if = ¦n + 1 > 3\nend', ['n + 1']],
    ['sum-in-condition', 'if = ¦n + 1\nend', ['n + 1']],
    ['flag-compared', 'set = open\nif = ¦open = yes\nend', ['not open', 'pas open']],
    ['bad-counter', 'add = ¦n++', ['n++']],
  ])('is %s in %j', (code, lines, wording) => expectOnly(code, counting(lines), wording));
});

it('tells of a second colour for the same walls', () => {
  expectOnly('second-walls', { 'settings.txt': '[mine]\nwalls = cave, pink, ¦blue' }, 'blue');
});
