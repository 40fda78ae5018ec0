// Sorting rearranges the bag or the storage itself, so a save keeps the order with no field of its own.
import type { BagOrder, IAction, StorageOrder } from '../actions';
import type { Content } from '../content/Content';
import type { ItemUse, Stack } from '../content/tables';
import { inLanguage, toId, type Language, type Text } from '../content/Text';
import type { Creature } from '../creature/Creature';
import type { World } from './World';

type SortAction = Extract<IAction, { type: 'sortBag' | 'sortStorage' }>;
type SortKey = number | string;

const KINDS: Readonly<Record<ItemUse['type'], number>> = {
  ...{ heal: 0, revive: 1, cure: 2, refill: 3, repel: 4, hold: 5, evolve: 6, teach: 7 },
  ...{ ball: 8, treasure: 9, key: 10, badge: 11 },
};

export function isSortAction(action: IAction): action is SortAction {
  return action.type === 'sortBag' || action.type === 'sortStorage';
}

export function sortBelongings(action: SortAction, world: World): void {
  const { content, progress } = world;
  const { language } = action;
  if (action.type === 'sortBag') sortBy(progress.bag, (stack) => keysOfStack(stack, action.order, language));
  else sortBy(progress.storage, (creature) => keysOfCreature(creature, action.order, language, content));
  world.tell({ type: 'sorted', list: action.type === 'sortBag' ? 'bag' : 'storage' });
}

/** Folded, and not collated by the system, so that a replay sorts alike on every machine. */
function spelling(name: Text, language: Language): string {
  return toId(inLanguage(name, language));
}

function keysOfStack({ item, count }: Stack, order: BagOrder, language: Language): readonly SortKey[] {
  const first = { byKind: [KINDS[item.use.type], item.price], byCount: [-count], byName: [] }[order];
  return [...first, spelling(item.name, language)];
}

function keysOfCreature(
  { species, name, types, level = 0 }: Creature,
  order: StorageOrder,
  language: Language,
  content: Content,
): readonly SortKey[] {
  const rank = [...content.species.keys()].indexOf(species);
  const number = rank < 0 ? Infinity : rank;
  const type = types.map((id) => spelling(content.types.get(id)?.name ?? id, language)).join(' ');
  const first = { byNumber: number, byLevel: -level, byType: type, byName: spelling(name, language) }[order];
  return [first, number, species, -level];
}

/** The first key that differs decides. */
function sortBy<T>(list: T[], keysOf: (entry: T) => readonly SortKey[]): void {
  const keyed = list.map((entry) => ({ entry, keys: keysOf(entry) }));
  keyed.sort((one, other) => {
    const rank = one.keys.findIndex((key, at) => key !== other.keys[at]);
    if (rank < 0) return 0;
    return (one.keys[rank] ?? 0) < (other.keys[rank] ?? 0) ? -1 : 1;
  });
  keyed.forEach(({ entry }, rank) => (list[rank] = entry));
}
