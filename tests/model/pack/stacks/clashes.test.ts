import { describe, expect, it } from 'vitest';
import type { Files } from '../classic/mod';
import { on, stack } from './stack';

function both(alice: Files, bob: Files, top: Files = {}) {
  const list = `[pack]\nbase = alice, bob\n${top['pack.txt'] ?? ''}`;
  return stack({ alice, bob, top: { ...top, 'pack.txt': list } });
}

const species = (keys: string, title = 'Flamby') => `[${title}]\n${keys}\ntypes = Fire\nmoves = Nudge`;
const terrain = (name: string, sign: string) => ({
  'terrain.txt': `[${name}]\nsign = ${sign}\nlook = water`,
});
const setting = (map: string, line: string) => ({ [`maps/${map}.txt`]: `[grid]\n.\n[arrival]\n${line}` });

describe.each([
  ['species.txt', species('hp = 1'), species('pv = 2', 'FLAMBY'), '2:1', '"pv" in "[FLAMBY]"'],
  ['moves.txt', '[Nudge]\npower = 1', '[Nudge]\npower = 2', '2:1', '"power" in "[Nudge]"'],
  ['moves.txt', '[Nudge]\nheal = 20', '[Nudge]\nheal = 20 %', '2:1', '"heal"'],
  ['moves.txt', '[Nudge]\nname.fr = Un', '[Nudge]\nname = Two', '2:1', '"name"'],
  ['moves.txt', '[Zap]\npower = 9', '[Zap]\nheal = 9', '1:2', 'mixes the keys'],
  ['items.txt', '[Potion]\nprice = 1', '[Potion]\nprice = none', '2:1', '"price"'],
  ['types.txt', '[Feu]\nstrong against = Water', '[Fire]\nstrong against = Ice', '2:1', '"[Fire]"'],
  ['traits.txt', '[Snug]\non = turn\nheal = 5', '[Snug]\non = hitting\nheal = 5', '2:1', '"[Snug]"'],
  ['terrain.txt', '[Eau]\ncolour = #000000', '[Water]\ncolour = #ffffff', '2:1', '"[Water]"'],
  ['settings.txt', '[Moon]\nlike = cave', '[Moon]\nlike = shore', '2:1', '"[Moon]"'],
  ['quests.txt', '[Go]\ntask = A\ndone = night', '[Go]\ntask = B\ndone = night', '2:1', '"[Go]"'],
  ['pack.txt', '[rules]\nteam size = 1', '[règles]\nteam size = 2', '2:1', '"team size" in "[rules]"'],
  ['pack.txt', '[start]\nmoney = 1', '[start]\nargent = 2', '2:1', '"argent" in "[start]"'],
  ['pack.txt', '[start]\nsay = Hello', '[start]\nsay = Goodbye', '2:1', '"say" in "[start]"'],
  ['maps/town.txt', '[grid]\n.', '[grid]\n..', '1:1', '"maps/town.txt"'],
  [
    'music/duel.txt',
    '[part]\nflute = C - - - - - - -',
    '[part]\nflute = D - - - - - - -',
    '1:1',
    'music/duel.txt',
  ],
  ['player.txt', 'Al\nRat, 7, 35; Griffe, 1, 2, 3', 'Bo\nRat, 7, 35; Griffe, 1, 2, 3', '1:1', '"player.txt"'],
  ['teams.txt', '', '[Bob]\nteam = Blob 5', '1:1', '"teams.txt"'],
])('in %s, %j and %j', (file, first, second, where, words) => {
  const common = { 'pack.txt': '[rules]\nday length = 9', 'species.txt': species('', 'Blob') };
  const open = (alice: string, bob: string, own?: string) => {
    const pack = (base: string, text?: string): Files =>
      file === 'pack.txt'
        ? { [file]: `${text ?? ''}\n[pack]\nbase = ${base}` }
        : { ...on(base), ...(text !== undefined && { [file]: text }) };
    return stack({
      common,
      alice: pack('common', alice),
      bob: pack('common', bob),
      top: pack('alice, bob', own),
    });
  };

  it('clash, and the warning names the thing, both packs and the winner', async () => {
    const { told, problems, content } = await open(first, second);
    expect(told).toEqual([`bob/${file}:${where} base-clash`]);
    expect(problems[0]!.message.en).toContain(words);
    expect(problems[0]!.message.en).toMatch(/^"alice" .* and "bob" .*\. "bob" wins/);
    expect(problems[0]!.message.fr).toMatch(/^«.alice.» .* et «.bob.» .*\. «.bob.» l’emporte/);
    expect(content).toBeDefined();
  });

  it('do not when they are the same, or when the pack has its say', async () => {
    expect((await open(second, second)).told).toEqual([]);
    expect((await open(first, second, second)).told).toEqual([]);
  });
});

describe('two bases do not clash', () => {
  it.each([
    ['moves.txt', '[Nudge]\npower = 1', '[Nudge]\ncharges = 2'],
    [
      'moves.txt',
      '[Nudge]\naccuracy = 90\nspecial = yes\ntype = Fire',
      '[nudge]\nprécision = 90,0 %\nspéciale = oui\ntype = feu',
    ],
    ['moves.txt', '[Nudge]\nname.fr = Un', '[Nudge]\nname.en = One'],
    ['types.txt', '[Fire]\nstrong against = Ice, Bug', '[Feu]\nfort contre = Insecte\nfort contre = Glace'],
    ['maps/town.txt', '# Mine.\n[grid]\n.', '[grid]\r\n.\r\n\r\n'],
    ['pack.txt', '[pack]\nname = Alice\nid = a', '[pack]\nname = Bob\nid = b'],
  ])('over %s with %j and %j', async (file, alice, bob) => {
    expect((await both({ [file]: alice }, { [file]: bob })).told).toEqual([]);
  });

  it('when one is built on the other', async () => {
    const power = (value: number) => ({ 'moves.txt': `[Nudge]\npower = ${value}` });
    expect((await both(power(1), { ...on('alice'), ...power(2) })).told).toEqual([]);
  });
});

it('names the base of a base, when the clash is with it', async () => {
  const power = (value: number) => ({ 'moves.txt': `[Nudge]\npower = ${value}` });
  const { said } = await stack({ top: on('alice, bob'), alice: on('carol'), carol: power(1), bob: power(2) });
  expect(said).toMatch(/^"carol" \(moves.txt:2\) and "bob"/);
});

it('tells only the keys that the pack has not settled', async () => {
  const keys = (value: number) => ({
    'species.txt': species(`hp = ${value}\nspeed = ${value}\nattack = ${value}`),
  });
  const { said } = await both(keys(1), keys(2), { 'species.txt': '[Flamby]\nspeed = 3' });
  expect(said).toContain('disagree on "hp", "attack" in "[Flamby]"');
});

it.each([
  ['sprites/people/hero.png', 'Sprites/People/Hero.png'],
  ['music/duel.ogg', 'music/Duel.ogg'],
])('warns of %s and %s', async (alice, bob) => {
  expect((await both({ [alice]: '' }, { [bob]: '' })).told).toEqual([`bob/${bob}:1:1 base-clash`]);
  expect((await both({ [alice]: '' }, { [bob]: '' }, { [alice]: '' })).told).toEqual([]);
});

it('tells five clashes of a kind and counts the rest, without hiding another kind', async () => {
  const pack = (value: number) => ({
    'species.txt': Array.from({ length: 150 }, (_, rank) => species(`hp = ${value}`, `S${rank}`)).join('\n'),
    'pack.txt': `[rules]\nteam size = ${value}`,
  });
  const { problems, said } = await both(pack(1), pack(2));
  expect(problems.map(({ code }) => code)).toEqual([...Array(6).fill('base-clash'), 'more-clashes']);
  expect(said).toContain('not shown: 145. They are on "S5", "S6"');
});

describe('two terrains', () => {
  it('cannot have one sign', async () => {
    const { told, said, content } = await both(terrain('Lava', 'j'), {
      ...terrain('Mud', 'j'),
      'maps/bog.txt': '[grid]\n.j',
    });
    expect([told, content]).toEqual([['bob/terrain.txt:2:8 sign-taken'], undefined]);
    expect(said).toContain('this terrain in "bob", and of "Lava" in "alice"');
  });

  it('may have one name', async () => {
    expect((await both(terrain('Lava', 'j'), terrain('Lava', 'k'))).told).toEqual([]);
  });
});

describe('a flag or a counter that two stories change', () => {
  it.each([
    ['set = met rival', 'set = Met Rival', '4:7'],
    ['add = shells\nsay = {shells}', 'counter = shells 2', '4:11'],
  ])('is told, as %j and %j', async (alice, bob, where) => {
    expect((await both(setting('a', alice), setting('b', bob))).told).toEqual([
      `bob/maps/b.txt:${where} shared-flag`,
    ]);
  });

  it('is shared on purpose if a base of both sets it, or the pack itself', async () => {
    const [a, b, c] = ['a', 'b', 'c'].map((map) => setting(map, 'set = met rival'));
    expect((await both(a!, b!, c)).told).toEqual([]);
    const packs = { common: c!, alice: { ...on('common'), ...a }, bob: { ...on('common'), ...b } };
    expect((await stack({ ...packs, top: on('alice, bob') })).told).toEqual([]);
  });
});

describe('a spreadsheet', () => {
  const sheet = (hp: number) => ({ 'species.csv': `Nom;Type 1;PV\nFlamby;Feu;${hp}` });

  it('clashes with another or with a text file, at its cell', async () => {
    for (const alice of [sheet(1), { 'species.txt': species('hp = 1') }]) {
      const { told, said } = await both(alice, sheet(2));
      expect(told).toContain('bob/species.csv:2:3 base-clash');
      expect(said).toContain('disagree on "hp" in "[Flamby]"');
    }
  });

  it('does not when it agrees, or when the pack’s own settles it', async () => {
    expect((await both({ 'species.txt': species('hp = 2') }, sheet(2))).said).not.toContain('disagree');
    expect((await both(sheet(1), sheet(2), sheet(3))).said).not.toContain('disagree');
  });

  it('counts for nothing where its own pack’s text file overrules it', async () => {
    const alice = { ...sheet(1), 'species.txt': '[Flamby]\nhp = 2' };
    expect((await both(alice, sheet(2))).said).not.toContain('disagree');
  });
});

describe('one cell of the type chart', () => {
  const alice = { 'types.txt': '[Fire]\nuseless against = Water' };

  it.each([
    ['types.txt', '[Water]\nfears = Fire', '2:9'],
    ['types.csv', 'attack \\ defence,Fire,Water\nFire,0.5,0.5\nWater,2,0.5', '2:3'],
  ])('clashes however it is written, as in %s', async (file, text, where) => {
    const { told, said } = await both(alice, { [file]: text });
    expect(told).toEqual([`bob/${file}:${where} base-clash`]);
    expect(said).toContain('how strong "Fire" is against "Water"');
    expect((await both(alice, { [file]: text }, alice)).told).toEqual([]);
  });
});
