// The readers lay each pack over the last and keep no trace of what was covered. This goes over the layers again, as
// claims. The last claim on a part wins. It clashes with an earlier one that says something else, unless a pack built
// on that one has its say too: that author knew what they were changing.
import type { Complaint, Report } from '../Problem';
import type { ScriptLine } from '../story/verbs';
import { chartClaims } from './chartClaims';
import type { Claim } from './Claim';
import { clashComplaints } from './clashComplaints';
import { factClaims } from './factClaims';
import { fileClaims } from './fileClaims';
import { groupBy } from './groupBy';
import { entryClaims, packFileClaims } from './keyClaims';
import type { PackStack } from './PackStack';
import type { NamedTables } from './plainSpelling';
import type { StackedLayer } from './setAside';

/** For each family of things. The rest are counted in one more warning, which names the first few. */
const MOST_TOLD = 5;
const MOST_NAMED = 8;

interface Clash {
  readonly loser: Claim;
  readonly winner: Claim;
}

/** The claims are on one part, and run from `base` up. */
function clashAmong(claims: readonly Claim[], stack: PackStack): Clash | undefined {
  const covers = (upper: Claim, lower: Claim): boolean => stack.isBuiltOn(upper.place.pack, lower.place.pack);
  // A pack's text file has the last word over its spreadsheet.
  const valued = claims.filter(
    ({ value, place }, rank) => value && claims[rank + 1]?.place.pack !== place.pack,
  );
  const winner = valued.at(-1);
  if (!winner) return undefined;
  const loser = valued.findLast(
    (claim) =>
      stack.areApart(claim.place.pack, winner.place.pack) &&
      !claims.some((other) => covers(other, claim) && (other.value ?? covers(other, winner))) &&
      claim.value?.() !== winner.value?.(),
  );
  return loser && { loser, winner };
}

/** `others` are the clashes on the same thing, between the same two packs. */
function complaintOf({ loser, winner }: Clash, others: readonly Clash[]): Complaint {
  const rivals = { loser: loser.place, winner: winner.place };
  const labels = [...new Set(others.flatMap((clash) => clash.winner.label ?? []))].slice(0, MOST_NAMED);
  switch (winner.kind) {
    case 'key':
      return clashComplaints.keys(winner.title, labels, rivals);
    case 'chart':
      return clashComplaints.chart(winner.title, labels, rivals);
    case 'blend':
      return clashComplaints.blend(winner.title, rivals);
    case 'file':
      return clashComplaints.file(winner.title, rivals);
    case 'fact':
      return clashComplaints.fact(winner.title, rivals);
  }
}

function tell(family: readonly Clash[], report: Report): void {
  const things = groupBy(family, ({ loser, winner }) =>
    [winner.thing, loser.place.pack, winner.place.pack].join('\n'),
  );
  const untold: Claim[] = [];
  [...things.values()].forEach((clashes, rank) => {
    const first = clashes.find(({ winner }) => winner.kind !== 'blend') ?? clashes[0];
    if (first && rank < MOST_TOLD) report(first.winner.place, complaintOf(first, clashes));
    else if (first) untold.push(first.winner);
  });
  const titles = untold.slice(0, MOST_NAMED).map(({ title }) => title);
  if (untold[0]) report(untold[0].place, clashComplaints.more(untold.length, titles));
}

/** Layers run from `base` up. */
export function reportClashes(
  layers: readonly StackedLayer[],
  stack: PackStack,
  { names, scriptLines }: { readonly names: NamedTables; readonly scriptLines: readonly ScriptLine[] },
  report: Report,
): void {
  if (!stack.hasBranches) return;
  const ranks = new Map(layers.map(({ id }, rank) => [id, rank]));
  const rankOf = ({ place }: Claim): number => ranks.get(place.pack) ?? 0;
  const claims = [
    ...layers.flatMap((layer) => [...packFileClaims(layer, names), ...fileClaims(layer)]),
    ...entryClaims(layers, stack, names),
    ...chartClaims(layers, names),
    ...factClaims(scriptLines, stack),
  ].sort((one, other) => rankOf(one) - rankOf(other));
  const parts = groupBy(claims, ({ family, thing, part }) => [family, thing, part].join('\n'));
  const clashes = [...parts.values()].flatMap((rivals) => clashAmong(rivals, stack) ?? []);
  for (const family of groupBy(clashes, ({ winner }) => winner.family).values()) tell(family, report);
}
