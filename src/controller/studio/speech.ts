import type { MenuEntry } from '../../model/menu/MenuModel';
import type { StudioWord } from '../../model/menu/studio';
import type { SectionLine } from '../../model/pack/sections/readSections';
import { spellingOf } from '../../model/pack/sections/spelling';
import type { TextChange } from '../../model/studio/Edit';
import { textOf } from '../../model/studio/edits/text';
import { field } from './forms';
import type { FormSection } from './FormSection';
import type { StudioMenus } from './StudioMenus';
import { openWriting } from './writing';

const SPOKEN = ['say', 'narrate', 'ask', 'choice'];
/** These part a trainer's lines, and are only shown. */
const TURNS = ['duel', 'afterwards'];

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

/** A line that a text editor has reworded meanwhile is refused once, and replaced only if the author confirms again. */
function editLine(line: SectionLine, section: FormSection, menus: StudioMenus): void {
  const rank = section.lines.indexOf(line);
  let was = textOf(line);
  openWriting({ title: { word: 'line' }, form: 'line', text: was }, menus, (text) => {
    const { now } = section;
    const kin = [...now.lines.slice(rank, rank + 1), ...now.lines].filter(
      ({ key }) => key.text === line.key.text,
    );
    const same = kin.find((one) => textOf(one) === was);
    if (!same) {
      if (kin[0] && kin[0] === now.lines[rank]) was = textOf(kin[0]);
      menus.act({ type: 'refuse', cause: 'changedOutside' });
      return menus.studio.refusal;
    }
    const removals = withTwin(same, now).map((one) => now.change(one, undefined));
    return now.write(...(text ? [now.change(same, text)] : removals.toReversed()));
  });
}

function addChallenge(text: string, section: FormSection): readonly TextChange[] {
  return [section.add('say', text, section.linesWith('duel')[0] ?? section.linesWith('afterwards')[0])];
}

/** With no `duel` line, the duel comes last, so one is written. */
function addLastWords(text: string, section: FormSection): readonly TextChange[] {
  const [afterwards] = section.linesWith('afterwards');
  const duel = section.linesWith('duel').length > 0 ? [] : [section.add('duel', undefined, afterwards)];
  const added = [...duel, section.add('say', text, afterwards)];
  // Each goes in at the same rank, and so above the one before.
  return afterwards ? added.toReversed() : added;
}

/** Every line of a script that the player reads, then the ways to add one. The rest of the script stays as it is. */
export function speechFields(
  section: FormSection,
  isTrainer: boolean,
  menus: StudioMenus,
): readonly MenuEntry[] {
  const entryOf = (line: SectionLine): readonly MenuEntry[] => {
    const verb = [...SPOKEN, ...(isTrainer ? TURNS : [])].find((key) =>
      section.linesWith(key).includes(line),
    );
    if (!verb) return [];
    const suffix = line.key.text.replace(/^[^.]*/, '');
    const name = { en: verb + suffix, fr: spellingOf(verb, 'fr') + suffix };
    const choose = SPOKEN.includes(verb) ? () => editLine(line, section, menus) : undefined;
    return [{ label: { kind: 'field', name, value: textOf(line), isLine: true }, choose }];
  };
  const adder = (word: StudioWord, add: typeof addChallenge): MenuEntry =>
    field(word, () =>
      openWriting({ title: { word: 'line' }, form: 'line', text: '' }, menus, (text) =>
        text ? section.write(...add(text, section.now)) : undefined,
      ),
    );
  const adders = isTrainer
    ? [adder('addChallenge', addChallenge), adder('addLastWords', addLastWords)]
    : [adder('addLine', (text, now) => [now.add('say', text)])];
  return [...section.lines.flatMap(entryOf), ...adders];
}
