// What the bot does about a trainer whom it cannot beat yet.
import { expect, it } from 'vitest';
import { autoplay } from '../../../src/model/analysis/autoplay';
import type { Content } from '../../../src/model/content/Content';
import type { GameEvent } from '../../../src/model/events';
import { storyGame } from './support/storyGames';

const BOSS = `[trainer T]\nname = Boss\nsight = 0\nteam = Ogre 99\nduel\nending`;
const FAST_FIRST = 'speed order = yes';

function play(content: Content) {
  const events: GameEvent[] = [];
  const foes: number[] = [];
  const run = autoplay(content, 1, (model) =>
    model.addObserver({
      update({ event, scene }) {
        events.push(event);
        if (event.type === 'duelStarted' && scene.kind === 'duel' && scene.against === 'wild')
          foes.push(scene.foe.creature.level!);
      },
    }),
  );
  return { ...run, events, foes };
}

const list = (level: number) => `[wild]\nchance = 100 %\ncreatures = Blob ${level}`;
const field = (level: number) =>
  `[grid]\n1.A\n..w\n..w\n[door 1]\nto = here 1\n[person A]\nset = met\n${list(level)}`;
const withField = (level: number, door = '') =>
  storyGame(`TX......1\n..w######\n..w######\n[door 1]\nto = field 1\n${door}\n${list(2)}\n${BOSS}`, {
    start: 'give = Mulotin 40',
    rules: FAST_FIRST,
    files: { 'maps/field.txt': field(level) },
  });

it('trains on the strongest wild creatures that it has seen, though weaker ones are nearer', () => {
  const { foes, trainingDuels } = play(withField(38));
  expect(trainingDuels).toBeGreaterThan(0);
  expect(new Set(foes)).toEqual(new Set([38]));
});

it('does not seek out those that are above it', () => {
  expect(new Set(play(withField(98)).foes)).toEqual(new Set([2]));
});

it('makes do with weak ones when the way to the others has shut', () => {
  const { foes } = play(withField(38, 'needs = not met'));
  expect(new Set(foes)).toEqual(new Set([2]));
});

const toggle = (mark: string) =>
  `[person ${mark}]\nsay = Clunk.\nif = ${mark} on\nunset = ${mark} on\nelse\nset = ${mark} on\nend`;
const clunksIn = (events: GameEvent[]) =>
  events.filter((event) => event.type === 'said' && event.text === 'Clunk.').length;

it('does not go through every way that unrelated levers can stand, after each defeat', () => {
  const marks = [...'ABCD'];
  const levers = marks.map(toggle);
  const { events } = play(
    storyGame(`${marks.join('#')}\n.......\nTX.....\n${levers.join('\n')}\n${BOSS}`, { rules: FAST_FIRST }),
  );
  // Twice each way: once as something new, and once as a long shot.
  expect(clunksIn(events)).toBeLessThanOrEqual(marks.length * 4);
});

it('works out the levers again for each new try, and does not fall back on pulling them blindly', () => {
  const gate = '[object G]\nlook = gate\nwhen = not c';
  const levers = `[person A]\nset = a\n[person B]\nif = a\nset = b\nend\n[person C]\nif = b\nset = c\nend`;
  const boss = BOSS.replace('duel', 'unset = a, b, c\nduel');
  const { events, defeats } = play(
    storyGame(`D#C#B#A##\nX......GT\n${gate}\n${levers}\n${toggle('D')}\n${boss}`, { rules: FAST_FIRST }),
  );
  expect(defeats).toBeGreaterThan(15);
  expect(clunksIn(events)).toBeLessThanOrEqual(6);
});
