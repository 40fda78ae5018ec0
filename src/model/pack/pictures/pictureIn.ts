import { toSlug } from '../sections/Phrase';

export const PNG = /(\.png)+$/i;

/** The name of the picture that one of a pack's files gives, if it gives any. */
export function pictureIn(file: string): string | undefined {
  return /^sprites\/./i.test(file) && PNG.test(file)
    ? toSlug(file.slice('sprites/'.length).replace(PNG, ''))
    : undefined;
}
