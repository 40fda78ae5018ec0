import type { Branch, Change } from '../../content/meaning';

/** Whether a change is worth going to once, for its own sake. A counter is only moved towards a number that is asked. */
const IS_MILESTONE: Readonly<Record<Change['type'], boolean>> = {
  ...{ set: true, give: true, giveCreature: true, ending: true, alter: true },
  ...{ count: false, walk: false, face: false, time: false, takeCreature: false, recover: false },
  ...{ take: false, heal: false, shop: false, warp: false, beat: false, result: false },
};

export function isMilestone({ changes }: Pick<Branch, 'changes'>): boolean {
  return changes.some(({ type }) => IS_MILESTONE[type]);
}
