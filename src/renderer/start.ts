// The page's entry is kept small, so that the host and the graphics card work while the game's code still loads.
import { ROOT_PACK, USUAL_PACKS } from '../model/pack/shippedPacks';
import { httpHost } from './httpHost';

const main = document.getElementById('game') ?? document.body;
const status = document.getElementById('status') ?? main;
const host = httpHost();

// Opening the title makes these calls one after another. A wrong guess of the pack only costs time.
for (const method of ['launch', 'readSettings', 'listPacks'] as const) void host.ahead[method]();
for (const id of [USUAL_PACKS[0], ROOT_PACK]) void host.ahead.readPack(id);
void host.ahead.readSlots(USUAL_PACKS[0]);

Promise.all([import('./boot'), import('./page/openCanvas').then(({ openCanvas }) => openCanvas())])
  .then(([{ boot }, canvas]) => boot(host, canvas, main, status))
  .catch((failure: unknown) => {
    const cause = failure instanceof Error ? failure.message : String(failure);
    status.role = 'alert';
    status.textContent = `The game could not start. · Le jeu n’a pas pu démarrer.\n\n${cause}`;
    main.replaceChildren(status);
  });
