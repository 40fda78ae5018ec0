import type { Launch } from '../controller/Host';
import { ROOT_PACK, USUAL_PACKS } from '../model/content/shippedPacks';
import { readSettings } from '../model/menu/settingsFile';
import type { HttpHost } from './HttpHost';

/** Makes, in two trips, the calls that opening the title will make one after another. A wrong guess only costs time. */
export async function askAhead(host: HttpHost): Promise<void> {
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
}
