import type { Anatomy } from '../../../model/content/Anatomy';
import type { BodyPart, Marking, Shape } from '../creature/source';
import type { Coat } from './coats';
import { CRESTS } from './crests';
import { EARS } from './ears';
import { EYES, HEADS } from './heads';
import { MOUTHS, type FacePatch } from './mouths';
import { moveParts } from './move';
import { NECKS } from './necks';
import { PATTERNS } from './patterns';

export type Aspect = 'front' | 'back';

export interface Assembly {
  readonly parts: readonly BodyPart[];
  readonly features: readonly FacePatch[];
}

/** What is of one piece with the head, in its coordinates. */
export interface HeadMass {
  readonly shape?: Shape;
  readonly markings: readonly Marking[];
}

export function earOf({ ears }: Anatomy, coat: Coat, aspect: Aspect): ReturnType<(typeof EARS)['none']> {
  return EARS[ears](coat, (marking) => (aspect === 'front' ? marking : [-1, marking[1]]));
}

/** The head and all that it wears, round its middle. */
export function assembleHead(anatomy: Anatomy, coat: Coat, aspect: Aspect, mass?: HeadMass): Assembly {
  const isFront = aspect === 'front';
  const pattern = PATTERNS[anatomy.pattern](coat);
  const mouth = MOUTHS[anatomy.mouth](coat)[aspect];
  const { frame = [], band = [], pendant = [] } = NECKS[anatomy.neck](coat);
  const ear = earOf(anatomy, coat, aspect);
  const isEarOver = ear.isOver || !isFront;
  const isHat = anatomy.crest === 'mushroom' || anatomy.crest === 'helmet';
  const farEar = moveParts(
    ear.parts,
    isFront ? [-10, -10, 0.88, 0, 'flipped'] : [-7, -11, 0.88, -8, 'flipped'],
    {
      far: true,
    },
  );
  const nearEar = isFront
    ? moveParts(ear.parts, [11, -9])
    : ear.isOver
      ? moveParts(ear.parts, [0, -9, 1, 8])
      : moveParts(ear.parts, [9, -9], { joint: [-1, 4, 6], shadow: 1 });
  const skull: BodyPart = [
    coat.main,
    [HEADS[anatomy.head], mass?.shape ?? []].flat().join(' + '),
    {
      glossy: true,
      paleMarkings: true,
      markings: [
        ...(mass?.markings ?? []),
        ...((isFront ? pattern.face : pattern.nape) ?? []),
        ...(mouth.markings ?? []),
      ],
    },
  ];
  const collar = [...band, ...(isFront ? pendant : [])];
  const eyes = EYES[anatomy.eyes];
  return {
    parts: [
      ...frame,
      ...(mass ? [] : collar),
      ...farEar,
      ...(isEarOver ? [] : nearEar),
      skull,
      // With no neck to go round, it goes round the whole creature.
      ...(mass ? moveParts(collar, [0, -5.5, 1.22]) : []),
      ...(mouth.parts ?? []),
      ...(isEarOver && isHat ? nearEar : []),
      ...moveParts(CRESTS[anatomy.crest](coat), [isFront ? -1 : 0, -14]),
      ...(isEarOver && !isHat ? nearEar : []),
    ],
    features: [
      ...(isFront
        ? ([
            [4.5, -2, eyes.near, eyes.small],
            [-12.5, -2, eyes.far, eyes.small],
          ] as const)
        : ([[-12.5, -2, eyes.far]] as const)),
      ...(mouth.features ?? []),
    ],
  };
}
