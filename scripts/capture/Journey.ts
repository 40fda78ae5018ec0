import { autoplay } from '../../src/model/analysis/autoplay';
import type { Content } from '../../src/model/content/Content';
import type { Direction } from '../../src/model/geometry';
import { ModelState } from '../../src/model/ModelState';
import { newProgress, type Position } from '../../src/model/Progress';
import { seededRandom } from '../../src/model/Random';
import { restoreSave } from '../../src/model/save/restoreSave';
import type { Save, Standing } from '../../src/model/save/schema';
import { saveOf, standingOf } from '../../src/model/save/takeSave';

const MOST_REHEARSALS = 2000;
/** The pictures show the fire companion, whichever creature the bot had put first. */
const LEAD_TYPE = 'fire';

/** One game of the bot's, saved at its last step on each map. */
export class Journey {
  private readonly standings = new Map<string, Standing>();
  private readonly valley = new Set<string>();

  constructor(
    private readonly content: Content,
    seed: number,
  ) {
    const quick = { ...content, hasQuickTrainers: true };
    const model = new ModelState(quick, newProgress(content, seed));
    model.start();
    for (const action of autoplay(quick, seed).actions) {
      const { progress } = model;
      // The valley is shown as it was before the tea party.
      const isLater = progress.flags.has('delivered') && this.valley.has(progress.hero.map);
      if (!progress.flags.has('delivered')) this.valley.add(progress.hero.map);
      if (model.isAtRest && !isLater) this.standings.set(progress.hero.map, standingOf(progress));
      model.nextState(action);
    }
  }

  /** The game as the bot had it on a map, with the hero put where the picture needs. */
  saveAt(hero: Position, asOn: string = hero.map): Save {
    const save = this.standings.get(asOn);
    if (!save) throw new Error(`The bot never went to the map “${asOn}”.`);
    const rankOf = ({ types }: Save['team'][number]): number => (types.includes(LEAD_TYPE) ? 0 : 1);
    const team = save.team.toSorted((one, other) => rankOf(one) - rankOf(other));
    const length = this.content.rules.day?.length ?? 1;
    // Every picture is taken in the morning.
    const stepsSkipped = length - (save.steps % length);
    const standing = { ...save, hero, team, people: [], stepsSkipped };
    return saveOf(standing, this.content, { savedAt: 0, secondsPlayed: 0 }, { lineage: [] });
  }

  /** The same save, with the luck to meet a species after walking straight on for so many steps. */
  withLuckToMeet(species: string, steps: number, save: Save): Save {
    for (let luck = 0; luck < MOST_REHEARSALS; luck++) {
      const lucky = { ...save, random: seededRandom(luck).state() };
      if (this.speciesMet(lucky, save.hero.facing, steps) === species) return lucky;
    }
    throw new Error(`No ${species} can be met ${steps} steps away on the map “${save.hero.map}”.`);
  }

  private speciesMet(save: Save, direction: Direction, steps: number): string | undefined {
    const model = new ModelState(this.content, restoreSave(save, this.content).progress);
    model.start();
    for (let step = 0; step < steps; step++) {
      if (!model.isAtRest) return undefined;
      model.nextState({ type: 'walk', direction });
    }
    const scene = model.scene();
    return scene.kind === 'duel' ? scene.foe.creature.species : undefined;
  }
}
