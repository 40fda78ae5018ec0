import { warning } from '../Problem';
import { citer, quote, withSuggestion } from '../reading/quoting';

export const pictureComplaints = {
  missing: warning('picture-missing', (picture: string, near: string | undefined) =>
    withSuggestion(near, {
      en: `There is no picture ${quote(`sprites/${picture}.png`)}, so another stands in for it.`,
      fr: `L’image ${citer(`sprites/${picture}.png`)} n’existe pas : une autre la remplace.`,
    }),
  ),
  missingExhibit: warning('picture-missing', (picture: string, near: string | undefined) =>
    withSuggestion(near, {
      en: `There is no picture ${quote(`sprites/${picture}.png`)} to show.`,
      fr: `L’image ${citer(`sprites/${picture}.png`)} n’existe pas, et ne peut donc pas être montrée.`,
    }),
  ),
  behindParts: warning('picture-behind-parts', {
    en: 'This picture does not show: the species is given parts or colours, and only a PNG of the pack comes before those. Remove one or the other.',
    fr: 'Cette image n’apparaît pas : l’espèce a des pièces ou des couleurs, et seul un PNG du pack passe avant elles. Retirez l’une ou les autres.',
  })(),
  unused: warning('picture-unused', (near: string | undefined) =>
    withSuggestion(near, {
      en: 'This picture never shows: it replaces none of the game’s, and nothing in the pack names it.',
      fr: 'Cette image n’apparaît jamais : elle n’en remplace aucune, et rien dans le pack ne la nomme.',
    }),
  ),
  wrongSize: warning('picture-size', (found: string, wanted: string) => ({
    en: `This picture is ${found} pixels, where the game expects ${wanted}. It may show shrunk, cut or out of place.`,
    fr: `Cette image fait ${found} pixels, alors que le jeu en attend ${wanted}. Elle risque d’être réduite, coupée ou décalée.`,
  })),
  notPng: warning('picture-not-png', {
    en: 'This file is named like a PNG picture but is not one. Export it again as PNG.',
    fr: 'Ce fichier porte un nom d’image PNG mais n’en est pas une. Exportez-le de nouveau en PNG.',
  })(),
};
