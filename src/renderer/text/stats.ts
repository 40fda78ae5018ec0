import { STATS, type Stat, type Stats } from '../../model/content/tables';
import type { Translated } from '../../model/content/Text';

export const STAT_NAMES: Translated<Readonly<Record<Stat, string>>> = {
  en: {
    attack: 'Attack',
    defence: 'Defence',
    speed: 'Speed',
    specialAttack: 'Special attack',
    specialDefence: 'Special defence',
  },
  fr: {
    attack: 'Attaque',
    defence: 'Défense',
    speed: 'Vitesse',
    specialAttack: 'Attaque spéciale',
    specialDefence: 'Défense spéciale',
  },
};

/** For a table's column. */
export const SHORT_STAT_NAMES: typeof STAT_NAMES = {
  en: { ...STAT_NAMES.en, specialAttack: 'Sp. att.', specialDefence: 'Sp. def.' },
  fr: { ...STAT_NAMES.fr, specialAttack: 'Att. spé.', specialDefence: 'Déf. spé.' },
};

/** Beside its twin, a special stat needs no more of a name. */
export const SPECIAL_SHORT: Translated<string> = { en: 'Sp.', fr: 'Spé.' };

/** Each stat with its figure. The special ones show only where a creature has its own. */
export function statsShown(stats: Stats): readonly (readonly [Stat, number])[] {
  return STATS.flatMap((stat) => {
    const value = stats[stat];
    return value === undefined ? [] : [[stat, value] as const];
  });
}
