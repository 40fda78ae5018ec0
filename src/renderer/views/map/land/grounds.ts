import type { GroundLook } from '../../../../model/content/terrain';
import type { Colour } from '../../../paint/palette';

interface GroundStyle {
  /** What is painted first. Without it, that is the setting's own floor. */
  readonly base?: 'tiles/grass' | 'tiles/cave';
  /** A sheet of borders, laid over the base in the order of this table. */
  readonly bed?: string;
  /** What stands in the cell, what closes over a walker's feet, and what a step throws up. */
  readonly growth?: {
    readonly tuft: string;
    readonly cover: string;
    readonly thrown: `tiles/${'blades' | 'dust'}`;
  };
}

/** Those with nothing here join up with their neighbours, and have code of their own in `picture/tiles.ts`. */
export const GROUND_STYLES: Readonly<Record<GroundLook, GroundStyle>> = {
  ...{ path: {}, paving: {}, sand: {}, water: {}, bridge: {}, floor: {}, tiles: {}, void: {} },
  grass: { base: 'tiles/grass' },
  flowers: { base: 'tiles/grass' },
  cave: { base: 'tiles/cave' },
  tallGrass: {
    base: 'tiles/grass',
    bed: 'tiles/tall-grass-bed',
    growth: { tuft: 'tiles/tall-grass', cover: 'tiles/tall-grass-cover', thrown: 'tiles/blades' },
  },
  rubble: {
    base: 'tiles/cave',
    bed: 'tiles/rubble-bed',
    growth: { tuft: 'tiles/rubble', cover: 'tiles/rubble-cover', thrown: 'tiles/dust' },
  },
  crops: { bed: 'tiles/soil' },
  carpet: { bed: 'tiles/carpet' },
  ice: { bed: 'tiles/ice' },
};

/** The looks that feet sink into, when a pack gives them a picture and hides creatures there. */
export const COVER_SHAPES: Readonly<Partial<Record<GroundLook, string>>> = {
  ...{ tallGrass: 'tiles/tall-grass-cover', grass: 'tiles/tall-grass-cover' },
  ...{ flowers: 'tiles/tall-grass-cover', crops: 'tiles/tall-grass-cover' },
  ...{ rubble: 'tiles/rubble-cover', sand: 'tiles/rubble-cover' },
};

/** The main tone of each look, which a dye takes the place of. */
export const GROUND_TONES: Readonly<Record<GroundLook, Colour>> = {
  ...{ grass: '#6fb756', flowers: '#6fb756', tallGrass: '#529c4e', crops: '#84523a', water: '#48a4dc' },
  ...{ path: '#f0d89e', paving: '#d9cbb0', sand: '#f3e0ae', bridge: '#ad7749', ice: '#bce6f6' },
  ...{ cave: '#86707e', rubble: '#86707e', floor: '#d0a062', tiles: '#dde0da', carpet: '#b5303f' },
  void: '#171226',
};
