// Retakes the README's pictures from the built game: all of them, or those named.
import { writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { openPack } from '../../src/controller/openPack';
import { DiskHost } from '../../src/main/host/DiskHost';
import { findPlaces } from '../../src/main/places';
import { enlarge } from '../enlarge';
import { encodeGif } from './encodeGif';
import { Journey } from './Journey';
import { shotsOf } from './shots';
import { FRAME_MILLISECONDS, PACK, SEED, Photographer } from './Photographer';

const FOLDER = 'docs/pictures';
const SCALE = 2;
/** Flat colours pack best unfiltered, with the ordinary deflate. */
const PNG_PACKING = { filterType: 0, deflateStrategy: 0 };

function encode(frames: readonly PNG[]): { readonly extension: string; readonly bytes: Uint8Array } {
  const [first, second] = frames;
  if (first && !second)
    return { extension: 'png', bytes: PNG.sync.write(enlarge(first, SCALE), PNG_PACKING) };
  // Enlarged, it would weigh more than twice as much.
  return { extension: 'gif', bytes: encodeGif(frames, FRAME_MILLISECONDS) };
}

const { content } = await openPack(new DiskHost(findPlaces({})), PACK);
if (!content) throw new Error(`The pack has errors: see “hautes-herbes check ${PACK}”.`);
const shots = shotsOf(new Journey(content, SEED));
const asked = process.argv.slice(2);
for (const name of asked.length > 0 ? asked : shots.keys()) {
  const shot = shots.get(name);
  if (!shot) throw new Error(`No picture is named “${name}”. Pictures: ${[...shots.keys()].join(', ')}.`);
  const { extension, bytes } = encode(await Photographer.use(shot.save, shot.take));
  const path = `${FOLDER}/${name}.${extension}`;
  writeFileSync(path, bytes);
  console.log(`${path}: ${Math.ceil(bytes.length / 1000)} kB`);
}
