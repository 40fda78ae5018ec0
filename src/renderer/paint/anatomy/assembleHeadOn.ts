// The follower that walks down or up the map is symmetrical, on a square of 24.
import type { Anatomy } from '../../../model/content/Anatomy';
import { boundsOf } from '../creature/shapes';
import type { BodyPart, HeadOn, PartOptions } from '../creature/source';
import { earOf, type Aspect } from './assembleHead';
import { BACKS } from './backs';
import { BODIES, kitFor } from './bodies';
import { CRESTS } from './crests';
import { EYES, HEADS } from './heads';
import { MOUTHS } from './mouths';
import { moveParts, type Mount } from './move';
import { NECKS } from './necks';
import { PATTERNS } from './patterns';
import { TAILS } from './tails';

const MIDDLE = 12;
const HEAD_SCALE = 0.3;
const USUAL_HEAD = [12.4, 1] as const;
/** Leaves a row for the outline, and one for the bounce of a step. */
const HIGHEST = 2.2;
const WIDEST = 22.8;
const HEAD: PartOptions = { role: 'head' };

/** Mounted on the right, at the largest size up to the mount's that stays in the frame. */
function fitted(
  parts: readonly BodyPart[],
  [x, y, scale = 1, degrees]: Mount,
  added?: PartOptions,
): BodyPart[] {
  const bold = moveParts(
    parts.filter(([, , options]) => !options?.fine),
    [0, 0, 1, degrees],
  );
  if (bold.length === 0) return [];
  const { top, right } = boundsOf(bold.map(([, shape]) => shape));
  const room = Math.min(scale, (y - HIGHEST) / Math.max(1, -top), (WIDEST - x) / Math.max(1, right));
  return moveParts(bold, [x, y, room], added);
}

function quick([ramp, shape, options]: BodyPart): BodyPart {
  return [ramp, shape, { ...options, quick: true }];
}

function withReflection(parts: readonly BodyPart[]): BodyPart[] {
  return [...parts, ...moveParts(parts, [2 * MIDDLE, 0, 1, 0, 'flipped'])];
}

/** `aspect` is what is seen of it: its front as it walks down, its back as it walks up. */
export function assembleHeadOn(anatomy: Anatomy, aspect: Aspect): HeadOn {
  const isFront = aspect === 'front';
  const kit = kitFor(anatomy);
  const plan = BODIES[anatomy.body];
  const [y, size] = plan.headOnHead ?? USUAL_HEAD;
  const scale = HEAD_SCALE * size;
  const { wing = [], ridge = [], load = [] } = BACKS[anatomy.back](kit);
  const { frame = [], band = [] } = NECKS[anatomy.neck](kit);
  const { headOn = [], tailOn = [] } = PATTERNS[anatomy.pattern](kit);
  const ears = fitted(earOf(anatomy, kit, aspect).parts, [MIDDLE + 11 * scale, y - 9 * scale, scale], HEAD);
  const collar = [...frame, ...band].filter(([, , options]) => !options?.fine);
  const skull: BodyPart = [
    kit.main,
    HEADS[anatomy.head],
    { shadow: 0, paleMarkings: true, markings: isFront ? headOn : tailOn },
  ];
  return {
    rear: [
      ...withReflection(fitted(wing, [14, 18, 0.27, 22])),
      ...fitted(ridge, [MIDDLE, 19, 0.26]),
      ...fitted(load, [MIDDLE, 17.4, 0.28]),
      ...fitted(TAILS[anatomy.tail](kit), [13.5, 20.4, 0.28, 10]),
    ].map(quick),
    body: [
      ...plan.headOn(isFront ? kit : { ...kit, skin: () => [] }),
      ...moveParts(collar, [MIDDLE - 0.4, y, scale * 0.9], HEAD),
      ...withReflection(ears),
      ...moveParts([skull], [MIDDLE, y, scale], HEAD),
      ...fitted(CRESTS[anatomy.crest](kit), [MIDDLE, y - 14 * scale, scale * 0.9], HEAD),
    ].map(quick),
    fore: [],
    face: [[8, Math.round(y) - 1, `${EYES[anatomy.eyes].headOn} ${MOUTHS[anatomy.mouth](kit).headOn}`]],
  };
}
