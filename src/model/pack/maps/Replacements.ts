// A mod that replaces a map or the opening script may take away something that its base's other files still name:
// a base grows after its mods are written. The mod's author cannot mend those files, so such a line is no error. It
// is read again as its own author knew the game, and if it was right then, the mod's file gets one warning.
import type { Place } from '../../content/Place';
import { toId } from '../../content/Text';
import { topOf, type SourceFile } from '../PackFolder';
import type { PackLayer } from '../PackLayer';
import { overlook, type Complaint, type Report } from '../Problem';
import { toSlug, type Phrase } from '../sections/Phrase';
import type { StartSection } from '../settings/readPackFiles';
import type { PackStack } from '../stacks/PackStack';
import { Counters } from '../story/Counters';
import { declareNames } from '../story/declareNames';
import { Flags } from '../story/Flags';
import type { ScriptLine } from '../story/verbs';
import type { TableNames } from '../tables/TableNames';
import { Atlas } from './Atlas';
import { draftMap, scriptLinesOf, type Draft } from './draftMap';
import { replacementComplaints, type Loss } from './replacementComplaints';

/** A version of a map or of the opening script that is no longer played. */
interface Former {
  readonly pack: string;
  /** Where the version that is played begins. */
  readonly successor: Place;
  readonly flags: Flags;
  readonly counters: Counters;
}

export interface FormerMap extends Former {
  readonly draft: Draft;
  /** Of this map alone. */
  readonly atlas: Atlas;
}

function formerOf(pack: string, successor: Place, lines: readonly ScriptLine[]): Former {
  const declared = { flags: new Flags(), counters: new Counters() };
  declareNames(lines, declared);
  return { pack, successor, ...declared };
}

/** Replaced maps are only drafted once a line names something that is missing. */
export class Replacements {
  /** Each map's files, from `base` up. */
  private readonly versions = new Map<string, SourceFile[]>();
  private readonly drafted = new Map<SourceFile, FormerMap>();
  private readonly mapsByReader = new Map<string, readonly FormerMap[]>();
  private readonly openings: readonly Former[];
  /** A base's region has a rule of its own: what no longer fits is left out. */
  private readonly regions: readonly SourceFile[];
  private readonly told = new Set<string>();

  constructor(
    layers: readonly PackLayer[],
    { scripts }: Pick<StartSection, 'scripts'>,
    private readonly stack: PackStack,
    private readonly names: TableNames,
    private readonly report: Report,
  ) {
    for (const [name, source] of layers.flatMap(({ maps }) => [...maps]))
      this.versions.set(toSlug(name), [...(this.versions.get(toSlug(name)) ?? []), source]);
    this.regions = layers.flatMap(({ tables }) => tables.get('region') ?? []);
    const played = scripts.at(-1)?.place;
    this.openings = played ? scripts.map(({ place, lines }) => formerOf(place.pack, played, lines)) : [];
  }

  /** The maps as the author of a line knew them, where another pack has replaced them since. */
  mapsKnownAt(place: Place): readonly FormerMap[] {
    if (this.isInRegion(place)) return [];
    const { pack } = place;
    const known =
      this.mapsByReader.get(pack) ??
      [...this.versions].flatMap(([id, sources]) => {
        const [source, played] = [this.outdated(sources, pack), sources.at(-1)];
        return source && played ? [this.draft(id, source, played)] : [];
      });
    this.mapsByReader.set(pack, known);
    return known;
  }

  /** Whether only a replaced script set this flag. If so, that is told. */
  excusesFlag({ text, place }: Phrase): boolean {
    const former = this.scriptsKnownAt(place).find(({ flags }) => flags.isRaised(text));
    if (former) this.tell(former, `flag ${text}`, place, (loss) => replacementComplaints.flag(text, loss));
    return former !== undefined;
  }

  /** Likewise for a counter. */
  excusesCounter({ text, place }: Phrase): boolean {
    const former = this.scriptsKnownAt(place).find(({ counters }) => counters.find(text));
    if (former)
      this.tell(former, `counter ${text}`, place, (loss) => replacementComplaints.counter(text, loss));
    return former !== undefined;
  }

  /** Once for each thing, however many lines name it. */
  tell({ pack, successor }: Former, thing: string, user: Place, complain: (loss: Loss) => Complaint): void {
    const key = [successor.pack, successor.file, toId(thing)].join('\n');
    if (!this.told.has(key)) this.report(successor, complain({ base: pack, user }));
    this.told.add(key);
  }

  private isInRegion(place: Place): boolean {
    return this.regions.some(({ pack, file }) => pack === place.pack && file === place.file);
  }

  private scriptsKnownAt(place: Place): readonly Former[] {
    const opening = !this.isInRegion(place) && this.outdated(this.openings, place.pack);
    return [...this.mapsKnownAt(place), ...(opening ? [opening] : [])];
  }

  /** The last version in `reader` or under it, unless that is the one played. */
  private outdated<Version extends { readonly pack: string }>(
    versions: readonly Version[],
    reader: string,
  ): Version | undefined {
    const known = versions.findLast(({ pack }) => pack === reader || this.stack.isBuiltOn(reader, pack));
    return known === versions.at(-1) ? undefined : known;
  }

  private draft(id: string, source: SourceFile, played: SourceFile): FormerMap {
    const known = this.drafted.get(source);
    if (known) return known;
    const draft = draftMap(id, source, this.names, overlook);
    const former = {
      ...formerOf(source.pack, topOf(played), scriptLinesOf(draft)),
      draft,
      atlas: new Atlas([draft]),
    };
    this.drafted.set(source, former);
    return former;
  }
}
