import type { PNG } from 'pngjs';
import type { Save } from '../../src/model/save/schema';
import type { Journey } from './Journey';
import type { Photographer } from './Photographer';

export interface Shot {
  /** With none, the game stays on the title. */
  readonly save?: Save;
  /** One frame makes a PNG, several a GIF. */
  take(game: Photographer): Promise<readonly PNG[]>;
}

const FADE_IN = 600;
const MOVE_COLUMNS = 2;

function still(save: Save | undefined, pose: (game: Photographer) => Promise<void>): Shot {
  return {
    save,
    async take(game) {
      await game.play(FADE_IN);
      await pose(game);
      return [await game.picture()];
    },
  };
}

/** Two steps bring the companion out from behind the hero. */
async function stroll(game: Photographer): Promise<void> {
  await game.hold('ArrowRight', 400);
}

async function strike(game: Photographer): Promise<void> {
  await game.hold('ArrowRight', 400);
  await game.reachMenu();
  await game.press('Enter');
  await game.choose(/Fire/, MOVE_COLUMNS);
  await game.play(200);
}

async function browseCatalogue(game: Photographer): Promise<void> {
  await game.press('Escape');
  await game.choose(/^Catalogue/);
  await game.press('ArrowRight', 'ArrowRight');
}

async function openMap(game: Photographer): Promise<void> {
  await game.press('Escape');
  await game.choose(/^Map/);
  await game.play(FADE_IN);
}

async function playNim(game: Photographer): Promise<void> {
  await game.reachMenu('Enter');
  await game.press('Enter');
  await game.reachMenu();
  await game.play(FADE_IN);
}

/** The adventure comes with the game, so the studio makes a mod of it first. */
async function openStudio(game: Photographer): Promise<void> {
  await game.press('F5');
  await game.reachMenu();
  await game.press('Enter', 'Enter');
  await game.reachText(/^Studio/);
}

async function pointAtRoad(game: Photographer): Promise<void> {
  await openStudio(game);
  await game.press(
    'Digit2',
    'ArrowDown',
    'ArrowDown',
    'Enter',
    'ArrowLeft',
    'ArrowLeft',
    'ArrowLeft',
    'ArrowDown',
  );
}

async function makeCreature(game: Photographer): Promise<void> {
  await openStudio(game);
  await game.press('Escape');
  await game.choose(/^Creatures/);
  await game.press('Enter', 'Enter');
  await game.reachText(/% of wins/);
  await game.press('Enter');
  await game.play(FADE_IN);
  await game.reachText(/% of wins/);
}

async function filmEncounter(game: Photographer): Promise<readonly PNG[]> {
  await game.play(FADE_IN);
  return game.film(async () => {
    await game.play(800);
    await game.hold('ArrowLeft', 1600);
    await game.reachMenu();
    await game.play(500);
    await game.press('Enter');
    await game.play(600);
    await game.choose(/Fire/, MOVE_COLUMNS);
    await game.play(3200);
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
    ['title', still(undefined, (game) => game.play(2000))],
    ['village', still(village, stroll)],
    ['harbour', still(harbour, stroll)],
    ['market', still(journey.saveAt({ map: 'jumble', x: 19, y: 9, facing: 'right' }), stroll)],
    ['inn', still(journey.saveAt({ map: 'jumble-inn', x: 8, y: 5, facing: 'right' }), stroll)],
    ['region', still(journey.saveAt({ map: 'jumble', x: 19, y: 9, facing: 'right' }, 'belfry'), openMap)],
    ['duel', still(journey.withLuckToMeet('banquimorse', 1, beach), strike)],
    ['catalogue', still(journey.saveAt(village.hero, 'belfry'), browseCatalogue)],
    ['nim', still(cottage, playNim)],
    ['studio', still(river, pointAtRoad)],
    ['maker', still(village, makeCreature)],
    ['encounter', { save: journey.withLuckToMeet('coquescrime', 7, river), take: filmEncounter }],
  ]);
}
