// `walk` and `face`, and the marks that they and `effect` name.
import { isInside } from '../../content/GameMap';
import type { Verb } from '../../content/Script';
import {
  HERO,
  PACES,
  RELATIVE_HEADINGS,
  type Actor,
  type SceneTarget,
  type Turn,
  type Walk,
} from '../../content/staging';
import { toId, type Translated } from '../../content/Text';
import { DIRECTIONS } from '../../geometry';
import { LIMITS } from '../../storage/limits';
import { mapComplaints } from '../maps/complaints';
import { SIDES } from '../maps/joinEdges';
import { isMark } from '../maps/legend';
import type { Report } from '../Problem';
import { complaints, hint } from '../sections/complaints';
import { listOf, splitFirst, splitLast, wordsOf, type Phrase } from '../sections/Phrase';
import { decimal, whole } from '../sections/values';
import { recognise, spells, suggest } from '../sections/vocabulary';
import { storyComplaints } from './complaints';
import { EXAMPLES } from './examples';
import type { Venue } from './Scope';

const PACE_NAMES = Object.keys(PACES) as readonly (keyof typeof PACES)[];
const HEADINGS = [...DIRECTIONS, ...RELATIVE_HEADINGS];
const LARGEST_CAST = 100;
/** As in `en arrière` and `left 3 steps`. */
const FILLERS = ['en', 'de', 'step', 'steps', 'cell', 'cells', 'pas', 'case', 'cases'];
const readSpeed = decimal(1, 20);

function isHero({ text }: Phrase): boolean {
  return spells(text, HERO) || spells(text, 'player');
}

function headingOf<Heading extends string>(text: string, headings: readonly Heading[]): Heading | undefined {
  return recognise(SIDES.find(([side]) => spells(text, side))?.[1] ?? text, headings);
}

/** Blanks the article of `the hero`, and keeps the comma of `vitesse 2,5` from ending an entry. No column moves. */
function entriesOf(value: Phrase): Phrase[] {
  const text = value.text
    .replace(/\b(the|le)(?= (h[eé]ros?|player|joueur)\b)/gi, (article) => ' '.repeat(article.length))
    .replace(/(?<=(speed|vitesse) \d{1,2}),(?=\d)/gi, '.');
  return listOf({ ...value, text });
}

/** Tells of a person called by their name and not by their mark. */
function refusesName({ text, place }: Phrase, { draft }: Venue, report: Report): boolean {
  const named = draft?.sections.find(
    ({ fields, mark }) =>
      isMark(mark.text) && fields.versions('name').some((name) => toId(name.text) === toId(text)),
  );
  if (named) report(place, storyComplaints.nameForMark(text, named.mark.text));
  return named !== undefined;
}

/** A word that is no mark is most likely one of these, misspelt. */
function strayWord(
  { text, place }: Phrase,
  words: readonly string[],
  example: Translated,
  report: Report,
): undefined {
  const near = suggest(text, words);
  report(place, near ? complaints.unknown('word', text, hint(near)) : complaints.shape(example));
}

/** `hero`, a mark, or a cell such as `12 7`. */
export function readTarget(
  phrase: Phrase,
  venue: Venue,
  example: Translated,
  report: Report,
): SceneTarget | undefined {
  if (isHero(phrase)) return HERO;
  const mark = phrase.text.toUpperCase();
  const [, x, y] = /^(\d{1,4}) +(\d{1,4})$/.exec(phrase.text) ?? [];
  if (x === undefined && !isMark(mark))
    return refusesName(phrase, venue, report)
      ? undefined
      : strayWord(phrase, [HERO, ...DIRECTIONS], example, report);
  const { draft } = venue;
  if (!draft) return void report(phrase.place, storyComplaints.unknownVenue(phrase.text));
  const { id, grid, sections } = draft;
  if (!grid.sound) return undefined;
  if (x !== undefined) {
    const cell = { x: Number(x), y: Number(y) };
    return isInside(grid, cell)
      ? { cells: [cell] }
      : void report(phrase.place, mapComplaints.blocked(id, cell));
  }
  const cells = grid.marks.get(mark);
  // A mark that has a section and no cell is told at that section.
  if (!cells && !sections.some((section) => section.mark.text === mark))
    report(phrase.place, mapComplaints.noSuchMark(id, mark, [...grid.marks.keys()].sort()));
  return cells && { mark, cells };
}

/** Whether a mark has few enough cells for someone to walk, or an effect to play, on each. */
export function isFewEnough(target: SceneTarget, { text, place }: Phrase, report: Report): boolean {
  const isFew = target === HERO || target.cells.length <= LARGEST_CAST;
  if (!isFew) report(place, storyComplaints.castTooLarge(text, LARGEST_CAST));
  return isFew;
}

function readActor(phrase: Phrase, venue: Venue, example: Translated, report: Report): Actor | undefined {
  if (!isHero(phrase) && !isMark(phrase.text.toUpperCase()))
    return refusesName(phrase, venue, report) ? undefined : strayWord(phrase, [HERO], example, report);
  const target = readTarget(phrase, venue, example, report);
  if (target === HERO || !target) return target;
  const isSomebody = venue.draft?.sections.some(
    ({ kind, mark }) => mark.text === target.mark && (kind === 'person' || kind === 'trainer'),
  );
  if (!isSomebody && venue.draft?.complete) report(phrase.place, storyComplaints.nobodyThere(phrase.text));
  return isFewEnough(target, phrase, report) ? target.mark : undefined;
}

function withoutTo(phrase: Phrase): Phrase {
  const [first, rest] = splitFirst(phrase);
  return rest.text !== '' && spells(first.text, 'to') ? rest : phrase;
}

/** Splits off a final `fast` or `speed 3`. */
function splitPace(phrase: Phrase, report: Report): [rest: Phrase, pace?: number] {
  const [before, last] = splitLast(phrase);
  const name = recognise(last.text, PACE_NAMES);
  if (name) return [before, PACES[name]];
  const [rest, word] = splitLast(before);
  return spells(word.text, 'speed') ? [rest, readSpeed(last, report) ?? PACES.normal] : [phrase];
}

/** `A to Y`, `A left 3` or `A 3 left`. */
function readWalk(phrase: Phrase, pace: number, venue: Venue, report: Report): Walk | undefined {
  const example = EXAMPLES.walk;
  const [first, way] = splitFirst(phrase);
  if (way.text === '') return strayWord(phrase, PACE_NAMES, example, report);
  const who = readActor(first, venue, example, report);
  if (who === undefined) return undefined;
  const words = wordsOf(withoutTo(way)).filter(({ text }) => !FILLERS.some((word) => spells(text, word)));
  const [direction] = words.flatMap(({ text }) => headingOf(text, HEADINGS) ?? []);
  if (who !== HERO && RELATIVE_HEADINGS.some((heading) => heading === direction))
    return void report(way.place, storyComplaints.heroAloneWalksBack(who));
  if (direction && words.length <= 2) {
    const count = words.find(({ text }) => headingOf(text, HEADINGS) !== direction);
    const cells = count ? whole(1, LIMITS.mapSide)(count, report) : 1;
    return cells === undefined ? undefined : { who, pace, direction, cells };
  }
  const [link, goal] = splitFirst(way);
  if (!spells(link.text, 'to') || goal.text === '')
    return strayWord(link, ['to', ...HEADINGS], example, report);
  const [place, extra] = splitLast(goal);
  if (place.text !== '' && !/^\d/.test(extra.text)) return strayWord(extra, PACE_NAMES, example, report);
  const to = readTarget(goal, venue, example, report);
  if (to === HERO && who === HERO) return void report(goal.place, complaints.shape(EXAMPLES.heroWalk));
  return to && { who, pace, to };
}

/** The entries of one line set off together. A pace that stands alone is for all of them. */
export function readWalks(value: Phrase, venue: Venue, report: Report): Verb[] {
  const entries = entriesOf(value).map((entry) => splitPace(entry, report));
  const shared = entries.find(([rest]) => rest.text === '')?.[1] ?? PACES.normal;
  const written = entries.filter(([rest]) => rest.text !== '');
  if (written.length === 0) report(value.place, complaints.shape(EXAMPLES.walk));
  const walks: Walk[] = [];
  for (const [rest, pace = shared] of written) {
    // As in `A left 2, up 1`.
    const goesOn = headingOf(splitFirst(rest)[0].text, HEADINGS) && walks.at(-1);
    const walk = goesOn ?? readWalk(rest, pace, venue, report);
    if (walk && walks.some(({ who }) => who === walk.who))
      report(rest.place, storyComplaints.walksTwice(walk.who));
    else if (walk) walks.push(walk);
  }
  const namesNoMark = walks.every((walk) => walk.who === HERO && 'direction' in walk);
  return [{ type: 'walk', walks, map: namesNoMark ? undefined : venue.map }];
}

/** `A left`, `A hero` or `hero to A`. */
export function readTurns(value: Phrase, venue: Venue, report: Report): Verb[] {
  const example = EXAMPLES.face;
  const turns = entriesOf(value).flatMap((entry): Turn[] => {
    const [first, rest] = splitFirst(entry);
    if (rest.text === '') {
      report(entry.place, complaints.shape(example));
      return [];
    }
    const who = readActor(first, venue, example, report);
    const way = withoutTo(rest);
    const toward = headingOf(way.text, DIRECTIONS) ?? (who && readTarget(way, venue, example, report));
    return who && toward ? [{ who, toward }] : [];
  });
  const namesNoMark = turns.every(({ who, toward }) => who === HERO && typeof toward === 'string');
  return [{ type: 'face', turns, map: namesNoMark ? undefined : venue.map }];
}
