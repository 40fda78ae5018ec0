import { sheet, type Canvas, type Pictures } from '../Canvas';
import { stampFace } from './face';
import { FOLLOWER_SIZE, followerFrame, headOnFrame } from './headOn';
import { miniature, type Frame, type PartOffsets } from './miniature';
import { Painting } from './Painting';
import type { CreatureDrawing, HeadOn, View } from './source';

const FRONT = { size: 96, scale: 1 };
const BACK = { size: 136, scale: 1.2 };
const ICON: Frame = { size: 32, width: 30, height: 30, largestScale: 0.42 };
const FOLLOWER: Frame = { size: FOLLOWER_SIZE, width: 22, height: 21, largestScale: 0.27 };

/** Towards or away from the viewer, the feet rise in turn. */
const MARCH: readonly PartOffsets[] = [
  { body: [0, 0], head: [0, 0], nearFoot: [0, 0], farFoot: [0, -1] },
  { body: [0, -1], head: [0, -1], nearFoot: [0, -1], farFoot: [0, 0] },
];
/** Sideways, they part and meet. */
const STRIDE: readonly PartOffsets[] = [
  { body: [0, 0], head: [0, 0], nearFoot: [0, 0], farFoot: [0, 0] },
  { body: [0, -1], head: [0, -1], nearFoot: [-1, 0], farFoot: [1, -1] },
];

export const CREATURE_POSES = ['front', 'back', 'icon', 'follower'] as const;
export type CreaturePose = (typeof CREATURE_POSES)[number];

/** The four pictures of a creature: both duel views, a menu icon and a walking sheet. */
export function creaturePictures(id: string, creature: CreatureDrawing): Pictures {
  return Object.fromEntries(
    CREATURE_POSES.map((pose) => [`creatures/${id}-${pose}`, () => paintPose(creature, pose)]),
  );
}

export function paintPose(creature: CreatureDrawing, pose: CreaturePose): Canvas {
  switch (pose) {
    case 'front':
      return duelView(creature.front, creature, FRONT);
    case 'back':
      return duelView(creature.back, creature, BACK);
    case 'icon':
      return miniature(creature.front, creature.letters, ICON);
    case 'follower':
      return follower(creature);
  }
}

function duelView(view: View, { letters }: CreatureDrawing, { size, scale }: typeof FRONT): Canvas {
  const placement = { scale, left: 0, top: 0 };
  const painting = new Painting(size, 'full');
  for (const part of view.parts) painting.add(part, placement);
  return stampFace(painting.inked(), view.face, letters, placement, 'full');
}

/** Two steps a row: down, left, right, up. */
function follower(creature: CreatureDrawing): Canvas {
  const { front, headOn, tailOn = headOn, sideOn, letters } = creature;
  const walk = (view: View, poses: readonly PartOffsets[]): Canvas[] =>
    poses.map((pose) => miniature(view, letters, FOLLOWER, pose));
  const march = (direction: 'down' | 'up', view: HeadOn): Canvas[] =>
    MARCH.map((pose) => headOnFrame(view, direction, letters, pose));
  const down = headOn ? march('down', headOn) : walk(front, MARCH);
  const up = tailOn ? march('up', tailOn) : walk(creature.back, MARCH);
  const left = sideOn ? STRIDE.map((pose) => followerFrame(sideOn, letters, pose)) : walk(front, STRIDE);
  return sheet([...down, ...left, ...left.map((frame) => frame.mirrored()), ...up], STRIDE.length);
}
