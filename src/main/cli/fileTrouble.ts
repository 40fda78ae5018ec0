import type { Translated } from '../../model/content/Text';
import { codeOf } from '../host/systemErrors';

const NO_SUCH_PLACE = { en: 'there is no such file or folder', fr: 'ce fichier ou ce dossier n’existe pas' };
const FORBIDDEN = { en: 'permission is denied', fr: 'l’accès est refusé' };
const TROUBLES: ReadonlyMap<string, Translated> = new Map([
  ['ENOENT', NO_SUCH_PLACE],
  ['ENOTDIR', NO_SUCH_PLACE],
  ['EISDIR', { en: 'it is a folder', fr: 'c’est un dossier' }],
  ['EACCES', FORBIDDEN],
  ['EPERM', FORBIDDEN],
  ['EROFS', FORBIDDEN],
  ['ENOSPC', { en: 'the disk is full', fr: 'le disque est plein' }],
]);

/** Why the system refused a file, in words where there are some. */
export function troubleOf(failure: unknown): Translated {
  const code = codeOf(failure);
  return TROUBLES.get(code) ?? { en: code, fr: code };
}
