import { describe, expect, it } from 'vitest';
import { autoplay } from '../../../src/model/analysis/autoplay';
import { playToWin } from '../../../src/model/analysis/playToWin';
import { finishabilityOf } from '../../../src/model/analysis/finishability';
import { classicPack, gridPack } from '../../support/packs';

const END = '[person E]\nending';

function verdictOf({ content, folders }) {
  return finishabilityOf(content, folders, 1);
}

describe('a game that can be won', () => {
  it('by sliding into a locked door, and stopping there', () => {
    const pack = gridPack(`
      X1iii2
      ####E#
      [door 2]
      to = X
      needs = not has Pearl
      [item 1]
      item = Pearl
      ${END}`);
    expect(verdictOf(pack).finishable).toBe('yes');
  });

  it('against a trainer who sees across a door', () => {
    const pack = gridPack(
      `
      X.1A
      [door 1]
      to = X
      [trainer A]
      name = Al
      team = Rat 1
      facing = left
      duel
      ending`,
      { 'species.txt': '[Rat]\ntypes = Normal\nmoves = Nudge' },
    );
    expect(verdictOf(pack).finishable).toBe('yes');
  });

  it('by leaving an item where it lies, below a ledge', () => {
    const { content } = gridPack(`
      X........E
      v#########
      I#########
      [item I]
      item = Pearl
      ${END}`);
    expect(autoplay(content, 1).stuck?.why).toBe('nowhereToGo');
    expect(playToWin(content, 1).model.progress.stage).toBe('won');
  });

  it('by keeping the pearl from the first who asks for it', () => {
    const pack = gridPack(`
      XI.....E
      ##A#####
      [item I]
      item = Pearl
      [person A]
      take = Pearl
      give = 5 coins
      [person E]
      if = has Pearl
      ending
      end`);
    expect(verdictOf(pack).finishable).toBe('yes');
  });
});

it('says just that, of a classic trainer whose cell below is blocked or off the map', () => {
  for (const drawing of ['@7.\n.T.', '@.7', '@7\n.7']) {
    const trainers = 'A\nRat, 1, 1; Cri, 1, 1, 1\n\n'.repeat(drawing.split('7').length - 1);
    const { finishable, problems } = verdictOf(classicPack(drawing, { 'trainers.txt': trainers }));
    expect(finishable).toBe('no');
    expect(problems[0].code).toBe('blocked-trainer');
    expect(problems[0].message.en).toMatch(/the cell below, \d 1/);
  }
});

describe('a trigger that turns the player back is a proof', () => {
  const RAT = { 'species.txt': '[Rat]\ntypes = Normal\nmoves = Nudge' };
  const corridor = (lines: string) => `XT.E\n[trigger T]\n${lines}\nwarp = X\n${END}`;

  it('even if it heals first', () => {
    expect(verdictOf(gridPack(corridor('narrate = No.'))).finishable).toBe('no');
    expect(verdictOf(gridPack(corridor('heal'))).finishable).toBe('no');
  });

  it('even if it starts a duel that a hero with no team cannot fight', () => {
    const pack = gridPack(corridor('wild = Rat 1'), RAT);
    const content = { ...pack.content, start: { ...pack.content.start, team: [] } };
    expect(verdictOf({ ...pack, content }).finishable).toBe('no');
  });
});
