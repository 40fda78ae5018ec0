import type { Place } from '../../content/Place';
import { inLanguage, type Text, type Translated } from '../../content/Text';
import type { Cell } from '../../geometry';
import { error, warning, type Complaint, type Problem } from '../../pack/Problem';
import { citer, quote } from '../../pack/reading/quoting';

const NEEDED = {
  en: ' The game cannot be won without it.',
  fr: ' Sans cela, le jeu ne peut pas être gagné.',
};

export function problem(place: Place, complaint: Complaint): Problem {
  return { ...place, ...complaint };
}

function finding(code: string, needed: boolean, { en, fr }: Translated): Complaint {
  return needed ? error(code, { en: en + NEEDED.en, fr: fr + NEEDED.fr })() : warning(code, { en, fr })();
}

const THINGS = {
  person: { en: 'this person', fr: 'ce personnage' },
  object: { en: 'this object', fr: 'cet objet' },
  door: { en: 'this door', fr: 'cette porte' },
  item: { en: 'this item', fr: 'cet objet à ramasser' },
  trigger: { en: 'this trigger', fr: 'ce déclencheur' },
} as const;

export const reachComplaints = {
  trainer: (name: Text, needed: boolean): Complaint =>
    finding('unreachable-trainer', needed, {
      en: `The player can never reach the trainer ${quote(inLanguage(name, 'en'))}.`,
      fr: `Le joueur ne peut jamais atteindre le dresseur ${citer(inLanguage(name, 'fr'))}.`,
    }),
  blockedTrainer: (name: Text, { x, y }: Cell, needed: boolean): Complaint =>
    finding('blocked-trainer', needed, {
      en: `Free the cell below, ${x} ${y}, or move ${quote(inLanguage(name, 'en'))}: a trainer is fought from that cell alone, and it is blocked or outside the map.`,
      fr: `Libérez la case du dessous, ${x} ${y}, ou déplacez ${citer(inLanguage(name, 'fr'))} : on n’affronte un dresseur que depuis cette case, et elle est occupée ou hors de la carte.`,
    }),
  thing: warning('unreachable', (kind: keyof typeof THINGS) => ({
    en: `The player can never reach ${THINGS[kind].en}.`,
    fr: `Le joueur ne peut jamais atteindre ${THINGS[kind].fr}.`,
  })),
  map: warning('unreachable-map', (id: string) => ({
    en: `No door, edge or warp that the player can use leads to the map ${quote(id)}.`,
    fr: `Aucune porte, aucun bord ni aucune téléportation utilisable ne mène à la carte ${citer(id)}.`,
  })),
  wild: (needed: boolean): Complaint =>
    finding('unreachable-wild', needed, {
      en: 'These wild creatures can never be met: no tall grass can be reached, or its encounter chance is 0.',
      fr: 'Ces créatures sauvages ne peuvent jamais être rencontrées : aucune haute herbe n’est accessible, ou la chance de rencontre est nulle.',
    }),
  ending: (needed: boolean): Complaint =>
    finding('unreachable-ending', needed, {
      en: 'The player can never reach this ending.',
      fr: 'Le joueur ne peut jamais atteindre cette fin.',
    }),
  keyBehindDoor: warning('key-behind-its-door', (name: Text, { file, line }: Place) => ({
    en: `This opens with ${quote(inLanguage(name, 'en'))}, which can only be had beyond it (${file}, line ${line}).`,
    fr: `Ceci s’ouvre avec ${citer(inLanguage(name, 'fr'))}, qu’on n’obtient que de l’autre côté (${file}, ligne ${line}).`,
  })),
  neverOpens: warning('never-opens', (name: Text) => ({
    en: `This opens with ${quote(inLanguage(name, 'en'))}, which the player can never get.`,
    fr: `Ceci s’ouvre avec ${citer(inLanguage(name, 'fr'))}, que le joueur ne peut jamais obtenir.`,
  })),
  counterFallsShort: warning('counter-falls-short', (counter: string, asked: number, furthest: number) =>
    furthest === 0
      ? {
          en: `This needs the counter ${quote(counter)} to reach ${asked}, but nothing that the player can do takes it from 0 that way.`,
          fr: `Il faut ici que le compteur ${citer(counter)} atteigne ${asked}, mais rien de ce que peut faire le joueur ne l’y mène depuis 0.`,
        }
      : {
          en: `This needs the counter ${quote(counter)} to reach ${asked}, but the player can take it no further than ${furthest}.`,
          fr: `Il faut ici que le compteur ${citer(counter)} atteigne ${asked}, mais le joueur ne peut pas le mener au-delà de ${furthest}.`,
        },
  ),
  speciesNeverHad: warning('species-never-had', (name: Text) => ({
    en: `This needs ${quote(inLanguage(name, 'en'))}, which the player can never have: it is not given, and cannot be caught with a ball or evolved.`,
    fr: `Il faut ici ${citer(inLanguage(name, 'fr'))}, que le joueur ne peut jamais avoir : ni en cadeau, ni avec une balle, ni par évolution.`,
  })),
  wildNeverDue: (needed: boolean): Complaint =>
    finding('wild-never-due', needed, {
      en: 'These wild creatures can never be met: their "when" never holds.',
      fr: 'Ces créatures sauvages ne peuvent jamais être rencontrées : leur condition n’est jamais remplie.',
    }),
  walkWithNoWay: warning('walk-with-no-way', (who: string) => ({
    en: `${quote(who)} has no way to the goal of this walk, and will stop short of it.`,
    fr: `${citer(who)} n’a aucun chemin jusqu’au but de cette marche, et s’arrêtera avant.`,
  })),
  questNeverBegins: warning('quest-never-begins', (name: Text) => ({
    en: `The quest ${quote(inLanguage(name, 'en'))} can never begin: its "when" never holds.`,
    fr: `La quête ${citer(inLanguage(name, 'fr'))} ne peut jamais commencer : sa condition n’est jamais remplie.`,
  })),
  questNeverEnds: warning('quest-never-ends', (name: Text) => ({
    en: `The quest ${quote(inLanguage(name, 'en'))} can never be done: what ends it never holds.`,
    fr: `La quête ${citer(inLanguage(name, 'fr'))} ne peut jamais être finie : ce qui la termine n’arrive jamais.`,
  })),
  travelNeverOpens: warning('travel-never-opens', (name: Text) => ({
    en: `The player can never travel to ${quote(inLanguage(name, 'en'))}: its conditions never hold, or travel can leave from nowhere.`,
    fr: `Le joueur ne peut jamais voyager jusqu’à ${citer(inLanguage(name, 'fr'))} : ses conditions ne sont jamais remplies, ou le voyage ne peut partir de nulle part.`,
  })),
  noWayBack: warning('no-way-back', (map: string, x: number, y: number) => ({
    en: `From here the player comes to ${x} ${y} on ${quote(map)}, and has no way back.`,
    fr: `D’ici, le joueur arrive en ${x} ${y} sur ${citer(map)}, et ne peut plus revenir.`,
  })),
};
