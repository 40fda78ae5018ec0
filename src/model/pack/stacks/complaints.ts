import { error, warning } from '../Problem';
import { citer, quote, withSuggestion } from '../reading/quoting';

/** What can be wrong with a `base` line. */
export const baseComplaints = {
  missing: error('missing-base', (name: string, suggestion: string | undefined) =>
    withSuggestion(suggestion, {
      en: `The base pack ${quote(name)} cannot be found.`,
      fr: `Le pack de base ${citer(name)} est introuvable.`,
    }),
  ),
  loop: error('base-cycle', (names: readonly string[]) => ({
    en: `A pack cannot be built on itself: ${names.join(' → ')}.`,
    fr: `Un pack ne peut pas reposer sur lui-même : ${names.join(' → ')}.`,
  })),
  tooMany: error('too-many-bases', (most: number) => ({
    en: `A game is made of ${most} packs at most, counting the bases of its bases. This one is too many.`,
    fr: `Un jeu se compose de ${most} packs au plus, en comptant les bases de ses bases. Celui-ci est de trop.`,
  })),
  twice: warning('repeated-base', (name: string) => ({
    en: `${quote(name)} is in this list already. Only its first place counts: remove one of the two.`,
    fr: `${citer(name)} est déjà dans cette liste. Seule sa première place compte : retirez l’un des deux.`,
  })),
  empty: warning('empty-base', {
    en: 'A name is missing before this comma. Write a pack’s name, or remove the comma.',
    fr: 'Il manque un nom avant cette virgule. Écrivez le nom d’un pack, ou retirez la virgule.',
  }),
  underItsMod: warning('base-order', (base: string, mod: string) => ({
    en: `${quote(base)} comes later but cannot win: ${quote(mod)} is built on it. Put it before ${quote(mod)}, or leave it out.`,
    fr: `${citer(base)} vient après mais ne peut pas l’emporter : ${citer(mod)} repose sur lui. Placez-le avant ${citer(mod)}, ou retirez-le.`,
  })),
  otherOrder: warning('base-order', (later: string, earlier: string, by: string) => ({
    en: `${quote(later)} comes later but cannot win: ${quote(by)} lays ${quote(earlier)} over it. Give both packs the same order.`,
    fr: `${citer(later)} vient après mais ne peut pas l’emporter : ${citer(by)} place ${citer(earlier)} au-dessus. Donnez le même ordre aux deux packs.`,
  })),
};
