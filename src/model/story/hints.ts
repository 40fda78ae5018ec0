import type { Translated } from '../content/Text';

/** What the rules say for themselves, where no pack has a line. */
export const HINTS = {
  noCreature: {
    fr: "Tu n'as aucune créature pour te battre. Reviens quand tu en auras une.",
    en: 'You have no creature to fight with. Come back when you have one.',
  },
  lastHealthy: {
    fr: 'Tu ne peux pas te séparer de ta dernière créature en état de se battre.',
    en: 'You cannot part with your last creature that can fight.',
  },
  whichCreature: { fr: 'Quelle créature ?', en: 'Which creature?' },
  nothingShows: { fr: 'Aucune créature ne se montre.', en: 'No creature shows up.' },
  standInFront: {
    fr: 'Tu veux un duel ? Viens devant moi, sur la case juste en dessous.',
    en: 'You want a duel? Come and stand in front of me, on the cell just below.',
  },
} as const satisfies Record<string, Translated>;
