// Where a species is written, and how a difference between two versions of it becomes changes to those lines alone.
import { ANATOMY_SLOTS, anatomyEntries, keyWord, type Anatomy } from '../../content/Anatomy';
import type { Species } from '../../content/tables';
import { inLanguage, toId, type Language, type Text } from '../../content/Text';
import { linesWith } from '../../pack/PackDocument';
import type { Names } from '../../pack/sections/Names';
import { toSlug } from '../../pack/sections/Phrase';
import type { Section, SectionLine } from '../../pack/sections/readSections';
import { spellingOf } from '../../pack/sections/spelling';
import type { SectionAddress, TextChange } from '../Edit';
import { textOf } from '../edits/text';
import { OpenFiles, type ReadPack } from '../OpenFiles';
import { rewriteLessons } from './rewriteLessons';
import { isNamedIn, originOf, type SpeciesOrigin } from './whereWritten';
import { BASE_STATS, lessonsOf, sameLesson, STAT_KEYS, type Lesson } from './Tweak';

export const LOOK_KEYS: readonly (keyof Anatomy)[] = [...ANATOMY_SLOTS, 'colours'];

const FILE = { table: 'species' } as const;

export class SpeciesSection {
  readonly origin: SpeciesOrigin;
  private readonly section: Section | undefined;
  private readonly address: SectionAddress;
  private readonly language: Language;

  /** `species` need not be in the pack yet. */
  constructor(
    readonly pack: ReadPack,
    private readonly species: Pick<Species, 'id' | 'name' | 'picture'>,
  ) {
    const { names } = pack;
    const { id, name } = species;
    const document = new OpenFiles(pack).open(FILE);
    this.language = document.language;
    // A mod may call an entry by any of its names.
    this.section = document.sections.find(({ title }) => names.species.find(title.text)?.id === id);
    const shown = inLanguage(name, this.language);
    const isTitle = (names.species.find(shown)?.id ?? toId(shown)) === id && !shown.includes(']');
    this.address = { file: FILE, title: this.section?.title.text ?? (isTitle ? shown : id) };
    this.origin = originOf(id, pack);
  }

  get isWritten(): boolean {
    return this.section !== undefined;
  }

  get hasLook(): boolean {
    return LOOK_KEYS.some((key) => this.linesWith(key).length > 0);
  }

  /** A picture of the pack's that has the species' own name shows whatever its parts are. */
  get hasOwnPicture(): boolean {
    return this.isPackPicture(toSlug(this.species.id));
  }

  isPackPicture(picture: string | undefined): boolean {
    return picture !== undefined && this.pack.names.pictures.has(`creatures/${picture}-front`);
  }

  /** With no `before`, all of it is written. */
  changes(before: Species | undefined, after: Species): readonly TextChange[] {
    const { content, names } = this.pack;
    const typesOf = ({ types }: Species): string =>
      types.map((id) => this.written(id, content.types, names.types)).join(', ');
    const abilityOf = ({ ability }: Species): string | undefined =>
      ability && this.written(ability, content.traits, names.traits);
    const changed = (
      key: string,
      valueIn: (species: Species) => string | undefined,
    ): readonly TextChange[] =>
      valueIn(after) === (before && valueIn(before)) ? [] : [this.set(key, valueIn(after))];
    const isRenamed = !before && inLanguage(after.name, this.language) !== this.address.title;
    const [rewritten, added] = this.lessonChanges(before, after);
    return [
      // These go by the ranks of lines, so they come before any line is removed.
      ...rewritten,
      ...(isRenamed ? [this.set('name', inLanguage(after.name, this.language))] : []),
      ...changed('types', typesOf),
      ...BASE_STATS.flatMap((stat) => changed(STAT_KEYS[stat], ({ base }) => base[stat]?.toString())),
      ...changed('ability', abilityOf),
      ...added,
      ...this.lookChanges(before, after),
    ];
  }

  /**
   * The title stays, since maps, saves and other packs go by it. Where a name is given per language, only the
   * author's changes. An old name that a file still uses is kept as another spelling.
   */
  renaming(name: string, language: Language): readonly TextChange[] {
    const old = inLanguage(this.species.name, language);
    const lines = this.linesWith('name');
    const isPerLanguage =
      typeof this.species.name !== 'string' || lines.some(({ key }) => key.text.includes('.'));
    const isKept = [name, this.address.title, this.species.id].some((one) => toId(one) === toId(old));
    const isUsed = !isKept && isNamedIn(this.pack, old, lines);
    const isTitle = !isPerLanguage && !this.origin.isInBase && name === this.address.title;
    return [
      this.setValue(isPerLanguage ? `name.${language}` : 'name', isTitle ? undefined : name),
      ...(isUsed ? [{ ...this.address, type: 'addLine', key: 'also', value: old } as const] : []),
    ];
  }

  removal(): readonly TextChange[] {
    return [{ ...this.address, type: 'removeSection' }];
  }

  /** An override that held nothing else goes with its lines. */
  removalOfLook(): readonly TextChange[] {
    const lines = LOOK_KEYS.flatMap((key) => this.linesWith(key));
    if (lines.length === this.section?.lines.length) return this.removal();
    return LOOK_KEYS.map((key) => this.setValue(key, undefined));
  }

  private lookChanges(before: Species | undefined, after: Species): readonly TextChange[] {
    const old = new Map(anatomyEntries(before?.anatomy ?? {}, this.language));
    const now = new Map(anatomyEntries(after.anatomy ?? {}, this.language));
    const changes = LOOK_KEYS.flatMap((key): TextChange[] => {
      const word = keyWord(key, this.language);
      const value = now.get(word);
      if (value === old.get(word)) return [];
      // The usual French for `back` is that of a step backwards.
      const isThere = this.linesWith(key).length > 0;
      return [isThere ? this.setValue(key, value) : { ...this.address, type: 'addLine', key: word, value }];
    });
    // A picture that is borrowed from the pack would hide the parts.
    const isHidden = changes.length > 0 && this.isPackPicture(after.picture);
    return isHidden ? [...changes, this.set('picture', undefined)] : changes;
  }

  private lessonChanges(
    before: Species | undefined,
    after: Species,
  ): readonly [rewritten: readonly TextChange[], added: readonly TextChange[]] {
    const { content, names } = this.pack;
    const [old, now] = [before ? lessonsOf(before, content) : [], lessonsOf(after, content)];
    const isIn = (lessons: readonly Lesson[]) => (lesson: Lesson) =>
      lessons.some((one) => sameLesson(one, lesson));
    if (old.every(isIn(now)) && now.every(isIn(old)) && old.length === now.length) return [[], []];
    const spell = ({ move, level }: Lesson): string => {
      const name = this.written(move, content.moves, names.moves);
      if (level === 1) return name;
      // `Blast 2` may be another move.
      return names.moves.find(`${name} ${level}`)
        ? `${name} ${spellingOf('level', this.language)} ${level}`
        : `${name} ${level}`;
    };
    const lines = this.linesWith('moves');
    if (lines.length === 0) return [[], [this.setValue('moves', now.map(spell).join(', '))]];
    const rewritten = rewriteLessons(lines, now, this.pack, spell).map(([line, value]): TextChange => {
      const rank = this.section?.lines.indexOf(line) ?? 0;
      return { ...this.address, type: 'setLine', line: rank, was: textOf(line), value };
    });
    return [rewritten.toReversed(), []];
  }

  /** Removing a line would bring a base's value back, so there `none` is written. */
  private set(key: string, value: string | undefined): TextChange {
    return this.setValue(
      key,
      value ?? (this.origin.isInBase ? spellingOf('none', this.language) : undefined),
    );
  }

  private setValue(key: string, value: string | undefined): TextChange {
    return { ...this.address, type: 'setValue', key, value };
  }

  private linesWith(key: string): readonly SectionLine[] {
    return this.section ? linesWith(key, this.section) : [];
  }

  /** An entry's name in the file's language, unless that would be read as something else. */
  private written<T extends { readonly name: Text }>(
    id: string,
    table: ReadonlyMap<string, T>,
    names: Names<T>,
  ): string {
    const entry = table.get(id);
    const name = inLanguage(entry?.name ?? id, this.language);
    return names.find(name) === entry && !/[,;()]/.test(name) ? name : id;
  }
}
