import { featureOf, LARGEST_REGION } from '../../content/RegionMap';
import type { Place } from '../../content/Place';
import type { Cell } from '../../geometry';
import { mapComplaints } from '../maps/complaints';
import { isMark } from '../maps/legend';
import { LONG_DASH, usualWidth } from '../maps/readGrid';
import type { Report } from '../Problem';
import { slice, withThreeDots, type Phrase } from '../sections/Phrase';
import { regionComplaints } from './complaints';

export interface RegionGrid {
  readonly rows: readonly string[];
  readonly marks: ReadonlyMap<string, Cell & { readonly place: Place }>;
}

/** Nothing once it has reported a mistake, since marks may then be missing or out of line. */
export function readRegionGrid(typed: readonly Phrase[], report: Report): RegionGrid | undefined {
  const rows = typed.map(withThreeDots);
  const width = usualWidth(rows);
  const marks = new Map<string, Cell & { place: Place }>();
  const strangers = new Set<string>();
  let isSound = true;
  const complain: Report = (place, complaint) => {
    isSound = false;
    report(place, complaint);
  };
  for (const [y, row] of rows.entries()) {
    const placeOf = (x: number): Place => ({ ...row.place, column: row.place.column + x });
    const signs = [...row.text];
    if (/\s/.test(row.text)) return void report(placeOf(row.text.search(/\s/)), mapComplaints.notARow());
    if (y >= LARGEST_REGION.height) return void report(row.place, regionComplaints.tooLarge());
    if (signs.length > LARGEST_REGION.width)
      return void report(slice(row, LARGEST_REGION.width).place, regionComplaints.tooLarge());
    signs.forEach((sign, x) => {
      if (marks.has(sign)) complain(placeOf(x), regionComplaints.markTwice(sign));
      else if (isMark(sign)) marks.set(sign, { x, y, place: placeOf(x) });
      else if (!featureOf(sign) && !strangers.has(sign)) {
        strangers.add(sign);
        complain(
          placeOf(x),
          (LONG_DASH.test(sign) ? mapComplaints.longDash : regionComplaints.unknownSign)(sign),
        );
      }
    });
    if (signs.length !== width && !LONG_DASH.test(row.text))
      complain(placeOf(Math.min(signs.length, width)), mapComplaints.ragged(signs.length, width));
  }
  return isSound ? { rows: rows.map(({ text }) => text), marks } : undefined;
}
