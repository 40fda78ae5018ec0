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
const MOVE_COLUMNS = 2;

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

/** Two steps bring the companion out from behind the hero. */
async function stroll(studio: Studio): Promise<void> {
  await studio.hold('ArrowRight', 400);
}

async function strike(studio: Studio): Promise<void> {
  await studio.hold('ArrowRight', 400);
  await studio.reachMenu();
  await studio.press('Enter');
  await studio.choose(/Fire/, MOVE_COLUMNS);
  await studio.play(200);
}

async function browseCatalogue(studio: Studio): Promise<void> {
  await studio.press('Escape');
  await studio.choose(/^Catalogue/);
  await studio.press('ArrowRight', 'ArrowRight');
}

async function playNim(studio: Studio): Promise<void> {
  await studio.reachMenu('Enter');
  await studio.press('Enter');
  await studio.reachMenu();
  await studio.play(FADE_IN);
}

async function filmEncounter(studio: Studio): Promise<readonly PNG[]> {
  await studio.play(FADE_IN);
  return studio.film(async () => {
    await studio.play(800);
    await studio.hold('ArrowLeft', 1600);
    await studio.reachMenu();
    await studio.play(500);
    await studio.press('Enter');
    await studio.play(600);
    await studio.choose(/Fire/, MOVE_COLUMNS);
    await studio.play(3200);
  });
}

/** The pictures of the README, by the name of their file. Times are in milliseconds. */
export function shotsOf(journey: Journey): ReadonlyMap<string, Shot> {
  const village = journey.saveAt({ map: 'village', x: 15, y: 10, facing: 'right' });
  const harbour = journey.saveAt({ map: 'harbour', x: 28, y: 12, facing: 'right' }, 'river');
  const river = journey.saveAt({ map: 'river', x: 36, y: 13, facing: 'left' });
  const beach = journey.saveAt({ map: 'beach', x: 25, y: 11, facing: 'right' }, 'river');
  const cottage = journey.saveAt({ map: 'cottage', x: 4, y: 3, facing: 'right' }, 'village');
  return new Map([
    ['title', still(undefined, (studio) => studio.play(2000))],
    ['village', still(village, stroll)],
    ['harbour', still(harbour, stroll)],
    ['duel', still(journey.withLuckToMeet('banquimorse', 1, beach), strike)],
    ['catalogue', still(journey.saveAt(village.hero, 'spring'), browseCatalogue)],
    ['nim', still(cottage, playNim)],
    ['encounter', { save: journey.withLuckToMeet('coquescrime', 7, river), take: filmEncounter }],
  ]);
}
