import type { Translated } from '../../model/content/Text';

const en = {
  heading: 'Sorry, the game has stopped',
  saveKept: 'It met an unexpected error. Your last save is kept as it was.',
  aboutReplay:
    'A replay file holds what you have played since starting or loading this game. Send it to the game’s authors with the details below, so that they can find the fault.',
  writeReplay: 'Save a replay file',
  written: (path: string) => `The replay is saved as ${path}`,
  notWritten: 'The file could not be written in the game’s folder.',
  download: 'Download it instead',
  restart: 'Restart the game',
  details: 'Details',
};

const fr: typeof en = {
  heading: 'Désolé, le jeu s’est arrêté',
  saveKept: 'Il a rencontré une erreur inattendue. Ta dernière sauvegarde est intacte.',
  aboutReplay:
    'Un replay contient ce que tu as joué depuis le début ou le chargement de cette partie. Envoie-le aux auteurs du jeu avec les détails ci-dessous, pour les aider à trouver la panne.',
  writeReplay: 'Enregistrer un replay',
  written: (path) => `Le replay est enregistré dans ${path}`,
  notWritten: 'Le fichier n’a pas pu être écrit dans le dossier du jeu.',
  download: 'Le télécharger',
  restart: 'Relancer le jeu',
  details: 'Détails',
};

export const CRASH_WORDS: Translated<typeof en> = { en, fr };
