import { describe, expect, it } from 'vitest';
import { autoplay } from '../../src/model/analysis/autoplay';
import { LANGUAGES } from '../../src/model/content/Text';
import type { Beat, GameEvent } from '../../src/model/events';
import { cli } from '../main/support/cli';
import { scratch } from '../main/support/scratch';
import { game } from '../model/pack/sections/game';
import { recipes } from '../support/recipes';

/** The bot's game of a pack, with all that happened in it. */
function watchBot(files: Record<string, string>) {
  const beats: Beat[] = [];
  const run = autoplay(game(files), 1, (model) => model.addObserver({ update: (beat) => beats.push(beat) }));
  const all = <T extends GameEvent['type']>(type: T) =>
    beats.flatMap(({ event }) => (event.type === type ? [event as Extract<GameEvent, { type: T }>] : []));
  const duels = beats.flatMap(({ event, scene }) =>
    event.type === 'duelEnded' && scene.kind === 'duel'
      ? [
          {
            foe: scene.foe.creature.species,
            result: event.result,
            isNight: scene.surroundings?.hour?.isNight,
          },
        ]
      : [],
  );
  return { stuck: run.stuck, progress: run.model.progress, all, duels };
}

interface Trick {
  name: string;
  seen(played: ReturnType<typeof watchBot>): void;
  /** Lines without any one of which the game cannot be won. */
  needs?: RegExp[];
}

const TRICKS: Trick[] = [
  {
    name: 'the rival runs up and fights',
    seen({ all, duels }) {
      expect(all('marched')[0].walkers[0].path.length).toBeGreaterThan(3);
      expect(duels).toMatchObject([{ foe: 'mulotin', result: 'won' }]);
    },
  },
  {
    name: 'three are fetched, and the quest follows',
    seen({ all, progress }) {
      expect([...progress.counters.values()]).toEqual([3]);
      expect(all('questChanged').map(({ news }) => news)).toEqual(
        expect.arrayContaining(['begun', 'advanced']),
      );
    },
    needs: [/^(add|ajouter) = .*/m],
  },
  {
    name: 'a creature is caught and traded',
    seen({ all, progress }) {
      expect(all('parted')).toMatchObject([{ creature: { species: 'mulotin' } }]);
      expect(progress.team.at(-1)).toMatchObject({ species: 'cairnou', name: 'Biscuit' });
    },
  },
  {
    name: 'both levers open the gym, across the embers',
    seen({ all, progress }) {
      expect(progress.flags.size).toBe(2);
      expect(all('hurt')).not.toEqual([]);
    },
    needs: [/^(set = left|activer = gauche) .*/m, /^(set = right|activer = droite) .*/m],
  },
  {
    name: 'the ice is crossed by its rocks',
    seen({ all }) {
      expect(all('walked').filter(({ gait }) => gait === 'slide').length).toBeGreaterThan(10);
    },
  },
  {
    name: 'Ampoulot is caught at night, and only met then',
    seen({ duels }) {
      expect(duels).toContainEqual({ foe: 'ampoulot', result: 'caught', isNight: true });
      expect(duels.filter(({ foe, isNight }) => (foe === 'ampoulot') !== isNight)).toEqual([]);
    },
  },
  {
    name: 'Ploufin is fished out with the rod',
    seen({ duels }) {
      expect(duels).toContainEqual({ foe: 'ploufin', result: 'caught' });
    },
    needs: [/(Rod|Canne), /],
  },
  {
    name: 'the ferry is paid for and taken',
    seen({ all }) {
      expect(all('gave')[0].goods).toEqual({ type: 'money', amount: 50 });
      expect(all('entered').map(({ by }) => by)).toContain('warp');
    },
    needs: [/^(money|argent) = .*/m],
  },
  {
    name: 'the duel is lost, and the story goes on',
    seen({ all, duels }) {
      expect(duels).toMatchObject([{ result: 'lost' }]);
      expect(all('defeated')).toEqual([]);
      expect(all('moveLearnt')).toHaveLength(1);
    },
    needs: [/ = (may lose|peut perdre)$/m],
  },
];

/** A flag that nothing sets is refused on reading, so a line that sets one is put where it is never played. */
function without(line: RegExp, files: Record<string, string>) {
  const disable = (found: string) => (/^(set|activer) /.test(found) ? `if = caught 99\n${found}\nend` : '');
  return Object.fromEntries(Object.entries(files).map(([path, text]) => [path, text.replace(line, disable)]));
}

describe.each(LANGUAGES)('the page of recipes in %s', (language) => {
  const packs = recipes(language);

  it('has a test for each recipe', () => {
    expect(packs).toHaveLength(TRICKS.length);
  });

  describe.each(TRICKS.map((trick, rank) => ({ ...trick, files: packs[rank] })))('$name', (recipe) => {
    const { files, seen, needs = [] } = recipe;

    it('passes check without a word, pictures included', async () => {
      const { stdout } = await cli('check', scratch(files), '--json');
      expect(JSON.parse(stdout)).toMatchObject({ problems: [], finishable: 'yes' });
    });

    it('is won by the bot, through its trick', () => {
      const played = watchBot(files);
      expect(played.stuck).toBeUndefined();
      seen(played);
    });

    it.each(needs)('cannot be won without %s', (line) => {
      const spoilt = without(line, files);
      expect(spoilt).not.toEqual(files);
      expect(watchBot(spoilt).stuck).toBeDefined();
    });
  });
});
