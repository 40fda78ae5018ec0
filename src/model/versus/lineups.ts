// The teams that a versus can be played with.
import { duelsOf } from '../author/inventory';
import type { Content } from '../content/Content';
import type { CreatureSpec, Item, Stack, Team } from '../content/tables';
import type { Text } from '../content/Text';
import { createCreature } from '../creature/createCreature';
import { copyOf, restore, type Creature } from '../creature/Creature';
import type { SlotSummary } from '../menu/saves';
import type { LineupOrigin } from '../menu/versus';
import { restoreSave } from '../save/restoreSave';
import type { Save } from '../save/schema';

export interface Lineup {
  /** It stays the same when the pack is edited. */
  readonly id: string;
  readonly origin: LineupOrigin;
  /** Empty when it has none. */
  readonly name: Text;
  readonly team: readonly Readonly<Creature>[];
  readonly bag: readonly Stack[];
}

/** One creature of a picked team, by ids, so that it follows an edit of the pack. */
export interface PickedMember {
  readonly candidate: string;
  readonly held?: string;
}

export const PICKED = 'picked';
const MOST_PICKED = 6;

/** Healed copies. A side game's save has no team of its own. */
export function lineupOfSave(slot: SlotSummary, save: Save, content: Content): Lineup | undefined {
  if (slot.state !== 'saved' || save.scene?.mode || save.team.length === 0) return undefined;
  const { heroName, team, bag } = restoreSave({ ...save, team: save.team.map(copyOf) }, content).progress;
  team.forEach(restore);
  return { id: `save ${slot.slot}`, origin: { kind: 'save', slot }, name: heroName, team, bag };
}

export function lineupsOfPack(content: Content): readonly Lineup[] {
  const trainers = duelsOf(content).flatMap((step) => (step.type === 'duel' ? [step.trainer] : []));
  const from = (kind: 'team' | 'start' | 'trainer', teams: readonly Team[]): readonly Lineup[] =>
    teams.map(({ id, name, team, bag }) => ({
      id: `${kind} ${id}`,
      origin: { kind },
      name,
      team: team.map((spec) => createCreature(spec, content)),
      bag,
    }));
  return [
    ...from('team', content.teams),
    ...from('start', [{ ...content.start, id: '' }]),
    ...from('trainer', trainers),
  ].filter(({ team }) => team.length > 0);
}

export function mostPicked({ rules }: Content): number {
  return Math.min(MOST_PICKED, rules.teamSize);
}

/** The pack's species at a level, then the arena's creatures that are not among them, which have no level. */
export function candidatesOf(content: Content, level: number): ReadonlyMap<string, CreatureSpec> {
  const species = [...content.species.values()].map(({ id, name }) => ({ species: id, name, level }));
  const others = content.roster.filter((spec) => !content.species.has(spec.species));
  return new Map([...species, ...others].map((spec) => [spec.species, spec]));
}

export function holdableItems({ items }: Content): readonly Item[] {
  return [...items.values()].filter(({ use }) => use.type === 'hold');
}

/** Whoever has left the pack is left out. */
export function pickedLineup(members: readonly PickedMember[], level: number, content: Content): Lineup {
  const candidates = candidatesOf(content, level);
  const team = members.flatMap(({ candidate, held }) => {
    const spec = candidates.get(candidate);
    const item = holdableItems(content).find(({ id }) => id === held);
    return spec ? [createCreature({ ...spec, held: item }, content)] : [];
  });
  return { id: PICKED, origin: { kind: 'picked' }, name: '', team, bag: [] };
}
