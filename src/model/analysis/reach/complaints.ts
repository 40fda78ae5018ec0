import type { Place } from '../../content/Place';
import { inLanguage, type Text } from '../../content/Text';
import type { Cell } from '../../geometry';
import { error, warning, type Complaint } from '../../pack/Problem';
import { citer, quote } from '../../pack/reading/quoting';

const NEEDED = {
  en: ' The game cannot be won without it.',
  fr: ' Sans cela, le jeu ne peut pas être gagné.',
};

function finding(code: string, needed: boolean, en: string, fr: string): Complaint {
  return needed ? error(code, { en: en + NEEDED.en, fr: fr + NEEDED.fr }) : warning(code, { en, fr });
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
    finding(
      'unreachable-trainer',
      needed,
      `The player can never reach the trainer ${quote(inLanguage(name, 'en'))}.`,
      `Le joueur ne peut jamais atteindre le dresseur ${citer(inLanguage(name, 'fr'))}.`,
    ),
  blockedTrainer: (name: Text, { x, y }: Cell, needed: boolean): Complaint =>
    finding(
      'blocked-trainer',
      needed,
      `Free the cell below, ${x} ${y}, or move ${quote(inLanguage(name, 'en'))}: a trainer is fought from that cell alone, and it is blocked or outside the map.`,
      `Libérez la case du dessous, ${x} ${y}, ou déplacez ${citer(inLanguage(name, 'fr'))} : on n’affronte un dresseur que depuis cette case, et elle est occupée ou hors de la carte.`,
    ),
  thing: (kind: keyof typeof THINGS): Complaint =>
    finding(
      'unreachable',
      false,
      `The player can never reach ${THINGS[kind].en}.`,
      `Le joueur ne peut jamais atteindre ${THINGS[kind].fr}.`,
    ),
  map: (id: string): Complaint =>
    finding(
      'unreachable-map',
      false,
      `No door, edge or warp that the player can use leads to the map ${quote(id)}.`,
      `Aucune porte, aucun bord ni aucune téléportation utilisable ne mène à la carte ${citer(id)}.`,
    ),
  wild: (needed: boolean): Complaint =>
    finding(
      'unreachable-wild',
      needed,
      'These wild creatures can never be met: no tall grass can be reached, or its encounter chance is 0.',
      'Ces créatures sauvages ne peuvent jamais être rencontrées : aucune haute herbe n’est accessible, ou la chance de rencontre est nulle.',
    ),
  ending: (needed: boolean): Complaint =>
    finding(
      'unreachable-ending',
      needed,
      'The player can never reach this ending.',
      'Le joueur ne peut jamais atteindre cette fin.',
    ),
  keyBehindDoor: (name: string, { file, line }: Place): Complaint =>
    finding(
      'key-behind-its-door',
      false,
      `This opens with ${quote(name)}, which can only be had beyond it (${file}, line ${line}).`,
      `Ceci s’ouvre avec ${citer(name)}, qu’on n’obtient que de l’autre côté (${file}, ligne ${line}).`,
    ),
  neverOpens: (name: string): Complaint =>
    finding(
      'never-opens',
      false,
      `This opens with ${quote(name)}, which the player can never get.`,
      `Ceci s’ouvre avec ${citer(name)}, que le joueur ne peut jamais obtenir.`,
    ),
  noWayBack: (map: string, x: number, y: number): Complaint =>
    finding(
      'no-way-back',
      false,
      `From here the player comes to ${x} ${y} on ${quote(map)}, and has no way back.`,
      `D’ici, le joueur arrive en ${x} ${y} sur ${citer(map)}, et ne peut plus revenir.`,
    ),
};
