import { factorIn, isBlank } from './cells';
import { titleColumn } from './headers';
import type { Sheet } from './Sheet';
import type { SheetFile } from './sheetFiles';

type Rows = Sheet['rows'];

export interface Header extends Pick<Sheet, 'header' | 'titles'> {
  /** How many words the row holds. */
  readonly words: number;
}

function isWord(text: string): boolean {
  return !isBlank(text) && factorIn(text) === undefined;
}

/** A type chart needs no header over its names: they are the words to the left of its factors. */
function cornerOfChart(headers: readonly string[], below: Rows): number {
  const row = below.find((cells) =>
    cells.some((text, column) => factorIn(text) !== undefined && isWord(headers[column] ?? '')),
  );
  return row?.findIndex(isWord) ?? -1;
}

/** Titles and notes may come first, so the header is the fullest of the rows that have a column of names. */
export function findHeader(rows: Rows, table: SheetFile): Header | undefined {
  let best: Header | undefined;
  rows.forEach((cells, header) => {
    const words = cells.filter(isWord).length;
    if (words <= (best?.words ?? 0)) return;
    const named = words > 1 ? titleColumn(cells, table) : -1;
    const titles = named < 0 && table === 'types' ? cornerOfChart(cells, rows.slice(header + 1)) : named;
    if (titles >= 0) best = { header, titles, words };
  });
  return best;
}
