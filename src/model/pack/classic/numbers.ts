import type { Translated } from '../../content/Text';
import type { Report } from '../Problem';
import { asThousands, GROUPED, plainNumeral } from '../reading/numerals';
import type { Phrase } from '../sections/Phrase';
import { classicComplaints } from './classicComplaints';

const LARGEST_NUMBER = 1_000_000;
/** Also what was meant as one: a fraction, a number with its unit, or with the letter O for a zero. */
const NUMBER = new RegExp(
  `^[-+]?(\\d*\\.\\d+(E[-+]\\d+)?|\\d+E[-+]\\d+|(${GROUPED}|\\d[\\dO]*)([.,]\\d+){0,3}(\\.|%|PV|HP)?)$`,
  'i',
);
const UNUSUAL = /[‐-―−０-９]/;

/** A word processor writes a minus sign as a dash, and an Asian keyboard has wide digits. */
function plain(text: string): string {
  return UNUSUAL.test(text) ? plainNumeral(text.normalize('NFKC')) : text;
}

export function isNumber({ text }: Phrase): boolean {
  return NUMBER.test(plain(text));
}

/** A spreadsheet may write 50 as 50.0, 50,0 or 5.0E+01. */
export function valueOf(token: Phrase): number {
  return isNumber(token) && !asThousands(token.text) ? Number(plainNumeral(plain(token.text))) : NaN;
}

/** The token's value, or nothing once what is wrong with it has been reported. */
export function readNumber(
  token: Phrase,
  what: Translated,
  least: number,
  report: Report,
): number | undefined {
  const [value, thousands] = [valueOf(token), asThousands(token.text)];
  if (thousands) report(token.place, classicComplaints.twoWayNumber(token.text, thousands));
  else if (value < least) report(token.place, classicComplaints.tooSmall(what, least));
  else if (value > LARGEST_NUMBER) report(token.place, classicComplaints.tooBig(what, LARGEST_NUMBER));
  else if (!Number.isInteger(value)) report(token.place, classicComplaints.notWhole(what, token.text));
  else return Math.abs(value);
  return undefined;
}

/** How messages call each number. */
export const FIELDS = {
  level: { en: 'The level', fr: 'Le niveau' },
  hp: { en: 'The number of HP', fr: 'Le nombre de PV' },
  min: { en: 'The minimum damage', fr: 'Le minimum de dégâts' },
  max: { en: 'The maximum damage', fr: 'Le maximum de dégâts' },
  charges: { en: 'The number of charges', fr: 'Le nombre de charges' },
  value: { en: 'The value', fr: 'La valeur' },
  count: { en: 'The count', fr: 'La quantité' },
  attack: { en: 'The attack', fr: 'L’attaque' },
  defence: { en: 'The defence', fr: 'La défense' },
  power: { en: 'The power', fr: 'La puissance' },
  turns: { en: 'The number of turns', fr: 'Le nombre de tours' },
  x: { en: 'x', fr: 'x' },
  y: { en: 'y', fr: 'y' },
  type: { en: 'The type', fr: 'Le type' },
  width: { en: 'The width', fr: 'La largeur' },
  height: { en: 'The height', fr: 'La hauteur' },
} as const satisfies Record<string, Translated>;
