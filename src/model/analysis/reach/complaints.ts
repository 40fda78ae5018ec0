import type { Place } from '../../content/Place';
import { inLanguage, type Text, type Translated } from '../../content/Text';
import type { Cell } from '../../geometry';
import { error, warning, type Complaint } from '../../pack/Problem';
import { citer, quote } from '../../pack/reading/quoting';

const NEEDED = {
  en: ' The game cannot be won without it.',
  fr: ' Sans cela, le jeu ne peut pas être gagné.',
};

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
  keyBehindDoor: warning('key-behind-its-door', (name: string, { file, line }: Place) => ({
    en: `This opens with ${quote(name)}, which can only be had beyond it (${file}, line ${line}).`,
    fr: `Ceci s’ouvre avec ${citer(name)}, qu’on n’obtient que de l’autre côté (${file}, ligne ${line}).`,
  })),
  neverOpens: warning('never-opens', (name: string) => ({
    en: `This opens with ${quote(name)}, which the player can never get.`,
    fr: `Ceci s’ouvre avec ${citer(name)}, que le joueur ne peut jamais obtenir.`,
  })),
  noWayBack: warning('no-way-back', (map: string, x: number, y: number) => ({
    en: `From here the player comes to ${x} ${y} on ${quote(map)}, and has no way back.`,
    fr: `D’ici, le joueur arrive en ${x} ${y} sur ${citer(map)}, et ne peut plus revenir.`,
  })),
};
