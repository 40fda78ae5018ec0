import type { TableFile } from '../PackLayer';
import type { Problem } from '../Problem';
import { sheetNamed } from '../spreadsheets/sheetFiles';

/** For each file, the problems that others would seem to have, only because it could not be read. */
const FOLLOW_FROM: Readonly<Record<TableFile | 'map', readonly string[]>> = {
  pack: [
    'no-start',
    'no-day-length',
    'no-ending',
    'missing-player',
    'unused-classic-map',
    'spare-trainers',
    'spare-trainer-cells',
  ],
  types: ['unknown-type', 'unknown-harm'],
  statuses: ['unknown-status', 'unknown-effect', 'unknown-harm'],
  traits: ['unknown-trait', 'unknown-status', 'unknown-harm'],
  teams: [],
  moves: ['unknown-move'],
  items: ['unknown-item', 'unknown-exhibit'],
  // `give` takes items and creatures alike.
  species: [
    'unknown-species',
    'unknown-item',
    'evolves-nobody',
    'unknown-exhibit',
    'unknown-sound',
    'unknown-list',
  ],
  pictures: ['unknown-species'],
  house: [],
  terrain: ['unknown-terrain', 'unknown-word', 'blocked-spot', 'flag-never-set', 'counter-never-set'],
  settings: ['unknown-word'],
  quests: [],
  region: [],
  map: [
    'flag-never-set',
    'unknown-list',
    'no-day-length',
    'counter-never-set',
    'unknown-blank',
    'no-ending',
    'unused-classic-map',
  ],
};

export type Unread = keyof typeof FOLLOW_FROM | 'base';

/** A base that cannot be found might have held anything but terrain, and any key of the entries that a mod overrides. */
const FOLLOW_FROM_BASE = [
  ...Object.values({ ...FOLLOW_FROM, terrain: [], settings: [] }).flat(),
  ...[
    'unknown-map',
    'unknown-trainer',
    'unknown-tune',
    'missing-key',
    'idle-key',
    'no-effect',
    'no-moment',
    'idle-trait',
  ],
];

/** The errors after which nothing of a spreadsheet is read. */
const SHEET_UNREAD = [
  'file-too-large',
  'file-unreadable',
  'control-character',
  'table-too-large',
  'unclosed-quote',
];

export function withoutDoubts(problems: readonly Problem[], unread: readonly Unread[]): readonly Problem[] {
  const sheets = problems.flatMap(
    ({ code, file }) => (SHEET_UNREAD.includes(code) && sheetNamed(file)) || [],
  );
  const doubtful = new Set(
    [...unread, ...sheets].flatMap((name) => (name === 'base' ? FOLLOW_FROM_BASE : FOLLOW_FROM[name])),
  );
  return problems.filter(({ code }) => !doubtful.has(code));
}
