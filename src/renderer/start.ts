// The page's entry is kept small, so that the host and the graphics card work while the game's code still loads.
import { askAhead } from './askAhead';
import { HttpHost } from './HttpHost';

const main = document.getElementById('game') ?? document.body;
const status = document.getElementById('status') ?? main;
const host = new HttpHost();

Promise.all([
  import('./boot'),
  askAhead(host),
  import('./page/openCanvas').then(({ openCanvas }) => openCanvas()),
])
  .then(([{ boot }, preread, canvas]) => boot({ host, preread, canvas }, main, status))
  .catch((failure: unknown) => {
    const cause = failure instanceof Error ? failure.message : String(failure);
    status.role = 'alert';
    status.textContent = `The game could not start. · Le jeu n’a pas pu démarrer.\n\n${cause}`;
    main.append(status);
  });
