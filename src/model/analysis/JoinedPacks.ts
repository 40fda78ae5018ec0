// Two pupils may each have a `Poison` or a `Fire`, with other numbers. A duel looks both up in one content, so every
// id is given the rank of its pack, and whatever a team brings is rewritten to point into its own. Packs that define a
// thing alike share one id, and so play as one pack would. What only recognises a thing, as an immunity or a `when`
// does, goes by its name, in whichever pack.
import type { Circumstance } from '../content/Circumstance';
import { statusIn, type Content } from '../content/Content';
import type { CreatureSpec, CreatureType, Item, Move, Species, Team } from '../content/tables';
import type { Effect, Guard, Trait, TraitRule } from '../content/Trait';
import { at } from '../GameState';

type Table = 'types' | 'statuses' | 'traits';

/** All that decides what a pack's entry does, for comparing with another pack's. */
function definitionOf(content: Content, table: Table, id: string): string {
  const chart = (): unknown => [...content.types.values()].map((type) => [type.id, [...type.against]]);
  if (table === 'types') return JSON.stringify(chart());
  const reached = new Set([content[table].get(id)]);
  const rules: unknown[] = [];
  for (const trait of reached) {
    if (!trait) continue;
    const { reactions, modifiers, hastes, guards, lasts } = trait;
    rules.push(reactions, modifiers, hastes, guards, lasts, reactions.some(({ type }) => type) && chart());
    for (const effect of reactions.flatMap(({ effects }) => effects)) {
      if (effect.type === 'status') reached.add(statusIn(content, effect.status));
      if (effect.type === 'weather') reached.add(content.traits.get(effect.weather));
    }
  }
  return JSON.stringify(rules);
}

/** Several packs as one, under the rules of the first. It is only fit for duels. */
export class JoinedPacks {
  readonly content: Content;
  private readonly ids = new Map<string, string>();
  /** A move stays one object wherever it is named, as in its own pack. */
  private readonly moves = new Map<Move, Move>();

  constructor(private readonly packs: readonly Content[]) {
    const first = at(packs, 0);
    const { rules } = first;
    const gather = <T extends { readonly id: string }>(
      entriesOf: (pack: Content) => ReadonlyMap<string, T>,
      rewrite: (entry: T, pack: Content) => T,
    ): ReadonlyMap<string, T> => {
      const all = packs.flatMap((pack) => [...entriesOf(pack).values()].map((entry) => rewrite(entry, pack)));
      return new Map(all.map((entry) => [entry.id, entry]));
    };
    this.content = {
      ...first,
      rules: { ...rules, lastResort: this.move(rules.lastResort, first) },
      types: gather(
        ({ types }) => types,
        (type, pack) => this.type(type, pack),
      ),
      statuses: gather(
        ({ statuses }) => statuses,
        (status, pack) => this.trait(status, pack, 'statuses'),
      ),
      traits: gather(
        ({ traits }) => traits,
        (trait, pack) => this.trait(trait, pack, 'traits'),
      ),
      species: gather(
        ({ species }) => species,
        (species, pack) => this.species(species, pack),
      ),
    };
  }

  /** A team of `pack`, as it meets one of `foes`. */
  team(team: Team, pack: Content, foes: Content): Team {
    const creature = (spec: CreatureSpec): CreatureSpec => ({
      ...spec,
      species: this.speciesId(spec.species, pack),
      types: spec.types?.map((type) => this.id('types', type, pack)),
      moves: spec.moves?.map((move) => this.move(move, pack)),
      held: spec.held && this.item(spec.held, pack, foes),
    });
    const bag = team.bag.map(({ item, count }) => ({ item: this.item(item, pack, foes), count }));
    return { ...team, team: team.team.map(creature), bag };
  }

  private id(table: Table, id: string, pack: Content): string {
    const key = `${this.packs.indexOf(pack)} ${table} ${id}`;
    const known = this.ids.get(key);
    if (known !== undefined) return known;
    const isAlike = (other: Content): boolean =>
      other === pack ||
      (other[table].has(id) && definitionOf(other, table, id) === definitionOf(pack, table, id));
    const joined = `${this.packs.findIndex(isAlike)} ${table} ${id}`;
    this.ids.set(key, joined);
    return joined;
  }

  private statusId(id: string, pack: Content): string {
    return this.id(pack.statuses.has(id) ? 'statuses' : 'traits', id, pack);
  }

  private speciesId(id: string, pack: Content): string {
    return `${this.packs.indexOf(pack)} ${id}`;
  }

  /** Every pack's id for a name. */
  private namesakes(kind: 'type' | 'status' | 'weather', id: string): readonly string[] {
    const ids = this.packs.map((pack) =>
      kind === 'status' ? this.statusId(id, pack) : this.id(kind === 'type' ? 'types' : 'traits', id, pack),
    );
    return [...new Set(ids)];
  }

  /** The attacker's chart decides. Of a type that its pack has never heard of, the defender's does. */
  private type(type: CreatureType, pack: Content): CreatureType {
    const factors = this.packs.flatMap((other) =>
      [...other.types.keys()].map((defending) => {
        const chart = pack.types.has(defending) ? type : other.types.get(type.id);
        return [this.id('types', defending, other), chart?.against.get(defending) ?? 1] as const;
      }),
    );
    return { ...type, id: this.id('types', type.id, pack), against: new Map(factors) };
  }

  private species(species: Species, pack: Content): Species {
    return {
      ...species,
      id: this.speciesId(species.id, pack),
      types: species.types.map((type) => this.id('types', type, pack)),
      learns: species.learns.map(({ level, move }) => ({ level, move: this.move(move, pack) })),
      ability: species.ability && this.id('traits', species.ability, pack),
    };
  }

  private move(move: Move, pack: Content): Move {
    const joined = this.moves.get(move) ?? {
      ...move,
      type: move.type && this.id('types', move.type, pack),
      effects: move.effects.map((effect) => this.effect(effect, pack)),
    };
    this.moves.set(move, joined);
    return joined;
  }

  /** A cure names one status, and is carried for the one that the foes give. */
  private item(item: Item, pack: Content, foes: Content): Item {
    const { use } = item;
    if (use.type === 'hold') return { ...item, use: { ...use, trait: this.id('traits', use.trait, pack) } };
    if (use.type !== 'cure' || use.status === undefined) return item;
    return {
      ...item,
      use: { ...use, status: this.statusId(use.status, statusIn(foes, use.status) ? foes : pack) },
    };
  }

  private effect<T extends Effect>(effect: T, pack: Content): T {
    if (effect.type === 'status') return { ...effect, status: this.statusId(effect.status, pack) };
    if (effect.type === 'weather') return { ...effect, weather: this.id('traits', effect.weather, pack) };
    return effect;
  }

  private trait(trait: Trait, pack: Content, table: Table): Trait {
    const rule = <T extends TraitRule>(one: T): T => ({
      ...one,
      onlyIf: one.onlyIf && this.when(one.onlyIf),
    });
    return {
      ...trait,
      id: this.id(table, trait.id, pack),
      reactions: trait.reactions.map((reaction) => ({
        ...rule(reaction),
        type: reaction.type && this.id('types', reaction.type, pack),
        effects: reaction.effects.map((effect) => this.effect(effect, pack)),
      })),
      modifiers: trait.modifiers.map(rule),
      hastes: trait.hastes.map(rule),
      guards: trait.guards.map(rule).flatMap((guard) => this.guards(guard)),
    };
  }

  private guards(guard: Guard): readonly Guard[] {
    const { against, id } = guard;
    if (id === undefined || (against !== 'type' && against !== 'status' && against !== 'weather'))
      return [guard];
    return this.namesakes(against, id).map((namesake) => ({ ...guard, id: namesake }));
  }

  private when(when: Circumstance): Circumstance {
    switch (when.type) {
      case 'not':
        return { ...when, of: this.when(when.of) };
      case 'all':
      case 'any':
        return { ...when, of: when.of.map((part) => this.when(part)) };
      case 'moveType':
      case 'type':
      case 'status':
      case 'weather': {
        if (when.id === undefined) return when;
        const ids = this.namesakes(when.type === 'moveType' ? 'type' : when.type, when.id);
        const [only, ...others] = ids.map((id): Circumstance => ({ ...when, id }));
        return only && others.length > 0 ? { type: 'any', of: [only, ...others] } : (only ?? when);
      }
      case 'moveKind':
      case 'power':
      case 'hp':
      case 'fullHp':
      case 'firstTurn':
        return when;
    }
  }
}
