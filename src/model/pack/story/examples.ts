import type { Translated } from '../../content/Text';

/** What a line that cannot be read should look like. */
export const EXAMPLES = {
  walk: { en: 'walk = A to Y', fr: 'marcher = A vers Y' },
  heroWalk: { en: 'walk = hero to X', fr: 'marcher = héros vers X' },
  face: { en: 'face = A left', fr: 'regarder = A gauche' },
  effect: { en: 'effect = smoke on A', fr: 'effet = fumée sur A' },
  rename: { en: 'rename = Mulotin to Biscuit', fr: 'renommer = Mulotin en Biscuit' },
  level: { en: 'level = Mulotin 20', fr: 'niveau = Mulotin 20' },
  teach: { en: 'teach = Nap to Mulotin', fr: 'enseigner = Sieste à Mulotin' },
  forget: { en: 'forget = Nap from Mulotin', fr: 'oublier = Sieste à Mulotin' },
  take: { en: 'take = Mulotin', fr: 'prendre = Mulotin' },
  duel: { en: 'duel = rival, may lose', fr: 'duel = rival, peut perdre' },
  has: { en: 'has Potion', fr: 'possède Potion' },
  hasLevel: { en: 'has Mulotin 20', fr: 'possède Mulotin 20' },
  beaten: { en: 'beaten B', fr: 'battu B' },
  caught: { en: 'caught 5', fr: 'attrapé 5' },
  won: { en: 'won', fr: 'gagné' },
  comparison: { en: 'shells >= 3', fr: 'coquillages >= 3' },
  joined: { en: 'night and (gate open or has Potion)', fr: 'nuit et (porte ouverte ou possède Potion)' },
} as const satisfies Record<string, Translated>;
