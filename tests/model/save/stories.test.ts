import { expect, it } from 'vitest';
import { seededRandom } from '../../../src/model/Random';
import { Sitting } from '../../../src/model/save/Sitting';
import { standingOf } from '../../../src/model/save/takeSave';
import { anyAction, beatsOf, reopened } from '../../support/sittings';
import { storyFiles } from '../../support/story';
import { game } from '../pack/sections/game';

const MAP = `XT.kw
AB.je
.Y.C~
[spot Y]
[trigger T]
if = chance 50 % or night
walk = A to Y, hero right
tint = blue, stay
music = cave, stay
else
walk = A to A
end
[person A]
add = shells 1
show = Blob
ask = {shells}?
choice = Trade
if = has Mulotin
take = Mulotin
give = Blob 5
rename = Blob to Bubble
end
choice = Learn
level = chosen +1
time = night
end
[trainer B]
name = Bo
facing = right
team = Ogre 9
duel = may lose
[person C]
when = shells < 3
give = Raft, Axe
[wild]
when = night
creatures = Blob 2
[wild fishing]
creatures = Mulotin 2`;

const TERRAIN = `[Shallows]\nsign = j\nlook = water\nneeds = has Raft\n[Thorn]\nsign = k\nlook = bush\nneeds = has Axe
[Embers]\nsign = e\nlook = rubble\nhurts = 1\n[Water]\nwild = fishing`;

function pack(edit = (text: string) => text, more = {}) {
  const files = { 'terrain.txt': TERRAIN, 'quests.txt': '[Q]\ntask = Count\ndone = shells >= 2', ...more };
  return game(
    storyFiles(edit(MAP), { start: 'give = Blob 4, Mulotin 5, Axe', rules: 'day length = 14', files }),
  );
}

function played(keys: string, content = pack()) {
  const sitting = new Sitting(content, { seed: 1 }, 'first');
  const ways = { '^': 'up', v: 'down', '<': 'left', '>': 'right' } as const;
  for (const key of keys) {
    const direction = ways[key as keyof typeof ways];
    sitting.act(
      direction
        ? { type: 'walk', direction }
        : key === '!'
          ? { type: 'interact' }
          : { type: 'answer', choice: Number(key) },
    );
  }
  return sitting;
}

it('resumes a story at any moment, and goes on as if it had never been closed', () => {
  const content = pack();
  const types = new Set<string>();
  for (let seed = 1; seed <= 4; seed++) {
    const [random, sitting] = [seededRandom(seed), new Sitting(content, { seed }, 'first')];
    for (let turn = 0; turn < 150; turn++) {
      const twin = reopened(sitting);
      const action = anyAction(sitting.model, random);
      const beats = beatsOf(sitting, action);
      expect(twin.adjustments).toEqual([]);
      expect(beatsOf(twin, action)).toEqual(beats);
      expect(standingOf(twin.model.progress)).toEqual(standingOf(sitting.model.progress));
      for (const { event } of beats) types.add(event.type);
    }
  }
  expect([...types]).toEqual(
    expect.arrayContaining([
      'marched',
      'tinted',
      'cleared',
      'renamed',
      'levelSet',
      'timeChanged',
      'questChanged',
    ]),
  );
});

it('keeps the beats of a scene that were still to be seen', () => {
  const sitting = played('v!1');
  sitting.act({ type: 'answer', choice: 0 });
  const beats = beatsOf(sitting, { type: 'walk', direction: 'right' });
  expect(beats.map(({ event }) => event.type)).toEqual(['walked', 'marched', 'tinted', 'musicChanged']);
  expect(reopened(sitting, undefined, 3).opening.unseen).toEqual(beats.slice(1));
});

it('follows a counter that is renamed, and tells of one that is gone', () => {
  const sitting = played('v!0');
  const renamed = pack((map) => map.replaceAll('shells', 'pearls'), {
    'quests.txt': '[Q]\ntask = Count\ndone = pearls >= 2',
  });
  expect([...reopened(sitting, renamed).model.progress.counters]).toEqual([['pearls', 1]]);
  const without = pack((map) => map.replace(/^.*shells [1<].*$/gm, '').replace('{shells}', ''), {
    'quests.txt': '',
  });
  const edited = reopened(sitting, without);
  expect(edited.adjustments).toEqual([{ type: 'gone', kind: 'counters', name: 'shells' }]);
  expect([...reopened(edited, pack()).model.progress.counters]).toEqual([['shells', 1]]);
});

it("keeps a creature's own name when its species is renamed", () => {
  const files = storyFiles('X');
  const species = files['species.txt'].replace('[Blob]', '[Blob]\nname = Gloop');
  const { team } = reopened(played('v!0'), pack(undefined, { 'species.txt': species })).model.progress;
  expect(team).toMatchObject([{ name: 'Gloop' }, { name: 'Bubble', speciesName: 'Gloop' }]);
});

it('leaves the hero afloat when an edit takes the raft out of the rule', () => {
  const map = (terrain: string) =>
    game(storyFiles('Xjj.', { start: 'give = Raft', files: { 'terrain.txt': terrain } }));
  const edited = reopened(
    played('>', map(TERRAIN.split('\n[Thorn]')[0]!)),
    map('[Shallows]\nsign = j\nlook = water\nneeds = has Axe'),
  );
  edited.act({ type: 'walk', direction: 'right' });
  expect([edited.adjustments, edited.model.progress.hero.x]).toEqual([[], 2]);
});
