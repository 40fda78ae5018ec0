import type { Text } from '../../content/Text';
import type { Report } from '../Problem';
import { checkEntry } from '../sections/entries';
import { storyComplaints } from './complaints';
import { readBlanks } from './readBlanks';
import type { Scope } from './Scope';
import { VERB_FORMS, type ScriptLine } from './verbs';

/** One order of a script. A text that took a line per language is now one. */
export interface Instruction extends ScriptLine {
  readonly text: Text;
}

function checkLine(line: ScriptLine, report: Report): ScriptLine {
  const form = VERB_FORMS[line.key];
  if (form !== 'alone' || line.value.text === '' || line.faulty) {
    return checkEntry(line, { text: form === 'text', value: form === 'text' || form === 'value' }, report);
  }
  report(line.value.place, storyComplaints.standsAlone(line.written.text));
  return { ...line, faulty: true };
}

type Wording = Pick<Scope, 'counters' | 'replacements' | 'report'>;

function wording({ key, value }: ScriptLine, scope: Wording): string {
  return VERB_FORMS[key] === 'text' ? readBlanks(value, scope) : value.text;
}

function groupWhile<T>(items: readonly T[], together: (one: T, next: T) => boolean): T[][] {
  const groups: T[][] = [];
  for (const item of items) {
    const group = groups.at(-1);
    const last = group?.at(-1);
    if (group && last && together(last, item)) group.push(item);
    else groups.push([item]);
  }
  return groups;
}

/** The nth French line goes with the nth English one. */
function zip(french: readonly ScriptLine[], english: readonly ScriptLine[], scope: Wording): Instruction[] {
  return french.map((fr, rank) => {
    const en = english[rank] ?? fr;
    const first = en.written.place.line < fr.written.place.line ? en : fr;
    return { ...first, text: { fr: wording(fr, scope), en: wording(en, scope) } };
  });
}

/** Lines that follow each other with the same verb. */
function pairRun(run: readonly ScriptLine[], scope: Wording): Instruction[] {
  const alone = (line: ScriptLine): Instruction => ({ ...line, text: wording(line, scope) });
  if (run.some(({ faulty }) => faulty)) return run.map((line) => ({ ...line, text: '' }));
  const stretches = groupWhile(run, (one, next) => !one.language === !next.language);
  const paired = stretches.map((stretch, rank): Instruction[] => {
    const [first] = stretch;
    if (!first?.language) return [];
    const french = stretch.filter(({ language }) => language === 'fr');
    const english = stretch.filter(({ language }) => language === 'en');
    if (french.length === english.length) return zip(french, english, scope);
    if (french.length > 0 && english.length > 0) {
      const odd = stretch.find((line, at) => at % 2 === 0 && line.language === stretch[at + 1]?.language);
      scope.report((odd ?? stretch.at(-1) ?? first).written.place, storyComplaints.unpaired());
      return stretch.map(alone);
    }
    // Plain lines serve for the missing language: those just above, or else those just below.
    const [above = [], below = []] = [stretches[rank - 1], stretches[rank + 1]];
    const twins = above.length >= stretch.length ? above.splice(-stretch.length) : [];
    const plain =
      twins.length === 0 && below.length >= stretch.length ? below.splice(0, stretch.length) : twins;
    if (plain.length > 0) return french.length > 0 ? zip(french, plain, scope) : zip(plain, english, scope);
    scope.report(first.written.place, storyComplaints.untranslated());
    return stretch.map(alone);
  });
  return stretches.flatMap((stretch, rank) =>
    (stretch[0]?.language ? [] : stretch.map(alone)).concat(paired[rank] ?? []),
  );
}

export function pairLanguages(lines: readonly ScriptLine[], scope: Wording): Instruction[] {
  const checked = lines.map((line) => checkLine(line, scope.report));
  return groupWhile(checked, (one, next) => one.key === next.key).flatMap((run) => pairRun(run, scope));
}
