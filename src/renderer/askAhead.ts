import type { Launch } from '../controller/Host';
import { PREREAD_FILE, readPreread, type Preread } from '../controller/preread';
import { ROOT_PACK, USUAL_PACKS } from '../model/pack/shippedPacks';
import { readSettings } from '../model/settings/settingsFile';
import type { HttpHost } from './HttpHost';
import { pageUrl } from './pageUrl';

const [DEFAULT_PACK] = USUAL_PACKS;

async function chosenPack(host: HttpHost): Promise<string | undefined> {
  const [launch, text] = await Promise.all([
    host.ahead<Launch>('launch'),
    host.ahead<string | undefined>('readSettings'),
  ]);
  const settings = text === undefined ? undefined : readSettings(text);
  return launch.pack ?? (settings?.state === 'read' ? settings.choices.lastPack : undefined);
}

function askForPack(id: string, host: HttpHost): void {
  host.ahead('readPack', { id });
  host.ahead('readSlots', { pack: id });
}

/** Makes all at once the calls that opening the title will make one after another. A wrong guess only costs time. */
export async function askAhead(host: HttpHost): Promise<Preread | undefined> {
  const fetching = fetch(pageUrl(PREREAD_FILE)).catch(() => undefined);
  askForPack(DEFAULT_PACK, host);
  host.ahead('readPack', { id: ROOT_PACK });
  host.ahead('listPacks');
  const [id = DEFAULT_PACK, preread] = await Promise.all([chosenPack(host), fetching]);
  if (id === DEFAULT_PACK) return preread?.ok ? readPreread(await preread.text()) : undefined;
  askForPack(id, host);
  await Promise.all([import('../controller/openPack'), preread?.body?.cancel()]);
  return undefined;
}
