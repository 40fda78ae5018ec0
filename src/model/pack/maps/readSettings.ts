import { SETTINGS, WALL_STYLES, type Ground, type OwnSetting, type Setting } from '../../content/terrain';
import type { PackLayer } from '../PackLayer';
import { overlook, type Report } from '../Problem';
import { complaints, hint } from '../sections/complaints';
import { keysOf } from '../sections/Fields';
import { toSlug, type Phrase } from '../sections/Phrase';
import { oneOf, type Reader } from '../sections/values';
import { recognise, suggest } from '../sections/vocabulary';
import { COLOUR_NAMES, readColour, readTint } from '../story/readLight';
import { buildTable, mergeTable, NAMING } from '../tables/mergeTable';
import { mapComplaints } from './complaints';

const SCHEMA = {
  ...NAMING,
  ...keysOf('value', ['like', 'ground', 'light', 'backdrop', 'music']),
  walls: 'list',
} as const;

/** The game's own: one for each built-in setting, and those of the adventure's places. */
// prettier-ignore
const BACKDROPS = [
  ...SETTINGS, 'marsh', 'orchard', 'ochre', 'lavender', 'weather-station', 'auction-room', 'roundhouse', 'distillery',
  'cellar', 'tunnel', 'sorting-hall', 'clockworks', 'ferry',
];

/** What a map's `setting` stands for. */
export interface SettingChoice {
  readonly setting: Setting;
  readonly ownSetting?: OwnSetting;
  /** What a full stop is, when it is not the built-in setting's own. */
  readonly plain?: Ground;
}

interface Known {
  readonly ground: Reader<Ground>;
  readonly tune: Reader<string>;
  readonly pictures: ReadonlySet<string>;
}

/** A built-in setting, a style, a picture of the pack's or a colour. */
function readWall(phrase: Phrase, { pictures }: Known, report: Report): OwnSetting['walls'] {
  const { text, place } = phrase;
  if (pictures.has(`tiles/${toSlug(text)}`)) return { tiles: toSlug(text) };
  const like = recognise(text, SETTINGS);
  if (like) return { like };
  const style = recognise(text, WALL_STYLES);
  if (style) return { like: 'indoor', style };
  const colour = readColour(phrase, text.startsWith('#') ? report : overlook);
  if (colour ?? text.startsWith('#')) return { colour };
  const help = hint(suggest(text, [...SETTINGS, ...WALL_STYLES, ...COLOUR_NAMES]));
  return void report(place, mapComplaints.unknownWalls(text, toSlug(text), help));
}

function readBackdrop({ text, place }: Phrase, { pictures }: Known, report: Report): string | undefined {
  const name = toSlug(text.replace(/\.png$/i, ''));
  const known =
    pictures.has(`backdrops/${name}`) || BACKDROPS.includes(name) ? name : recognise(text, SETTINGS);
  return (
    known ??
    void report(place, mapComplaints.unknownBackdrop(text, name, hint(suggest(text, BACKDROPS), SETTINGS)))
  );
}

/** Gives the reader of a map's `setting`. A section that has a built-in setting's name changes that one. */
export function readSettings(
  layers: readonly PackLayer[],
  known: Known,
  report: Report,
): Reader<SettingChoice> {
  const table = mergeTable(layers, 'settings', SCHEMA, report);
  const { byId, names } = buildTable(table, 'word', ({ id, fields }): SettingChoice => {
    const given = new Set<'colour' | 'look'>();
    const walls = fields.list('walls', (phrase) => {
      const wall = readWall(phrase, known, report);
      if (!wall) return undefined;
      const part = 'colour' in wall ? 'colour' : 'look';
      if (given.has(part)) report(phrase.place, mapComplaints.secondWalls(phrase.text));
      given.add(part);
      return wall;
    });
    const namesake = known.pictures.has(`backdrops/${toSlug(id)}`) ? toSlug(id) : undefined;
    const plain = fields.read('ground', known.ground);
    return {
      setting: fields.read('like', oneOf(SETTINGS)) ?? recognise(id, SETTINGS) ?? 'meadow',
      plain,
      ownSetting: {
        id,
        ground: plain?.signs,
        walls: walls.length > 0 ? walls.reduce((all, one) => ({ ...all, ...one })) : undefined,
        light: fields.read('light', readTint),
        backdrop: fields.read('backdrop', (phrase) => readBackdrop(phrase, known, report)) ?? namesake,
        music: fields.read('music', known.tune),
      },
    };
  });
  return ({ text, place }, complain) => {
    const setting = recognise(text, SETTINGS);
    const changed = setting && [...byId].find(([id]) => recognise(id, SETTINGS) === setting)?.[1];
    const choice = names.find(text) ?? changed ?? (setting && { setting });
    const near = (): string | undefined => names.nearest(text) ?? suggest(text, SETTINGS);
    return (
      choice ??
      void complain(place, complaints.unknown('word', text, hint(near(), [...SETTINGS, ...byId.keys()])))
    );
  };
}
