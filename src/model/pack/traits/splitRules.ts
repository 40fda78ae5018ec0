// A trait's section is a run of rules. `on` and `when` head a rule, which goes on to the next such heading. Keys come
// in any order everywhere else, so a heading with nothing under it goes with the lines above, if they lack one.
import type { Report } from '../Problem';
import { complaints } from '../sections/complaints';
import type { KeyedLine } from '../sections/entries';
import { Fields } from '../sections/Fields';
import type { Phrase } from '../sections/Phrase';
import { traitComplaints } from './complaints';
import { REACTION_KEYS, RULE_SCHEMA, STANDING_KEYS, type TraitFields, type RuleKey } from './ruleKeys';

export const MOST_RULES = 20;

type Lines = readonly KeyedLine<RuleKey>[];

const HEADINGS: readonly RuleKey[] = ['on', 'when'];
const DEEDS: readonly RuleKey[] = [...REACTION_KEYS, ...STANDING_KEYS];

function has(lines: Lines, keys: readonly RuleKey[]): boolean {
  return lines.some(({ key }) => keys.includes(key));
}

/** `on` with `used up` is a whole rule: the trait goes at that moment. */
function isWhole(lines: Lines): boolean {
  return has(lines, DEEDS) || (has(lines, ['on']) && has(lines, ['used up']));
}

function completes(heading: Lines, above: Lines): boolean {
  if (heading.some(({ key }) => HEADINGS.includes(key) && has(above, [key]))) return false;
  return !has(heading, DEEDS) && (!isWhole(heading) || has(above, REACTION_KEYS));
}

function split(lines: Lines): Lines[] {
  const runs: KeyedLine<RuleKey>[][] = [];
  for (const line of lines) {
    const last = runs.at(-1);
    const opens =
      last && HEADINGS.includes(line.key) && (has(last, DEEDS) || (isWhole(last) && line.key === 'on'));
    if (last && !opens) last.push(line);
    else runs.push([line]);
  }
  const [above, last] = runs.slice(-2);
  return above && last && completes(last, above) ? [...runs.slice(0, -2), [...above, ...last]] : runs;
}

/** Blank lines mean nothing, but a heading that touches the rule above, and not its own, may be meant for either. */
function checkHeadings(runs: readonly Lines[], report: Report): void {
  const lineOf = (line: KeyedLine | undefined): number => line?.written.place.line ?? NaN;
  runs.forEach((run, rank) => {
    const [heading] = run;
    const above = runs[rank - 1] ?? [];
    if (!heading || has(above, [heading.key]) || lineOf(heading) !== lineOf(above.at(-1)) + 1) return;
    const gap = run.findIndex((line, at) => lineOf(line) !== lineOf(heading) + at);
    if (gap > 0 && !isWhole(run.slice(0, gap)))
      report(heading.written.place, traitComplaints.strayHeading(heading.written.text));
  });
}

/** A mod's section with a heading writes the rules anew. One with none changes each key where it first stands. */
export function splitRules(
  title: Phrase,
  layers: readonly Lines[],
  isUnderstood: boolean,
  report: Report,
): readonly TraitFields[] {
  const ruleOf = (lines: Lines): TraitFields => {
    const rule = new Fields(lines[0]?.written ?? title, RULE_SCHEMA, report);
    rule.lay(lines, isUnderstood);
    return rule;
  };
  let rules: TraitFields[] = [];
  for (const lines of layers) {
    if (has(lines, HEADINGS)) {
      const runs = split(lines);
      checkHeadings(runs, report);
      const [excess] = runs[MOST_RULES] ?? [];
      if (excess) report(excess.written.place, complaints.tooMany(MOST_RULES));
      rules = runs.slice(0, MOST_RULES).map(ruleOf);
      continue;
    }
    const [first] = rules;
    if (!first) rules = lines.length > 0 ? [ruleOf(lines)] : [];
    const homes = lines.map(({ key }) => rules.find((rule) => rule.written(key)) ?? first);
    for (const rule of first ? rules : [])
      rule.lay(
        lines.filter((_, rank) => homes[rank] === rule),
        isUnderstood,
      );
  }
  return rules;
}
