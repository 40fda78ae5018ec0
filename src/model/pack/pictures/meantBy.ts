import { nearest } from '../nearest';
import { toSlug } from '../sections/Phrase';
import { pictureIn, PNG } from './pictureIn';

/** What people draw first. A file named `rock.png` is seldom the badge of a type. */
const SUBJECTS = /^(creatures|people|portraits|objects|items|backdrops|tiles)\//;

/**
 * The picture that an unused file was meant to be: it may be misspelt, in the wrong folder, or lack its `-front`.
 * Among so many names nearly any short word is close to one, so the file's folder or its size has to agree.
 */
export function meantBy(
  file: string,
  names: readonly string[],
  hasSizeOf: (name: string) => boolean,
): string | undefined {
  const folder = folderOf(toSlug(file));
  const stem = lastOf(toSlug(file.replace(PNG, '')));
  const neighbours = names.filter((name) => folderOf(name) === folder);
  const sameSize = names.filter(hasSizeOf);
  const isLoose = neighbours.length === 0;
  const subjects = isLoose ? names.filter((name) => SUBJECTS.test(name)) : [];
  const exact = named(stem, [...neighbours, ...sameSize, ...subjects]);
  if (exact || pictureIn(file) === undefined) return exact;
  const likely = isLoose ? sameSize : neighbours;
  const near = nearest(stem, likely.flatMap(stemsOf));
  return near && named(near, likely);
}

function named(stem: string, names: readonly string[]): string | undefined {
  return names.find((name) => stemsOf(name).includes(stem));
}

function stemsOf(name: string): readonly string[] {
  return [lastOf(name), lastOf(name).replace(/-front$/, '')];
}

function lastOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

function folderOf(path: string): string | undefined {
  return path.split('/').at(-2);
}
