// What a later pack replaces whole: maps, tunes, pictures, the classic files, the teams, the region and the classic house's room.
import { topOf, type SourceFile } from '../PackFolder';
import { recordingIn } from '../music/readTunes';
import { pictureIn } from '../pictures/pictureIn';
import type { SortedFolder } from '../reading/readFolder';
import { toSlug } from '../sections/Phrase';
import type { Claim } from './Claim';
import { plainFile } from './plainSpelling';

function claimOf(family: string, name: string, source: Pick<SourceFile, 'pack' | 'file'>): Claim {
  return { kind: 'file', family, thing: toSlug(name), part: '', title: source.file, place: topOf(source) };
}

export function fileClaims({ id: pack, maps, scores, classic, tables, media }: SortedFolder): Claim[] {
  const texts = (family: string, files: Iterable<readonly [string, SourceFile]>): Claim[] =>
    [...files].map(([name, source]) => ({
      ...claimOf(family, name, source),
      value: () => plainFile(source),
    }));
  // The model never sees the bytes of a picture or a recording, so two of one name are taken to differ.
  const unseen = (family: string, nameIn: (file: string) => string | undefined): Claim[] =>
    media.flatMap((file) => {
      const name = nameIn(file);
      return name ? [{ ...claimOf(family, name, { pack, file }), value: () => pack }] : [];
    });
  return [
    ...texts('maps', maps),
    ...texts('files', [
      ...classic,
      ...[...tables].filter(([name]) => ['teams', 'house', 'region'].includes(name)),
    ]),
    ...texts('music', scores),
    ...unseen('music', recordingIn),
    ...unseen('sprites', pictureIn),
  ];
}
