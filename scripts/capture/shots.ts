import type { PNG } from 'pngjs';
import type { Save } from '../../src/model/save/schema';
import type { Journey } from './Journey';
import type { Studio } from './Studio';

export interface Shot {
  /** With none, the game stays on the title. */
  readonly save?: Save;
  /** One frame makes a PNG, several a GIF. */
  take(studio: Studio): Promise<readonly PNG[]>;
}

const FADE_IN = 600;

function still(save: Save | undefined, pose: (studio: Studio) => Promise<void>): Shot {
  return {
    save,
    async take(studio) {
      await studio.play(FADE_IN);
      await pose(studio);
      return [await studio.picture()];
    },
  };
}

/** A step or two brings the companion out from behind the hero. */
function stroll(save: Save, key: string): Shot {
  return still(save, (studio) => studio.hold(key, 400));
}

/** The pictures of the README, by the name of their file. Times are in milliseconds. */
export function shotsOf(journey: Journey): ReadonlyMap<string, Shot> {
  const village = journey.saveAt({ map: 'village', x: 15, y: 12, facing: 'right' });
  const harbour = journey.saveAt({ map: 'harbour', x: 24, y: 12, facing: 'right' }, 'beach');
  const meadow = journey.saveAt({ map: 'meadow', x: 22, y: 9, facing: 'right' }, 'village');
  const beach = journey.saveAt({ map: 'beach', x: 25, y: 9, facing: 'right' });
  const cottage = journey.saveAt({ map: 'cottage', x: 4, y: 3, facing: 'right' }, 'village');
  return new Map([
    ['title', still(undefined, (studio) => studio.play(2000))],
    ['village', stroll(village, 'ArrowRight')],
    ['harbour', stroll(harbour, 'ArrowRight')],
    ['duel', { save: beach, take: (studio) => encounter(studio) }],
    [
      'catalogue',
      still(journey.saveAt(village.hero, 'spring'), async (studio) => {
        await studio.press('Escape');
        await studio.choose(/^Catalogue/);
        await studio.play(500);
      }),
    ],
    [
      'nim',
      still(cottage, async (studio) => {
        await studio.press('Enter');
        await studio.reachMenu('Enter');
        await studio.press('Enter');
        await studio.reachMenu();
        await studio.play(1000);
      }),
    ],
    ['encounter', { save: meadow, take: encounter }],
  ]);
}

function encounter(studio: Studio): Promise<readonly PNG[]> {
  return studio.film(async () => {
    await studio.play(1000);
    await studio.hold('ArrowRight', 2400);
    await studio.play(4000);
    await studio.press('Enter');
    await studio.play(700);
    await studio.press('Enter');
    await studio.play(3000);
  });
}
