import type { Translated } from '../../content/Text';
import { error, warning } from '../Problem';
import { citer, quote } from '../reading/quoting';

export const tuneComplaints = {
  unknownTune: warning('unknown-tune', (name: string, help: Translated) => ({
    en: `The music folder has no tune called ${quote(name)}, so the usual one will play.${help.en}`,
    fr: `Dans le dossier music, aucun air ne s’appelle ${citer(name)} : l’air habituel sera joué.${help.fr}`,
  })),
  twoFiles: warning('same-tune', (other: string) => ({
    en: `${quote(other)} has the same name and will play in its place. Rename one of them.`,
    fr: `${citer(other)} porte le même nom et sera joué à sa place. Renommez l’un des deux.`,
  })),
  unknownPart: error('unknown-part', (name: string, help: Translated) => ({
    en: `This tune has no part called ${quote(name)}.${help.en}`,
    fr: `Cet air n’a pas de partie ${citer(name)}.${help.fr}`,
  })),
  unusedPart: warning('unused-part', (name: string) => ({
    en: `The part ${quote(name)} is never played. Add it to "order".`,
    fr: `La partie ${citer(name)} n’est jamais jouée. Ajoutez-la à « ordre ».`,
  })),
  silent: error('silent-tune', {
    en: 'This tune has no note to play. Write [part A], then a line such as "flute = C - D - E - C -".',
    fr: 'Cet air n’a aucune note à jouer. Écrivez [partie A], puis une ligne comme « flûte = do - ré - mi - do - ».',
  }),
  badMetre: error('bad-metre', (text: string) => ({
    en: `${quote(text)} is not a metre of the game. Write 2/4 to 7/4, or 3/8 to 12/8.`,
    fr: `${citer(text)} n’est pas une mesure du jeu. Écrivez de 2/4 à 7/4, ou de 3/8 à 12/8.`,
  })),
  badNote: error('bad-note', (text: string) => ({
    en: `${quote(text)} is not a note. Write do to si or A to G, then # or b if needed, then an octave from 1 to 7: F#5. Put spaces between notes.`,
    fr: `${citer(text)} n’est pas une note. Écrivez de do à si ou de A à G, puis # ou b au besoin, puis une octave de 1 à 7 : fa#5. Séparez les notes par des espaces.`,
  })),
  barLength: error('bar-length', (found: number, wanted: number) => ({
    en: `This bar needs ${wanted} steps and has ${found}. A note, a "-", a "." or a pair of brackets is one step.`,
    fr: `Il faut ${wanted} pas dans cette mesure, qui en a ${found}. Une note, un « - », un « . » ou une paire de parenthèses compte pour un pas.`,
  })),
  lineLength: error('line-length', (found: number, other: string, wanted: number) => ({
    en: `The lines of a part have as many bars each: this one has ${found}, and ${quote(other)} has ${wanted}.`,
    fr: `Les lignes d’une partie ont toutes autant de mesures : celle-ci en a ${found}, et ${citer(other)} en a ${wanted}.`,
  })),
  drumLength: error('drum-length', (found: number, wanted: number) => ({
    en: `The drums repeat to fill the part, but their bars (${found}) do not go evenly into its bars (${wanted}).`,
    fr: `La batterie se répète pour remplir la partie, mais ses mesures (${found}) ne tombent pas juste dans celles de la partie (${wanted}).`,
  })),
  brackets: error('bad-brackets', (most: number) => ({
    en: `Brackets hold 1 to ${most} notes that share one step, and close in the same bar: (C D).`,
    fr: `Des parenthèses contiennent de 1 à ${most} notes qui se partagent un pas, et se ferment dans la même mesure : (do ré).`,
  })),
  nothingToRepeat: error('nothing-to-repeat', {
    en: '"%" repeats the bar before it, and this line has none yet.',
    fr: '« % » répète la mesure précédente, et cette ligne n’en a pas encore.',
  }),
  tooManyTogether: error('chord-too-large', (most: number) => ({
    en: `No more than ${most} sounds may be joined by "+".`,
    fr: `On ne peut pas réunir plus de ${most} sons par « + ».`,
  })),
  tooManyBars: error('too-many-bars', (most: number) => ({
    en: `A part has no more than ${most} bars. Start another part.`,
    fr: `Une partie n’a pas plus de ${most} mesures. Commencez-en une autre.`,
  })),
};
