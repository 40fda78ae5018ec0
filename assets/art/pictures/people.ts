import type { Pictures } from '../../../src/renderer/paint/Canvas';
import { COLOURINGS, LOOKS, type Look } from '../people/colouring';
import { FAR_SHORE_GEAR, FAR_SHORE_HATS } from '../people/farShore';
import { HATS } from '../people/hats';
import { EYEWEAR, HAIR } from '../people/heads';
import type { Layer } from '../people/Layer';
import { GEAR, OUTFITS } from '../people/outfits';
import { walker } from '../people/walker';

/** The outfit, then what lies over it and over the face, back to front. */
const WARDROBE: Readonly<Record<Look, readonly [Layer, ...Layer[]]>> = {
  hero: [OUTFITS.scarf, HAIR.mop, EYEWEAR.goggles],
  rival: [OUTFITS.jacket, HAIR.swept],
  professor: [OUTFITS.coat, HAIR.curls, EYEWEAR.glasses],
  healer: [OUTFITS.apron, HAIR.bob, HATS.kerchief],
  clerk: [OUTFITS.waistcoat, HAIR.parted],
  mother: [OUTFITS.apron, HAIR.bob, HAIR.long],
  granny: [OUTFITS.dress, GEAR.shawl, HAIR.parted, HAIR.bun],
  grandpa: [OUTFITS.waistcoat, HAIR.balding, HAIR.moustache],
  farmer: [OUTFITS.dungarees, HAIR.mop, HATS.straw],
  boy: [OUTFITS.stripes, HAIR.curls],
  girl: [OUTFITS.dress, HAIR.parted, HAIR.bunches],
  hiker: [OUTFITS.jacket, HAIR.parted, GEAR.rucksack, HAIR.beard, HATS.feathered],
  fisher: [OUTFITS.coat, HAIR.parted, HAIR.moustache, HATS.bucket],
  sailor: [OUTFITS.stripes, HAIR.parted, HATS.pompom],
  scholar: [OUTFITS.coat, HAIR.bob, EYEWEAR.glasses, HATS.mortar],
  mystic: [OUTFITS.robe, HAIR.parted, HATS.hood],
  king: [OUTFITS.robe, GEAR.cape, HAIR.bob, HAIR.beard, HATS.crown],
  chef: [OUTFITS.apron, HAIR.parted, HAIR.moustache, HATS.toque],
  miner: [OUTFITS.dungarees, HAIR.bob, HATS.lamp],
  guard: [OUTFITS.jacket, GEAR.pauldrons, HAIR.parted, HATS.helmet],
  'leader-leaf': [OUTFITS.dress, HAIR.bob, HAIR.long, HATS.wreath],
  'leader-sea': [OUTFITS.coat, HAIR.bob, HAIR.long, HATS.tricorn],
  'leader-stone': [OUTFITS.jacket, GEAR.pauldrons, HAIR.parted, HAIR.bun, HATS.band],
  champion: [OUTFITS.coat, GEAR.cape, HAIR.swept, HATS.band],
  'nim-master': [OUTFITS.robe, HAIR.balding, HAIR.beard, HATS.beret],
  'leader-rain': [OUTFITS.coat, HAIR.bob, HAIR.long, FAR_SHORE_HATS.souwester],
  'leader-junk': [
    OUTFITS.waistcoat,
    HAIR.parted,
    HAIR.moustache,
    FAR_SHORE_HATS.topper,
    FAR_SHORE_GEAR.gavel,
  ],
  'leader-rail': [OUTFITS.jacket, HAIR.bob, FAR_SHORE_HATS.peaked, FAR_SHORE_GEAR.plait],
  'leader-dream': [OUTFITS.apron, GEAR.shawl, HAIR.parted, HAIR.bun, EYEWEAR.glasses, FAR_SHORE_HATS.poppy],
  postmaster: [
    OUTFITS.coat,
    FAR_SHORE_GEAR.cloak,
    HAIR.balding,
    FAR_SHORE_GEAR.whiskers,
    FAR_SHORE_HATS.kepi,
  ],
  greycoat: [OUTFITS.coat, FAR_SHORE_GEAR.satchel, HAIR.parted, FAR_SHORE_HATS.envelope],
  'greycoat-woman': [
    OUTFITS.coat,
    FAR_SHORE_GEAR.satchel,
    HAIR.bob,
    EYEWEAR.glasses,
    FAR_SHORE_HATS.envelope,
  ],
  dealer: [OUTFITS.waistcoat, HAIR.parted, HAIR.moustache, FAR_SHORE_HATS.bowler],
  cyclist: [OUTFITS.stripes, HAIR.mop, FAR_SHORE_HATS.racing],
  conductor: [OUTFITS.jacket, HAIR.parted, HAIR.moustache, FAR_SHORE_HATS.peaked],
  sleeper: [OUTFITS.stripes, HAIR.mop, FAR_SHORE_GEAR.shutEyes, FAR_SHORE_HATS.nightcap],
  beekeeper: [OUTFITS.dungarees, HAIR.bob, FAR_SHORE_HATS.veiled],
  bather: [OUTFITS.stripes, HAIR.parted, FAR_SHORE_HATS.bathing, FAR_SHORE_GEAR.ring],
};

export const pictures: Pictures = Object.fromEntries(
  LOOKS.map((look) => {
    const [outfit, ...extras] = WARDROBE[look];
    return [`people/${look}`, () => walker(COLOURINGS[look], outfit, extras)];
  }),
);
