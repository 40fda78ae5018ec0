import { DiskHost } from '../../src/main/host/DiskHost';
import { findPlaces } from '../../src/main/places';
import { openPack } from '../../src/controller/openPack';
import { loadContent } from '../../src/model/pack/loadContent';
import { BASE, folder, type Files } from '../model/pack/classic/mod';

export const SHIPPED = ['classique', 'exemple', 'aventure'];

function unindent(text: string) {
  return text.trim().replace(/^ +/gm, '');
}

/** A pack over `base`, read by the real loader. */
export function packOf(files: Files) {
  const all = { ...files, 'pack.txt': `[pack]\nbase = base\n${files['pack.txt'] ?? ''}` };
  const texts = Object.entries(all).map(([path, text]) => [path, unindent(String(text))]);
  const folders = [folder('given/test', Object.fromEntries(texts)), BASE];
  const { content, problems } = loadContent(folders);
  if (!content)
    throw new Error(problems.map((one) => `${one.file}:${one.line} ${one.message.en}`).join('\n'));
  return { id: content.id, content, problems, folders };
}

export async function shippedPack(id: string) {
  const { content, ...rest } = await openPack(new DiskHost(findPlaces({})), id);
  return { ...rest, id, content: content! };
}

const CLASSIC_MARKS = { H: 1, '"': 3, '*': 5, T: 6, '7': 7 };

/** `@` the start, `7` a trainer, `"` tall grass, `*` a plant, `T` a tree, `H` a house's top left. */
export function classicMap(drawing: string) {
  const rows = unindent(drawing).split('\n');
  const lines = rows.flatMap((row, y) =>
    [...row].flatMap((mark, x) => {
      if (mark === '@') return [`start ${x} ${y}`];
      return mark in CLASSIC_MARKS ? [`${x} ${y} ${CLASSIC_MARKS[mark]}`] : [];
    }),
  );
  return [`size ${rows[0].length} ${rows.length}`, ...lines].join('\n');
}

export const SACHA = 'Sacha\nPikachu, 7, 35; Griffe, 10, 10, 20';

export function classicPack(drawing: string, files: Files = {}) {
  return packOf({
    'map.txt': classicMap(drawing),
    'player.txt': SACHA,
    'wild.txt': 'Miaous, 5, 12; Leche, 1, 1, 40',
    'trainers.txt': drawing.includes('7') ? 'MichMich\nMiaous, 5, 12; Leche, 1, 1, 40' : '',
    ...files,
  });
}

/** A pack of grid maps that starts on the mark X of `home`. `home` is its grid, then its sections. */
export function gridPack(home: string, files: Files = {}) {
  return packOf({
    'player.txt': SACHA,
    'maps/home.txt': home.includes('[grid]') ? home : `[grid]\n${home.trim()}\n[spot X]`,
    // The goal needs an ending somewhere; a test that is about it writes its own.
    ...(/^ending$/m.test([home, ...Object.values(files)].join('\n'))
      ? {}
      : { 'maps/end.txt': '[grid]\n.\n[arrival]\nending' }),
    ...files,
    'pack.txt': `goal = ending\n[start]\nat = home X\n${files['pack.txt'] ?? ''}`,
  });
}

/** Any blow knocks any of them out, and the player strikes first, with the first move. */
export function arenaRoster(size: number, moves: string) {
  return Array.from({ length: size }, (_, rank) => `Fighter ${rank + 1}\tNormal\t1\t50\t50\n${moves}\n`).join(
    '\n',
  );
}
