import { hostOptionsOf } from '../findPack';
import { reportProblems } from '../loadPack';
import { serveGame, untilStopped } from '../serveGame';
import { EXIT, type Subcommand } from '../Subcommand';

const LAST_PORT = 65_535;
const HOW_TO_PLAY = {
  en: 'Open this address in a browser. Ctrl+C stops the game.',
  fr: 'Ouvrez cette adresse dans un navigateur. Ctrl+C arrête le jeu.',
};

export const serve: Subcommand = {
  name: 'serve',
  args: '[PACK]',
  summary: {
    en: 'serve the game to a browser on this computer',
    fr: 'sert le jeu à un navigateur de cet ordinateur',
  },
  options: {
    '--port <N>': {
      en: 'port to use (by default, a free one)',
      fr: 'port à utiliser (par défaut, un port libre)',
    },
  },
  async run(call) {
    const port = call.integer('port', 0, LAST_PORT);
    const server = await serveGame(call.places, await hostOptionsOf(call), port);
    const stopped = untilStopped();
    call.terminal.print(server.url);
    call.terminal.print(HOW_TO_PLAY[call.language]);
    try {
      await reportProblems(call);
      await stopped;
    } finally {
      await server.close();
    }
    return EXIT.success;
  },
};
