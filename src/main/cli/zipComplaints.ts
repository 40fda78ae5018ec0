import { error, type Complaint } from '../../model/pack/Problem';
import { citer, quote } from '../../model/pack/reading/quoting';
import type { Setback } from '../../model/storage/failures';
import { MOST_MEGABYTES, PARCEL_LIMITS } from '../../model/storage/limits';

const { files, depth } = PARCEL_LIMITS;
const { zipSize, packSize, fileSize } = MOST_MEGABYTES;

export const holdsArchive = error('zip-in-zip', (name: string) => ({
  en: `This zip holds no pack, but another archive, ${quote(name)}. Unpack it, and give the folder.`,
  fr: `Ce zip ne contient pas de pack, mais une autre archive, ${citer(name)}. Décompressez-le, et indiquez le dossier.`,
}));

const COMPLAINTS: Partial<Record<Setback['cause'], (name: string) => Complaint>> = {
  notAZip: error('not-a-zip', {
    en: 'This is not a zip file. If it is another kind of archive, unpack it and give the folder.',
    fr: 'Ce n’est pas un fichier zip. Si c’est une autre sorte d’archive, décompressez-la et indiquez le dossier.',
  }),
  damagedZip: error('zip-damaged', (name: string) => ({
    en: `This zip is damaged or incomplete${name && `, at ${quote(name)}`}. Get it again, or make it again.`,
    fr: `Ce zip est abîmé ou incomplet${name && `, à ${citer(name)}`}. Redemandez-le, ou refaites-le.`,
  })),
  lockedZip: error('zip-locked', {
    en: 'This zip has a password or an unusual compression. Make an ordinary one.',
    fr: 'Ce zip a un mot de passe ou une compression inhabituelle. Refaites-en un ordinaire.',
  }),
  severalPacks: error('zip-several-packs', (names: string) => ({
    en: `This zip holds several packs, and none is built on all the others: ${quote(names)}. Unpack it, and give their folders.`,
    fr: `Ce zip contient plusieurs packs, dont aucun ne repose sur tous les autres : ${citer(names)}. Décompressez-le, et indiquez leurs dossiers.`,
  })),
  leadsOutside: error('zip-bad-name', (name: string) => ({
    en: `In this zip, ${quote(name)} would land outside the pack’s folder.`,
    fr: `Dans ce zip, ${citer(name)} sortirait du dossier du pack.`,
  })),
  badFileName: error('zip-bad-name', (name: string) => ({
    en: `In this zip, ${quote(name)} is a name that Windows forbids. Rename it.`,
    fr: `Dans ce zip, ${citer(name)} est un nom interdit par Windows. Renommez-le.`,
  })),
  sameName: error('zip-bad-name', (name: string) => ({
    en: `In this zip, two files are named ${quote(name)}, capitals aside. Keep only one of them.`,
    fr: `Dans ce zip, deux fichiers s’appellent ${citer(name)}, aux majuscules près. N’en gardez qu’un.`,
  })),
  holdsLink: error('zip-link', (name: string) => ({
    en: `In this zip, ${quote(name)} is a link. Put the file itself in its place.`,
    fr: `Dans ce zip, ${citer(name)} est un lien. Mettez le fichier lui-même à sa place.`,
  })),
  zipTooLarge: error('zip-too-large', {
    en: `This zip is over the limit of ${zipSize} MB.`,
    fr: `Ce zip dépasse la limite de ${zipSize} Mo.`,
  }),
  tooLarge: error('zip-too-large', {
    en: `Once unpacked, this zip is over the limit of ${packSize} MB.`,
    fr: `Une fois décompressé, ce zip dépasse la limite de ${packSize} Mo.`,
  }),
  fileTooLarge: error('file-too-large', (name: string) => ({
    en: `In this zip, ${quote(name)} is over the limit of ${fileSize} MB.`,
    fr: `Dans ce zip, ${citer(name)} dépasse la limite de ${fileSize} Mo.`,
  })),
  tooManyFiles: error('too-many-files', {
    en: `This zip is over the limit of ${files} files.`,
    fr: `Ce zip dépasse la limite de ${files} fichiers.`,
  }),
  tooDeep: error('zip-too-deep', (name: string) => ({
    en: `In this zip, ${quote(name)} lies more than ${depth} folders deep.`,
    fr: `Dans ce zip, ${citer(name)} est à plus de ${depth} niveaux de dossiers.`,
  })),
};

/** Why a zip is refused, as a problem of its pack. The other setbacks are not a zip's. */
export function zipComplaint({ cause, name = '' }: Setback): Complaint | undefined {
  return COMPLAINTS[cause]?.(name);
}
