import { inLanguage, type Translated } from '../../model/content/Text';
import type { EntryLabel } from '../../model/menu/pages';
import { listed, sentences } from './counting';
import { noteOn, type TraitNote } from './traits';
import type { Voice } from './Voice';

const en = {
  yours: (level: number, hp: number) => `Yours is level ${level}, with ${hp}\u00a0HP.`,
  knows: (moves: string) => `It knows ${moves}.`,
  gone: 'You once had one in your care.',
};

// A species may be of either gender, or of none that the pack gives, so no word agrees with it.
const fr: typeof en = {
  yours: (level, hp) => `À tes côtés\u00a0: niveau\u00a0${level}, ${hp}\u00a0PV.`,
  knows: (moves) => `Connaît ${moves}.`,
  gone: 'Cette espèce a déjà été à tes côtés.',
};

const CATALOGUE_WORDS: Translated<typeof en> = { en, fr };

/** What the pack says of a species or, as a classic pack says nothing, what the player's own is like. */
export function describeCatch(
  { species, owned }: Extract<EntryLabel, { kind: 'species' }>,
  { language }: Voice,
): string {
  const words = CATALOGUE_WORDS[language];
  const about = inLanguage(species?.about ?? '', language);
  if (about) return about;
  if (owned?.level === undefined) return words.gone;
  const moves = listed(...owned.moves.map(({ move }) => inLanguage(move.name, language)));
  return sentences(words.yours(owned.level, owned.maxHp), moves && words.knows(moves));
}

/** A species' ability, once one has been caught. */
export function speciesNotes(
  { species, known }: Extract<EntryLabel, { kind: 'species' }>,
  voice: Voice,
): readonly TraitNote[] {
  const ability = known === 'caught' && species?.ability && voice.content.traits.get(species.ability);
  return ability ? [noteOn('ability', ability, voice)] : [];
}
