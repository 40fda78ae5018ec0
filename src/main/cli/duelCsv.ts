import { inLanguage, type Language } from '../../model/content/Text';
import type { Beat, GameEvent } from '../../model/events';
import type { CsvRow } from './toCsv';

export const DUEL_COLUMNS = 'turn event side creature move amount player_hp foe_hp text'.split(' ');

function amountOf(event: GameEvent): number | undefined {
  return event.type === 'statChanged' ? event.by : 'amount' in event ? event.amount : undefined;
}

/** One event, with the HP of both creatures just after it. `text` is how the duel words it. */
export function duelRow({ event, scene }: Beat, text: string, language: Language): CsvRow {
  const duel = scene.kind === 'duel' ? scene : undefined;
  return [
    duel?.turn,
    event.type,
    'side' in event ? event.side : undefined,
    'name' in event ? inLanguage(event.name, language) : undefined,
    event.type === 'attacked' ? inLanguage(event.move, language) : undefined,
    amountOf(event),
    duel?.player.creature.hp,
    duel?.foe.creature.hp,
    text,
  ];
}
