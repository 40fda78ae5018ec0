import { readdirSync, readFileSync } from 'node:fs';
import { dumpContent } from '../../../../src/model/pack/dumpContent';
import { loadContent } from '../../../../src/model/pack/loadContent';
import type { PackFolder } from '../../../../src/model/pack/PackFolder';
import type { CreatureSpec } from '../../../../src/model/content/tables';

export type Files = Record<string, string | Uint8Array>;

export function folder(id: string, files: Files): PackFolder {
  const bytes = Object.entries(files).map(([path, text]) => [path, Buffer.from(text)] as const);
  return { id, files: new Map(bytes), media: [], unread: new Map() };
}

export function shipped(id: string, root = new URL(`../../../../data/${id}/`, import.meta.url)): PackFolder {
  const names = readdirSync(root, { recursive: true, encoding: 'utf8' })
    .map((name) => name.replaceAll('\\', '/'))
    .filter((name) => name.endsWith('.txt'));
  return folder(id, Object.fromEntries(names.map((name) => [name, readFileSync(new URL(name, root))])));
}

const ONE_BAR = Buffer.from('[part]\nflute = C - - - - - - -');

/** Cuts its tunes to one bar, since a test that loads it many times would spend most of its time on them. */
export function withShortTunes(pack: PackFolder): PackFolder {
  const files = [...pack.files].map(
    ([path, bytes]) => [path, path.startsWith('music/') ? ONE_BAR : bytes] as const,
  );
  return { ...pack, files: new Map(files) };
}

export const BASE = withShortTunes(shipped('base'));

/** A tiny classic game, so that these tests do not follow the shipped one. */
export const SMALL_GAME = folder('classique', {
  'pack.txt': '[pack]\nbase = base',
  'player.txt': 'Sacha\nPikachu, 7, 35; Griffe, 1, 2, 3',
  'wild.txt': 'Miaous, 5, 12; Griffe, 3, 9, 15',
  'trainers.txt': 'MichMich\nMiaous, 5, 12; Griffe, 3, 9, 15',
  'map.txt': '2 1 7\n4 4 3',
});

export function load(files: Files) {
  return loadContent([folder('given/mod', files), SMALL_GAME, BASE]);
}

/** Each as `line:column code`, without the warnings about how many trainers the map holds. */
export function problemsIn(files: Files) {
  return load(files)
    .problems.filter(({ code }) => !code.startsWith('spare-'))
    .map(({ line, column, code }) => `${line}:${column} ${code}`);
}

export function dumpOf(files: Files) {
  const { content, records, problems } = load(files);
  if (!content) throw new Error(problems.map(({ line, message }) => `${line}: ${message.en}`).join('\n'));
  return dumpContent(content, records);
}

export function namesOf(team: readonly CreatureSpec[]) {
  return team.map(({ name }) => name);
}

export const PLAYER = `Zoé
Élektor, 10, 40; Cœur d’orage, 10, 15, 15; Griffe, 1, 2, 3
"Porygon 2", 5, 30; Coup de bec, 4, 4, 10
Baie rouge, 10, 2
`;

export const ROSTER = `Pétale fou\tPlante,Poison\t45\t49\t49
Charge,50\tCri du cœur,attaque-e,5\tRacines,drainage,3

Ploufin\tEau\t44\t48\t65
Plongeon,50\tRepli,defense+,11
`;
