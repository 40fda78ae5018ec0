import type { PackSource } from '../../../../src/controller/Host';
import { openPack } from '../../../../src/controller/openPack';
import { toId } from '../../../../src/model/content/Text';
import { folderOf } from '../../../../src/model/pack/PackFolder';
import { BASE, folder, SMALL_GAME, type Files } from '../classic/mod';

export const on = (bases: string, rest = ''): Files => ({ 'pack.txt': `[pack]\nbase = ${bases}\n${rest}` });

/** A whole game on `base`, which starts on its one map. */
export function gameIn(map: string, start = '', files: Files = {}): Files {
  return {
    ...on('base', `[start]\nat = ${map} X\n${start}`),
    [`maps/${map}.txt`]: '[grid]\nX.\n[spot X]',
    ...files,
  };
}

/** Opens `top` among these packs of the user's, as the game would. */
export async function stack(packs: Record<string, Files>, top = 'top') {
  const own = Object.entries(packs).map(([name, files]) => ({
    ...folder(
      `user/${name}`,
      Object.fromEntries(
        Object.entries(files).filter(([path]) => path.endsWith('.txt') || path.endsWith('.csv')),
      ),
    ),
    media: Object.keys(files).filter((path) => /\.(png|ogg)$/.test(path)),
  }));
  const all = [
    BASE,
    {
      ...SMALL_GAME,
      files: new Map(SMALL_GAME.files).set(
        'pack.txt',
        Buffer.from('[pack]\nbase = base\ncreatures tab = Pokémon'),
      ),
    },
    ...own,
  ];
  const asked: string[] = [];
  const source: PackSource = {
    listPacks: async () => own.map((cover) => ({ id: cover.id, origin: 'user', cover })),
    readPack: async (name) => {
      asked.push(name);
      return all.find(({ id }) => id === name || toId(folderOf(id)) === toId(name));
    },
  };
  const reading = await openPack(source, `user/${top}`);
  return {
    ...reading,
    content: reading.content!,
    asked,
    order: reading.folders.map(({ id }) => folderOf(id)).join(' '),
    told: reading.problems.map(
      ({ pack, file, line, column, code }) => `${folderOf(pack)}/${file}:${line}:${column} ${code}`,
    ),
    said: reading.problems.map(({ message }) => message.en).join('\n'),
  };
}
