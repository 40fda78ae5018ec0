import { DiskHost } from '../../../src/main/host/DiskHost';
import { findPlaces } from '../../../src/main/places';
import { saveText } from '../../main/support/saves';
import { scratch } from '../../main/support/scratch';

export const SLOT = { pack: 'classique', slot: '1' };
/** Large enough for a kill to fall inside the writing itself. */
export const bigSave = (steps: number) => saveText(steps, { heroName: `${steps}`.padEnd(200_000, '.') });

export function newHome() {
  const home = scratch();
  return { home, host: new DiskHost(findPlaces({ HAUTES_HERBES_HOME: home })) };
}
