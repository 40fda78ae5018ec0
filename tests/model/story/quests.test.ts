import { expect, it } from 'vitest';
import { questLog } from '../../../src/model/story/quests';
import { story } from '../../support/story';

const QUESTS = `[Shells]
about.fr = Nina en a {coquilles}.
about.en = Nina has {coquilles}.
when = asked
done = thanked
task.fr = Ramasser
task.en = Gather
done = has Shell x2
task = Go back
when = has Shell x2`;

const NINA = `if = has Shell x2\ntake = Shell x2\nadd = coquilles 2\nset = thanked\nend\nset = asked`;

function shore() {
  const game = story(`AXII\n[person A]\n${NINA}\n[item I]\nitem = Shell`, {
    files: { 'quests.txt': QUESTS },
  });
  return Object.assign(game, { log: () => questLog(game.content, game.progress) });
}

it('lists a quest once it is asked, with the tasks that are known and how far they have got', () => {
  const game = shore();
  expect(game.log()).toEqual([]);
  game.press('<!>');
  expect(game.log()).toEqual([
    {
      ...{ id: 'shells', name: 'Shells', about: { fr: 'Nina en a 0.', en: 'Nina has 0.' }, isDone: false },
      tally: { count: 0, goal: 2 },
      tasks: [{ text: { fr: 'Ramasser', en: 'Gather' }, isDone: false, tally: { count: 1, goal: 2 } }],
    },
  ]);
});

it('has every task done once it is over, even one whose items are gone', () => {
  const game = shore();
  game.press('<!>><<<!');
  expect(game.log()).toMatchObject([
    {
      isDone: true,
      about: { en: 'Nina has 2.' },
      tasks: [{ isDone: true, tally: { count: 2 } }, { isDone: true }],
    },
  ]);
});

it('tells the player once when it begins, moves on and is done', () => {
  const game = shore();
  game.press('<!!>><<<!!');
  expect(game.events('questChanged').map(({ news }) => news)).toEqual(['begun', 'advanced', 'done']);
});

it('ends with its last task when it has no end of its own', () => {
  const files = { 'quests.txt': '[Q]\ntâche = One\nfait = n >= 1\ntâche = Two\nfait = n >= 2' };
  const game = story('XA\n[person A]\nadd = n', { files }).press('>!');
  expect(questLog(game.content, game.progress)).toMatchObject([
    { isDone: false, tally: { count: 1, goal: 2 } },
  ]);
  expect(questLog(game.press('!').content, game.progress)[0]!.isDone).toBe(true);
});
