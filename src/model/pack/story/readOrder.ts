import type { Verb } from '../../content/Script';
import type { Trainer } from '../../content/tables';
import type { KeyedLine } from '../sections/entries';
import { readAlteration, type AlterationWord } from './readAlteration';
import { readDuel, readWildDuel } from './readContest';
import { readDeed, type DeedWord } from './readDeed';
import { readTurns, readWalks } from './readMovement';
import { readStaging, type StagingWord } from './readStaging';
import type { Scope, Venue } from './Scope';

type OrderWord = DeedWord | AlterationWord | StagingWord | 'duel' | 'wild' | 'walk' | 'face';

/** A line that neither speaks nor opens a branch. `own` is the trainer whose script it is. */
export function readOrder(line: KeyedLine<OrderWord>, scope: Scope, venue: Venue, own?: Trainer): Verb[] {
  const { key, value } = line;
  switch (key) {
    case 'duel':
      return readDuel(line, own, scope);
    case 'wild':
      return readWildDuel(value, scope, venue);
    case 'walk':
      return readWalks(value, venue, scope.report);
    case 'face':
      return readTurns(value, venue, scope.report);
    case 'rename':
    case 'level':
    case 'teach':
    case 'forget':
      return readAlteration(key, value, scope);
    case 'wait':
    case 'sound':
    case 'music':
    case 'tune':
    case 'tint':
    case 'fade':
    case 'show':
    case 'effect':
      return readStaging(key, value, scope, venue);
    default:
      return readDeed(key, value, scope);
  }
}
