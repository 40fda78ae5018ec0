import type { Translated } from '../../model/content/Text';

type LookNames = ReadonlyMap<string, Translated<string>>;

export const PEOPLE_NAMES: LookNames = new Map(
  Object.entries({
    boy: { en: 'Boy', fr: 'Garçon' },
    girl: { en: 'Girl', fr: 'Fille' },
    mother: { en: 'Mother', fr: 'Mère' },
    granny: { en: 'Granny', fr: 'Grand-mère' },
    grandpa: { en: 'Grandpa', fr: 'Grand-père' },
    farmer: { en: 'Farmer', fr: 'Fermier' },
    hiker: { en: 'Hiker', fr: 'Randonneur' },
    fisher: { en: 'Fisher', fr: 'Pêcheur' },
    sailor: { en: 'Sailor', fr: 'Marin' },
    miner: { en: 'Miner', fr: 'Mineur' },
    chef: { en: 'Chef', fr: 'Chef' },
    clerk: { en: 'Shopkeeper', fr: 'Marchand' },
    healer: { en: 'Healer', fr: 'Guérisseuse' },
    professor: { en: 'Professor', fr: 'Professeure' },
    scholar: { en: 'Scholar', fr: 'Savant' },
    mystic: { en: 'Mystic', fr: 'Mystique' },
    guard: { en: 'Guard', fr: 'Garde' },
    king: { en: 'King', fr: 'Roi' },
    rival: { en: 'Rival', fr: 'Rival' },
    'leader-leaf': { en: 'Leaf leader', fr: 'Chef des feuilles' },
    'leader-sea': { en: 'Sea leader', fr: 'Chef de la mer' },
    'leader-stone': { en: 'Stone leader', fr: 'Chef des pierres' },
    champion: { en: 'Champion', fr: 'Champion' },
    'nim-master': { en: 'Nim master', fr: 'Maître du Nim' },
    'leader-rain': { en: 'Rain leader', fr: 'Chef de la pluie' },
    'leader-junk': { en: 'Junk leader', fr: 'Chef de la brocante' },
    'leader-rail': { en: 'Rail leader', fr: 'Chef du rail' },
    'leader-dream': { en: 'Dream leader', fr: 'Chef des songes' },
    postmaster: { en: 'Postmaster', fr: 'Receveur' },
    greycoat: { en: 'Greycoat', fr: 'Grison' },
    'greycoat-woman': { en: 'Greycoat woman', fr: 'Grisonne' },
    dealer: { en: 'Dealer', fr: 'Brocanteur' },
    cyclist: { en: 'Cyclist', fr: 'Cycliste' },
    conductor: { en: 'Conductor', fr: 'Contrôleur' },
    sleeper: { en: 'Sleeper', fr: 'Dormeur' },
    beekeeper: { en: 'Beekeeper', fr: 'Apiculteur' },
    bather: { en: 'Bather', fr: 'Curiste' },
    hero: { en: 'Hero', fr: 'Héros' },
  }),
);

/** An author is shown the name that `terrain.txt` has, where a player is told another. */
export const TERRAIN_NAMES: LookNames = new Map(
  Object.entries({
    rubble: { en: 'Rubble', fr: 'Gravats' },
    floor: { en: 'Wooden floor', fr: 'Plancher' },
    void: { en: 'Nothing', fr: 'Vide' },
    pine: { en: 'Pine', fr: 'Sapin' },
    lamp: { en: 'Lamp', fr: 'Lampe' },
    shelf: { en: 'Shelf', fr: 'Étagère' },
    ledgeDown: { en: 'Ledge down', fr: 'Rebord bas' },
    ledgeLeft: { en: 'Ledge left', fr: 'Rebord gauche' },
    ledgeRight: { en: 'Ledge right', fr: 'Rebord droite' },
  }),
);
