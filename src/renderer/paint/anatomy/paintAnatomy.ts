// A creature made of parts goes through the same painter as those that were drawn one by one.
import type { Anatomy } from '../../../model/content/Anatomy';
import type { Canvas } from '../Canvas';
import { paintPose, type CreaturePose } from '../creature/creaturePictures';
import type { CreatureDrawing } from '../creature/source';
import { RAMPS } from '../palette';
import { assemble } from './assemble';
import { assembleHeadOn } from './assembleHeadOn';
import { coatOf, isDark } from './coats';
import { PATTERNS } from './patterns';

function lettersOf(anatomy: Anatomy): CreatureDrawing['letters'] {
  const coat = coatOf(anatomy.colours);
  const { main, belly, jewel, beak } = coat;
  const { underEyes = main } = PATTERNS[anatomy.pattern](coat);
  return {
    ...{ i: jewel[2], I: jewel[3], J: jewel[4], a: beak[3], A: beak[2], e: belly[4], m: main[0] },
    d: underEyes[2],
    n: isDark(underEyes) ? RAMPS.cream[4] : RAMPS.coal[0],
  };
}

export function paintAnatomy(anatomy: Anatomy, pose: CreaturePose): Canvas {
  const isSmall = pose === 'icon' || pose === 'follower';
  // Getters, so that a pose assembles only the views that it shows.
  const drawing: CreatureDrawing = {
    get front() {
      return assemble(anatomy, 'front', isSmall);
    },
    get back() {
      return assemble(anatomy, 'back', isSmall);
    },
    get headOn() {
      return assembleHeadOn(anatomy, 'front');
    },
    get tailOn() {
      return assembleHeadOn(anatomy, 'back');
    },
    letters: lettersOf(anatomy),
  };
  return paintPose(drawing, pose);
}
