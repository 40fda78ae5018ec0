import type { Anatomy, PartIn } from '../../../model/content/Anatomy';
import type { BodyKit, BodyPlan } from './BodyPlan';
import { BACKS } from './backs';
import { coatOf } from './coats';
import { beast, deer, lizard, seated } from './fourLegs';
import { bug, crab, grub } from './crawlers';
import { fish, ghost, octopus, round, serpent } from './legless';
import { moveMarkings } from './move';
import { PATTERNS } from './patterns';
import { biped, bird, plant, rock } from './upright';

export const BODIES: Readonly<Record<PartIn<'body'>, BodyPlan>> = {
  ...{ beast, deer, seated, biped, lizard, bird, round },
  ...{ serpent, fish, octopus, crab, bug, grub, ghost, plant, rock },
};

export function kitFor(anatomy: Anatomy): BodyKit {
  const coat = coatOf(anatomy.colours);
  const { flank = [], socks, hasNoBelly } = PATTERNS[anatomy.pattern](coat);
  return {
    ...coat,
    skin: (belly, ...flanks) => [
      ...flanks.flatMap((mount) => moveMarkings(flank, mount)),
      ...(belly && !hasNoBelly ? [[coat.belly, belly] as const] : []),
    ],
    sock: (shape) => (socks ? [[socks, shape]] : []),
    hasWings: BACKS[anatomy.back](coat).wing !== undefined,
  };
}
