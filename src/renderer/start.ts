// The page's entry is kept small, so that the host reads the pack while the game's own code is still loading.
import { askAhead } from './askAhead';
import { HttpHost } from './HttpHost';

const main = document.getElementById('game') ?? document.body;
const status = document.getElementById('status') ?? main;
const host = new HttpHost();

Promise.all([import('./boot'), askAhead(host)])
  .then(([{ boot }, preread]) => boot(host, preread, main, status))
  .catch((failure: unknown) => {
    const cause = failure instanceof Error ? failure.message : String(failure);
    status.textContent = `The game could not start. · Le jeu n’a pas pu démarrer.\n\n${cause}`;
    main.append(status);
  });
