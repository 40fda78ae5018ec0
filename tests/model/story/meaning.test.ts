import fc from 'fast-check';
import { expect, it } from 'vitest';
import { foresee, isLoss } from '../../../src/model/analysis/bot/foresee';
import { Exploration } from '../../../src/model/analysis/reach/Exploration';
import { clausesIn } from '../../../src/model/content/Condition';
import { allConditions } from '../../../src/model/content/scripts';
import { ModelState } from '../../../src/model/ModelState';
import { newProgress } from '../../../src/model/Progress';
import { holds } from '../../../src/model/story/facts';
import { gridPack } from '../../support/packs';

const flag = (name: string) => ({ type: 'flag', flag: name });

it.each([
  [[], false],
  [['a'], true],
  [['b'], true],
  [['a', 'c'], false],
])('reads (a or b) and not c as a tree, with the flags %j', (flags, expected) => {
  const condition = {
    type: 'all',
    of: [
      { type: 'any', of: [flag('a'), flag('b')] },
      { type: 'not', of: flag('c') },
    ],
  };
  expect(holds(condition, { flags: new Set(flags) })).toBe(expected);
  expect(clausesIn(condition).map(({ negated }) => negated)).toEqual([false, false, true]);
});

const FILES = {
  'species.txt': '[Blob]\ntypes = Normal\nhp = 1\nmoves = Nudge',
  'player.txt': 'Sacha\nPikachu, 7, 9999; Griffe, 999, 999, 99',
  'pack.txt': '[rules]\nday length = 100\nexperience = 0 %',
};
const deeds = fc.constantFrom(
  ...[
    'set = a',
    'unset = a',
    'set = b',
    'give = Potion',
    'take = Potion x2',
    'give = 40 coins',
    'take = 30 coins',
  ],
  ...['give = Blob 2', 'duel = rival', 'say = Hello'],
  ...[
    'add = n 2',
    'add = n -1',
    'counter = n 3',
    'time = night',
    'time = day',
    'take = Blob',
    'level = Blob 4',
  ],
  ...['duel = rival, may lose', 'walk = hero left 1', 'face = hero up', 'wait = 1', 'rename = first to Bob'],
);
const conditions = fc.constantFrom(
  'a',
  'not a, b',
  'has Potion',
  'has 50 coins',
  'caught 2',
  'not beaten rival',
  ...['n >= 2', 'n = 1 or a', 'n < 0', 'night', 'has Blob', 'has Blob 3', 'caught Blob', 'chance 50 %'],
);
const lines = (line: fc.Arbitrary<string>) => fc.array(line, { maxLength: 4 }).map((all) => all.join('\n'));
const steps = fc.oneof(
  deeds,
  fc
    .tuple(conditions, lines(deeds), lines(deeds))
    .map(([test, yes, no]) => `if = ${test}\n${yes}\nelse\n${no}\nend`),
  fc
    .tuple(lines(deeds), lines(deeds))
    .map(([one, two]) => `ask = Which?\nchoice = 1\n${one}\nchoice = 2\n${two}\nend`),
);
const summary = ({ flags, bag, money, beaten, caught, counters, team, stepsSkipped }) => [
  counters,
  stepsSkipped > 0,
  team.map(({ species, level }) => species === 'blob' && level),
  flags,
  beaten,
  caught,
  money,
  bag.map(({ count }) => count),
];

it('ends a script where the bot foresaw, on facts that check thought possible', () => {
  fc.assert(
    fc.property(fc.array(steps, { minLength: 2, maxLength: 5 }), (script) => {
      const rival =
        '[trainer rival]\nname = Rival\nteam = Blob 1\nprize = 60\n[arrival]\nif = not a\nelse\nset = a, b\nadd = n 1\nend';
      const { content } = gridPack(`XT\n[trigger T]\n${script.join('\n')}\n${rival}`, FILES);
      const { possibilities } = new Exploration(content, 1000);
      const { script: played } = content.maps.get('home').things[0];
      // The hero of this pack cannot lose.
      const courses = foresee(played, newProgress(content, 1), true).filter(
        ({ deeds }) => !deeds.some(isLoss),
      );
      for (const course of courses) {
        const model = new ModelState(content, newProgress(content, 1));
        const answers = [...course.answers];
        model.start();
        model.nextState({ type: 'walk', direction: 'right' });
        while (!model.isAtRest) {
          const isAsked = model.prompt().kind === 'question';
          model.nextState(isAsked ? { type: 'answer', choice: answers.shift() } : model.offers()[0].action);
        }
        const foreseen = course.odds < 1 ? courses : [course];
        expect(foreseen.map(({ facts }) => summary(facts))).toContainEqual(summary(model.progress));
        const asked = allConditions(content).flatMap((condition) => clausesIn(condition));
        const isRuledOut = ({ fact }) => holds(fact, model.progress) && !possibilities.mayHold(fact);
        expect(asked.filter(isRuledOut)).toEqual([]);
        expect([...model.progress.flags].filter((name) => !possibilities.mayHold(flag(name)))).toEqual([]);
      }
    }),
    { seed: 13, numRuns: 60 },
  );
});
