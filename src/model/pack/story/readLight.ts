import type { Tint } from '../../content/staging';
import { complaints, hint } from '../sections/complaints';
import { slice, withoutFinalComma } from '../sections/Phrase';
import { percent, type Reader } from '../sections/values';
import { recognise, suggest } from '../sections/vocabulary';
import { tableComplaints } from '../tables/complaints';

export const NAMED_COLOURS = {
  ...{
    black: '#000000',
    white: '#ffffff',
    grey: '#808890',
    red: '#d83828',
    orange: '#f08828',
    yellow: '#f8d840',
  },
  ...{ green: '#40b058', blue: '#3060d0', purple: '#8848c0', pink: '#f088b8', brown: '#885830' },
} as const;
export const COLOUR_NAMES = Object.keys(NAMED_COLOURS) as readonly (keyof typeof NAMED_COLOURS)[];
const USUAL_STRENGTH = 40;

/** `#6fd0c8`, or a name such as `blue`. */
export const readColour: Reader<string> = ({ text, place }, report) => {
  const name = recognise(text, COLOUR_NAMES);
  const digits = /^#?([\da-f]{6})$/i.exec(text)?.[1];
  if (name ?? digits) return name ? NAMED_COLOURS[name] : `#${digits?.toLowerCase()}`;
  const help = hint(suggest(text, COLOUR_NAMES), COLOUR_NAMES);
  report(
    place,
    /[#\d]/.test(text) ? tableComplaints.badColour(text) : complaints.unknown('word', text, help),
  );
  return undefined;
};

/** `blue`, or `#203060 70 %`. */
export const readTint: Reader<Tint> = (phrase, report) => {
  const gap = phrase.text.search(/\s[\d.,-]|$/);
  const [name, share] = [withoutFinalComma(slice(phrase, 0, gap)), slice(phrase, gap)];
  const colour = readColour(name, report);
  const strength = share.text === '' ? USUAL_STRENGTH : percent()(share, report);
  return colour === undefined || strength === undefined ? undefined : { colour, strength };
};
