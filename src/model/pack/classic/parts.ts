import type { Place } from '../../content/Place';
import type { CreatureSpec, Move, Stack } from '../../content/tables';
import { toId } from '../../content/Text';
import type { SourceFile } from '../PackFolder';
import type { Report } from '../Problem';
import { isKnownItem, readAttack, readCreature, readStack } from './belongings';
import { classicComplaints } from './classicComplaints';
import { likelierThanAttack, possibleOwnerWords } from './doubts';
import { readEntries, spacedThousands, type ClassicEntry } from './entries';
import { valueOf } from './numbers';
import { speciesStart, type Vocabulary } from './Vocabulary';
import { joinWords } from './words';

type Meaning =
  | { readonly kind: 'owner' }
  | { readonly kind: 'creature'; readonly creature: CreatureSpec }
  | { readonly kind: 'item'; readonly stack: Stack }
  /** Reported already. It might have been anything, so nothing around it is blamed for its absence. */
  | { readonly kind: 'mistake' };

export type RecordPart = Meaning & { readonly name: string; readonly place: Place };

const NUMBERS = { owner: 0, attack: 3 } as const;

/** The owners, creatures and items of a file, in order. `owned` is false where there are no owners. */
export function readParts(
  source: SourceFile,
  owned: boolean,
  known: Vocabulary,
  report: Report,
): readonly RecordPart[] {
  const entries = readEntries(source, owned, known, report);
  const reader = new PartReader(entries, owned, known, report);
  for (const [at, entry] of entries.entries()) reader.read(entry, entries[at + 1]);
  return reader.parts;
}

class PartReader {
  readonly parts: RecordPart[] = [];
  private readonly attackNames: ReadonlySet<string>;
  /** Those that do not open their line, and so are attacks beyond doubt. */
  private readonly innerAttackNames: ReadonlySet<string>;
  private moves: Move[] = [];
  /** Whether each attack of the last creature is on that creature's line. */
  private attacksShareLine = false;
  /** The last one in which an owner stood alone. */
  private ownedParagraph = -1;

  constructor(
    entries: readonly ClassicEntry[],
    private readonly owned: boolean,
    private readonly known: Vocabulary,
    private readonly report: Report,
  ) {
    const attacks = entries.filter(({ numbers }) => numbers.length === NUMBERS.attack);
    this.attackNames = new Set(attacks.map(({ words }) => toId(joinWords(words))));
    const inner = attacks.filter(({ opensLine }) => !opensLine);
    this.innerAttackNames = new Set(inner.map(({ words }) => toId(joinWords(words))));
  }

  read(entry: ClassicEntry, next: ClassicEntry | undefined): void {
    const count = entry.numbers.length;
    if (entry.broken) this.add(entry, { kind: 'mistake' });
    else if (count === NUMBERS.owner) this.readOwner(entry, next);
    else if (count === NUMBERS.attack) this.readAttack(entry, next);
    else if (next?.numbers.length === NUMBERS.attack) this.readCreature(entry, next);
    else this.readItem(entry, next);
  }

  private readOwner(entry: ClassicEntry, next: ClassicEntry | undefined): void {
    const isSpecies = this.known.species.find(joinWords(entry.words)) !== undefined;
    const beforeAttack = next?.numbers.length === NUMBERS.attack && (isSpecies || !entry.alone);
    if (!this.owned || beforeAttack) {
      this.report(entry.words[0].place, classicComplaints.noNumbers(joinWords(entry.words)));
      return this.add(entry, { kind: 'mistake' });
    }
    const [{ place, quoted }] = entry.words;
    if (!entry.opensLine && next?.opensLine && !next.broken && !quoted && this.parts.at(-1)?.kind !== 'owner')
      this.report(place, classicComplaints.ownerAtLineEnd(joinWords(entry.words)));
    if (entry.alone) this.ownedParagraph = entry.paragraph;
    this.add(entry, { kind: 'owner' });
  }

  private readAttack(entry: ClassicEntry, next: ClassicEntry | undefined): void {
    const [last, name, [{ place }]] = [this.parts.at(-1), joinWords(entry.words), entry.words];
    const [min = 0, max = 0] = entry.numbers.map(valueOf);
    const thousands = min > max ? spacedThousands(entry) : undefined;
    if (thousands ?? (last?.kind !== 'creature' && last?.kind !== 'mistake')) {
      const numbered = `${name} ${entry.numbers[0]?.text}`;
      this.report(
        place,
        thousands
          ? classicComplaints.spacedNumber(name, thousands)
          : classicComplaints.strayAttack(name, numbered),
      );
      return this.add(entry, { kind: 'mistake' });
    }
    if (last?.kind === 'creature') this.queryAttack(entry, next);
    this.attacksShareLine &&= !entry.opensLine;
    this.moves.push(readAttack(entry, this.report));
  }

  private queryAttack(entry: ClassicEntry, next: ClassicEntry | undefined): void {
    const [name, [{ place }]] = [joinWords(entry.words), entry.words];
    const standsOut = this.attacksShareLine && place.column === 1 && !this.innerAttackNames.has(toId(name));
    const nextAttack = next?.numbers.length === NUMBERS.attack ? next : undefined;
    const likelier = likelierThanAttack(entry, standsOut, nextAttack, this.known);
    const numbered = `${name} ${entry.numbers[0]?.text}`;
    if (likelier) this.report(place, classicComplaints.readAsAttack(name, likelier, numbered));
  }

  private readCreature(entry: ClassicEntry, next: ClassicEntry): void {
    const split = this.ownerWords(entry);
    const words = entry.words.slice(split);
    const [name, { place }] = [joinWords(words), words[0] ?? entry.words[0]];
    const unknown = this.known.species.find(name) === undefined;
    if (split > 0) {
      const owner = joinWords(entry.words.slice(0, split));
      this.parts.push({ kind: 'owner', name: owner, place: entry.words[0].place });
      if (unknown)
        this.report(place, classicComplaints.guessedSplit(owner, name, this.known.species.nearest(name)));
    } else if (unknown && this.parts.at(-1)?.kind === 'creature' && this.isAttackName(name)) {
      this.report(place, classicComplaints.attackAsCreature(name));
    } else if (unknown && this.owned) this.queryOwner(entry);
    this.attacksShareLine = !next.opensLine;
    const moves: Move[] = [];
    const creature = readCreature(entry, name, moves, this.known, this.report);
    this.parts.push({ kind: 'creature', creature, name, place });
    this.moves = moves;
  }

  private queryOwner(entry: ClassicEntry): void {
    const [last, { words }] = [this.parts.at(-1), entry];
    // With no owner above it has an error of its own, and with one on its line it needs no other.
    if (!last || (last.kind === 'owner' && !entry.opensLine)) return;
    const split = possibleOwnerWords(entry, this.known);
    const title = last.kind === 'owner' ? last.name : undefined;
    if (split > 0)
      this.report(
        words[0].place,
        classicComplaints.ownerInName(joinWords(words), joinWords(words.slice(0, split)), title),
      );
  }

  private readItem(entry: ClassicEntry, next: ClassicEntry | undefined): void {
    const name = joinWords(entry.words);
    const listed = isKnownItem(name, this.known);
    const species = joinWords(entry.words.slice(this.ownerWords(entry)));
    // Either this is a creature and the faulty line below is its attack, or the next run will tell.
    if (!listed && next?.broken) return this.add(entry, { kind: 'mistake' });
    if (!listed && this.known.species.find(species) !== undefined) {
      const short = next?.numbers.length === 2 && !next.opensLine ? joinWords(next.words) : undefined;
      this.report(entry.words[0].place, classicComplaints.noAttack(species, short));
      return this.add(entry, { kind: 'mistake' });
    }
    const last = this.parts.at(-1);
    // What follows a creature with no attack, on its line, is that attack short of a number.
    if (!listed && last?.kind === 'mistake' && !entry.opensLine) return this.add(entry, { kind: 'mistake' });
    this.add(entry, { kind: 'item', stack: readStack(entry, this.known, this.report) });
  }

  private isAttackName(name: string): boolean {
    return this.attackNames.has(toId(name)) || this.known.moves.find(name) !== undefined;
  }

  /** How many of the entry's first words name an owner, as in `Le roi des belges Pikachu 9 18`. */
  private ownerWords({ words, opensLine, spacesOnly, paragraph }: ClassicEntry): number {
    if (!this.owned || !opensLine || !spacesOnly || paragraph === this.ownedParagraph) return 0;
    const start = speciesStart(words, this.known);
    if (start !== undefined) return start;
    // An owner who still has no creature gets this one, even across a blank line.
    if (this.parts.at(-1)?.kind !== 'owner') return words.length - 1;
    this.ownedParagraph = paragraph;
    return 0;
  }

  private add({ words }: ClassicEntry, meaning: Meaning): void {
    if (meaning.kind === 'mistake') this.moves = [];
    this.parts.push({ ...meaning, name: joinWords(words), place: words[0].place });
  }
}
