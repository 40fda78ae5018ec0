import { toId } from '../../content/Text';
import { TUNE_LIMITS, type Metre, type TunePart, type Score } from '../../content/Tune';
import { nearest } from '../nearest';
import type { SourceFile } from '../PackFolder';
import type { Report } from '../Problem';
import { complaints, hint } from '../sections/complaints';
import { Fields } from '../sections/Fields';
import { listOf, splitFirst, wordsOf, type Phrase } from '../sections/Phrase';
import { readSections, type Section } from '../sections/readSections';
import { readKind } from '../sections/titles';
import { whole, yesOrNo, type Reader } from '../sections/values';
import { tuneComplaints } from './complaints';
import { readPart } from './readPart';

const HEADER = { tempo: 'value', metre: 'value', loop: 'value', intro: 'list', order: 'list' } as const;
const TEMPO = { slowest: 30, usual: 110, fastest: 240 } as const;
const COMMON_TIME: Metre = { stepsPerBar: 8, stepsPerBeat: 2 };

type Header = Fields<keyof typeof HEADER>;
type Named = Section & { readonly name: Phrase };

const metre: Reader<Metre> = ({ text, place }, report) => {
  const [, crotchets, quavers] = /^(?:([2-7]) ?\/ ?4|([3-9]|1[0-2]) ?\/ ?8)$/.exec(text) ?? [];
  if (crotchets) return { stepsPerBar: Number(crotchets) * 2, stepsPerBeat: 2 };
  if (quavers) return { stepsPerBar: Number(quavers), stepsPerBeat: Number(quavers) % 3 === 0 ? 3 : 2 };
  return void report(place, tuneComplaints.badMetre(text));
};

function sortSections(
  sections: readonly Section[],
  report: Report,
): [Section | undefined, Map<string, Named>] {
  let header: Section | undefined;
  const parts = new Map<string, Named>();
  for (const section of sections) {
    const { title } = section;
    const [word, name] = splitFirst(title);
    const kind = readKind(word, ['tune', 'part'], report);
    if (!kind) continue;
    const twin = kind === 'tune' ? header : parts.get(toId(name.text));
    if (twin) report(title.place, complaints.duplicateSection(title.text, twin.title.place.line));
    else if (kind === 'tune') header = section;
    else if (/[\s,;]/.test(name.text)) report(name.place, complaints.shape(`[${word.text} A]`));
    else if (parts.size < TUNE_LIMITS.parts) parts.set(toId(name.text), { ...section, name });
    else report(title.place, complaints.tooMany(TUNE_LIMITS.parts));
  }
  return [header, parts];
}

/** The ids of the parts that a key lists, between commas or spaces. */
function readOrder(
  header: Header,
  key: 'intro' | 'order',
  parts: Map<string, Named>,
  report: Report,
): string[] {
  const words = header
    .list(key, (phrase) => phrase)
    .flatMap(listOf)
    .flatMap(wordsOf);
  const excess = words[TUNE_LIMITS.parts];
  if (excess) report(excess.place, complaints.tooMany(TUNE_LIMITS.parts));
  const names = [...parts.values()].map(({ name }) => name.text);
  return words.slice(0, TUNE_LIMITS.parts).map(({ text, place }) => {
    if (!parts.has(toId(text)))
      report(place, tuneComplaints.unknownPart(text, hint(nearest(text, names), names)));
    return toId(text);
  });
}

function isHeard({ voices, drums }: TunePart): boolean {
  return drums.length > 0 || voices.some(({ notes }) => notes.length > 0);
}

/** Gives nothing only after it has reported an error. */
export function readScore(source: SourceFile, tell: Report): Score | undefined {
  let isSound = true;
  const report: Report = (place, complaint) => {
    isSound &&= complaint.severity !== 'error';
    tell(place, complaint);
  };
  const top = { pack: source.pack, file: source.file, line: 1, column: 1 };
  const [head, sections] = sortSections(readSections(source, report), report);
  const header: Header = new Fields(head?.title ?? { text: 'tune', place: top }, HEADER, report);
  if (head) header.add(head);
  const tempo = header.read('tempo', whole(TEMPO.slowest, TEMPO.fastest)) ?? TEMPO.usual;
  const loops = header.read('loop', yesOrNo) ?? true;
  // Under a metre that could not be read, every bar would be called wrong.
  const time = header.read('metre', metre) ?? (isSound ? COMMON_TIME : undefined);
  const parts = new Map(
    [...sections].map(([id, section]) => [id, readPart(section, time?.stepsPerBar, report)]),
  );
  const intro = readOrder(header, 'intro', sections, report);
  const order = header.written('order')
    ? readOrder(header, 'order', sections, report)
    : [...parts.keys()].filter((id) => !intro.includes(id));
  const partsOf = (ids: readonly string[]): TunePart[] => ids.flatMap((id) => parts.get(id) ?? []);
  if (isSound && !partsOf(order).some(isHeard)) report(top, tuneComplaints.silent());
  if (!isSound || !time) return undefined;
  for (const [id, { name }] of sections) {
    if (![...intro, ...order].includes(id)) report(name.place, tuneComplaints.unusedPart(name.text));
  }
  return { ...time, tempo, loops, intro: partsOf(intro), body: partsOf(order) };
}
