import {
  ANATOMY_SLOTS,
  COAT_COLOURS,
  colourWord,
  partsIn,
  partWord,
  type AnatomySlot,
  type CoatColour,
  type PartialAnatomy,
} from '../../content/Anatomy';
import { LANGUAGES, toId, type Language } from '../../content/Text';
import { nearest } from '../nearest';
import { error } from '../Problem';
import { complaints, hint } from '../sections/complaints';
import { keysOf, type Fields } from '../sections/Fields';
import type { Reader } from '../sections/values';
import { recognise } from '../sections/vocabulary';

export const ANATOMY_KEYS = {
  ...keysOf('value', ['body', 'build', 'head', 'eyes', 'mouth', 'pattern']),
  ...keysOf('choice', ['ears', 'crest', 'neck', 'back', 'tail']),
  colours: 'list',
} as const;

const MOST_COLOURS = 3;

const tooManyColours = error('colour-count', {
  en: 'A creature has three colours at most: its coat, its belly and its trim.',
  fr: 'Une créature a trois couleurs au plus : sa robe, son ventre et sa parure.',
});

function fold(word: string): string {
  return toId(word.replace(/[-_]/g, ' '));
}

/** One of the choices, in either language. A message lists them in its own. */
function choiceAmong<Choice extends string>(
  choices: readonly Choice[],
  wordFor: (choice: Choice, language: Language) => string,
): Reader<Choice> {
  const wordsIn = (language: Language): string[] => choices.map((choice) => wordFor(choice, language));
  return ({ text, place }, report) => {
    const typed = fold(text);
    const found = choices.find((choice) => fold(wordFor(choice, 'fr')) === typed) ?? recognise(text, choices);
    if (found) return found;
    const near = nearest(text, LANGUAGES.flatMap(wordsIn));
    const help = { en: hint(near, wordsIn('en')).en, fr: hint(near, wordsIn('fr')).fr };
    return void report(place, complaints.unknown('word', text, help));
  };
}

function partIn(slot: AnatomySlot): Reader<string> {
  return choiceAmong(partsIn(slot), (part, language) => partWord(slot, part, language));
}

/** Nothing for a species that says nothing of its look. */
export function readAnatomy<Other extends string>(
  fields: Fields<Other | keyof typeof ANATOMY_KEYS>,
): PartialAnatomy | undefined {
  const parts = ANATOMY_SLOTS.flatMap((slot) => {
    const part = fields.written(slot) && fields.read(slot, partIn(slot));
    return part ? [[slot, part] as const] : [];
  });
  let count = 0;
  const colours = fields.list('colours', (phrase, report): CoatColour | undefined => {
    if (++count <= MOST_COLOURS) return choiceAmong(COAT_COLOURS, colourWord)(phrase, report);
    if (count === MOST_COLOURS + 1) report(phrase.place, tooManyColours());
    return undefined;
  });
  if (parts.length + colours.length === 0) return undefined;
  return { ...Object.fromEntries(parts), ...(colours.length > 0 && { colours }) };
}
