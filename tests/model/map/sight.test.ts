import { describe, expect, it } from 'vitest';
import { Navigator } from '../../../src/model/analysis/bot/Navigator';
import { finishabilityOf } from '../../../src/model/analysis/finishability';
import { World } from '../../../src/model/map/World';
import { ModelState } from '../../../src/model/ModelState';
import { newProgress } from '../../../src/model/Progress';
import { seededRandom } from '../../../src/model/Random';
import { bout, boutPack, FOE, inBouts } from './bout';

const WATCHER = `[trainer B]\n${FOE}`;
const HALL = `[grid]\nB#\nY.\n[spot Y]\n${WATCHER}\nduel\nending`;
const ENTRANCES = [
  ['a door', 'X1\n[door 1]\nto = hall Y', { 'maps/hall.txt': HALL }],
  [
    'a door and an arrival',
    'X1\n[door 1]\nto = hall Y',
    { 'maps/hall.txt': `${HALL}\n[arrival]\nsay = Hi.` },
  ],
  ['a warp', 'XT\n[trigger T]\nwarp = hall Y', { 'maps/hall.txt': HALL }],
  ['a side', '[map]\neast = hall\n[grid]\n#\nX\n[spot X]', { 'maps/hall.txt': HALL }],
  ['a slide', `##B##\nXiii.\n${WATCHER}\nduel\nending`, {}],
  ['a jump', `##B#\nX>..\n${WATCHER}\nduel\nending`, {}],
] as const;

describe.each(ENTRANCES)('a cell in sight, entered by %s', (_, home, files) => {
  const pack = boutPack(home, files);

  it('brings the challenge', () => {
    const game = inBouts(pack);
    game.go('r');
    expect(game.opponent).toBe('Boss');
  });

  it('is known to the bot and to check', () => {
    const world = new World(pack.content, newProgress(pack.content, 1), () => undefined);
    const route = new Navigator(world, seededRandom(1), 99).route({
      wants: ({ course }) => course?.deeds.some(({ step }) => step.type === 'duel') === true,
      avoids: () => false,
    });
    expect(route).toHaveLength(1);
    expect(finishabilityOf(pack.content, [], 1).finishable).toBe('yes');
  });
});

describe('a trainer challenges', () => {
  it('as the game starts, but not as it is reopened', () => {
    const { content } = boutPack(`B.\nX.\n${WATCHER}`);
    const progress = newProgress(content, 1);
    const opened = [new ModelState(content, progress), new ModelState(content, progress)];
    for (const model of opened) model.start();
    expect(opened.map((model) => model.isAtRest)).toEqual([false, true]);
  });

  it('a hero who comes back from losing to someone else, once', () => {
    const game = bout(`B##\nX.T\n.##\n[trigger T]\nset = here\nwild = Ogre 1\n${WATCHER}\nwhen = here`);
    game.go('rr');
    game.lose();
    expect(game.opponent).toBe('Boss');
    game.lose();
    expect(game.model.isAtRest).toBe(true);
  });

  it('on turning to face a hero who stands still', () => {
    const game = bout(`X.B\n${WATCHER}\nmovement = turn`);
    for (let moment = 0; moment < 200 && game.model.isAtRest; moment++) game.controller.tick(700);
    expect(game.opponent).toBe('Boss');
    game.attack();
    expect(game.progress.beaten.size).toBe(1);
  });

  it('when a gate between them goes', () => {
    const gate = '[object G]\nlook = gate\nwhen = not open\nset = open';
    const game = bout(`XGB\n${gate}\n${WATCHER}\nfacing = left`);
    game.go('re');
    expect(game.opponent).toBe('Boss');
  });

  it('only once a hero who declines and stays', () => {
    const game = bout(`#B\nX.\n${WATCHER}\nask = Duel?\nchoice = Yes\nduel\nchoice = No\nend`);
    game.go('r');
    game.choose('No');
    game.controller.tick(700);
    game.go('r');
    expect(game.events('spotted')).toHaveLength(1);
  });
});

it('is a way for check to reach a trainer who only sees where a door leads', () => {
  const { content } = boutPack(
    `X1#Y2B\n[spot Y]\n[door 1]\nto = Y\n[door 2]\nto = X\n${WATCHER}\nfacing = left\nduel\nending`,
  );
  expect(finishabilityOf(content, [], 1).finishable).toBe('yes');
});

describe('a locked door', () => {
  const cell = (key: string) =>
    `#B#\n#.#\n#1#\nX.${key}\n[door 1]\nto = X\nneeds = has Pearl\n${WATCHER}\nduel\nending`;

  it('blocks sight until it is unlocked', () => {
    const game = bout(`${cell('K')}\n[item K]\nitem = Pearl`);
    game.go('r');
    expect(game.opponent).toBeUndefined();
    game.go('rl');
    expect(game.opponent).toBe('Boss');
  });

  it('hides the trainer from check too', () => {
    expect(finishabilityOf(boutPack(cell('.')).content, [], 1).finishable).toBe('no');
  });
});
