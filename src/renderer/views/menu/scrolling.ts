import { UNPOINTED, type PageScene } from '../../../model/menu/pages';

export function rowCount({ entries, columns }: PageScene): number {
  return Math.ceil(entries.length / columns);
}

/** A page less its `sort`, which stands in the heading and not in the list. */
export function withoutSort(page: PageScene): PageScene {
  const { entries, cursor } = page;
  const last = entries.at(-1)?.label;
  if (last?.kind !== 'word' || last.word !== 'sort') return page;
  return {
    ...page,
    entries: entries.slice(0, -1),
    cursor: cursor === entries.length - 1 ? UNPOINTED : cursor,
  };
}

/** The first row to show: the same as before, unless the cursor or the list's end would be out of place. */
export function scrolledTo(page: PageScene, visibleRows: number, before: number): number {
  const row = Math.floor(page.cursor / page.columns);
  const following = Math.max(Math.min(before, row), row - visibleRows + 1);
  return Math.max(0, Math.min(following, rowCount(page) - visibleRows));
}
