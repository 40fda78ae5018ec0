import type { MenuEntry } from '../../model/menu/MenuModel';
import type { StudioWord } from '../../model/menu/studio';
import type { SectionLine } from '../../model/pack/sections/readSections';
import { textOf } from '../../model/studio/edits/text';
import { field } from './forms';
import type { FormSection } from './FormSection';
import type { StudioMenus } from './StudioMenus';
import { openWriting } from './writing';

const SPOKEN = ['say', 'narrate', 'ask', 'choice'];

/** A line and its translation, which go together. The nth French line of a run goes with the nth English one. */
function withTwin(line: SectionLine, { lines }: FormSection): readonly SectionLine[] {
  const [verb, language] = line.key.text.toLowerCase().split('.');
  const isKin = (other: SectionLine | undefined): boolean =>
    other?.key.text.toLowerCase().startsWith(`${verb}.`) === true;
  if (language === undefined) return [line];
  let [first, end] = [lines.indexOf(line), lines.indexOf(line)];
  while (isKin(lines[first - 1])) first--;
  while (isKin(lines[end])) end++;
  const run = lines.slice(first, end);
  const alike = run.filter(({ key }) => key.text.toLowerCase().endsWith(`.${language}`));
  const twin = run.filter((other) => !alike.includes(other))[alike.indexOf(line)];
  return run.filter((other) => other === line || other === twin);
}

/** Every line of a script that the player reads, then the ways to add one. The rest of the script stays as it is. */
export function speechFields(
  section: FormSection,
  isTrainer: boolean,
  menus: StudioMenus,
): readonly MenuEntry[] {
  const spoken = new Set(SPOKEN.flatMap((key) => section.linesWith(key)));
  const entryOf = (line: SectionLine): MenuEntry => {
    const rewrite = (text: string): void =>
      text
        ? section.write(section.change(line, text))
        : section.write(
            ...withTwin(line, section)
              .toReversed()
              .map((one) => section.change(one, undefined)),
          );
    return {
      label: { kind: 'field', name: line.key.text, value: textOf(line) },
      choose: () => openWriting({ word: 'line' }, textOf(line), menus, rewrite),
    };
  };
  const adder = (word: StudioWord, add: (text: string) => void): MenuEntry =>
    field(word, () => openWriting({ word: 'line' }, '', menus, (text) => text && add(text)));
  const lines = section.lines.filter((line) => spoken.has(line)).map(entryOf);
  if (!isTrainer) return [...lines, adder('addLine', (text) => section.write(section.add('say', text)))];
  const [duel] = section.linesWith('duel');
  const [afterwards] = section.linesWith('afterwards');
  // With no `duel` line, the duel comes last. Each line goes in at the same rank, and so above the one before.
  const addLastWords = (text: string): void => {
    const added = [
      ...(duel ? [] : [section.add('duel', undefined, afterwards)]),
      section.add('say', text, afterwards),
    ];
    section.write(...(afterwards ? added.toReversed() : added));
  };
  return [
    ...lines,
    adder('addChallenge', (text) => section.write(section.add('say', text, duel ?? afterwards))),
    adder('addLastWords', addLastWords),
  ];
}
