import type { Moment } from '../../content/Trait';
import { complaints, hint } from '../sections/complaints';
import type { Reader } from '../sections/values';
import { recognise, spells, suggest } from '../sections/vocabulary';
import { traitComplaints } from './complaints';

const MOMENTS = {
  'coming in': 'entry',
  turn: 'turnStart',
  hitting: 'hitting',
  'being hit': 'hit',
  immunity: 'immunity',
  status: 'status',
  knockout: 'knockout',
  fainting: 'fainting',
  leaving: 'leaving',
} as const satisfies Record<string, Moment>;
const WORDS = Object.keys(MOMENTS) as (keyof typeof MOMENTS)[];
const CHOICES = {
  en: WORDS.join(', '),
  fr: 'entrée, tour, coup porté, coup reçu, immunité, statut, K.-O. infligé, K.-O. subi, sortie',
};

export function momentNamed(text: string): Moment | undefined {
  const word = recognise(text, WORDS);
  return word && MOMENTS[word];
}

export const readMoment: Reader<Moment> = ({ text, place }, report) => {
  const moment = momentNamed(text);
  if (moment) return moment;
  const near = suggest(text, WORDS);
  if (spells(text, 'hit')) report(place, traitComplaints.vagueMoment());
  else
    report(
      place,
      near ? complaints.unknown('word', text, hint(near)) : traitComplaints.unknownMoment(text, CHOICES),
    );
  return undefined;
};
