import { ALWAYS, type Condition } from '../../content/Condition';
import type { Quest, QuestTask } from '../../content/Quest';
import type { PackLayer } from '../PackLayer';
import type { KeyedLine } from '../sections/entries';
import { Fields } from '../sections/Fields';
import type { Phrase } from '../sections/Phrase';
import { mergeTable, NAMING } from '../tables/mergeTable';
import { storyComplaints } from './complaints';
import { readBlanks } from './readBlanks';
import { readCondition } from './readCondition';
import type { Scope } from './Scope';

const HEAD = { ...NAMING, about: 'text' } as const;
const PART = { task: 'text', when: 'value', done: 'value' } as const;
type PartKey = keyof typeof PART;
type PartLine = KeyedLine<PartKey>;

/** The quest's own lines, then those of each task. A task's `.fr` and `.en` follow each other. */
function partsOf(lines: readonly PartLine[]): PartLine[][] {
  const parts: PartLine[][] = [[]];
  for (const line of lines) {
    const open = parts.at(-1) ?? [];
    const isTwin = open.length === 1 && open[0]?.key === 'task' && open[0].language !== line.language;
    if (line.key === 'task' && !isTwin) parts.push([line]);
    else open.push(line);
  }
  return parts;
}

/** A mod's lines for a quest replace its base's tasks if it gives any, and else only the `when` or `done` given. */
export function readQuests(layers: readonly PackLayer[], scope: Scope): readonly Quest[] {
  const { report } = scope;
  const keys = Object.keys(PART) as PartKey[];
  const blanks = (phrase: Phrase): string => readBlanks(phrase, scope);
  const conditionIn = (fields: Fields<PartKey>, key: 'when' | 'done'): Condition | undefined =>
    fields.read(key, (phrase) => readCondition(phrase, scope));
  return mergeTable(layers, 'quests', HEAD, report, keys).rows.map(({ id, fields, runs }) => {
    const fieldsOf = (...layered: readonly (readonly PartLine[])[]): Fields<PartKey> => {
      const part = new Fields(fields.title, PART, report);
      for (const lines of layered) part.lay(lines, fields.understood);
      return part;
    };
    const layered = runs.map(partsOf);
    const own = fieldsOf(...layered.map(([head = []]) => head));
    const parts = (layered.findLast(({ length }) => length > 1) ?? [])
      .slice(1)
      .map((lines) => fieldsOf(lines));
    const tasks = parts.map((part): QuestTask => ({
      text: part.textWith('task', blanks) ?? '',
      when: conditionIn(part, 'when') ?? ALWAYS,
      done: conditionIn(part, 'done'),
    }));
    const ends = tasks.flatMap(({ done }) => done ?? []);
    if (!own.written('done') && !parts.at(-1)?.written('done') && fields.understood)
      report(fields.title.place, storyComplaints.endlessQuest(fields.title.text));
    return {
      id,
      name: fields.textWith('name', blanks, fields.title.text) ?? id,
      about: fields.textWith('about', blanks),
      when: conditionIn(own, 'when') ?? ALWAYS,
      done: conditionIn(own, 'done') ?? ends.at(-1) ?? ALWAYS,
      tasks,
      place: fields.title.place,
    };
  });
}
