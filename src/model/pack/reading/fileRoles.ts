import { toId } from '../../content/Text';
import { nearest } from '../nearest';
import { TABLE_FILES, type TableFile } from '../PackLayer';
import { sheetMeantBy, sheetNamed, type SheetFile } from '../spreadsheets/sheetFiles';

export type ClassicRole = 'player' | 'wild' | 'trainers' | 'map' | 'roster';

export type FileRole =
  | { readonly kind: 'classic'; readonly name: ClassicRole; readonly toldByContent: boolean }
  | { readonly kind: 'table'; readonly name: TableFile; readonly isSheet?: false }
  | { readonly kind: 'table'; readonly name: SheetFile; readonly isSheet: true }
  | { readonly kind: 'map' | 'score'; readonly name: string }
  /** Read by another part of the game, or meant for people. */
  | { readonly kind: 'other' }
  /** With `inner`, it would have a role if that folder were the pack. */
  | { readonly kind: 'unknown'; readonly suggestion?: string; readonly inner?: string };

const CLASSIC_FILES: ReadonlyMap<string, ClassicRole> = new Map([
  ['player', 'player'],
  ['joueur', 'player'],
  ['wild', 'wild'],
  ['pokemon', 'wild'],
  ['trainers', 'trainers'],
  ['dresseurs', 'trainers'],
  ['map', 'map'],
  ['carte', 'map'],
  ['pokemons', 'roster'],
]);
const KNOWN_NAMES = [...CLASSIC_FILES.keys(), ...TABLE_FILES];
const FOR_PEOPLE = /^(read[-_ ]?me|lise?z?[-_ ]?moi|licen[cs]e|copying)/;
/** What systems and editors leave beside a file. */
const LITTER = /(^|\/)(\.|~\$|__MACOSX\/)/;
/** Windows hides the extension, so people type it a second time. */
const EXTENSION = /( ?\.txt){1,3}$/i;

/** What a file is for, from its path inside the pack. */
export function roleOf(path: string): FileRole {
  const sheet = sheetNamed(path);
  if (sheet) return { kind: 'table', name: sheet, isSheet: true };
  const written = path.normalize('NFC').replace(EXTENSION, '').split('/');
  const [first = '', second] = written.map(toId);
  const stem = toId(written.at(-1) ?? '');
  if (!EXTENSION.test(path) || LITTER.test(path) || FOR_PEOPLE.test(stem)) return { kind: 'other' };
  if (second === undefined) return roleAtTop(first);
  if (written.length === 2 && first === 'maps') return { kind: 'map', name: written[1] ?? second };
  if (written.length === 2 && first === 'music') return { kind: 'score', name: written[1] ?? second };
  const folder = first === 'cartes' ? 'maps' : nearest(first, ['maps', 'music']);
  if (folder) return { kind: 'unknown', suggestion: `${folder}/${written.at(-1)}.txt` };
  const depth = ['maps', 'music'].includes(toId(written.at(-2) ?? '')) ? 2 : 1;
  const isMisplaced = depth === 2 || KNOWN_NAMES.includes(stem);
  return { kind: 'unknown', inner: isMisplaced ? written.slice(0, -depth).join('/') : undefined };
}

export function isPackFile(path: string): boolean {
  return EXTENSION.test(path) && toId(path.replace(EXTENSION, '')) === 'pack';
}

/** For a file given alone, such as `player (2).txt`: the first word of its name that is a role's. */
export function roleHintedBy(path: string): FileRole | undefined {
  return toId(path)
    .split(/[^a-z]+/)
    .map(roleAtTop)
    .find(({ kind }) => kind !== 'unknown');
}

function roleAtTop(stem: string): FileRole {
  const classic = CLASSIC_FILES.get(stem);
  if (classic) return { kind: 'classic', name: classic, toldByContent: stem.startsWith('pokemon') };
  const table = TABLE_FILES.find((name) => name === stem);
  if (table) return { kind: 'table', name: table };
  // Notepad adds its own extension to the one that was typed.
  const sheet = stem.endsWith('.csv') && sheetMeantBy(stem);
  if (sheet) return { kind: 'unknown', suggestion: `${sheet}.csv` };
  const near = nearest(stem, KNOWN_NAMES) ?? KNOWN_NAMES.find((name) => stem.startsWith(`${name} `));
  return { kind: 'unknown', suggestion: near && `${near}.txt` };
}
