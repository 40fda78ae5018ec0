// Reads the default pack for the page. One with any problem is left for the page to read, and to report.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openPack } from '../src/controller/openPack';
import { PREREAD_FILE, stampOf, writePreread, type Preread } from '../src/controller/preread';
import { DiskHost } from '../src/main/host/DiskHost';
import { findPlaces } from '../src/main/places';
import { measureShipped } from '../src/main/workshop/pictureSizes';
import { checkPictures } from '../src/model/pack/pictures/checkPictures';
import { USUAL_PACKS } from '../src/model/pack/shippedPacks';

const places = findPlaces({});

async function preread(): Promise<Preread | undefined> {
  const { content, problems, folders } = await openPack(new DiskHost(places), USUAL_PACKS[0]);
  // Its own pictures and recordings would have to be fetched and checked by the page.
  if (!content || problems.length > 0 || folders.some(({ media }) => media.length > 0)) return undefined;
  const lacking = checkPictures(content, folders, { shipped: await measureShipped(), of: () => undefined });
  return lacking.length > 0 ? undefined : { stamp: await stampOf(folders), content };
}

writeFileSync(join(places.page, PREREAD_FILE), writePreread(await preread()));
