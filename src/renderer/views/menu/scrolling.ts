import type { PageScene } from '../../../model/menu/pages';

export function rowCount({ entries, columns }: PageScene): number {
  return Math.ceil(entries.length / columns);
}

/** The first row to show: the same as before, unless the cursor or the list's end would be out of place. */
export function scrolledTo(page: PageScene, visibleRows: number, before: number): number {
  const row = Math.floor(page.cursor / page.columns);
  const following = Math.max(Math.min(before, row), row - visibleRows + 1);
  return Math.max(0, Math.min(following, rowCount(page) - visibleRows));
}
