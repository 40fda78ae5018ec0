import { inLanguage, toId, type Text, type Translated } from '../../model/content/Text';
import type { CreatureSource } from '../../model/creature/habitats';
import type { Cell } from '../../model/geometry';
import type { EntryLabel, PageSubject } from '../../model/menu/pages';
import { listed, sentences } from './counting';
import { ENTRY_WORDS } from './entryWords';
import type { Voice } from './Voice';

type PlaceLabel = Extract<EntryLabel, { kind: 'place' }>;
type HauntLabel = Extract<EntryLabel, { kind: 'haunt' }>;
type WildSource = Extract<CreatureSource, { type: 'wild' }>;

const en = {
  here: 'You are here',
  canTravel: 'Fast travel',
  /** Clockwise from the east. */
  bearings: ['east', 'south-east', 'south', 'south-west', 'west', 'north-west', 'north', 'north-east'].map(
    (way) => `to the ${way}`,
  ),
  whereIs: (name: string) => `Where to find ${name}`,
  notFound: 'Nobody knows where to find one.',
  hidden: 'Further afield',
  hiddenHelp: 'Somewhere that is not on your map yet.',
  nowhere: 'Another way',
  evolution: 'By evolution',
  wild: 'In the wild',
  fishing: 'By fishing',
  times: { day: 'by day', night: 'at night' },
  levels: (span: string) => `Lv.\u00a0${span}`,
  rare: 'rare',
  meeting: 'A special encounter',
  gift: 'A gift',
  start: 'Yours from the start',
  trade: (name: string) => `Traded for ${name}`,
  growth: (name: string) => `Grows from ${name}`,
  unseenForm: 'a creature that you have not met',
  atLevel: (level: number) => `at level\u00a0${level}`,
  withItem: (item: string) => `with: ${item}`,
};

const fr: typeof en = {
  here: 'Tu es ici',
  canTravel: 'Voyage rapide',
  bearings: [
    'à l’est',
    'au sud-est',
    'au sud',
    'au sud-ouest',
    'à l’ouest',
    'au nord-ouest',
    'au nord',
    'au nord-est',
  ],
  whereIs: (name) => `Où trouver ${name}`,
  notFound: 'Personne ne sait où en trouver.',
  hidden: 'Plus loin',
  hiddenHelp: 'Quelque part qui n’est pas encore sur ta carte.',
  nowhere: 'Autre moyen',
  evolution: 'Par évolution',
  wild: 'À l’état sauvage',
  fishing: 'À la pêche',
  times: { day: 'le jour', night: 'la nuit' },
  levels: (span) => `niv.\u00a0${span}`,
  rare: 'rare',
  meeting: 'Une rencontre à part',
  gift: 'En cadeau',
  start: 'À tes côtés dès le départ',
  trade: (name) => `En échange contre ${name}`,
  growth: (name) => `Évolue depuis ${name}`,
  unseenForm: 'une espèce inconnue',
  atLevel: (level) => `au niveau\u00a0${level}`,
  withItem: (item) => `avec\u00a0: ${item}`,
};

export const REGION_WORDS: Translated<typeof en> = { en, fr };

/** A list's name is in one language only, so the one that most packs have is translated. */
const FISHING = ['fishing', 'peche'];

export function describeRegionSubject(
  subject: Extract<PageSubject, { kind: 'region' | 'haunts' }>,
  { language, content }: Voice,
): string {
  if (subject.kind === 'haunts')
    return REGION_WORDS[language].whereIs(inLanguage(subject.look.name, language));
  return inLanguage(content.region?.name ?? ENTRY_WORDS[language].region, language);
}

function bearingOf(to: Cell, from: Cell, { language }: Voice): string | undefined {
  const eighths = Math.round((4 * Math.atan2(to.y - from.y, to.x - from.x)) / Math.PI);
  return REGION_WORDS[language].bearings.at(eighths);
}

export function placeDetails({ place, here }: PlaceLabel, voice: Voice): string {
  const words = REGION_WORDS[voice.language];
  return sentences(
    place === here ? words.here : here && bearingOf(place, here, voice),
    place.about && inLanguage(place.about, voice.language),
    place.landing && words.canTravel,
  );
}

export function nameHaunt({ where, name = '', sources }: HauntLabel, { language }: Voice): string {
  if (where === 'map') return inLanguage(name, language);
  const isGrowth = where === 'nowhere' && sources.every(({ type }) => type === 'growth');
  return REGION_WORDS[language][isGrowth ? 'evolution' : where];
}

/** One line for each way. */
export function hauntLines({ where, sources }: HauntLabel, voice: Voice): readonly string[] {
  if (where === 'hidden') return [REGION_WORDS[voice.language].hiddenHelp];
  return sources.flatMap((source) => {
    const twin = sources.find((other) => areDayAndNight(source, other));
    if (source.type !== 'wild' || twin?.type !== 'wild') return describeSource(source, voice);
    return source.time === 'day' ? describeAllDay(source, twin, voice) : [];
  });
}

/** Whether two ways differ by nothing but their hours and how rare they are. They then make one line. */
function areDayAndNight(one: CreatureSource, other: CreatureSource): boolean {
  if (one.type !== 'wild' || other.type !== 'wild' || !one.time || !other.time) return false;
  const keyOf = ({ list, grounds, levels }: WildSource): string => JSON.stringify([list, grounds, levels]);
  return one.time !== other.time && keyOf(one) === keyOf(other);
}

function describeAllDay(day: WildSource, night: WildSource, voice: Voice): string {
  const { rare, times } = REGION_WORDS[voice.language];
  return listed(
    describeSource({ ...day, time: undefined, isRare: day.isRare && night.isRare }, voice),
    day.isRare !== night.isRare && `${rare} ${day.isRare ? times.day : times.night}`,
  );
}

function describeSource(source: CreatureSource, { language }: Voice): string {
  const words = REGION_WORDS[language];
  const own = (text: Text): string => inLanguage(text, language);
  switch (source.type) {
    case 'wild': {
      const { list, grounds, time, levels, isRare } = source;
      const named =
        list && (FISHING.includes(toId(list)) ? words.fishing : list.charAt(0).toUpperCase() + list.slice(1));
      return listed(
        named ?? (listed(...grounds.map(own)) || words.wild),
        time && words.times[time],
        levels && words.levels([...new Set([levels.min, levels.max])].join('–')),
        isRare && words.rare,
      );
    }
    case 'trade':
      return words.trade(own(source.against));
    case 'growth':
      return listed(
        words.growth(source.from ? own(source.from) : words.unseenForm),
        source.level !== undefined && words.atLevel(source.level),
        source.item && words.withItem(own(source.item)),
      );
    default:
      return words[source.type];
  }
}
