import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { NO_FILE } from '../../src/controller/Host';
import type { Pack } from '../../src/controller/Shelf';
import { DiskHost } from '../../src/main/host/DiskHost';
import { findPlaces } from '../../src/main/places';
import { USUAL_KEYS } from '../../src/model/settings/bindings';
import { pick, seededRandom, type Random } from '../../src/model/Random';
import { SCREEN } from '../../src/renderer/views/View';
import type { GamePage } from '../browser/support/GamePage';
import { openGame } from '../browser/support/openGame';
import { checkpointsOf } from './checkpoints';
import { checkSave } from './checkSave';
import { nextWhims, STRAY_KEYS } from './whims';

/** The author's tools lie on these. */
const TOOL_KEYS = ['F2', 'F3', 'F4'];
/** So many keys with the page's text unchanged is a dead end. */
const PATIENCE = 400;
const LONGEST_PRESS_MS = { inMenu: 10, elsewhere: 90 };

export interface PageSoak {
  seconds: number;
  secondsASitting: number;
  seed: number;
  renderer: 'webgl' | 'canvas';
}

export interface PageReach {
  keys: number;
  saves: number;
  /** The different things that the page said. */
  messages: Set<string>;
}

function glance({ page }: GamePage) {
  return page.evaluate(() => ({
    text: document.body.textContent,
    isInMenu: document.querySelector('[role=menu]') !== null,
    messages: [...document.querySelectorAll('[role=log] span')].map((line) => line.textContent),
  }));
}

async function hammer(game: GamePage, seconds: number, random: Random, reach: PageReach) {
  const { keyboard, mouse } = game.page;
  const end = Date.now() + seconds * 1000;
  let last = { text: '', atKey: reach.keys };
  await game.press('Enter', 'Enter');
  while (Date.now() < end && game.errors.length === 0) {
    const { text, isInMenu, messages } = await glance(game);
    for (const message of messages) reach.messages.add(message);
    if (text !== last.text) last = { text, atKey: reach.keys };
    if (reach.keys - last.atKey > PATIENCE) throw new Error(`Dead end. The page says: ${text}`);
    for (const whim of nextWhims(isInMenu, random)) {
      const code = whim === 'stray' ? pick(random, [...STRAY_KEYS, ...TOOL_KEYS]) : USUAL_KEYS[whim].code;
      await keyboard.press(code, {
        delay: random.between(0, LONGEST_PRESS_MS[isInMenu ? 'inMenu' : 'elsewhere']),
      });
      reach.keys++;
    }
    if (random.between(1, 20) === 1)
      await mouse.click(random.between(0, SCREEN.width - 1), random.between(0, SCREEN.height - 1));
  }
}

async function sit(pack: Pack, autosave: string, soak: PageSoak, random: Random, reach: PageReach) {
  const home = mkdtempSync(join(tmpdir(), 'hautes-herbes-'));
  const host = new DiskHost(findPlaces({ HAUTES_HERBES_HOME: home }));
  await host.writeSlot(pack.id, 'auto', autosave, NO_FILE);
  const flags = soak.renderer === 'canvas' ? ['--disable-3d-apis'] : [];
  const language = pick(random, ['en', 'fr'] as const);
  const game = await openGame({ pack: pack.id, seed: soak.seed, language, home, flags, viewport: SCREEN });
  const saves: string[] = [];
  game.page.on('request', (request) => {
    const [id, , text] = request.url().endsWith('/writeSlot') ? request.postDataJSON() : [];
    if (id === pack.id) saves.push(text);
  });
  // Random keys must open no window on the desktop.
  await game.page.route('**/api/openFolder', (route) => route.fulfill({ json: { value: home } }));
  try {
    await hammer(game, soak.secondsASitting, random, reach);
    await game.page.evaluate('flushBeforeClose()');
    if (game.errors.length > 0) throw new Error(game.errors.join('\n'));
    for (const text of saves) checkSave(text, pack.content);
    reach.saves += saves.length;
  } finally {
    await game.close();
    rmSync(home, { recursive: true, force: true });
  }
}

/** Sends real random keys and clicks to the built page. The keys are seeded, but when they land is not. */
export async function soakPage(packs: Pack[], soak: PageSoak) {
  const reach: PageReach = { keys: 0, saves: 0, messages: new Set() };
  const random = seededRandom(soak.seed);
  const checkpoints = packs.map(({ content }) => checkpointsOf(content, soak.seed));
  for (let sitting = 0; sitting * soak.secondsASitting < soak.seconds; sitting++) {
    const rank = sitting % packs.length;
    await sit(packs[rank], pick(random, checkpoints[rank]), soak, random, reach);
  }
  return reach;
}
