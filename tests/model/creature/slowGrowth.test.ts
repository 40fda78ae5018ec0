import { expect, it } from 'vitest';
import { story } from '../../support/story';

/** An even wild foe is worth 3 × level + 6. */
it.each([
  [20, 66],
  [25, 41],
  [30, 32],
])('with slow growth from level 20, gives a creature of level %i %i points', (level, points) => {
  const played = story(`XT\n[trigger T]\nwild = Blob ${level}`, {
    start: `give = Ogre ${level}`,
    rules: 'slow growth = 20',
  });
  expect(played.press('>*').progress.team[0].experience).toBe(points);
});
