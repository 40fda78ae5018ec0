import { describe, expect, it } from 'vitest';
import { loadContent } from '../../../../src/model/pack/loadContent';
import { MOST_PACKS } from '../../../../src/model/pack/reading/bases';
import { gameIn, on, stack } from './stack';

const nudge = (keys: string) => ({ 'moves.txt': `[Nudge]\n${keys}` });

describe('a pack', () => {
  it('is built on classique unless it names another', async () => {
    expect((await stack({ top: {} })).order).toBe('top classique base');
    expect((await stack({ top: { 'Pack.txt': '[pack]\nbase = bob' }, bob: gameIn('town') })).order).toBe(
      'top bob base',
    );
  });

  it('is laid over its bases, and a later one over an earlier one', async () => {
    const packs = { alice: nudge('charges = 1'), bob: nudge('charges = 2') };
    const charges = async (top: object) =>
      (await stack({ ...packs, top: { ...top } })).content.moves.get('nudge')!.charges;
    expect(await charges(on('alice, bob'))).toBe(2);
    expect(await charges(on('bob, alice'))).toBe(1);
    expect(await charges({ ...on('bob, alice'), ...nudge('charges = 3') })).toBe(3);
  });

  it('has a shared base laid once, under both, where it undoes nothing', async () => {
    const { order, content, told } = await stack({
      top: on('alice, bob'),
      alice: { ...on('common'), ...nudge('charges = 1') },
      bob: on('common'),
      common: nudge('charges = 9'),
    });
    expect(order).toBe('top bob alice common classique base');
    expect(content.moves.get('nudge')!.charges).toBe(1);
    expect(told).toEqual([]);
  });

  it('lays what a later base is built on over an earlier base', async () => {
    const { order } = await stack({ top: on('alice, bob'), alice: {}, bob: on('carol'), carol: {} });
    expect(order).toBe('top bob carol alice classique base');
  });

  it.each([
    'alice\nbase = bob',
    'alice,\nbase = bob',
    'ALICE ; Bob',
    '"alice", "bob"',
    'base, classique, alice, bob',
    'user/alice, bob',
  ])('may list its bases as %j', async (list) => {
    expect(await stack({ top: on(list), alice: {}, bob: {} })).toMatchObject({
      order: 'top bob alice classique base',
      told: [],
    });
  });

  it('takes a whole line for one name, if a pack has that name', async () => {
    const packs = { 'Lou, Zoé': {}, Lou: {}, Zoé: {}, bob: {} };
    expect(await stack({ ...packs, top: on('Lou, Zoé') })).toMatchObject({
      order: 'top Lou, Zoé classique base',
      told: [],
    });
    expect((await stack({ ...packs, top: on('Lou, Zoé\nbase = bob') })).order).toBe(
      'top bob Lou, Zoé classique base',
    );
  });

  it('may have the name of the shipped pack that it is built on', async () => {
    expect(await stack({ classique: on('classique, bob'), bob: {} }, 'classique')).toMatchObject({
      order: 'classique bob classique base',
      told: [],
    });
  });

  it('is read the same from its folders alone, as a worker does', async () => {
    const { folders, problems, content } = await stack({
      top: on('bob, alice'),
      alice: nudge('power = 1'),
      bob: gameIn('town', '', nudge('power = 2')),
    });
    expect(loadContent(folders)).toMatchObject({ problems, content: { start: content.start } });
  });
});

describe('a mistake in a list of bases is told once, at the name', () => {
  const packs = { alice: {}, bob: {}, mod: on('alice') };

  it.each([
    ['alice, bbo', '2:15 missing-base', 'Did you mean "bob"?'],
    ['alice\nbase = nobody', '3:8 missing-base', '"nobody"'],
    ['alice et bob', '2:8 missing-base', 'Did you mean "alice, bob"?'],
    ['alice, top', '2:15 base-cycle', 'top → top'],
    ['alice, bob, Alice', '2:20 repeated-base', '"Alice"'],
    ['alice, , bob', '2:15 empty-base', 'comma'],
    [', bob', '2:8 empty-base', 'comma'],
    ['mod, alice', '2:13 base-order', '"mod" is built on it'],
    ['alice, bob, base', '2:20 base-order', '"bob" is built on it'],
  ])('%j', async (list, problem, words) => {
    const { told, said, problems, content } = await stack({ ...packs, top: on(list) });
    expect(told).toEqual([`top/pack.txt:${problem}`]);
    expect(said).toContain(words);
    expect(content === undefined).toBe(problems[0]!.severity === 'error');
  });

  it('for a loop through any branch', async () => {
    const { told, said } = await stack({
      ...packs,
      top: on('alice, one'),
      one: on('bob, two'),
      two: on('alice, one'),
    });
    expect(told).toEqual(['two/pack.txt:2:15 base-cycle']);
    expect(said).toContain('one → two → one');
  });

  it('with nothing of what the missing base might have held', async () => {
    const top = {
      ...on('gone, bob', '[start]\nat = far X\ngive = Flamby 5'),
      'species.txt': '[Flamby]\nhp = 9',
    };
    expect((await stack({ top, bob: gameIn('town') })).told).toEqual(['top/pack.txt:2:8 missing-base']);
  });

  it('for an order that a base has the other way round, which is kept', async () => {
    const { told, said, order } = await stack({
      ...packs,
      both: on('alice, bob'),
      top: on('bob, alice, both'),
    });
    expect(told).toEqual(['top/pack.txt:2:13 base-order']);
    expect(said).toContain('"both" lays "bob" over it');
    expect(order).toBe('top both bob alice classique base');
  });

  it('for two bases with opposite orders, where the later one wins', async () => {
    const { told, order } = await stack({
      ...packs,
      one: on('alice, bob'),
      two: on('bob, alice'),
      top: on('one, two'),
    });
    expect(told).toEqual(['one/pack.txt:2:15 base-order']);
    expect(order).toBe('top two one alice bob classique base');
  });
});

describe('the number of packs', () => {
  const chain = (length: number) =>
    Object.fromEntries(
      Array.from({ length }, (_, rank) => [
        `p${rank}`,
        rank + 1 < length ? on(`p${rank + 1}`) : gameIn('town'),
      ]),
    );

  it('has a limit, which counts the pack itself and base', async () => {
    expect((await stack(chain(MOST_PACKS - 1), 'p0')).told).toEqual([]);
    expect((await stack(chain(MOST_PACKS + 9), 'p0')).told).toEqual([
      `p${MOST_PACKS - 1}/pack.txt:2:8 too-many-bases`,
    ]);
  });

  it('is refused before any name of an endless list is looked for', async () => {
    const { told, asked } = await stack({
      top: on(Array.from({ length: 5000 }, (_, rank) => `p${rank}`).join()),
    });
    expect(told).toEqual([expect.stringContaining('too-many-bases')]);
    expect(asked.filter((name) => name.startsWith('p'))).toEqual([]);
  });
});
