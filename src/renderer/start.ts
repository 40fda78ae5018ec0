// The page's entry is kept small, so that the host and the graphics card work while the game's code still loads.
import { ROOT_PACK, USUAL_PACKS } from '../model/pack/shippedPacks';
import { httpHost } from './httpHost';
import { startIn } from './page/startIn';

const host = httpHost();

// Opening the title makes these calls one after another. A wrong guess of the pack only costs time.
for (const method of ['launch', 'readSettings', 'listPacks'] as const) void host.ahead[method]();
for (const id of [USUAL_PACKS[0], ROOT_PACK]) void host.ahead.readPack(id);
void host.ahead.readSlots(USUAL_PACKS[0]);

startIn(async (main, status) => {
  const [{ bootInstalled }, canvas] = await Promise.all([
    import('./bootInstalled'),
    import('./page/openCanvas').then(({ openCanvas }) => openCanvas()),
  ]);
  await bootInstalled(host, { canvas, main, status });
});
