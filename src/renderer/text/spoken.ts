import { inLanguage, type Translated } from '../../model/content/Text';
import type { DuelScene, FighterScene } from '../../model/scenes';
import { counted, listed, sentences } from './counting';
import { statusName } from './duel';
import { MENU_WORDS } from './menuWords';
import type { Voice } from './Voice';

/** What only a screen reader gets. */
const en = {
  yours: 'Yours',
  theirs: 'Opponent',
  hp: (hp: number, most: number) => `${hp} of ${most} HP`,
  reserves: counted('en', 'other standing', 'others standing'),
  rank: (rank: number, total: number) => `${rank} of ${total}`,
  unavailable: 'Unavailable',
  empty: 'The list is empty.',
  backOnMap: 'Back on the map.',
  howToLook: (key: string) =>
    `Press ${key} to hear what is around you and walk there. In a menu or a duel, it repeats where things stand.`,
};

const fr: typeof en = {
  yours: 'Ta créature',
  theirs: 'Adversaire',
  hp: (hp, most) => `${hp} PV sur ${most}`,
  reserves: counted('fr', 'autre debout', 'autres debout'),
  rank: (rank, total) => `${rank} sur ${total}`,
  unavailable: 'Indisponible',
  empty: 'La liste est vide.',
  backOnMap: 'Retour sur la carte.',
  howToLook: (key) =>
    `Appuie sur ${key} pour entendre ce qui t’entoure et t’y rendre. Dans un menu ou un duel, cette touche redit où tu en es.`,
};

export const SPOKEN_WORDS: Translated<typeof en> = { en, fr };

function describeFighter({ creature, standing, member }: FighterScene, voice: Voice): string {
  const { language } = voice;
  const words = MENU_WORDS[language];
  const { name, level, hp, maxHp, status } = creature;
  const reserves = standing.filter((isStanding, rank) => isStanding && rank !== member).length;
  return listed(
    inLanguage(name, language),
    level !== undefined && `${words.level} ${level}`,
    SPOKEN_WORDS[language].hp(hp, maxHp),
    status && `${statusName(status.id, voice)} (${words.turns(status.turns)})`,
    reserves > 0 && SPOKEN_WORDS[language].reserves(reserves),
  );
}

/** What the two boxes of a duel show. */
export function describeFighters({ player, foe }: DuelScene, voice: Voice): string {
  const { pair } = MENU_WORDS[voice.language];
  const { yours, theirs } = SPOKEN_WORDS[voice.language];
  return sentences(pair(yours, describeFighter(player, voice)), pair(theirs, describeFighter(foe, voice)));
}
