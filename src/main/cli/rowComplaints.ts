// Why a pack among several has a row, but no answer.
import { error } from '../../model/pack/Problem';

export const rowComplaints = {
  page: error('not-a-pack', {
    en: 'This is a web page. A shared game can be played in a browser, but not checked: ask for the pack’s zip.',
    fr: 'C’est une page web. Un jeu partagé se joue dans un navigateur, mais ne se vérifie pas : demandez le zip du pack.',
  }),
  tooLarge: error('pack-too-large', (megabytes: number) => ({
    en: `Its text files come to over ${megabytes} MB, the limit for one pack among several. Check it alone.`,
    fr: `Ses fichiers texte dépassent ${megabytes} Mo, la limite pour un pack parmi d’autres. Vérifiez-le seul.`,
  })),
  tooLong: error('check-too-long', (seconds: number) => ({
    en: `Its check was stopped after ${seconds} s, the limit for one pack among several. Check it alone, or raise --time-limit.`,
    fr: `Sa vérification a été arrêtée après ${seconds} s, la limite pour un pack parmi d’autres. Vérifiez-le seul, ou augmentez --time-limit.`,
  })),
  outOfMemory: error('check-out-of-memory', (megabytes: number) => ({
    en: `Its check needed over ${megabytes} MB of memory, the limit for one pack among several. Check it alone.`,
    fr: `Sa vérification demandait plus de ${megabytes} Mo de mémoire, la limite pour un pack parmi d’autres. Vérifiez-le seul.`,
  })),
  failed: error('check-failed', (cause: string) => ({
    en: `Its check stopped unexpectedly (${cause}). Check it alone.`,
    fr: `Sa vérification s’est arrêtée de façon imprévue (${cause}). Vérifiez-le seul.`,
  })),
};
