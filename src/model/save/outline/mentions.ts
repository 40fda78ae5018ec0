import { ALWAYS, clausesIn, type Condition } from '../../content/Condition';
import type { Content } from '../../content/Content';
import type { GameMap, Thing } from '../../content/GameMap';
import type { Script, Step } from '../../content/Script';
import { scriptsOf, stepsOf } from '../../content/scripts';
import type { CreatureSpec } from '../../content/tables';
import { terrainsIn } from '../../content/terrain';
import type { Text } from '../../content/Text';

/** A place where a pack uses a name. It holds no id, so it outlasts any renaming. */
export interface Mention {
  readonly site: string;
  readonly role: string;
  /** Its rank among the steps of its site. */
  readonly step: number;
  /** All that is said there. */
  readonly words: readonly Text[];
}

type Named = 'maps' | 'species' | 'items' | 'flags' | 'counters';
type Use = [kind: Named, id: string];

export type Mentions = Readonly<Record<Named, ReadonlyMap<string, readonly Mention[]>>>;

export function markOf(id: string, map: string): string {
  return id.startsWith(`${map}/`) ? id.slice(map.length + 1) : id;
}

export function wordsOf(scripts: readonly Script[]): readonly Text[] {
  return scripts.flatMap(stepsOf).flatMap((step) => ('text' in step ? [step.text] : []));
}

function usesInCondition(condition: Condition): readonly Use[] {
  return clausesIn(condition).flatMap(({ fact }): Use[] => {
    if (fact.type === 'flag') return [['flags', fact.flag]];
    if (fact.type === 'has') return [['items', fact.item]];
    if (fact.type === 'counter') return [['counters', fact.counter]];
    if (fact.type === 'hasCaught') return [['species', fact.species]];
    if ('kin' in fact) return [['species', fact.kin.species]];
    fact.type satisfies 'money' | 'beaten' | 'caught' | 'night' | 'chance' | 'won';
    return [];
  });
}

function usesInCreature({ species, held }: CreatureSpec): readonly Use[] {
  const own: Use = ['species', species];
  return held ? [own, ['items', held.id]] : [own];
}

export function usesInStep(step: Step): readonly Use[] {
  switch (step.type) {
    case 'if':
      return usesInCondition(step.condition);
    case 'set':
      return [['flags', step.flag]];
    case 'count':
      return [['counters', step.counter]];
    case 'takeCreature':
      return [['species', step.kin.species]];
    case 'alter':
      return typeof step.whom === 'object' ? [['species', step.whom.species]] : [];
    case 'give':
    case 'take':
      return step.goods.type === 'items' ? [['items', step.goods.stack.item.id]] : [];
    case 'giveCreature':
    case 'wildDuel':
      return usesInCreature(step.creature);
    case 'duel':
      return step.trainer.team.flatMap(usesInCreature);
    case 'shop':
      return step.stock.map(({ id }) => ['items', id]);
    case 'warp':
      return [['maps', step.to.map]];
    case 'say':
    case 'ask':
    case 'heal':
    case 'nim':
    case 'arena':
    case 'journal':
    case 'ending':
    case 'time':
    case 'wildRoll':
    case 'walk':
    case 'face':
    case 'wait':
    case 'sound':
    case 'music':
    case 'tint':
    case 'show':
    case 'effect':
      return [];
  }
}

function usesOfThing(thing: Thing): readonly Use[] {
  const present = usesInCondition(thing.when);
  if (thing.kind === 'door') return [...present, ...usesInCondition(thing.needs), ['maps', thing.to.map]];
  return thing.kind === 'item' ? [...present, ['items', thing.stack.item.id]] : present;
}

function usesOfMap({ edges, wilds }: GameMap): readonly Use[] {
  return [
    ...Object.values(edges).map(({ map }): Use => ['maps', map]),
    ...wilds.flatMap(({ entries }) => entries).flatMap(({ creature }) => usesInCreature(creature)),
    ...wilds.flatMap(({ when }) => usesInCondition(when)),
  ];
}

/** Where each species, item, flag and counter is used, and each map from another. An author who renames one leaves these as they were. */
export function mentionsIn({ start, maps, terrains, quests }: Content): Mentions {
  const mentions: Record<Named, Map<string, Mention[]>> = {
    maps: new Map(),
    species: new Map(),
    items: new Map(),
    flags: new Map(),
    counters: new Map(),
  };
  const visit = (site: string, own: readonly Use[], scripts: readonly Script[], map?: string): void => {
    const words = wordsOf(scripts);
    const note = (uses: readonly Use[], role: string, step: number): void => {
      for (const [kind, id] of uses) {
        if (kind === 'maps' && id === map) continue;
        const known = mentions[kind].get(id) ?? [];
        known.push({ site, role, step, words });
        mentions[kind].set(id, known);
      }
    };
    note(own, 'own', 0);
    scripts.flatMap(stepsOf).forEach((step, rank) => note(usesInStep(step), step.type, rank));
  };
  visit('start', [['maps', start.spot.map]], [start.script]);
  for (const map of maps.values()) {
    visit(`${map.width}×${map.height}`, usesOfMap(map), [map.arrival], map.id);
    for (const thing of map.things)
      visit(
        `${markOf(thing.id, map.id)} ${thing.x} ${thing.y}`,
        usesOfThing(thing),
        scriptsOf(thing),
        map.id,
      );
  }
  for (const { signs, needs = ALWAYS, unless = ALWAYS, script = [] } of terrainsIn(terrains))
    visit(signs, [needs, unless].flatMap(usesInCondition), [script]);
  quests.forEach(({ when, done }, rank) => visit(`quest ${rank}`, [when, done].flatMap(usesInCondition), []));
  return mentions;
}
