import { expect, it } from 'vitest';
import { ModelState } from '../../src/model/ModelState';
import { MOST_STICKS, sticksToTake } from '../../src/model/nim/Nim';
import { newProgress } from '../../src/model/Progress';
import { seededRandom } from '../../src/model/Random';
import { PLAIN } from '../support/duelOf';
import { scriptedRolls } from '../support/rolls';

function nimOf(sticks: number) {
  const model = new ModelState(PLAIN, newProgress(PLAIN, scriptedRolls()), {
    type: 'nim',
    level: 'perfect',
    sticks,
  });
  const events = [];
  model.addObserver({ update: ({ event }) => events.push(event) });
  const toggle = (...ranks: number[]) =>
    ranks.forEach((stick) => model.nextState({ type: 'toggleStick', stick }));
  return { model, events, toggle, play: () => model.nextState({ type: 'takeSticks' }) };
}

it('selects and unselects a stick', () => {
  const { model, toggle } = nimOf(3);
  toggle(0, 2, 0);
  expect(model.scene().sticks).toEqual(['on', 'on', 'selected']);
});

it.each([[[]], [[0, 1, 2, 3]]])('raises an alert on a selection of %j', (ranks) => {
  const { model, events, toggle, play } = nimOf(21);
  toggle(...ranks);
  play();
  expect(events.at(-1)).toEqual({ type: 'refused', reason: 'oneToThree' });
  expect(model.scene().sticks).not.toContain('off');
});

it('has the computer select its sticks, then take them; the last stick wins', () => {
  const { events, toggle, play } = nimOf(3);
  toggle(0);
  play();
  expect(events.slice(2)).toEqual([
    { type: 'stickToggled', side: 'foe', stick: 2 },
    { type: 'stickToggled', side: 'foe', stick: 1 },
    { type: 'sticksTaken', side: 'foe', sticks: [1, 2] },
    { type: 'nimEnded', winner: 'foe' },
  ]);
});

it('wins at the perfect level from every winning position up to 40, whatever the replies', () => {
  const takes = (left: number) => [1, 2, 3].filter((count) => count <= left);
  // Both tables come from the rules alone, not from the multiple-of-four shortcut.
  const winnable = [false];
  const perfectWins = [false];
  for (let left = 1; left <= MOST_STICKS; left++) {
    winnable[left] = takes(left).some((count) => !winnable[left - count]);
    const everyRoll = takes(left).map((roll) => sticksToTake('perfect', left, { between: () => roll }));
    perfectWins[left] = everyRoll.every(
      (count) =>
        takes(left).includes(count) &&
        takes(left - count).every((reply) => perfectWins[left - count - reply]),
    );
  }
  expect(perfectWins).toEqual(winnable);
  expect(winnable.filter(Boolean)).toHaveLength(30);
});

it('finds the best move more often at each level', () => {
  const random = seededRandom(1);
  const share = (level) =>
    Array.from({ length: 900 }, () => sticksToTake(level, 21, random)).filter((count) => count === 1).length /
    900;
  expect(['random', 'sometimes', 'perfect'].map(share)).toEqual([
    expect.closeTo(1 / 3, 1),
    expect.closeTo(2 / 3, 1),
    1,
  ]);
});
