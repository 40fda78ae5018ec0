import type { IAction } from '../../actions';
import type { Kin } from '../../content/Condition';
import type { Content } from '../../content/Content';
import { levelOf, TOP_LEVEL } from '../../creature/levels';
import type { Household, Owned } from '../../story/household';
import { lineOf } from '../../story/speciesGained';
import { Numbering } from './Numbering';
import type { Relevance } from './Relevance';

export type Keep = Pick<Household, 'team' | 'storage'>;

export type CreatureSketch = Owned & { readonly experience?: number };

/** Any species whose line the story never asks about. */
export const OTHER = '';

/** The creature of a species that the player means: of several, the highest in level, or the lowest. */
export interface Member {
  readonly species: string;
  readonly isLowest: boolean;
}

/** What the player can do with the team at any rest. With both `stored` and `withdrawn`, they change places. */
export interface Rearrangement {
  readonly leads?: Member;
  readonly stored?: Member;
  readonly withdrawn?: Member;
}

/** The player's creatures, as far as the story can tell them apart: a species and a level each, and a few of a kind. */
export class Households {
  readonly matter: boolean;
  /** The species that are followed one by one. Of any other, only the catalogue knows. */
  readonly followed: ReadonlySet<string>;
  /** Whether lines change levels, and so whether it counts who leads the team. */
  readonly hasLevelLines: boolean;
  /** Whether a level that the story asks for may come of duels that can be fought only once. */
  readonly countsExperience: boolean;
  private readonly kins: readonly Kin[];
  /** For each of those: how many of it are counted, and up to which level. */
  private readonly bounds = new Map<string, { readonly count: number; readonly level: number }>();
  private readonly results = new Map<string, Map<number, number>>();
  private readonly numbering = new Numbering<Keep>((keep) => JSON.stringify(keep), { team: [], storage: [] });

  constructor(
    private readonly content: Content,
    relevance: Relevance,
  ) {
    const levelLines = relevance.changes.flatMap((change) =>
      change.type === 'alter' && change.alteration.type === 'level'
        ? [{ ...change, ...change.alteration }]
        : [],
    );
    const species = [...content.species.values()];
    this.hasLevelLines = relevance.hasSpecies && levelLines.length > 0;
    this.kins = [
      ...[...relevance.facts].flatMap((fact) => ('kin' in fact ? [fact.kin] : [])),
      ...levelLines.flatMap(({ whom }) => (this.hasLevelLines && typeof whom === 'object' ? [whom] : [])),
    ];
    const hasTrainers = relevance.changes.some(({ type }) => type === 'beat') && content.rules.experience > 0;
    const hasGrass = [...content.maps.values()].some(({ wilds }) => wilds.some(({ finite }) => !finite));
    const growsOtherwise = this.hasLevelLines || (hasTrainers && !hasGrass);
    // One creature cannot evolve both ways, and a line or a trainer only changes those that are in the team.
    const isTold = ({ id, evolution, itemEvolutions = [] }: (typeof species)[number]): boolean =>
      (itemEvolutions.length > 0 || (growsOtherwise && evolution !== undefined)) &&
      ((relevance.has('caught') && !relevance.isCoarse) ||
        [...lineOf(id, content)].some((form) => relevance.has(`caught ${form}`)));
    const asked = new Set([
      ...this.kins.map((kin) => kin.species),
      ...species.filter(isTold).map(({ id }) => id),
    ]);
    const lines = [...new Set([...asked, ...content.species.keys()])].map((id) => [...lineOf(id, content)]);
    this.followed = new Set(lines.filter((line) => line.some((form) => asked.has(form))).flat());
    this.matter = this.followed.size > 0;
    const written = levelLines.map(({ level, isRelative }) =>
      isRelative ? (level < 0 ? TOP_LEVEL : 0) : level,
    );
    const taken = relevance.changes.flatMap((change) => (change.type === 'takeCreature' ? [change.kin] : []));
    for (const id of this.followed) {
      const line = [...lineOf(id, content)];
      const milestones = line.flatMap((form) => this.milestonesOf(form)).filter((level) => level > 1);
      const uses = line.map((form) => {
        const counts = (kins: readonly Kin[]): number[] =>
          kins.flatMap((kin) => (kin.species === form ? [kin.count] : []));
        return counts(taken).reduce((total, count) => total + count, Math.max(1, ...counts(this.kins)));
      });
      const level = milestones.length > 0 ? Math.min(TOP_LEVEL, Math.max(...milestones, ...written) + 1) : 1;
      this.bounds.set(id, { count: uses.reduce((total, count) => total + count), level });
    }
    const hasLevels = [...this.bounds.values()].some(({ level }) => level > 1);
    this.countsExperience = hasTrainers && hasLevels && !relevance.isCoarse;
  }

  /** Works something out once for each household, under a key that says what. */
  remembered(key: string, workOut: (household: Household) => number): (number: number) => number {
    const results = this.results.get(key) ?? new Map<number, number>();
    this.results.set(key, results);
    return (number) => {
      const result = results.get(number) ?? workOut(this.householdOf(number));
      results.set(number, result);
      return result;
    };
  }

  kindOf(species: string): string {
    return this.followed.has(species) ? species : OTHER;
  }

  /** The levels at which a species answers a condition, or evolves. */
  milestonesOf(species: string): readonly number[] {
    const evolvesAt = this.content.species.get(species)?.evolution?.level;
    const asked = this.kins.filter((kin) => kin.species === species).map(({ level }) => level);
    return [...asked, ...(evolvesAt === undefined ? [] : [evolvesAt])];
  }

  /** The species that duel after duel in the grass may bring to a level that the story asks for, or to a new form. */
  trainable(relevance: Relevance): readonly string[] {
    const { content } = this;
    const isTold = (id: string): boolean =>
      relevance.has('caught') ||
      [...lineOf(id, content)].some((form) => form !== id && relevance.has(`caught ${form}`));
    if (content.rules.experience === 0) return [];
    return [...content.species.values()].flatMap(({ id, evolution }) => {
      const learns = this.followed.has(id)
        ? this.milestonesOf(id).some((level) => level > 1)
        : evolution && isTold(id);
      return learns ? [id] : [];
    });
  }

  /** A copy, which may be changed. */
  householdOf(number: number): Household {
    const { team, storage } = this.numbering.thingOf(number);
    return { team: team.map((one) => ({ ...one })), storage: storage.map((one) => ({ ...one })), bag: [] };
  }

  numberOf({ team, storage }: Keep): number {
    const counts = new Map<string, number>();
    const sketched = (creatures: readonly Owned[], keepsOrder: boolean): Owned[] => {
      const sketches = creatures.map((creature) => this.sketchOf(creature));
      if (!keepsOrder)
        sketches.sort((a, b) => a.species.localeCompare(b.species, 'en') || levelOf(b) - levelOf(a));
      return sketches.filter(({ species }) => {
        counts.set(species, (counts.get(species) ?? 0) + 1);
        return (counts.get(species) ?? 0) <= (this.bounds.get(species)?.count ?? 1);
      });
    };
    return this.numbering.numberOf({
      team: sketched(team, this.hasLevelLines),
      storage: sketched(storage, false),
    });
  }

  rearrangements(): readonly Rearrangement[] {
    const picks = [OTHER, ...this.followed].flatMap((species) => {
      const hasLevels = (this.bounds.get(species)?.level ?? 1) > 1;
      return (hasLevels ? [false, true] : [false]).map((isLowest) => ({ species, isLowest }));
    });
    const canBeFull =
      this.content.rules.teamSize <= [...this.bounds.values()].reduce((total, { count }) => total + count, 1);
    return picks.flatMap((pick) => [
      { stored: pick },
      { withdrawn: pick },
      ...(this.hasLevelLines ? [{ leads: pick }] : []),
      ...(canBeFull ? picks.map((stored) => ({ stored, withdrawn: pick })) : []),
    ]);
  }

  /** It serves for a real team as for a sketch of one. The action is refused if it names nobody. */
  actionFor({ leads, stored, withdrawn }: Rearrangement, { team, storage }: Keep): IAction {
    const creature = this.rankOf(leads ?? stored, team);
    if (!withdrawn) return leads ? { type: 'reorder', creature, to: 0 } : { type: 'store', creature };
    const rank = this.rankOf(withdrawn, storage);
    return stored ? { type: 'swap', stored: rank, creature } : { type: 'withdraw', stored: rank };
  }

  rankOf(pick: Member | undefined, creatures: readonly Owned[]): number {
    const ofKind = creatures.filter(({ species }) => this.kindOf(species) === pick?.species);
    const picked = ofKind.sort((one, other) => levelOf(other) - levelOf(one)).at(pick?.isLowest ? -1 : 0);
    return picked ? creatures.indexOf(picked) : -1;
  }

  private sketchOf(creature: CreatureSketch): CreatureSketch {
    const species = this.kindOf(creature.species);
    const passed = this.milestonesOf(species).filter((level) => level <= levelOf(creature));
    const top = this.bounds.get(species)?.level ?? 1;
    const level =
      this.hasLevelLines || this.countsExperience ? Math.min(top, levelOf(creature)) : Math.max(1, ...passed);
    return {
      species,
      level,
      hp: 1,
      experience: this.countsExperience && level < top ? (creature.experience ?? 0) : 0,
    };
  }
}
