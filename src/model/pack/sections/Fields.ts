import type { Language, Text } from '../../content/Text';
import type { Report } from '../Problem';
import { sheetComplaints } from '../spreadsheets/complaints';
import { isInSheet } from '../spreadsheets/sheetFiles';
import { complaints } from './complaints';
import { checkEntry, readEntries, type KeyedLine } from './entries';
import { quantitiesOf, type Phrase } from './Phrase';
import type { Section } from './readSections';
import type { Reader } from './values';
import { spells } from './vocabulary';

/**
 * A `text` may be given per language, and a `list` may go on over several lines with the same key. `none` removes
 * a key, but is one of the answers to a `choice`.
 */
export type Schema<Key extends string> = Readonly<Record<Key, 'value' | 'choice' | 'text' | 'list'>>;

/** A run of a schema's keys that are all of one form. */
export function keysOf<Key extends string, Form extends string>(
  form: Form,
  keys: readonly Key[],
): Record<Key, Form> {
  return Object.fromEntries(keys.map((key) => [key, form])) as Record<Key, Form>;
}

/** The keys of one section, and of the sections that mods lay over it. */
export class Fields<Key extends string> {
  private readonly given = new Map<Key, readonly KeyedLine[]>();
  private hasSkipped = false;
  /** A forgotten title repeats every key of the section above, so only the first is told. */
  private hasTwins = false;

  constructor(
    readonly title: Phrase,
    private readonly schema: Schema<Key>,
    private readonly report: Report,
  ) {}

  /** Lays a section's keys over those already held, and hands back its lines that start with a verb. */
  add<Verb extends string>(
    { lines }: Pick<Section, 'lines'>,
    verbs: readonly Verb[] = [],
  ): KeyedLine<Verb>[] {
    const keys = Object.keys(this.schema) as Key[];
    const entries = readEntries<Key | Verb>(lines, [...keys, ...verbs], this.report);
    const isOwn = ({ key }: KeyedLine): boolean => Object.hasOwn(this.schema, key);
    this.lay(entries.filter(isOwn) as KeyedLine<Key>[], entries.length === lines.length);
    return entries.filter((entry) => !isOwn(entry)) as KeyedLine<Verb>[];
  }

  /** Lays lines whose keys are known already. `isWhole` is false if a line beside them had none. */
  lay(lines: readonly KeyedLine<Key>[], isWhole: boolean): void {
    const own = new Map<Key, KeyedLine[]>();
    this.hasSkipped ||= !isWhole;
    for (const line of lines) this.keep(line, own);
    for (const [key, entries] of own) {
      const oneLanguageOnly = entries.every(({ language }) => language !== undefined);
      this.given.set(key, oneLanguageOnly ? [...entries, ...(this.given.get(key) ?? [])] : entries);
    }
  }

  /** Where the key was last given, unless that was as `none`. */
  written(key: Key): Phrase | undefined {
    return this.entries(key)[0]?.written;
  }

  /** Where the key's value was last given, even as `none`. */
  lastValue(key: Key): Phrase | undefined {
    return this.given.get(key)?.[0]?.value;
  }

  /** Whether every line had a key. If not, a key that seems to be missing may be that line. */
  get understood(): boolean {
    return !this.hasSkipped;
  }

  require(key: Key): void {
    if (this.written(key) || !this.understood) return;
    const { text, place } = this.title;
    this.report(place, (isInSheet(place) ? sheetComplaints.missingCell : complaints.missingKey)(text, key));
  }

  /** Any of the `others` will do as well. */
  dependsOn(key: Key, needed: Key, ...others: readonly Key[]): void {
    const written = this.written(key);
    if (!written || [needed, ...others].some((one) => this.written(one)) || !this.understood) return;
    this.report(written.place, complaints.idleKey(written.text, needed));
  }

  read<T>(key: Key, read: Reader<T>): T | undefined {
    const [entry] = this.entries(key);
    return entry && !entry.faulty ? read(entry.value, this.report) : undefined;
  }

  list<T>(key: Key, read: Reader<T>): T[] {
    return this.entries(key)
      .flatMap(({ value, faulty }) => (faulty ? [] : quantitiesOf(value)))
      .flatMap((phrase) => read(phrase, this.report) ?? []);
  }

  /** The text in each of the languages that it was given in. */
  versions(key: Key): Phrase[] {
    return this.entries(key).map(({ value }) => value);
  }

  /** Where the text that serves for a language was written. */
  versionIn(key: Key, wanted: Language): Phrase | undefined {
    const entries = this.entries(key);
    const given = (language?: Language): KeyedLine | undefined =>
      entries.find((entry) => entry.language === language);
    return (given(wanted) ?? given())?.value;
  }

  /** `plain` serves, as a plain key does, for a language that is missing. */
  text(key: Key): Text | undefined;
  text(key: Key, plain: string): Text;
  text(key: Key, plain?: string): Text | undefined {
    return this.textWith(key, ({ text }) => text, plain);
  }

  /** The same, with each version passed through `read`. */
  textWith(key: Key, read: (version: Phrase) => string, plain?: string): Text | undefined {
    const entries = this.entries(key).map(({ language, value }) => ({ language, text: read(value) }));
    const version = (wanted?: Language): string | undefined =>
      entries.find(({ language }) => language === wanted)?.text;
    const shared = version() ?? plain ?? entries[0]?.text;
    if (shared === undefined) return undefined;
    const [fr, en] = [version('fr') ?? shared, version('en') ?? shared];
    return fr === en ? fr : { fr, en };
  }

  private entries(key: Key): readonly KeyedLine[] {
    const entries = this.given.get(key) ?? [];
    const [first] = entries;
    const cleared =
      first &&
      entries.length === 1 &&
      !['text', 'choice'].includes(this.schema[key]) &&
      spells(first.value.text, 'none');
    return cleared ? [] : entries;
  }

  private keep(unchecked: KeyedLine<Key>, own: Map<Key, KeyedLine[]>): void {
    const kind = this.schema[unchecked.key];
    const entry = checkEntry(unchecked, { text: kind === 'text', value: true }, this.report);
    const earlier = own.get(entry.key) ?? [];
    const twin = kind === 'list' ? undefined : earlier.find(({ language }) => language === entry.language);
    if (!twin) earlier.push(entry);
    else if (!entry.faulty && !twin.faulty && !this.hasTwins) {
      this.hasTwins = true;
      this.report(entry.written.place, complaints.duplicateKey(entry.written.text, twin.written.place.line));
    }
    own.set(entry.key, earlier);
  }
}
