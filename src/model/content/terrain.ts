/** A map stores each cell's ground and prop as an index into these lists. */
export const GROUNDS = [
  'grass',
  'tallGrass',
  'flowers',
  'path',
  'paving',
  'sand',
  'water',
  'bridge',
  'crops',
  'cave',
  'rubble',
  'ice',
  'floor',
  'tiles',
  'carpet',
  'void',
] as const;
export type Ground = (typeof GROUNDS)[number];

export const PROPS = [
  'none',
  'tree',
  'pine',
  'blossom',
  'autumn',
  'palm',
  'bush',
  'rock',
  'fence',
  'wall',
  'lamp',
  'barrel',
  'crystal',
  'table',
  'shelf',
  'counter',
  'pot',
  'ledgeDown',
  'ledgeLeft',
  'ledgeRight',
] as const;
export type Prop = (typeof PROPS)[number];

/** Halls for duels. They are built alike, and differ by their ground and their backdrop. */
const GYMS = ['gym', 'greenhouse', 'icehouse', 'quarry'] as const;

/** The kind of place: it sets the plain ground, what walls look like and the duel's backdrop. */
export const SETTINGS = ['meadow', 'forest', 'shore', 'mountain', 'cave', 'indoor', ...GYMS] as const;
export type Setting = (typeof SETTINGS)[number];

export function isGym(setting: Setting): boolean {
  return GYMS.some((gym) => gym === setting);
}

export function isRoom(setting: Setting): boolean {
  return setting === 'indoor' || isGym(setting);
}

export function isWalkable(ground: Ground): boolean {
  return ground !== 'water' && ground !== 'crops' && ground !== 'void';
}

export function hidesCreatures(ground: Ground): boolean {
  return ground === 'tallGrass' || ground === 'rubble';
}
