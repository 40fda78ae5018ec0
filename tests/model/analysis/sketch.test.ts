import { describe, expect, it } from 'vitest';
import { LIMITS } from '../../../src/model/analysis/search/Budget';
import { sketchOf } from '../../../src/model/analysis/sketch/sketchOf';
import { END, endsIf, NIGHTS, storyGame, type StoryGame } from './support/storyGames';

const isProved = (...game: StoryGame) => sketchOf(storyGame(...game), LIMITS) !== undefined;
const gate = (mark: string, when: string) => `[object ${mark}]\nlook = gate\nwhen = ${when}`;

describe('a sketch', () => {
  it('follows a key that is taken and given up', () => {
    const lock = `${gate('G', 'not open')}\nif = has Raft\ntake = Raft\nset = open\nend`;
    expect(isProved(`KXGE\n[item K]\nitem = Raft\n${lock}\n${END}`)).toBe(true);
    expect(isProved(`KXGE\n#T##\n[item K]\nitem = Raft\n[person T]\ntake = Raft\n${lock}\n${END}`)).toBe(
      false,
    );
  });

  it('lets thirty one-time scenes be played or not, within limits that could not hold a stage for each', () => {
    const marks = [...'ABCDFGHIJKLMNOPQRSTUVWYZ0123456789'];
    const scenes = marks.map(
      (mark) => `[trigger ${mark}]\nwhen = not seen${mark}x\nheal\nset = seen${mark}x`,
    );
    const map = `X${marks.join('')}E\n${'.'.repeat(marks.length + 2)}\n${scenes.join('\n')}\n${END}`;
    expect(sketchOf(storyGame(map), { ...LIMITS, entries: 200 })).toBeDefined();
  });

  it('follows a lever on its map', () => {
    const lever = '[person L]\nif = pulled\nunset = pulled\nelse\nset = pulled\nend';
    const gates = `${gate('G', 'not pulled')}\n${gate('H', 'pulled')}`;
    expect(isProved(`XG.HE\nL#L##\n${lever}\n${gates}\n${END}`)).toBe(true);
    expect(isProved(`XG.HE\nL####\n${lever}\n${gates}\n${END}`)).toBe(false);
  });

  it('comes to follow a side door that it would otherwise see shut behind the hero', () => {
    expect(isProved(`..GXE\n${gate('G', 'not open')}\nset = open\n${END}`)).toBe(true);
  });

  it.each(['night', 'has 5 coins', 'has Potion', 'has Mulotin'])(
    'never counts on “%s”, nor on its opposite',
    (fact) => {
      const setup = { rules: NIGHTS };
      const gift = '[person A]\ngive = Potion';
      expect(isProved(`AX.E\n${gift}\n${endsIf(fact)}`, setup)).toBe(false);
      expect(isProved(`AX.E\n${gift}\n${endsIf(`not ${fact}`)}`, setup)).toBe(false);
      expect(isProved(`AX.E\n${gift}\n[person E]\nif = ${fact}\nending\nelse\nending\nend`, setup)).toBe(
        true,
      );
    },
  );

  it('does not take two questions to have one answer', () => {
    const either = `[person A]\nif = has 5 coins\nending\nend\n${endsIf('not has Mulotin')}`;
    const both =
      '[person E]\nask = Which?\nchoice = One\nif = has 5 coins\nending\nend\nchoice = Two\nif = not has Mulotin\nending\nend\nend';
    expect([isProved(`AXE\n${either}`), isProved(`XE\n${both}`)]).toEqual([false, false]);
  });

  it('tries one duel of a rival whose team varies, unless the story asks which was won', () => {
    const teams = ['one', 'two'].map((id) => `[trainer ${id}]\nname = Al\nteam = Blob 2`).join('\n');
    const rival = `[person R]\nif = chance 50 %\nduel = one\nelse\nduel = two\nend\nset = met\n${teams}`;
    const foesIn = (ending: string) => {
      const { graph } = sketchOf(storyGame(`RXE\n${rival}\n${ending}`), LIMITS);
      const contests = graph.stops.flatMap(({ ways }) => ways.flatMap(({ happenings }) => happenings));
      return [
        ...new Set(contests.flatMap((one) => (one.type === 'contest' ? one.step.trainer.id : []))),
      ].sort();
    };
    expect(foesIn(endsIf('met'))).toEqual(['here/one']);
    expect(foesIn(endsIf('met, beaten two'))).toEqual(['here/one', 'here/two']);
  });

  it('sees a trap that opens only at night', () => {
    const trap = (when: string) =>
      `XTE\n###\n.Y.\n[spot Y]\n[trigger T]\nif = ${when}\nwarp = Y\nend\n${END}`;
    expect(isProved(trap('night'), { rules: NIGHTS })).toBe(false);
  });

  it('sees that a defeat in the grass may lead back behind a door that has shut', () => {
    const map = (ground: string) =>
      `X.G.T.${ground}${ground}E\n${gate('G', 'shut')}\n[trigger T]\nset = shut\n${ground === 'w' ? '[wild]\ncreatures = Blob 2' : ''}\n${END}`;
    expect([isProved(map('.')), isProved(map('w'))]).toEqual([true, false]);
  });
});
