import { describe, expect, it } from 'vitest';
import { dumpContent } from '../../../../src/model/pack/dumpContent';
import { loadContent } from '../../../../src/model/pack/loadContent';
import { BASE, folder } from '../classic/mod';
import { expectOnly, game } from '../sections/game';

const MULOTIN = '[Mulotin]\ntypes = Normal\nmoves = Nudge';
const ITEMS = '[Charm]\nuse = hold\ntrait = Snack';

describe('a mistake', () => {
  it.each([
    ['unknown-key', '¦priorty = 1', 'priority'],
    ['out-of-range', 'priority = ¦10', '9'],
    ['out-of-range', 'hits = 2-¦11', '10'],
    ['reversed-range', 'hits = ¦5-2', '2-5'],
    ['ambiguous-percent', 'recoil = ¦0.25', '%'],
    ['out-of-range', 'drain = ¦150 %', '100'],
    ['unknown-word', 'special = ¦yse', 'yes'],
    ['unknown-status', 'self status = ¦Snak', 'Snack'],
    ['unknown-trait', 'weather = ¦Rian', 'Rain'],
    ['idle-key', '¦stat chance = 30 %', 'attack'],
    ['idle-key', 'foe attack = -5\n¦chance = 30 %', 'status'],
  ])('in a move is %s: %j', (code, lines, wording) => {
    expectOnly(code, { 'moves.txt': `[Test]\npower = 10\n${lines}` }, wording);
  });

  it.each([
    ['unknown-word', 'on = ¦comming in\nheal = 5', 'coming in'],
    ['vague-moment', 'on = ¦hit\nheal = 5'],
    ['no-moment', '¦heal = 5', 'heal'],
    ['no-moment', 'on = turn\nheal = 5\nwhen = hp is full\n¦attack = +5', 'attack'],
    ['empty-rule', '¦on = turn', 'on'],
    ['empty-rule', 'when = hp is full\ndamage factor = 2\n¦when = first turn', 'when'],
    ['idle-moment', '¦on = turn\ndamage factor = 2', 'on'],
    ['unknown-word', 'on = ¦dawn\nheal = 5', 'dawn'],
    ['bad-condition', 'when = ¦being hit\nheal = 5', '= being hit'],
    ['bad-condition', 'when = move is Fire, ¦Water\ndamage factor = 2', 'types'],
    ['stray-heading', 'damage factor = 2\n¦when = hp below 50 %\n\non = turn\nheal = 5', 'when'],
    ['stray-heading', 'on = turn\nheal = 5\n¦when = hp below 50 %\n\ndamage factor = 2', 'when'],
    ['too-late', '¦on = fainting\nheal = 50 %'],
    ['blow-each-turn', 'look = sand\non = turn\n¦damage = 5'],
    ['share-of-damage', 'on = turn\ndamage = ¦6 %', '6 %'],
    ['no-move-then', 'on = turn\n¦when = move is Fire\nheal = 5'],
    ['unknown-key', '¦damage taken factr = 2', 'damage taken factor'],
    ['unknown-key', 'damage = 5\n¦drain = yes', 'drains'],
    ['out-of-range', 'speed factor = ¦11', '10'],
    ['idle-key', 'speed factor = 2\n¦used up = yes', 'used up'],
    ['unknown-harm', 'immune to = Fire, ¦Burm', 'Burn'],
    ['unknown-harm', 'immune to = ¦stat drop', 'stat drops'],
    ['unknown-type', 'immune to = type ¦Fier', 'Fire'],
    ['bad-condition', 'when = ¦wether is Rain\ndamage factor = 2', 'weather'],
    ['bad-condition', 'when = hp is full, ¦frist turn\ndamage factor = 2', 'first turn'],
    ['bad-condition', 'when = ¦in trouble\ndamage factor = 2', '33 %'],
    ['unknown-word', 'when = hp ¦belw 33 %\ndamage factor = 2', 'below'],
    ['bad-shape', 'when = ¦hp 33 %\ndamage factor = 2', '33 %'],
    ['bad-shape', 'when = ¦move is\ndamage factor = 2'],
    ['unknown-type', 'when = move is ¦Fier\ndamage factor = 2', 'Fire'],
    ['unknown-word', 'when = move is ¦specal\ndamage factor = 2', 'special'],
    ['unknown-trait', 'when = weather is ¦Rian\ndamage factor = 2', 'Rain'],
    ['unknown-status', 'when = foe status is ¦Burm\ndamage factor = 2', 'Burn'],
    ['unknown-word', 'look = ¦rainn', 'rain'],
    ['too-many-entries', `${'on = turn\nheal = 1\n'.repeat(20)}¦on = turn\nheal = 1`, '20'],
  ])('in a trait is %s: %j', (code, lines, wording) => {
    expectOnly(code, { 'traits.txt': `[Test]\n${lines}` }, wording);
  });

  it.each([
    ['idle-trait', 'traits.txt', '[¦Test]\nabout = Nothing.', 'Test'],
    ['already-a-status', 'traits.txt', '[¦Poison]\ndamage = 9', 'statuses.txt'],
    ['unknown-trait', 'species.txt', `${MULOTIN}\nability = ¦Kindlin`, 'Kindling'],
    ['out-of-range', 'species.txt', `${MULOTIN}\nspecial attack = ¦0`, '999'],
    ['out-of-range', 'species.txt', `${MULOTIN}\ncatch rate = ¦2000 %`, '1000'],
    ['unknown-item', 'species.txt', `${MULOTIN}\nevolves = Mulotin with ¦Potoin`, 'Potion'],
    ['wrong-use', 'species.txt', `${MULOTIN}\nevolves = Mulotin with ¦Potion`, 'use = evolve'],
    [
      'two-evolutions',
      'species.txt',
      `${MULOTIN}\n[A]\ntypes = Normal\nmoves = Nudge\nevolves = Mulotin 5, ¦Mulotin 9`,
    ],
    ['missing-key', 'items.txt', '[¦Charm]\nuse = hold', 'trait'],
    ['unknown-trait', 'items.txt', '[Charm]\nuse = hold\ntrait = ¦Snak', 'Snack'],
    ['idle-key', 'items.txt', '[Charm]\nuse = key\n¦trait = Snack', 'use = hold'],
    ['unknown-move', 'items.txt', '[Book]\nuse = teach\nmove = ¦Nugde', 'Nudge'],
    ['unknown-word', 'items.txt', '[Onion]\nuse = ¦repell', 'repel'],
    ['evolves-nobody', 'items.txt', '[¦Stone]\nuse = evolve', 'Stone'],
    ['unknown-trait', 'maps/here.txt', '[map]\nweather = ¦Rian\n[grid]\nX.\n[spot X]', 'Rain'],
    ['missing-key', 'teams.txt', '[¦Alice]\nitems = Potion', 'team'],
    ['unknown-word', 'teams.txt', '[Alice]\nteam = Mulotin 5 ¦holdng Charm', 'holding'],
    ['unknown-item', 'teams.txt', '[Alice]\nteam = Mulotin 5 holding ¦Charn', 'Charm'],
    ['unknown-species', 'teams.txt', '[Alice]\nteam = ¦Mulotn 5 holding Charm', 'Mulotin'],
    ['wrong-use', 'teams.txt', '[Alice]\nteam = Mulotin 5 holding ¦Potion', 'use = hold'],
    ['bad-shape', 'teams.txt', '[Alice]\nteam = ¦Mulotin holding Charm', 'Mulotin 5'],
  ])('is %s in %s: %j', (code, file, text, wording) => {
    expectOnly(code, { 'items.txt': ITEMS, [file]: text }, wording);
  });
});

it('reads each new word in French as in English', () => {
  /** Each `english|french` gives one of the two. */
  const FILES = {
    'moves.txt': `[Test]\n{power|puissance} = 9\n{priority|priorité} = 1\n{hits|coups} = 2 {to|à} 5\n{recoil|recul} = 5 %
      {drain|absorption} = 5 %\n{special|spéciale} = {yes|oui}\n{self status|statut sur soi} = Test\n{weather|météo} = {Rain|Pluie}
      {special attack|attaque spéciale} = 1\n{special defence|défense spéciale} = 2\n{foe special attack|attaque spéciale adverse} = 3
      {foe special defence|défense spéciale adverse} = 4\n{stat chance|chance de statistique} = 5 %`,
    'traits.txt': `[Test]\n{look|apparence} = {sand|sable}
      {when|quand} = {hp below|pv sous} 9 % {or|ou} {foe hp above|pv adverses sur} 5, {move is physical|attaque est physique}
      {damage taken factor|facteur de dégâts subis} = 2\n{attack factor|facteur d’attaque} = 3
      {defence factor|facteur de défense} = 4\n{speed factor|facteur de vitesse} = 5
      {special attack factor|facteur d'attaque spéciale} = 6\n{special defence factor|facteur de défense spéciale} = 7
      {when|quand} = {first turn|premier tour}, {weather is any|météo est quelconque}, {move is effective|attaque est efficace}
      {immune to|insensible à} = {stat drops|baisses}, {recoil|recul}, {status Burn|statut Brûlure}
      {endures|tient bon} = yes\n{used up|usage unique} = yes
      ${'coming in|entrée,turn|tour,hitting|coup porté,being hit|coup reçu,immunity|immunité,status|statut,knockout|K.-O. infligé,fainting|K.-O. subi,leaving|sortie'
        .split(',')
        .map((moment) => `{on|moment} = {${moment}}\n{foe loses|adversaire perd} = 2`)
        .join('\n')}\n{loses|perd} = 1\n{cure|guérit} = yes`,
    'items.txt': `[Charm]\nuse = {hold|tenir}\ntrait = Test\n[Stone]\nuse = {evolve|évoluer}
      [Book]\nuse = {teach|enseigner}\n{move|attaque} = Test\n[Onion]\nuse = {repel|repousser}`,
    'species.txt': `${MULOTIN}\n{ability|talent} = Test\n{catch rate|taux de capture} = 5 %\n{evolves|évolue} = Mulotin {with|avec} Stone`,
    'teams.txt': '[Alice]\n{team|équipe} = Mulotin 5 {holding|tenant} Charm',
    'maps/here.txt': '[map]\n{weather|météo} = Test\n[grid]\nX.\n[spot X]',
  };
  const [english, french] = ['$1', '$2'].map((side) => {
    const files = Object.entries(FILES).map(([path, text]) => [
      path,
      text.replace(/\{(.*?)\|(.*?)\}/g, side),
    ]);
    return dumpContent(game(Object.fromEntries(files)), undefined);
  });
  expect(french).toBe(english);
});

it('reads a creature’s moves before its item or after, and keeps a name that has "with" in it', () => {
  const teams =
    '[A]\nteam = Mulotin 5 (Nap, Nudge) holding Charm\n[B]\nteam = Mulotin level 5 holding Charm (Nap, Nudge)';
  const species = `${MULOTIN}\n[Cat with boots]\ntypes = Normal\nmoves = Nudge`;
  const [one, other, cat] = game({
    'items.txt': ITEMS,
    'species.txt': species,
    'teams.txt': `${teams}\n[C]\nteam = Cat with boots 5`,
  }).teams;
  expect(one.team).toMatchObject([{ level: 5, held: { id: 'charm' }, moves: { length: 2 } }]);
  expect([other.team, cat.team[0].species]).toEqual([one.team, 'cat with boots']);
});

describe('a trait', () => {
  const rulesOf = (lines: string, name = 'Test') => {
    const { reactions, modifiers } = game({ 'traits.txt': `[${name}]\n${lines}` }).traits.get(
      name.toLowerCase(),
    );
    return { reactions, modifiers };
  };

  it.each([
    [
      'on = turn\nwhen = first turn\nheal = 5\nused up = yes',
      'heal = 5\nwhen = first turn\non = turn\nused up = yes',
    ],
    ['on = turn\nwhen = first turn\nheal = 5', 'on = turn\nheal = 5\nwhen = first turn'],
    [
      'when = first turn, hp is full\nendures = yes\nspeed factor = 2',
      'when = first turn\n\nwhen = hp is full\n\nspeed factor = 2',
    ],
    ['when = first turn\ndamage factor = 2', 'damage factor = 2\nwhen = first turn'],
  ])('of one rule takes its keys in any order: %j', (usual, other) => {
    expect(rulesOf(other)).toEqual(rulesOf(usual));
  });

  it('of the base has one figure changed, or all its rules written anew', () => {
    expect(rulesOf('damage factor = 2', 'Rain').modifiers).toMatchObject([
      { factor: 2, onlyIf: { id: 'water' } },
      { factor: 0.5 },
    ]);
    expect(rulesOf('on = turn\nheal = 1', 'Rain')).toMatchObject({
      modifiers: [],
      reactions: [{ on: 'turnStart' }],
    });
  });

  it('of the base keeps its description only while its rules stay', () => {
    const about = (lines: string) => game({ 'traits.txt': `[Snack]\n${lines}` }).traits.get('snack').about;
    expect(['name = Tea', 'heal = 9', 'heal = 9\nabout = Nine.'].map(about)).toEqual([
      game({}).traits.get('snack').about,
      undefined,
      'Nine.',
    ]);
  });

  it.each([
    ['on = turn\nfoe loses = 5', 'boon'],
    ['speed factor = 2', 'boon'],
    ['speed factor = 2\ndamage taken factor = 2', 'poison'],
    ['on = turn\nattack = -1', 'poison'],
  ])('with %j looks like a %s', (lines, look) => {
    expect(game({ 'traits.txt': `[Test]\n${lines}` }).traits.get('test').look).toBe(look);
  });

  it('gives way to a pack’s own status of the same name, without a word', () => {
    const content = game({ 'statuses.txt': '[Rain]\ndamage = 1', 'moves.txt': '[Test]\nstatus = Rain' });
    expect(content.statuses.get('rain').reactions).toHaveLength(1);
  });
});

it('leaves out the teams of a base when a pack has its own', () => {
  const first = folder('first', {
    'pack.txt': '[pack]\nbase = base\n[start]\nat = here X',
    'maps/here.txt': '[grid]\nX.\n[spot X]',
    'species.txt': MULOTIN,
    'teams.txt': '[Alice]\nteam = Mulotin 5',
  });
  const teamsOf = (files) =>
    loadContent([folder('mod', { 'pack.txt': '[pack]\nbase = first', ...files }), first, BASE]).content.teams;
  expect([teamsOf({}), teamsOf({ 'teams.txt': '[Bob]\nteam = Mulotin 5' })]).toMatchObject([
    [{ id: 'alice' }],
    [{ id: 'bob' }],
  ]);
});
