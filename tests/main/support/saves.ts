import { SAVE_FORMAT, SAVE_VERSION, type Save } from '../../../src/model/save/schema';

const spot = { map: 'village', x: 1, y: 1, facing: 'down' } as const;

/** The text of a valid save, told from others by its step count. */
export function saveText(steps: number, changes: object = {}) {
  const save: Save = {
    format: SAVE_FORMAT,
    version: SAVE_VERSION,
    savedAt: 0,
    secondsPlayed: 0,
    heroName: 'Zoé',
    hero: spot,
    refuge: spot,
    team: [],
    storage: [],
    bag: [],
    money: 0,
    flags: [],
    beaten: [],
    wildGone: [],
    itemsTaken: [],
    seen: [],
    caught: [],
    people: [],
    steps,
    moments: 0,
    stage: 'playing',
    random: [1, 2, 3, 4],
    lineage: [],
  };
  return JSON.stringify({ ...save, ...changes });
}
