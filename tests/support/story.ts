import type { IAction } from '../../src/model/actions';
import type { Content } from '../../src/model/content/Content';
import type { Beat, GameEvent } from '../../src/model/events';
import type { Direction } from '../../src/model/geometry';
import { ModelState } from '../../src/model/ModelState';
import { newProgress, type Progress } from '../../src/model/Progress';
import { game } from '../model/pack/sections/game';

const WAYS: Record<string, Direction> = { '^': 'up', v: 'down', '<': 'left', '>': 'right' };

/** Mulotin knocks anything out at one blow, and so does Ogre. Blob cannot hurt. */
export const STORY_FILES = {
  'species.txt': `[Mulotin]\ntypes = Normal\nmoves = Smash, Nap 8\nevolves = Grand Mulot 10
[Grand Mulot]\ntypes = Normal\nmoves = Smash\n[Blob]\ntypes = Water\nmoves = Tickle\n[Ogre]\ntypes = Normal\nmoves = Smash`,
  'moves.txt': '[Smash]\ndamage = 999-999\n[Tickle]\ndamage = 1-1',
  'items.txt': '[Raft]\nuse = key\n[Axe]\nuse = key\n[Shell]\nuse = treasure\nprice = 2',
};

export interface StorySetup {
  /** The lines of `[start]`. */
  readonly start?: string;
  readonly rules?: string;
  readonly files?: Record<string, string>;
}

/** The files of a pack whose map `here` is this grid and these sections. The hero starts on X. */
export function storyFiles(map: string, { start = 'give = Mulotin 5', rules = '', files }: StorySetup = {}) {
  return {
    ...STORY_FILES,
    'pack.txt': `[pack]\nbase = base\ngoal = ending\n[rules]\n${rules}\n[start]\nat = here X\n${start}\nif = caught 999\nending\nend`,
    'maps/here.txt': `[grid]\n${map.trim()}\n[spot X]`,
    ...files,
  };
}

export function playStory(content: Content, progress: Progress = newProgress(content, 1)) {
  const model = new ModelState(content, progress);
  const beats: Beat[] = [];
  model.addObserver({ update: (beat) => beats.push(beat) });
  model.start();
  const events = <T extends GameEvent['type']>(type: T) =>
    beats.flatMap(({ event }) => (event.type === type ? [event as Extract<GameEvent, { type: T }>] : []));
  const played = {
    model,
    content,
    progress,
    beats,
    events,
    act: (...actions: IAction[]) => actions.forEach((action) => model.nextState(action)),
    /** Arrows walk, `!` speaks, `*` attacks, and a digit answers. */
    press(keys: string) {
      for (const key of keys) {
        if (WAYS[key]) played.act({ type: 'walk', direction: WAYS[key] });
        else if (key === '!') played.act({ type: 'interact' });
        else played.act(key === '*' ? { type: 'attack', move: 0 } : { type: 'answer', choice: Number(key) });
      }
      return played;
    },
    get said() {
      return events('said').map(({ text }) => (typeof text === 'string' ? text : text.en));
    },
    get hero() {
      return `${progress.hero.x} ${progress.hero.y} ${progress.hero.facing}`;
    },
    get team() {
      return progress.team.map(({ name, level }) => `${name} ${level}`);
    },
    /** Where the first person of a mark stands. */
    person(mark: string) {
      const id = `${progress.hero.map}/${mark}`;
      const pose =
        progress.people.get(id) ?? content.maps.get(progress.hero.map)!.things.find((one) => one.id === id)!;
      return `${pose.x} ${pose.y} ${(pose as { facing: string }).facing}`;
    },
  };
  return played;
}

/** A new game of that pack, which must read without a problem. */
export function story(map: string, setup?: StorySetup) {
  return playStory(game(storyFiles(map, setup)));
}
