import type { Report } from '../Problem';
import type { Translated } from '../Text';
import { classicComplaints } from './classicComplaints';
import type { Token } from './tokens';

const LARGEST_NUMBER = 1_000_000;
/** A spreadsheet may write 5 as 5.0, and a word processor a minus sign as a dash. */
const WHOLE = /^([-+−–]?)(\d+)(?:\.0{1,2})?$/;
/** Meant as a number: a fraction, a number with its unit, or one with the letter O for a zero. */
const NEARLY = /^[-+−–]?(\d*\.\d+(E[-+]?\d+)?|\d[\dO]*(\.|%|PV|HP)?)$/i;

export function isNumber({ text }: Token): boolean {
  return NEARLY.test(text);
}

/** The token's value, or nothing once what is wrong with it has been reported. */
export function readNumber(
  token: Token,
  what: Translated,
  least: number,
  report: Report,
): number | undefined {
  const [, sign, digits] = WHOLE.exec(token.text) ?? [];
  const size = Number(digits);
  const value = sign === '' || sign === '+' || size === 0 ? size : -size;
  if (digits === undefined) report(token.place, classicComplaints.notWhole(what, token.text));
  else if (value < least) report(token.place, classicComplaints.tooSmall(what, least));
  else if (value > LARGEST_NUMBER) report(token.place, classicComplaints.tooBig(what, LARGEST_NUMBER));
  else return value;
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
