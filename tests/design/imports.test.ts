import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import ts from 'typescript';
import { describe, expect, it } from 'vitest';

const ROOT = new URL('../../', import.meta.url);
/** None of them draws or reads a disk. */
const MODEL_LIBRARIES =
  /^(valibot|pure-rand\/|fastest-levenshtein|isutf8|csv-parse\/browser\/|@exodus\/bytes\/)/;

/** Every import counts: of types too, and those made only when needed. */
function importsOf(file: string) {
  return ts.preProcessFile(readFileSync(new URL(file, ROOT), 'utf8')).importedFiles.map(({ fileName }) => {
    if (!fileName.startsWith('.')) return fileName;
    const path = posix.join(posix.dirname(file), fileName);
    return [`${path}.ts`, `${path}/index.ts`].find((one) => existsSync(new URL(one, ROOT))) ?? path;
  });
}

const files = readdirSync(new URL('src', ROOT), { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('.ts'))
  .map((path) => `src/${path.replaceAll('\\', '/')}`);
const graph = new Map(files.map((file) => [file, importsOf(file)]));

function cyclesIn(imports: Map<string, string[]>) {
  const [cycles, done] = [[] as string[], new Set<string>()];
  const visit = (file: string, path: string[]) => {
    if (path.includes(file)) cycles.push([...path.slice(path.indexOf(file)), file].join(' > '));
    else if (!done.has(file)) for (const next of imports.get(file) ?? []) visit(next, [...path, file]);
    done.add(file);
  };
  for (const file of imports.keys()) visit(file, []);
  return cycles;
}

const strays = (from: string, isAllowed: (target: string) => boolean) =>
  files
    .filter((file) => file.startsWith(from))
    .flatMap((file) => graph.get(file)!.flatMap((to) => (isAllowed(to) ? [] : [`${file} > ${to}`])));

describe('the imports under src', () => {
  it('are followed to their files, and a cycle among them would be found', () => {
    expect(graph.get('src/model/ModelState.ts')).toContain('src/model/Observable.ts');
    const looped = new Map(graph).set('src/model/Observable.ts', ['src/model/ModelState.ts']);
    expect(cyclesIn(looped)).not.toEqual([]);
  });

  it('make no cycle', () => expect(cyclesIn(graph)).toEqual([]));

  it('keep the model from all that draws or reads a disk', () => {
    expect(strays('src/model/', (to) => to.startsWith('src/model/') || MODEL_LIBRARIES.test(to))).toEqual([]);
  });

  it('keep what a game is apart from how it is read and played', () => {
    expect(strays('src/model/content/', (to) => /^src\/model\/(content\/|geometry)/.test(to))).toEqual([]);
  });

  it('keep the readers of packs out of the rules', () => {
    const rooms = ['duel', 'map', 'story', 'creature', 'shop', 'arena', 'nim'];
    const isNoReader = (to: string) => !to.startsWith('src/model/pack/');
    expect(rooms.flatMap((room) => strays(`src/model/${room}/`, isNoReader))).toEqual([]);
  });

  it('keep the host out of the menus', () => {
    expect(strays('src/main/host/', (to) => !to.startsWith('src/model/menu/'))).toEqual([]);
  });

  it('take nothing from the pictures’ sources', () =>
    expect(strays('src/', (to) => !to.startsWith('assets/art/'))).toEqual([]));

  it('let only the boot files know how the page reaches its host', () => {
    expect(
      strays('src/', (to) => !to.endsWith('/httpHost.ts'))
        .map((line) => line.split(' ')[0])
        .sort(),
    ).toEqual(['src/renderer/bootInstalled.ts', 'src/renderer/start.ts']);
  });
});

it('no two exported types share a name', () => {
  const names = files.flatMap((file) =>
    [
      ...readFileSync(new URL(file, ROOT), 'utf8').matchAll(
        /^export (?:abstract )?(?:interface|type|class) (\w+)/gm,
      ),
    ].map(([, name]) => name),
  );
  expect(names.length).toBeGreaterThan(400);
  expect(names.filter((name, rank) => names.indexOf(name) !== rank)).toEqual([]);
});
