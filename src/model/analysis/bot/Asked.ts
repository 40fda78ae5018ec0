import { clausesIn, type Fact, type Kin } from '../../content/Condition';
import type { Content } from '../../content/Content';
import { allConditions, allScripts, changesIn, stepsOf } from '../../content/scripts';
import { levelOf } from '../../creature/levels';
import { holds, type Facts } from '../../story/facts';
import { kinIn, type Owned } from '../../story/household';
import { lineOf } from '../../story/speciesGained';

const LEVELS_AHEAD = 5;

export type Candidate = Pick<Owned, 'species' | 'level'>;

/** What a pack's story asks of the player, anywhere, so that the bot keeps it or looks out for it. */
export class Asked {
  readonly facts: readonly Fact[];
  /** The items that a condition asks for, that a script takes, or that evolve a creature into one that is asked for. */
  readonly items: ReadonlySet<string>;
  private readonly kins: readonly Kin[];
  private readonly catches: readonly Kin[];
  /** The lowest level at which each is met. */
  private readonly wildSpecies = new Map<string, number>();
  private readonly lines = new Map<string, ReadonlySet<string>>();
  private readonly undone: ReadonlySet<string>;

  constructor(private readonly content: Content) {
    const steps = allScripts(content).flatMap(stepsOf);
    const changes = changesIn(steps);
    const clauses = allConditions(content).flatMap((condition) => clausesIn(condition));
    this.facts = clauses.map(({ fact }) => fact);
    this.kins = this.facts.flatMap((fact) => (fact.type === 'inTeam' ? [fact.kin] : []));
    this.catches = this.facts.flatMap((fact) => (fact.type === 'hasCaught' ? [oneOf(fact.species)] : []));
    this.items = new Set([
      ...this.facts.flatMap((fact) => (fact.type === 'has' ? [fact.item] : [])),
      ...changes.flatMap((one) =>
        one.type === 'take' && one.goods.type === 'items' ? [one.goods.stack.item.id] : [],
      ),
      ...[...content.species.values()]
        .flatMap(({ itemEvolutions = [] }) => itemEvolutions)
        .filter(({ into }) => [...this.kins, ...this.catches].some((kin) => this.leadsTo(into, kin)))
        .map(({ item }) => item),
    ]);
    const wild = [
      ...[...content.maps.values()].flatMap(({ wilds }) => wilds).flatMap(({ entries }) => entries),
      ...steps.filter((step) => step.type === 'wildDuel'),
    ];
    for (const { species, level = 1 } of wild.map(({ creature }) => creature))
      this.wildSpecies.set(species, Math.min(level, this.wildSpecies.get(species) ?? level));
    this.undone = new Set(changes.flatMap((one) => (one.type === 'set' && !one.value ? [one.flag] : [])));
  }

  /** Whether a fact is true, and nothing can make it false again. */
  isLasting(fact: Fact, facts: Facts): boolean {
    const staysTrue =
      fact.type === 'flag'
        ? !this.undone.has(fact.flag)
        : ['beaten', 'caught', 'hasCaught'].includes(fact.type);
    return staysTrue && holds(fact, facts);
  }

  isInDemand({ species }: Candidate): boolean {
    return this.kins.some((kin) => kin.species === species);
  }

  /** Whether a creature is one of that kin, or can grow into one. */
  mayBecome(creature: Candidate, kin: Kin): boolean {
    if (creature.species !== kin.species) return this.leadsTo(creature.species, kin);
    const outgrowsAt = this.content.species.get(kin.species)?.evolution?.level ?? Infinity;
    return levelOf(creature) >= kin.level || kin.level < outgrowsAt;
  }

  /** Whether catching it would bring the player nearer to a creature that they lack. */
  isQuarry(wild: Candidate, facts: Facts): boolean {
    return this.lacking(facts).some((kin) => this.helps(wild, kin, facts));
  }

  helps(wild: Candidate, kin: Kin, { team, storage }: Facts): boolean {
    if (this.content.species.get(wild.species)?.catchRate === 0) return false;
    if (wild.species === kin.species && levelOf(wild) >= kin.level) return true;
    const hopefuls = [...team, ...storage].filter((owned) => this.mayBecome(owned, kin));
    return hopefuls.length < kin.count && this.mayBecome(wild, kin);
  }

  /** One that is far stronger than the team is for later, and no reason to go without now. */
  hasQuarry(facts: Facts): boolean {
    const league = Math.max(0, ...facts.team.map(levelOf)) + LEVELS_AHEAD;
    const near = [...this.wildSpecies].filter(([, level]) => level <= league);
    return this.lacking(facts).some((kin) => near.some(([species]) => this.helps({ species }, kin, facts)));
  }

  /** The rank of a member who has yet to grow into what is asked; else the lead's. */
  pupilIn(facts: Facts): number {
    const lacking = this.lacking(facts);
    const rank = facts.team.findIndex((member) => lacking.some((kin) => this.mayBecome(member, kin)));
    return Math.max(0, rank);
  }

  private lacking({ team, storage, caught }: Facts): readonly Kin[] {
    return [
      ...this.kins.filter((kin) => kinIn([...team, ...storage], kin).length < kin.count),
      ...this.catches.filter(({ species }) => !caught.has(species)),
    ];
  }

  private leadsTo(species: string, kin: Kin): boolean {
    const line = this.lines.get(species) ?? lineOf(species, this.content);
    this.lines.set(species, line);
    return line.has(kin.species);
  }
}

export function oneOf(species: string): Kin {
  return { species, name: species, level: 1, count: 1 };
}
