import { readdirSync, readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { loadContent } from '../../../../src/model/pack/loadContent';
import { BASE, folder, type Files } from '../classic/mod';

const SMALLEST: Files = {
  'pack.txt': '[pack]\nbase = base\n[start]\nat = here X',
  'species.txt': '[Mulotin]\ntypes = Normal\nmoves = Nudge',
  'maps/here.txt': '[grid]\nX.\n[spot X]',
};

/** A game on `base`: the smallest there is, with these files in place of its own. */
export function loadGame(files: Files) {
  return loadContent([folder('game', { ...SMALLEST, ...files }), BASE]);
}

export function game(files: Files) {
  const { content, problems } = loadGame(files);
  expect(problems.map(({ file, line, message }) => `${file}:${line} ${message.en}`)).toEqual([]);
  return content!;
}

/** `¦` shows where the one problem of these files is expected. */
export function expectOnly(
  code: string,
  marked: Record<string, string>,
  wording?: string | readonly string[],
) {
  const [file, text] = Object.entries(marked).find(([, text]) => text.includes('¦'))!;
  const above = text.slice(0, text.indexOf('¦')).split('\n');
  const { problems } = loadGame({ ...marked, [file]: text.replace('¦', '') });
  expect(problems.map(({ code, file, line, column }) => `${file}:${line}:${column} ${code}`)).toEqual([
    `${file}:${above.length}:${above.at(-1)!.length + 1} ${code}`,
  ]);
  const { en, fr } = problems[0]!.message;
  expect(fr).not.toBe(en);
  const [english, french = english] = [wording ?? ''].flat();
  expect([en, fr]).toEqual([expect.stringContaining(english!), expect.stringContaining(french!)]);
}

export function sampleFiles(): Record<string, string> {
  const root = new URL('../../../../data/exemple/', import.meta.url);
  const paths = readdirSync(root, { recursive: true, encoding: 'utf8' }).map((path) =>
    path.replaceAll('\\', '/'),
  );
  const texts = paths.filter((path) => path.endsWith('.txt'));
  return Object.fromEntries(texts.map((path) => [path, readFileSync(new URL(path, root), 'utf8')]));
}
