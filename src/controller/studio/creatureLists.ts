// A trainer's team, the first team and a wild list are all lines of entries between commas. A form changes one
// entry, and leaves the others as they are written.
import type { MenuEntry, Page } from '../../model/menu/MenuModel';
import type { StudioWord } from '../../model/menu/studio';
import { quantitiesOf, type Phrase } from '../../model/pack/sections/Phrase';
import type { SectionLine } from '../../model/pack/sections/readSections';
import type { SectionAddress } from '../../model/studio/Edit';
import { readListed, writeListed, type ListedCreature } from '../../model/studio/listedCreature';
import { dial, field, formPage } from './forms';
import { FormSection } from './FormSection';
import { chooseSpecies, swatchOf } from './galleries';
import type { StudioMenus } from './StudioMenus';

const LEVELS = [1, 100] as const;
const WEIGHTS = [1, 100] as const;
export const USUAL_LEVEL = 5;
const USUAL_WILD_LEVELS = '2-4';
const KEYS = { team: 'team', firstTeam: 'give', wild: 'creatures' } as const;

type ListKind = keyof typeof KEYS & StudioWord;

interface ListEntry {
  readonly line: SectionLine;
  readonly phrase: Phrase;
  /** Absent for what is no creature, such as the coins of a `give`. */
  readonly creature?: ListedCreature;
}

function entriesIn(section: FormSection, kind: ListKind, menus: StudioMenus): readonly ListEntry[] {
  const { species } = menus.studio.draft.pack.names;
  return section
    .linesWith(KEYS[kind])
    .flatMap((line) => (line.value ? quantitiesOf(line.value).map((phrase) => ({ line, phrase })) : []))
    .map((entry) => ({ ...entry, creature: readListed(entry.phrase.text, species) }));
}

/** With no text, the entry goes, and one comma with it. */
function replace(section: FormSection, { line, phrase }: ListEntry, text?: string): void {
  const whole = line.value?.text ?? '';
  const start = phrase.place.column - (line.value?.place.column ?? 0);
  const [before, after] = [whole.slice(0, start), whole.slice(start + phrase.text.length)];
  const without = before ? before.replace(/\s*[,;]\s*$/, '') + after : after.replace(/^\s*[,;]\s*/, '');
  section.write(section.change(line, text === undefined ? without || undefined : before + text + after));
}

function creaturePage(address: SectionAddress, kind: ListKind, rank: number, menus: StudioMenus): Page {
  const fields = (): readonly MenuEntry[] => {
    const section = new FormSection(address, menus);
    const entries = entriesIn(section, kind, menus);
    const entry = entries[rank];
    if (!entry) return [];
    const remove = field('remove', () => {
      menus.menu.close();
      if (kind === 'wild' && entries.length === 1) section.write({ ...address, type: 'removeSection' });
      else replace(section, entry);
    });
    const { creature } = entry;
    if (!creature) return [remove];
    const { species, level, topLevel, weight } = creature;
    const set = (change: Partial<ListedCreature>): void =>
      replace(section, entry, writeListed({ ...creature, ...change }));
    const range = [
      dial('topLevel', topLevel, [level, LEVELS[1]], (value) => set({ topLevel: value }), menus),
      dial('weight', weight, WEIGHTS, (value) => set({ weight: value }), menus),
    ];
    return [
      field('species', () => chooseSpecies(menus, (name) => set({ name }), species), {
        value: species.name,
        picture: swatchOf(species),
      }),
      dial(
        'level',
        level,
        LEVELS,
        (value) => set({ level: value, topLevel: kind === 'wild' ? topLevel : value }),
        menus,
      ),
      ...(kind === 'wild' ? range : []),
      remove,
    ];
  };
  return formPage({ word: kind }, fields, menus);
}

export function creatureListPage(address: SectionAddress, kind: ListKind, menus: StudioMenus): Page {
  const fields = (): readonly MenuEntry[] => {
    const section = new FormSection(address, menus);
    const entries = entriesIn(section, kind, menus);
    const add = (name: string): void => {
      const text = `${name} ${kind === 'wild' ? USUAL_WILD_LEVELS : USUAL_LEVEL}`;
      const last = entries.findLast(({ creature }) => creature);
      if (last) replace(section, last, `${last.phrase.text}, ${text}`);
      else section.write(section.add(KEYS[kind], text));
    };
    const rows = entries.map(({ phrase, creature }, rank): MenuEntry => ({
      label: { kind: 'field', name: phrase.text, picture: creature && swatchOf(creature.species) },
      choose: () => menus.menu.open(creaturePage(address, kind, rank, menus)),
    }));
    const hasChance = kind === 'wild' && entries.length > 0;
    return [
      ...rows,
      field('addCreature', () => chooseSpecies(menus, add)),
      ...(hasChance ? [chanceDial(section, menus)] : []),
    ];
  };
  return formPage({ word: kind }, fields, menus);
}

function chanceDial(section: FormSection, menus: StudioMenus): MenuEntry {
  const { studio } = menus;
  const line = section.lines[0]?.key.place.line ?? 0;
  const above = studio.sheet.map.wilds.filter(({ place }) => place.line < line);
  const [list] = above.toSorted((one, other) => other.place.line - one.place.line);
  const chance = Math.round(list?.chance ?? studio.draft.pack.content.rules.encounterChance);
  return dial(
    'chance',
    chance,
    [0, 100],
    (value) => section.set('chance', `${value} %`),
    menus,
    `${chance} %`,
  );
}
