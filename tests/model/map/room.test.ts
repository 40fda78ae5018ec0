import { describe, expect, it } from 'vitest';
import { finishabilityOf } from '../../../src/model/analysis/finishability';
import { bout, boutPack } from './bout';

const MILL = '.....E\n.HHH..\n.HHH..\n.HHH..\nXT....\n[object H]\nlook = windmill\n[trigger E]\nending';
const mill = (when: string, script: string) =>
  `${MILL.replace('windmill', `windmill\n${when}`)}\n[trigger T]\n${script}`;

describe('the hero steps out of an object', () => {
  it('that appears around them', () => {
    const game = bout(mill('when = built', 'warp = home 2 2\nset = built'));
    game.go('r');
    expect(game.place).toBe('home 4 2');
  });

  it('before the next line is spoken', () => {
    const game = bout(
      mill('when = built', 'warp = home 2 2\nset = built\nask = Well?\nchoice = Yes\nchoice = No\nend'),
    );
    game.go('r');
    expect(game.place).toBe('home 4 2');
  });

  it('that an item brings, on the side that they were heading for', () => {
    const game = bout('XG.\n[item G]\nitem = Pearl\n[object G]\nlook = gate\nwhen = has Pearl');
    game.go('r');
    expect(game.place).toBe('home 2 0');
  });

  it('but never onto a trigger', () => {
    const game = bout(
      'XGT\n[item G]\nitem = Pearl\n[object G]\nlook = gate\nwhen = has Pearl\n[trigger T]\nwarp = X',
    );
    game.go('r');
    expect(game.place).toBe('home 0 0');
  });

  it('that has covered the place of rest', () => {
    const game = bout('X.T\n[object X]\nlook = gate\nwhen = shut\n[trigger T]\nset = shut\nwild = Ogre 1');
    game.go('rr');
    game.lose();
    expect(game.place).toBe('home 1 0');
  });

  it('back to where they came from, if it has no free side', () => {
    const game = bout('X.T#G\n[object G]\nlook = gate\nwhen = shut\n[trigger T]\nwarp = G\nset = shut');
    game.go('rr');
    expect(game.place).toBe('home 1 0');
  });

  it('as check knows', () => {
    const island =
      'X1#HHH.E\n###HHH##\n###HHH##\n[door 1]\nto = home 4 1\n[object H]\nlook = windmill\nwhen = not has Pearl';
    expect(finishabilityOf(boutPack(`${island}\n[trigger E]\nending`).content, [], 1).finishable).toBe('yes');
  });
});

it('leaves the hero on a gate that the same script opens', () => {
  const game = bout('XT#.G.\n[object G]\nlook = gate\nwhen = not open\n[trigger T]\nwarp = G\nset = open');
  game.go('r');
  expect(game.place).toBe('home 4 0');
});

describe('the hero never shares a cell', () => {
  it.each(['[door 1]\nto = Y', '[trigger 1]\nwarp = Y'])('with a wanderer, who goes home: %j', (way) => {
    const game = bout(`X1#AY.\n[spot Y]\n${way}\n[person A]\nmovement = wander`);
    for (let moment = 0; moment < 200 && game.progress.people.get('home/A')?.x !== 4; moment++)
      game.session.act({ type: 'wait' });
    expect(game.progress.people.get('home/A')).toMatchObject({ x: 4 });
    game.go('r');
    expect(game.place).toBe('home 4 0');
    expect(game.progress.people.size).toBe(0);
  });

  it('with someone who stands where a door leads', () => {
    const game = bout('X1\n[door 1]\nto = hall A', {
      'maps/hall.txt': '[grid]\nA.\n[person A]\nwhen = not has Pearl',
    });
    game.go('r');
    expect(game.place).toBe('hall 1 0');
  });

  it('with someone who appears', () => {
    const game = bout('XA.\n[trigger A]\nset = here\n[person A]\nwhen = here');
    game.go('r');
    expect(game.place).toBe('home 2 0');
  });

  it('with someone whom an arrival by a side brings', () => {
    const game = bout('[map]\neast = hall\n[grid]\nX\n[spot X]', {
      'maps/hall.txt': '[grid]\nA.\n[person A]\nwhen = here\n[arrival]\nset = here',
    });
    game.go('r');
    expect(game.place).toBe('hall 1 0');
  });

  it('with someone who stands on the place of rest', () => {
    const game = bout('X.T\n[person X]\nwhen = here\n[trigger T]\nset = here\nwild = Ogre 1');
    game.go('rr');
    game.lose();
    expect(game.place).toBe('home 1 0');
  });
});
