import { lastLineOf, type PackDocument } from '../../pack/PackDocument';
import type { SectionLine } from '../../pack/sections/readSections';
import { spellingOf } from '../../pack/sections/spelling';
import { EditRefused, type TextChange } from '../Edit';
import type { OpenFiles } from '../OpenFiles';

/** Their values are words of the format, and not names or texts. */
const WORD_KEYS = ['facing', 'movement', 'setting', 'skill', 'hidden', 'goal'];

export function spelt(key: string, value: string | undefined, document: PackDocument): string | undefined {
  return value !== undefined && WORD_KEYS.includes(key) ? spellingOf(value, document.language) : value;
}

/** As it is typed, with what may look like a comment. */
export function textOf({ value, uncut }: SectionLine): string {
  return (uncut ?? value)?.text ?? '';
}

export function write(files: OpenFiles, change: TextChange): void {
  const { file, title, rank = 0 } = change;
  const document = files.open(file);
  const isName = 'table' in file && file.table !== 'pack';
  const section = document.find(title, rank, isName);
  switch (change.type) {
    case 'setValue':
      return document.setValue(title, change.key, spelt(change.key, change.value, document), rank, isName);
    case 'removeSection':
      return document.removeSection(title, rank, isName);
    case 'setLine': {
      const line = section?.lines[change.line];
      if (!line || textOf(line) !== change.was) throw new EditRefused('changedOutside');
      return document.setLine(line, change.value);
    }
    case 'addLine': {
      const text = document.lineOf(change.key, change.value);
      if (!section) return document.addSection(title, [text], isName);
      const above =
        change.before === undefined ? section : { ...section, lines: section.lines.slice(0, change.before) };
      return document.insert(lastLineOf(above), [text]);
    }
  }
}
