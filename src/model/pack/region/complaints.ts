import { LARGEST_REGION, REGION_SIGNS } from '../../content/RegionMap';
import { error, warning } from '../Problem';
import { citer, quote } from '../reading/quoting';

const SIGNS = Object.keys(REGION_SIGNS).join(' ');

export const regionComplaints = {
  noGrid: error('missing-grid', {
    en: 'A region needs a [grid] section, with its rows below it.',
    fr: 'Il faut à une région une section [grid], suivie de ses rangées.',
  }),
  tooLarge: error('region-too-large', {
    en: `A region may be no larger than ${LARGEST_REGION.width} × ${LARGEST_REGION.height} cells.`,
    fr: `Une région ne peut pas dépasser ${LARGEST_REGION.width} × ${LARGEST_REGION.height} cases.`,
  }),
  unknownSign: error('unknown-region-sign', (sign: string) => ({
    en: `"${sign}" means nothing in a region's grid. Places are A to Z and 0 to 9, and the rest is one of ${SIGNS}`,
    fr: `« ${sign} » ne veut rien dire dans la grille d’une région. Les lieux vont de A à Z et de 0 à 9 ; le reste s’écrit ${SIGNS}`,
  })),
  markTwice: error('place-twice', (mark: string) => ({
    en: `A place takes one cell, and ${mark} is in the grid already.`,
    fr: `Un lieu n’occupe qu’une case, et ${mark} figure déjà dans la grille.`,
  })),
  markWithoutPlace: error('mark-without-place', (mark: string) => ({
    en: `Say what ${mark} is, in a section [place ${mark}].`,
    fr: `Dites ce qu’est ${mark}, dans une section [lieu ${mark}].`,
  })),
  placeWithoutMark: error('place-without-mark', (mark: string) => ({
    en: `Put ${mark} in the grid, where this place lies.`,
    fr: `Mettez ${mark} dans la grille, là où se trouve ce lieu.`,
  })),
  nameless: error('nameless-place', {
    en: 'This place needs a "name", or "maps" of which the first has one.',
    fr: 'Il faut à ce lieu un « nom », ou des « cartes » dont la première en a un.',
  }),
  mapTwice: error('map-in-two-places', (map: string, mark: string) => ({
    en: `The map ${quote(map)} already belongs to the place ${mark}.`,
    fr: `La carte ${citer(map)} appartient déjà au lieu ${mark}.`,
  })),
  openFromStart: warning('travel-from-start', {
    en: 'The player can travel here before ever walking here. Add "needs =" and a flag that its [arrival] sets, or "needs = yes" if that is meant.',
    fr: 'Le joueur peut voyager jusqu’ici sans y être jamais venu. Ajoutez « exige = » et un drapeau qu’active son [arrivée], ou « exige = oui » si c’est voulu.',
  }),
};
