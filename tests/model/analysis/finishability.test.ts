import { describe, expect, it } from 'vitest';
import { autoplay } from '../../../src/model/analysis/autoplay';
import { finishabilityOf } from '../../../src/model/analysis/finishability';
import { classicPack, gridPack } from '../../support/packs';

function verdictOf({ content, folders }) {
  const { finishable, problems, limit, stuck } = finishabilityOf(content, folders, 1);
  return {
    finishable,
    limit,
    stuck,
    problems,
    found: problems.map(({ file, line, code }) => `${file}:${line} ${code}`),
  };
}

const END = '[person E]\nending';

describe('no', () => {
  it('for a trainer who is walled in', () => {
    expect(verdictOf(classicPack('@T7\n.T.'))).toMatchObject({
      finishable: 'no',
      found: ['map.txt:4 unreachable-trainer'],
    });
  });

  it('for a classic trainer with a tree on the cell under them', () => {
    expect(verdictOf(classicPack('@7.\n.T.')).finishable).toBe('no');
  });

  it('for a wild list whose grass is walled in', () => {
    expect(verdictOf(classicPack('@T"'))).toMatchObject({
      finishable: 'no',
      problems: [{ code: 'unreachable-wild' }],
    });
  });

  it('for a key behind its own door', () => {
    const pack = gridPack('X1\n[door 1]\nto = vault S\nneeds = has Pearl', {
      'maps/vault.txt': `[grid]\nSKE\n[spot S]\n[item K]\nitem = Pearl\n${END}`,
    });
    const { finishable, problems } = verdictOf(pack);
    expect(finishable).toBe('no');
    expect(problems[0]).toMatchObject({
      code: 'key-behind-its-door',
      file: 'maps/home.txt',
      line: 3,
      source: '[door 1]',
    });
    expect(problems[0].message.en).toContain('maps/vault.txt, line 4');
  });

  it('for a lever behind its own gate', () => {
    const pack = gridPack(
      `XG.L\n##E#\n[object G]\nlook = gate\nwhen = not open\n[person L]\nset = open\n${END}`,
    );
    expect(verdictOf(pack).found).toContain('maps/home.txt:4 key-behind-its-door');
  });

  it('for a guard who always sends the player back', () => {
    expect(verdictOf(gridPack(`XT.E\n[trigger T]\nwarp = X\n${END}`)).finishable).toBe('no');
  });

  it('for ice that slides past the only turning', () => {
    expect(verdictOf(gridPack(`Xiii.\n##.##\n##E##\n${END}`)).finishable).toBe('no');
  });
});

describe('yes', () => {
  it('with a warning at a ledge into a pocket', () => {
    const { finishable, problems } = verdictOf(gridPack(`X.E\n#v#\n#.#\n${END}`));
    expect(finishable).toBe('yes');
    expect(problems).toMatchObject(
      ['no-way-back', 'dead-end'].map((code) => ({ code, severity: 'warning', line: 3, column: 2 })),
    );
  });

  it('with no warning at a map that a script only passes through', () => {
    const pack = gridPack(`TX.E\n[trigger T]\nwarp = dream Y\nwarp = home X\n${END}`, {
      'maps/dream.txt': '[grid]\nY\n[spot Y]',
    });
    expect(verdictOf(pack)).toMatchObject({ finishable: 'yes', found: [] });
  });

  it('when the key must be bought, though it can be sold back at a loss', () => {
    const pack = gridPack(
      `AXG.E\n[person A]\nshop = Pearl\n[object G]\nlook = gate\nwhen = not has Pearl\n${END}`,
      { 'pack.txt': 'money = 9999' },
    );
    expect(verdictOf(pack)).toMatchObject({ finishable: 'yes', found: ['maps/home.txt:4 dead-end'] });
  });

  it('when two levers must be set the right way', () => {
    const lever = (mark: string) =>
      `[person ${mark}]\nif = ${mark}up\nunset = ${mark}up\nelse\nset = ${mark}up\nend`;
    const gates = '[object G]\nlook = gate\nwhen = not Aup\n[object H]\nlook = gate\nwhen = Bup';
    const pack = gridPack(`B####\nXGH.E\nA####\n${lever('A')}\n${lever('B')}\n${gates}\n${END}`);
    expect(verdictOf(pack)).toMatchObject({ finishable: 'yes', found: [] });
  });

  it('when only the right answer goes on', () => {
    const riddle = 'ask = Which?\nchoice = A\nsay = No.\nchoice = B\nsay = No.\nchoice = C\nending\nend';
    expect(verdictOf(gridPack(`XE\n[person E]\n${riddle}`)).finishable).toBe('yes');
  });

  it('when there is nothing to beat', () => {
    expect(verdictOf(classicPack('@.')).finishable).toBe('yes');
  });
});

describe('unknown', () => {
  it('with where the bot got stuck, when a trainer is too strong', () => {
    const pack = classicPack('.7\n@.', { 'trainers.txt': 'Titan\nMiaous, 99, 9999; Griffe, 99, 99, 99' });
    expect(verdictOf(pack)).toMatchObject({
      finishable: 'unknown',
      limit: 'bot',
      stuck: { why: 'defeats', beatenBy: 'Titan' },
      found: [],
    });
  });

  it('when the bot runs past its budget', () => {
    const { content } = classicPack('.....7\n@.....');
    expect(autoplay(content, 1, undefined, { actions: 2, cellsSearched: 99 }).stuck?.why).toBe('budget');
    expect(autoplay(content, 1, undefined, { actions: 99, cellsSearched: 2 }).stuck?.why).toBe('budget');
  });
});
