import { spelledOut } from './Terminal';

/** A table for the terminal, with a rule under its titles. A cell is measured as it will be shown. */
export function alignColumns(
  titles: readonly string[],
  cells: readonly (readonly string[])[],
): readonly string[] {
  const rows = cells.map((row) => row.map((cell) => spelledOut(cell.normalize('NFC'))));
  const widths = titles.map((title, at) =>
    Math.max(title.length, ...rows.map((row) => row[at]?.length ?? 0)),
  );
  return [titles, widths.map((width) => '-'.repeat(width)), ...rows].map((row) =>
    row
      .map((cell, at) => cell.padEnd(widths[at] ?? 0))
      .join('  ')
      .trimEnd(),
  );
}
