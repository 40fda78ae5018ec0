import { describe, expect, it } from 'vitest';
import { finishabilityOf } from '../../../src/model/analysis/finishability';
import type { Files } from '../pack/classic/mod';
import { game } from '../pack/sections/game';
import { bruteForce } from './support/bruteForce';

const HOME = '[place H]\nname = Home\nmaps = here\nto = here X';
const PIT = 'X.E\n#v#\n#.#\n[person E]\nending';

/** What `check` says of a game, which must be what playing it every possible way finds. */
function check(here: string, places: string, files: Files = {}, rules = '') {
  const marks = [...places.matchAll(/\[place (.)\]/g)].map(([, mark]) => mark).join('');
  const content = game({
    'pack.txt': `[pack]\nbase = base\ngoal = ending\n[rules]\n${rules}\n[start]\nat = here X\ngive = Mulotin 5`,
    'maps/here.txt': `[grid]\n${here}\n[spot X]`,
    'region.txt': `[grid]\n.${marks}\n${places}`,
    ...files,
  });
  const { finishable, deadEnds, problems, route } = finishabilityOf(content, [], 1);
  const truth = bruteForce(content, 5000)!;
  expect([finishable, deadEnds]).toEqual([
    truth.canBeFinished ? 'yes' : 'no',
    truth.canBeFinished && truth.hasDeadEnd ? 'found' : 'none',
  ]);
  return {
    answers: `${finishable} ${deadEnds}`,
    codes: problems.map(({ code }) => code),
    problems,
    route: route?.map(({ en }) => en),
  };
}

describe('check knows that fast travel', () => {
  it('leads out of a pit', () => {
    expect(check(PIT, '')).toMatchObject({ answers: 'yes found', codes: ['no-way-back', 'dead-end'] });
    expect(check(PIT, HOME)).toMatchObject({ answers: 'yes none', codes: [] });
  });

  it('does not lead out of a pit in a cave', () => {
    expect(check(`${PIT}\n[map]\nsetting = cave`, HOME).answers).toBe('yes found');
  });

  it('does not lead out of one while it is forbidden', () => {
    const pit = PIT.replace('#.#', '#T#') + '\n[trigger T]\nset = stuck';
    expect(check(pit, `${HOME}\ntravel = not stuck`).answers).toBe('yes found');
  });

  it('is not taken where walking will do', () => {
    expect(check(PIT, HOME).route).toEqual(['talk to the person E and reach the ending']);
  });

  const ISLE = { 'maps/isle.txt': '[grid]\nQ.E\n[spot Q]\n[person E]\nending' };
  const toIsle = (needs: string) =>
    `${HOME}\n[place I]\nname = Isle\nmaps = isle\nto = isle Q\nneeds = ${needs}`;

  it('may be the only way to the ending, which the bot then takes', () => {
    const { codes, route } = check('X.S\n[sign S]\nset = told', toIsle('told'), ISLE);
    expect([codes, route![1]]).toEqual([[], 'travel to "Isle"']);
  });

  it('may land at night only', () => {
    expect(check('X..', toIsle('night'), ISLE, 'day length = 20').answers).toBe('yes none');
  });

  it('never opens if only the place itself would open it', () => {
    const isle = { 'maps/isle.txt': `${ISLE['maps/isle.txt']}\n[arrival]\nset = seen` };
    const { answers, codes } = check('X.', toIsle('seen'), isle);
    expect([answers, codes]).toEqual(['no none', expect.arrayContaining(['travel-never-opens'])]);
  });

  it('may strand the player, and blames its line', () => {
    const isle = { 'maps/isle.txt': '[grid]\nQ.\n[spot Q]' };
    const { problems } = check('X.E\n[person E]\nending', `${toIsle('yes')}\ntravel = no`, isle);
    expect(problems).toMatchObject([
      {
        code: 'dead-end',
        file: 'region.txt',
        line: 10,
        message: { en: expect.stringContaining('travel to "Isle"') },
      },
    ]);
  });

  it('may take the player back past a door that shuts for good', () => {
    const isle = {
      'maps/isle.txt':
        '[grid]\n1.E\n[arrival]\nset = crossed\n[door 1]\nto = here 1\nneeds = not crossed\n[person E]\nending',
    };
    const here = 'X.1\n[door 1]\nto = isle 1\nneeds = not crossed';
    expect([check(here, '', isle).answers, check(here, HOME, isle).answers]).toEqual([
      'yes none',
      'yes found',
    ]);
  });
});
