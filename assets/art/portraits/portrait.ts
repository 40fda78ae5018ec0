import { Canvas } from '../../../src/renderer/paint/Canvas';
import { stampFace } from '../../../src/renderer/paint/creature/face';
import { Painting } from '../../../src/renderer/paint/creature/Painting';
import type { Marking, BodyPart } from '../../../src/renderer/paint/creature/source';
import { RAMPS } from '../../../src/renderer/paint/palette';
import type { Colouring } from '../people/colouring';
import { faceLetters } from './faces';
import type { Arm, Figure } from './Figure';

const PORTRAIT = { width: 64, height: 96 };
/** Children keep a grown-up's head and arms, on shorter legs. */
const CHILD_DROP = 8;
const HEAD = 'B 19,27 21,17 31,13 41,17 44,27 41,36 31,41 22,38';
const TORSOS = {
  slim: 'B 25,42 32,40 39,42 41,50 40,58 41,66! 24,66! 24,57 23,49',
  stout: 'B 24,42 32,39 41,42 45,52 45,62 42,68! 22,68! 19,60 20,50',
};
/** The x of the hip, the knee and the ankle, for the far leg and then the near one. */
const STANCES = {
  apart: [
    [28, 25, 23],
    [37, 40, 42],
  ],
  together: [
    [28, 28, 28],
    [36, 37, 37],
  ],
  crossed: [
    [29, 30, 34],
    [36, 31, 25],
  ],
} as const;

function legs({ stance, legwear, build }: Figure, colours: Colouring): BodyPart[] {
  const hipY = build === 'child' ? 64 + CHILD_DROP : 64;
  const kneeY = (hipY + 87) / 2;
  const below = (y: number): string => `B 0,${y}! 64,${y}! 64,96! 0,96!`;
  const covering: Record<Figure['legwear'], Marking[]> = {
    trousers: [[1, `L 10,83 54,83`]],
    shorts: [
      [colours.skin, below(kneeY)],
      [-1, `L 10,${kneeY} 54,${kneeY}`],
      [RAMPS.snow, below(84)],
    ],
    boots: [
      [RAMPS.fur, below(78)],
      [RAMPS.fur, 'L 10,78 54,78', 5],
    ],
    bare: [[colours.skin, below(0)]],
  };
  const girth = legwear === 'bare' ? 2.6 : build === 'stout' ? 4.2 : 3.5;
  return STANCES[stance].flatMap(([hip, knee, ankle], near): BodyPart[] => {
    const sole = 91 + near;
    return [
      [
        colours.legs,
        `T ${hip},${hipY},${girth + 1} ${knee},${kneeY},${girth} ${ankle},86,${girth - 0.5}`,
        { markings: covering[legwear], shadow: 0 },
      ],
      [
        RAMPS.fur,
        `B ${ankle - 3},86 ${ankle + 3},86 ${ankle + 4},${sole}! ${ankle - 8},${sole}! ${ankle - 7},88`,
        { markings: [[-1, `L 0,${sole - 1} 64,${sole - 1}`]], shadow: 0 },
      ],
    ];
  });
}

function arm(
  shoulderX: number,
  [elbowX, elbowY, handX, handY]: Arm,
  figure: Figure,
  colours: Colouring,
): BodyPart[] {
  const { sleeves } = figure.outfit;
  const towardsHand = (share: number): string =>
    `${elbowX + (handX - elbowX) * share},${elbowY + (handY - elbowY) * share}`;
  const girth = figure.build === 'stout' ? 3.7 : 3;
  const upper = `T ${shoulderX},45.5,${girth + 0.3} ${elbowX},${elbowY},${girth}`;
  const joint = [shoulderX, 44, 4] as const;
  if (sleeves === 'short') {
    return [
      [colours.coat, upper, { joint, shadow: 1 }],
      [colours.skin, `T ${towardsHand(0.15)},${girth - 0.6} ${towardsHand(1)},${girth - 1}`, { shadow: 1 }],
    ];
  }
  const cuff = sleeves === 'wide' ? girth + 1.4 : girth - 0.3;
  return [
    [
      colours.coat,
      `${upper} + T ${elbowX},${elbowY},${girth} ${towardsHand(0.72)},${cuff}`,
      { joint, shadow: 1, markings: sleeves === 'wide' ? [[colours.trim, `E ${handX},${handY},5`]] : [] },
    ],
  ];
}

export function upperBody(figure: Figure, colours: Colouring): BodyPart[] {
  const { outfit, hair, arms, collar, worn = [], held } = figure;
  const isStout = figure.build === 'stout';
  const { skin, coat } = colours;
  return [
    ...(outfit.skirt?.(colours) ?? []),
    ...arm(isStout ? 23 : 25, arms[0], figure, colours),
    [
      coat,
      isStout ? TORSOS.stout : TORSOS.slim,
      { markings: outfit.pattern(colours), shadow: 0, joint: outfit.skirt ? [33, 70, 14] : [23, 44, 3] },
    ],
    ...arm(isStout ? 42 : 40, arms[1], figure, colours),
    ...(collar?.(colours) ?? []),
    [skin, HEAD, { markings: [[skin, 'E 29,28,11.5,11', 3]] }],
    ...hair.front(colours),
    [skin, 'E 42.5,31,2.4,3', { shadow: 0, joint: [39, 32, 2.5], markings: [[-1, 'L 42,30 42,31']] }],
    ...worn.flatMap((piece) => piece(colours)),
    ...(held?.(colours) ?? []),
    ...arms.map(([, , x, y]): BodyPart => [skin, `E ${x},${y},2.8`, { shadow: 1 }]),
  ];
}

export function portrait(figure: Figure, colours: Colouring): Canvas {
  const grounded = { scale: 1, left: 0, top: 0 };
  const raised = { ...grounded, top: figure.build === 'child' ? CHILD_DROP : 0 };
  const painting = new Painting(PORTRAIT.height, 'full');
  for (const piece of [figure.behind, figure.hair.behind]) {
    for (const part of piece?.(colours) ?? []) painting.add(part, raised);
  }
  for (const part of legs(figure, colours)) painting.add(part, grounded);
  for (const part of upperBody(figure, colours)) painting.add(part, raised);
  const picture = stampFace(painting.inked(), figure.face, faceLetters(colours), raised, 'full');
  return new Canvas(PORTRAIT.width, PORTRAIT.height).stamp(picture, 0, 0);
}
