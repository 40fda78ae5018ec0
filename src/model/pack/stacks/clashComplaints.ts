import type { Place } from '../../content/Place';
import type { Translated } from '../../content/Text';
import { folderOf } from '../PackFolder';
import { error, warning } from '../Problem';
import { citer, quote } from '../reading/quoting';
import type { Phrase } from '../sections/Phrase';

/** Two packs that are apart, by where each says its piece. The winner's place is that of the message. */
export interface Rivals {
  readonly loser: Place;
  readonly winner: Place;
}

function named(pack: string): Translated {
  return { en: quote(folderOf(pack)), fr: citer(folderOf(pack)) };
}

/** The other pack, with where to look in it. */
function located({ pack, file, line }: Place): Translated {
  const [{ en, fr }, where] = [named(pack), line > 1 ? `${file}:${line}` : file];
  return { en: `${en} (${where})`, fr: `${fr} (${where})` };
}

function sides({ loser, winner }: Rivals): { both: Translated; winner: Translated } {
  const [other, own] = [located(loser), named(winner.pack)];
  return { both: { en: `${other.en} and ${own.en}`, fr: `${other.fr} et ${own.fr}` }, winner: own };
}

function listed(words: readonly string[]): Translated {
  return { en: words.map(quote).join(', '), fr: words.map(citer).join(', ') };
}

const CLASH = 'base-clash';

/** What two bases may disagree on, when neither is built on the other. */
export const clashComplaints = {
  keys: warning(CLASH, (title: string, keys: readonly string[], rivals: Rivals) => {
    const [{ both, winner }, { en, fr }] = [sides(rivals), listed(keys)];
    return {
      en: `${both.en} disagree on ${en} in ${quote(`[${title}]`)}. ${winner.en} wins. To choose, write that yourself in the pack that names both.`,
      fr: `${both.fr} diffèrent sur ${fr} dans ${citer(`[${title}]`)}. ${winner.fr} l’emporte. Pour trancher, écrivez-le vous-même dans le pack qui les réunit.`,
    };
  }),
  chart: warning(CLASH, (attacker: string, defenders: readonly string[], rivals: Rivals) => {
    const [{ both, winner }, { en, fr }] = [sides(rivals), listed(defenders)];
    return {
      en: `${both.en} disagree on how strong ${quote(attacker)} is against ${en}. ${winner.en} wins. To choose, write that yourself in the pack that names both.`,
      fr: `${both.fr} diffèrent sur l’efficacité de ${citer(attacker)} contre ${fr}. ${winner.fr} l’emporte. Pour trancher, écrivez-le vous-même dans le pack qui les réunit.`,
    };
  }),
  blend: warning(CLASH, (title: string, rivals: Rivals) => {
    const { both, winner } = sides(rivals);
    return {
      en: `${both.en} each made a ${quote(`[${title}]`)} of their own, and the game mixes the keys of the two. ${winner.en} wins where both give one. Rename one, or write that section in the pack that names both.`,
      fr: `${both.fr} ont chacun créé leur ${citer(`[${title}]`)}, et le jeu mélange les clés des deux. ${winner.fr} l’emporte sur celles qu’ils ont en commun. Renommez l’un des deux, ou écrivez cette section dans le pack qui les réunit.`,
    };
  }),
  file: warning(CLASH, (file: string, rivals: Rivals) => {
    const { both, winner } = sides(rivals);
    return {
      en: `${both.en} each have their own ${quote(file)}. ${winner.en} wins, and the other is left out. To choose, copy one into the pack that names both.`,
      fr: `${both.fr} ont chacun leur ${citer(file)}. ${winner.fr} l’emporte, et l’autre est laissé de côté. Pour trancher, copiez-en un dans le pack qui les réunit.`,
    };
  }),
  start: warning(CLASH, (rivals: Rivals) => {
    const { both, winner } = sides(rivals);
    return {
      en: `${both.en} each have their own start. ${winner.en} wins, with its first team and its goal. To choose, write [start] and "at =" in the pack that names both.`,
      fr: `${both.fr} ont chacun leur départ. ${winner.fr} l’emporte, avec sa première équipe et son but. Pour trancher, écrivez [start] et « at = » dans le pack qui les réunit.`,
    };
  }),
  fact: warning('shared-flag', (name: string, rivals: Rivals) => {
    const { both } = sides(rivals);
    return {
      en: `${both.en} both change ${quote(name)}. Neither wins: what happens in one story counts in the other. Rename it in one of them, unless that is meant.`,
      fr: `${both.fr} modifient tous deux ${citer(name)}. Aucun ne l’emporte : ce qui arrive dans une histoire compte dans l’autre. Renommez-le dans l’un des deux, sauf si c’est voulu.`,
    };
  }),
  more: warning('more-clashes', (count: number, next: readonly string[]) => {
    const [{ en, fr }, rest] = [listed(next), count > next.length ? '…' : '.'];
    return {
      en: `More clashes of this kind between bases, not shown: ${count}. They are on ${en}${rest}`,
      fr: `Autres conflits de ce genre entre les bases, non affichés : ${count}. Ils portent sur ${fr}${rest}`,
    };
  }),
  sign: error('sign-taken', (sign: string, holder: Phrase, pack: string, free: readonly string[]) => {
    const [other, own, spare] = [located(holder.place), named(pack), free.slice(0, 5).join(' ')];
    return {
      en: `${quote(sign)} is the sign of this terrain in ${own.en}, and of ${quote(holder.text)} in ${other.en}. Neither can win, since the other’s maps would change. In one of the two, and in its grids, take a free sign such as ${spare}`,
      fr: `${citer(sign)} est le signe de ce terrain dans ${own.fr}, et de ${citer(holder.text)} dans ${other.fr}. Aucun ne peut l’emporter, car les cartes de l’autre changeraient. Dans l’un des deux et dans ses grilles, prenez un signe libre, comme ${spare}`,
    };
  }),
};
