// A list of moves may run over several lines, in the author's own spelling. An entry that is still wanted stays as it
// is written, a changed one keeps its place, and a new one goes before the first of a higher level.
import { toId } from '../../content/Text';
import { quantitiesOf, type Phrase } from '../../pack/sections/Phrase';
import type { SectionLine } from '../../pack/sections/readSections';
import { splitLevel } from '../../pack/tables/levels';
import type { ReadPack } from '../OpenFiles';
import { sameLesson, type Lesson } from './Tweak';

interface WrittenLesson extends Lesson {
  readonly line: SectionLine;
  readonly text: string;
}

/** The lines that change, from the top, each with its new value. One that is left empty has none. */
export function rewriteLessons(
  lines: readonly SectionLine[],
  wanted: readonly Lesson[],
  { content, names }: ReadPack,
  spell: (lesson: Lesson) => string,
): readonly (readonly [SectionLine, string | undefined])[] {
  const read = (line: SectionLine, phrase: Phrase): WrittenLesson => {
    const { name, level } = splitLevel(phrase, names.moves);
    const move = content.spellings.moves.get(toId(name.text)) ?? '';
    return { line, text: phrase.text, move, level: level ? parseInt(level.text, 10) : 1 };
  };
  const before = lines.flatMap((line) =>
    (line.value ? quantitiesOf(line.value) : []).map((one) => read(line, one)),
  );
  const missing = [...wanted];
  const take = (fits: (lesson: Lesson) => boolean): Lesson | undefined => {
    const rank = missing.findIndex(fits);
    return rank < 0 ? undefined : missing.splice(rank, 1)[0];
  };
  const kept = new Set(before.filter((entry) => take((lesson) => sameLesson(lesson, entry))));
  const after = before.flatMap((entry): WrittenLesson[] => {
    if (kept.has(entry)) return [entry];
    const lesson = take(({ move }) => move === entry.move) ?? take(({ level }) => level === entry.level);
    return lesson ? [{ ...lesson, line: entry.line, text: spell(lesson) }] : [];
  });
  for (const lesson of missing) {
    const rank = after.findLastIndex(({ level }) => level <= lesson.level) + 1;
    const line = (after[rank - 1] ?? after[0])?.line ?? lines[0];
    if (line) after.splice(rank, 0, { ...lesson, line, text: spell(lesson) });
  }
  const valueOf = (entries: readonly WrittenLesson[], line: SectionLine): string =>
    entries.flatMap((entry) => (entry.line === line ? [entry.text] : [])).join(', ');
  return lines
    .filter((line) => valueOf(before, line) !== valueOf(after, line))
    .map((line) => [line, valueOf(after, line) || undefined]);
}
