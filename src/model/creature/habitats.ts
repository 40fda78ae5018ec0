// Where a species is to be had, read from the game's own content: its wild lists, its scripts and its table.
import { canBe } from '../content/Condition';
import type { Content } from '../content/Content';
import type { GameMap, Wild } from '../content/GameMap';
import type { Script } from '../content/Script';
import { scriptsOf, stepsOf } from '../content/scripts';
import type { Text } from '../content/Text';
import type { Progress } from '../Progress';
import { formsBefore } from './relearning';

export type CreatureSource =
  | {
      readonly type: 'wild';
      /** The name of the list that a script rolls, such as `fishing`. */
      readonly list?: string;
      /** Those that have a name of their own, if the list is for some grounds only. */
      readonly grounds: readonly Text[];
      readonly time?: 'day' | 'night';
      readonly levels?: { readonly min: number; readonly max: number };
      readonly isRare: boolean;
    }
  /** A `meeting` is a duel that a script starts, and `start` a creature that the game opens with. */
  | { readonly type: 'meeting' | 'gift' | 'start' }
  | { readonly type: 'trade'; readonly against: Text }
  /** An earlier form that the player has not seen goes unnamed. */
  | { readonly type: 'growth'; readonly from?: Text; readonly level?: number; readonly item?: Text };

/** The ways to get a species on one map, or with no `map`, those that belong to none. */
export interface Haunt {
  readonly map?: string;
  readonly sources: readonly CreatureSource[];
}

type Knowledge = Pick<Progress, 'seen' | 'wildGone'>;

/** At most this share of a list's weights. */
const RARE = 0.1;

function mayBe(wanted: boolean, { when }: Wild, isNight: boolean): boolean {
  return canBe(wanted, when, (want, fact) => fact.type !== 'night' || want === isNight);
}

/** For each ground on which walking may meet a list, or for its name, the lists that are tried in turn. */
function queuesOf(list: Wild, { wilds, terrains, grounds }: GameMap): readonly (readonly Wild[])[] {
  if (list.name !== undefined) return [wilds.filter(({ name }) => name === list.name)];
  return [...new Set(grounds)]
    .map((rank) =>
      wilds.filter(
        (one) => one.name === undefined && (one.grounds?.includes(rank) ?? terrains.grounds[rank]?.hides),
      ),
    )
    .filter((queue) => queue.includes(list));
}

/** A list is not met while an earlier one is sure to be: the plain list of a map that has one for the night is by day. */
function isMetAt(isNight: boolean, list: Wild, map: GameMap): boolean {
  const isSure = (other: Wild): boolean => !other.finite && !mayBe(false, other, isNight);
  return (
    mayBe(true, list, isNight) &&
    queuesOf(list, map).some((queue) => !queue.slice(0, queue.indexOf(list)).some(isSure))
  );
}

function wildSources(species: string, map: GameMap, { wildGone }: Knowledge): readonly CreatureSource[] {
  const weightOf = (entries: Wild['entries']): number => entries.reduce((sum, { weight }) => sum + weight, 0);
  return map.wilds.flatMap((list): CreatureSource[] => {
    const left = list.entries.filter(({ id, weight }) => weight > 0 && !(list.finite && wildGone.has(id)));
    const own = left.filter(({ creature }) => creature.species === species);
    if (own.length === 0) return [];
    const [byDay, byNight] = [isMetAt(false, list, map), isMetAt(true, list, map)];
    if (!byDay && !byNight) return [];
    const levels = own.flatMap(({ creature: { level }, maxLevel }) =>
      level ? [level, maxLevel ?? level] : [],
    );
    return [
      {
        type: 'wild',
        list: list.name,
        grounds: (list.grounds ?? []).flatMap((rank) => map.terrains.grounds[rank]?.name ?? []),
        time: byDay === byNight ? undefined : byDay ? 'day' : 'night',
        levels: levels.length > 0 ? { min: Math.min(...levels), max: Math.max(...levels) } : undefined,
        isRare: !list.finite && weightOf(own) <= RARE * weightOf(left),
      },
    ];
  });
}

function scriptedSources(species: string, script: Script): readonly CreatureSource[] {
  let against: Text | undefined;
  return stepsOf(script).flatMap((step): CreatureSource[] => {
    if (step.type === 'takeCreature' && step.isTrade) against = step.kin.name;
    if (step.type === 'wildDuel' && step.creature.species === species) return [{ type: 'meeting' }];
    if (step.type !== 'giveCreature') return [];
    const source: CreatureSource = against ? { type: 'trade', against } : { type: 'gift' };
    against = undefined;
    return step.creature.species === species ? [source] : [];
  });
}

function growthSources(species: string, content: Content, { seen }: Knowledge): readonly CreatureSource[] {
  return formsBefore(species, content).flatMap(({ id, name, evolution, itemEvolutions = [] }) => {
    const growth = { type: 'growth', from: seen.has(id) ? name : undefined } as const;
    return [
      ...(evolution?.into === species ? [{ ...growth, level: evolution.level }] : []),
      ...itemEvolutions
        .filter(({ into }) => into === species)
        .map(({ item }) => ({ ...growth, item: content.items.get(item)?.name })),
    ];
  });
}

/** The maps first, those with the weakest creatures before the others. */
export function hauntsOf(species: string, content: Content, knowledge: Knowledge): readonly Haunt[] {
  const { start } = content;
  const haunt = (sources: readonly CreatureSource[], map?: string): Haunt => ({
    map,
    sources: [...new Map(sources.map((source) => [JSON.stringify(source), source])).values()],
  });
  const onMaps = [...content.maps.values()].map((map) => {
    const scripts = [map.arrival, ...map.things.flatMap(scriptsOf)];
    const scripted = scripts.flatMap((script) => scriptedSources(species, script));
    return haunt([...wildSources(species, map, knowledge), ...scripted], map.id);
  });
  const isFirst =
    start.team.some((one) => one.species === species) || scriptedSources(species, start.script).length > 0;
  const elsewhere = haunt([
    ...growthSources(species, content, knowledge),
    ...(isFirst ? [{ type: 'start' } as const] : []),
  ]);
  const leastLevel = ({ sources }: Haunt): number =>
    Math.min(
      Number.MAX_SAFE_INTEGER,
      ...sources.flatMap((one) => (one.type === 'wild' && one.levels?.min) || []),
    );
  return [...onMaps.sort((one, other) => leastLevel(one) - leastLevel(other)), elsewhere].filter(
    ({ sources }) => sources.length > 0,
  );
}
