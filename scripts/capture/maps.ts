// Pictures of the adventure's whole maps, from the built game:
//   npx tsx scripts/capture/maps.ts FOLDER [MAP…] [--night] [--flags "delivered, harbour seen"]
// With no map named, it takes them all. Things that have a `when` are as they would be with only those flags set.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { PNG } from 'pngjs';
import { openPack } from '../../src/controller/openPack';
import { DiskHost } from '../../src/main/host/DiskHost';
import { findPlaces } from '../../src/main/places';
import type { Content } from '../../src/model/content/Content';
import type { GameMap } from '../../src/model/content/GameMap';
import type { Cell } from '../../src/model/geometry';
import { MapModel, NOBODY_MOVED } from '../../src/model/map/MapModel';
import { newProgress } from '../../src/model/Progress';
import type { Save } from '../../src/model/save/schema';
import { takeSave } from '../../src/model/save/takeSave';
import { Panorama } from './Panorama';
import { PACK, Photographer, SEED } from './Photographer';

const FADE_IN = 700;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { night: { type: 'boolean' }, flags: { type: 'string' } },
});
const [folder, ...asked] = positionals;
if (!folder) throw new Error('Name the folder to write the pictures in.');

function freeCellsOf(map: GameMap): readonly Cell[] {
  const model = new MapModel(map);
  return [...map.grounds.keys()]
    .map((rank) => ({ x: rank % map.width, y: Math.floor(rank / map.width) }))
    .filter((cell) => !model.obstacleAt(cell, NOBODY_MOVED) && model.thingsOn(cell).length === 0);
}

function saveOn(map: GameMap, cell: Cell, content: Content): Save {
  const progress = newProgress(content, SEED);
  progress.stage = 'playing';
  progress.hero = { map: map.id, ...cell, facing: 'down' };
  for (const flag of values.flags?.split(',') ?? []) progress.flags.add(flag.trim());
  const { day } = content.rules;
  // A hero who has walked is not shown the keys.
  progress.steps = day?.length ?? 100;
  if (day && values.night) progress.stepsSkipped = day.length - day.night;
  return takeSave(progress, content, { savedAt: 0, secondsPlayed: 0 });
}

async function pictureOf(map: GameMap, content: Content, game: Photographer): Promise<PNG> {
  const panorama = new Panorama(map);
  const cells = freeCellsOf(map);
  for (let cell = panorama.bestOf(cells); cell; cell = panorama.bestOf(cells)) {
    await game.restart(saveOn(map, cell, content));
    await game.play(FADE_IN);
    panorama.add(await game.picture(), cell);
  }
  return panorama.picture;
}

const { content } = await openPack(new DiskHost(findPlaces({})), PACK);
if (!content) throw new Error(`The pack has errors: see “hautes-herbes check ${PACK}”.`);
mkdirSync(folder, { recursive: true });
await Photographer.use(undefined, async (game) => {
  for (const id of asked.length > 0 ? asked : content.maps.keys()) {
    const map = content.maps.get(id);
    if (!map) throw new Error(`No map is named “${id}”.`);
    const path = join(folder, `${id}.png`);
    writeFileSync(path, PNG.sync.write(await pictureOf(map, content, game)));
    console.log(path);
  }
});
