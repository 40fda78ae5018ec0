import type { Launch } from '../controller/Host';
import { PREREAD_FILE, readPreread, type Preread } from '../controller/preread';
import { ROOT_PACK, USUAL_PACKS } from '../model/content/shippedPacks';
import { readSettings } from '../model/menu/settingsFile';
import type { HttpHost } from './HttpHost';
import { pageUrl } from './pageUrl';

async function fetchPreread(): Promise<Preread | undefined> {
  const response = await fetch(pageUrl(PREREAD_FILE));
  return response.ok ? readPreread(await response.text()) : undefined;
}

/** Makes, in two trips, the calls that opening the title will make one after another. A wrong guess only costs time. */
export async function askAhead(host: HttpHost): Promise<Preread | undefined> {
  const choosing = Promise.all([
    host.ahead<Launch>('launch'),
    host.ahead<string | undefined>('readSettings'),
  ]);
  host.ahead('listPacks');
  host.ahead('readPack', { id: ROOT_PACK });
  const [launch, text] = await choosing;
  const settings = text === undefined ? undefined : readSettings(text);
  const id =
    launch.pack ?? (settings?.state === 'read' ? settings.choices.lastPack : undefined) ?? USUAL_PACKS[0];
  host.ahead('readPack', { id });
  host.ahead('readSlots', { pack: id });
  return id === USUAL_PACKS[0] ? fetchPreread() : undefined;
}
