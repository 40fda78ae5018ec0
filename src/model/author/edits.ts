import type { Content } from '../content/Content';
import type { Stack } from '../content/tables';
import { newProgress } from '../Progress';
import type { Save } from '../save/schema';
import { takeSave } from '../save/takeSave';

/** Whether two versions of a pack begin differently. Moving the lines about changes nothing. */
export function startsDiffer(one: Content, other: Content): boolean {
  const spell = ({ start }: Content): string =>
    JSON.stringify(start, (key, value: unknown) => (key === 'place' ? undefined : value));
  return spell(one) !== spell(other);
}

/** A save holds its items by value. Those that were as the pack described them follow its new description. */
export function withEditedItems(save: Save, before: Content, after: Content): Save {
  const follow = ({ item, count }: Stack): Stack => {
    const isListed = JSON.stringify(item.use) === JSON.stringify(before.items.get(item.id)?.use);
    return { item: (isListed && after.items.get(item.id)) || item, count };
  };
  return { ...save, bag: save.bag.map(follow) };
}

/** A new game, whose opening script has yet to run, on the spot where another stands. */
export function newGameAt({ hero, heroName, savedAt }: Save, content: Content, seed: number): Save {
  const progress = newProgress(content, seed, content.start.askName ? heroName : undefined);
  return takeSave({ ...progress, hero }, content, { savedAt, secondsPlayed: 0 });
}
