import { describe, expect, it } from 'vitest';
import { ModelState } from '../../../src/model/ModelState';
import { newProgress } from '../../../src/model/Progress';
import { readSave } from '../../../src/model/save/readSave';
import { endsTheSame, readReplay, record } from '../../../src/model/save/replay';
import { Sitting } from '../../../src/model/save/Sitting';
import { canShuffle, shuffled } from '../../../src/model/twists/shuffle';
import { shippedPack } from '../../support/packs';
import { playStory, STORY_FILES, storyFiles } from '../../support/story';
import { game } from '../pack/sections/game';

const TIMES = { savedAt: 0, secondsPlayed: 0 };

function withTwists(twists, map, setup) {
  const content = game(storyFiles(map, setup));
  return playStory(content, newProgress(content, 1, 'Lou', twists));
}

describe('hard mode', () => {
  const files = { 'moves.txt': '[Smash]\ndamage = 8-8\n[Tickle]\ndamage = 1-1' };
  const blows = (twists) =>
    withTwists(twists, 'XT\n[trigger T]\nwild = Ogre 20', { start: 'give = Mulotin 7', files })
      .press('>*')
      .events('damaged')
      .map(({ side, amount }) => `${side} ${amount}`);

  it('adds a quarter to the blows that the player takes, and to no other', () => {
    expect(blows({})).toEqual(['foe 8', 'player 8']);
    expect(blows({ hard: true })).toEqual(['foe 8', 'player 10']);
  });

  it.each([
    ['random', 'clever'],
    ['greedy', 'clever'],
    ['expert', 'expert'],
  ])('makes a %s trainer %s', (skill, becomes) => {
    const map = `XT\n[trigger T]\nduel = foe\n[trainer foe]\nname = Foe\nteam = Blob 5\nskill = ${skill}`;
    const { model } = withTwists({ hard: true }, map, {}).press('>');
    expect(model.scene()).toMatchObject({ trainer: { level: becomes } });
  });
});

describe('farewell mode', () => {
  const files = { 'items.txt': '[Lunch]\nuse = hold\ntrait = Snack' };
  const ambush = (team, line = 'wild = Ogre 5', twists = { farewell: true }) =>
    withTwists(twists, `XT\n[trigger T]\n${line}`, {
      start: `give = ${team}`,
      rules: 'team size = 2',
      files,
    });
  const second = { type: 'switch', creature: 1 } as const;

  it('parts with the fainted after the duel, and puts what they held in the bag', () => {
    const played = ambush('Blob 5 holding Lunch, Mulotin 5').press('>*');
    played.act(second);
    played.press('*');
    expect(played.progress.team.map(({ species }) => species)).toEqual(['mulotin']);
    expect(played.progress.bag).toMatchObject([{ item: { id: 'lunch' }, count: 1 }]);
    expect(played.events('parted')).toMatchObject([{ creature: { species: 'blob' }, hasFallen: true }]);
  });

  it('lets no item wake them meanwhile, as one does in a usual game', () => {
    const refusalWith = (twists) => {
      const played = ambush('Blob 5, Mulotin 5, Waking feather', undefined, twists).press('>*');
      played.act(second);
      return played.model.refusal({ type: 'useItem', item: 0, creature: 0 });
    };
    expect([refusalWith({ farewell: true }), refusalWith({})]).toEqual(['goneForGood', undefined]);
  });

  it.each([
    ['brings a team out of storage', 'Blob 5, Blob 6, Mulotin 7', ['Mulotin 7']],
    ['leaves the lead to a player who has no other', 'Blob 5, Blob 6', ['Blob 5']],
  ])('after a defeat, %s', (_, team, left) => {
    const played = ambush(team).press('>*');
    played.act(second);
    played.press('*');
    expect(played.team).toEqual(left);
    expect(played.progress.team.every(({ hp, maxHp }) => hp === maxHp)).toBe(true);
    expect([played.progress.storage, played.model.isAtRest]).toEqual([[], true]);
  });

  it('takes nobody in a duel that may be lost', () => {
    const played = ambush('Blob 5, Blob 6', 'wild = Ogre 5, may lose').press('>*');
    played.act(second);
    expect(played.press('*').team).toEqual(['Blob 5', 'Blob 6']);
  });
});

describe('a shuffle', () => {
  const wildIn = ({ maps }) =>
    [...maps.values()].flatMap(({ wilds }) =>
      wilds.flatMap(({ entries }) => entries.map((one) => one.creature)),
    );
  const namesIn = (content) => wildIn(content).map(({ species }) => species);
  const others = ['Ant', 'Bee', 'Cat'].map((name) => `[${name}]\ntypes = Bug\nmoves = Tickle`).join('\n');
  const packWith = (needs, lines = '') =>
    game({
      ...storyFiles(
        `XwT\n[wild]\ncreatures = Mulotin 2, Blob 3, Ant 4, Bee 5, Cat 6\n[trigger T]\n${lines}\nif = ${needs}\nending\nend`,
        { files: { 'species.txt': `${STORY_FILES['species.txt']}\n${others}` } },
      ),
      'pack.txt': '[pack]\nbase = base\ngoal = ending\n[start]\nat = here X\ngive = Blob 5',
    });
  const unmovedBy = (seed, content) => {
    const after = namesIn(shuffled(content, seed));
    return namesIn(content).filter((species, rank) => after[rank] === species);
  };

  it.each([
    ['has Raft', []],
    ['has Ant', ['ant']],
    ['caught Grand Mulot', ['mulotin']],
    ['caught 5', ['mulotin', 'blob']],
  ])('leaves in place only what an ending under “%s” needs', (needs, kept) => {
    for (const seed of ['1', '2', 'pear']) expect(unmovedBy(seed, packWith(needs))).toEqual(kept);
  });

  it('leaves in place what earns a creature that the ending needs', () => {
    const content = packWith('has Ogre', 'shop = Wicker ball\nif = has Bee\ngive = Ogre 5\nend');
    expect(unmovedBy('1', content)).toEqual(['bee']);
  });

  it('keeps each of the adventure’s wild species somewhere, and each level where it was', async () => {
    const { content } = await shippedPack('aventure');
    const mixed = shuffled(content, '1234');
    expect(new Set(namesIn(mixed))).toEqual(new Set(namesIn(content)));
    expect(wildIn(mixed).map(({ level }) => level)).toEqual(wildIn(content).map(({ level }) => level));
    const traded = ['bernisseau', 'calendos', 'cigalope', 'cornebique', 'flamensel', 'lavandodo'];
    expect([...new Set(unmovedBy('1234', content))].sort()).toEqual(traded);
  });

  it('is the same for one seed however it is typed, and another for another', async () => {
    const { content } = await shippedPack('aventure');
    expect(namesIn(shuffled(content, ' Pear'))).toEqual(namesIn(shuffled(content, 'PEAR')));
    expect(namesIn(shuffled(content, 'pear'))).not.toEqual(namesIn(shuffled(content, 'plum')));
  });

  it('changes a trainer’s creature, and keeps the moves that are written out', () => {
    const map = 'XT\n[trigger T]\nduel = foe\n[trainer foe]\nname = Foe\nteam = Blob 7 (Tickle), Ogre 9';
    expect(withTwists({ shuffle: '1' }, map, {}).press('>').model.scene()).toMatchObject({
      foe: { creature: { species: 'ogre', level: 7, moves: [{ move: { name: 'Tickle' } }] } },
    });
  });

  it('is not offered in a classic pack, whose creatures have numbers of their own', async () => {
    expect(canShuffle((await shippedPack('classique')).content)).toBe(false);
  });
});

it('keeps the twists in a save and in a replay', async () => {
  const { content, folders } = await shippedPack('aventure');
  const twists = { hard: true, farewell: true, shuffle: '1234' };
  const sitting = new Sitting(content, { seed: 1, twists }, 'one');
  const { save } = readSave(JSON.stringify(sitting.save(TIMES)));
  const loaded = new Sitting(content, { save }, 'two');
  expect([loaded.model.progress.twists, loaded.adjustments]).toEqual([twists, []]);
  const meadowOf = (model) => model.content.maps.get('meadow').wilds;
  expect(meadowOf(loaded.model)).toEqual(meadowOf(sitting.model));
  expect(meadowOf(loaded.model)).not.toEqual(meadowOf(new ModelState(content, newProgress(content, 1))));
  const { replay } = readReplay(JSON.stringify(record(folders, sitting)));
  expect([replay.origin.twists, endsTheSame(replay, content)]).toEqual([twists, true]);
});
