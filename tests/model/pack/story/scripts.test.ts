import { describe, expect, it } from 'vitest';
import type { Person } from '../../../../src/model/content/GameMap';
import { expectOnly, game } from '../sections/game';

const files = (lines: string, kind = 'person') => ({
  'maps/here.txt': `[grid]\nXA\n[spot X]\n[trainer rival]\nname = R\nteam = Mulotin 2\n[${kind} A]\nname = Ann\n${lines}`,
});
const person = (lines: string, kind?: string) =>
  game(files(lines, kind)).maps.get('here')!.things[0] as Person;
const script = (lines: string) => person(lines).script;

describe('speech', () => {
  it('is in the person’s name, unless narrated or lent for a branch', () => {
    expect(script('say = a\nnarrate = b\nif = caught 1\nspeaker = Bob\nsay = c\nend\nsay = d')).toEqual([
      expect.objectContaining({ text: 'a', speaker: 'Ann' }),
      { type: 'say', text: 'b', place: expect.anything() },
      expect.objectContaining({ then: [expect.objectContaining({ speaker: 'Bob' })] }),
      expect.objectContaining({ text: 'd', speaker: 'Ann' }),
    ]);
  });

  it.each([
    'say.fr = un\nsay.en = one\nsay.en = two\nsay.fr = deux',
    'say.fr = un\nsay.fr = deux\nsay.en = one\nsay.en = two',
    'say = un\nsay.en = one\nsay = deux\nsay.en = two',
    'say.fr = un\nsay = one\ndire.fr = deux\nsay = two',
  ])('pairs the languages of %j', (lines) => {
    expect(script(lines)).toMatchObject([
      { text: { fr: 'un', en: 'one' } },
      { text: { fr: 'deux', en: 'two' } },
    ]);
  });

  it('keeps signs that mean something elsewhere', () => {
    expect(script('say = {Joueur}, 1 + 1 = 2 #1 [ok],')).toMatchObject([
      { text: '{player}, 1 + 1 = 2 #1 [ok],' },
    ]);
  });
});

it('nests questions and branches', () => {
  const lines =
    'ask = ?\nchoice = a\nif = caught 1\nheal\nelse if = caught 2\narena\nelse\nnim\nend\nchoice = b\nend';
  const inner = { type: 'if', then: [{ type: 'arena' }], otherwise: [{ type: 'nim', level: 'sometimes' }] };
  expect(script(lines)).toMatchObject([
    { choices: [{ script: [{ then: [{ type: 'heal' }], otherwise: [inner] }] }, { text: 'b', script: [] }] },
  ]);
});

it.each([
  ['give = 3 Potion', { goods: { stack: { item: { id: 'potion' }, count: 3 } } }],
  ['donner = baie rouge x 2', { goods: { stack: { item: { id: 'red berry' }, count: 2 } } }],
  ['take = 1 000 pièces', { type: 'take', goods: { type: 'money', amount: 1000 } }],
  [
    'give = Mulotin niveau 5 (Nap, Boo)',
    { creature: { level: 5, moves: [{ charges: 5 }, { type: 'ghost' }] } },
  ],
  ['duel = Rival', { trainer: { id: 'here/rival', prize: 20 } }],
  ['duel = here rival', { trainer: { id: 'here/rival' } }],
  ['wild = Mulotin 7', { type: 'wildDuel', creature: { level: 7 } }],
  ['shop = Potion, Perle', { stock: [{ id: 'potion' }, { id: 'pearl' }] }],
  ['nim = parfait, 15', { level: 'perfect', sticks: 15 }],
  ['warp = X gauche', { to: { map: 'here', x: 0, facing: 'left' } }],
  ['ending\ncredit = a\ncredit = b', { credits: ['a', 'b'] }],
])('reads %j', (lines, step) => expect(script(lines)).toMatchObject([step]));

it('reads each kind of clause', () => {
  const clauses = 'Pont Baissé, not has Potion x2 and has 5 coins et pas battu rival, won';
  expect(script(`set = pont baisse\nnim\nif = ${clauses}\nend`)[2]).toMatchObject({
    condition: {
      type: 'all',
      of: [
        { type: 'flag', flag: 'pont baisse' },
        { type: 'not', of: { type: 'has', item: 'potion', count: 2 } },
        { type: 'money', amount: 5 },
        { type: 'not', of: { type: 'beaten', trainer: 'here/rival' } },
        { type: 'won' },
      ],
    },
  });
});

describe('a trainer', () => {
  const parts = (lines: string) => {
    const { challenge, script } = person(`team = Mulotin 3\n${lines}`, 'trainer');
    return [challenge!.script, script].map((steps) =>
      steps.map((step) => (step.type === 'say' ? step.text : step.type)),
    );
  };

  it('speaks before the duel, on losing and afterwards', () => {
    expect(parts('say = a\nduel\nsay = b\nafterwards\nsay = c')).toEqual([['a', 'duel', 'b'], ['c']]);
  });

  it('fights after the last line if no duel is written', () => {
    expect(parts('say = a')).toEqual([['a', 'duel'], []]);
  });

  it('repeats their last words, but not their gift', () => {
    expect(parts('duel\ngive = Potion\nsay = b')).toEqual([['duel', 'give', 'b'], ['b']]);
  });
});

it.each([
  ['missing-end', '¦if = caught 1\nsay = a'],
  ['stray-word', 'say = a\n¦else\nsay = b\nend'],
  ['stray-word', '¦choice = a\nchoice = b\nend'],
  ['stray-word', '¦afterwards'],
  ['missing-choice', '¦ask = ?\nsay = a\nchoice = b\nend'],
  ['unknown-key', '¦iff = caught 1\nsay = a\nend', 'if'],
  ['missing-equals', 'if ¦has Potion\nsay = a\nend'],
  ['missing-equals', 'say ¦Hello. Nice day.'],
  ['missing-value', 'duel¦'],
  ['unexpected-value', 'heal = ¦yes'],
  ['script-too-deep', `${'if = caught 1\n'.repeat(40)}¦if = caught 1\n${'end\n'.repeat(41)}`],
  ['unpaired-text', '¦say.fr = a\nsay.fr = b\nsay.en = c'],
  ['untranslated-text', '¦say.fr = a'],
  ['unknown-blank', 'say = Hi ¦{plyer}'],
  ['nothing-to-win', 'if = ¦won\nend'],
  ['bad-flag', 'set = ¦has talked'],
  ['flag-never-set', 'set = gate open\nif = ¦gate opn\nend\nif = gate opn\nend', 'gate open'],
  ['flag-never-set', 'if = ¦Potion\nend', 'has Potion'],
  ['unknown-item', 'give = 2 ¦Potions', 'Potion'],
  ['unknown-species', 'give = ¦Mulottin 5', 'Mulotin'],
  ['unknown-trainer', 'duel = ¦rivel', 'rival'],
  ['bad-shape', 'give = ¦200', '200 coins'],
])('tells of %s alone (case %#)', (code, lines, wording?: string) => expectOnly(code, files(lines), wording));

it('warns of an item that a shop would give away', () => {
  expectOnly('free-item', { ...files('shop = ¦Potion'), 'items.txt': '[Potion]\nprice = none' });
});
