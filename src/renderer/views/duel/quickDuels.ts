// The option Quick duels. The same beats are played, so the screen reader, the log and the recap lose nothing.
import type { GameEvent } from '../../../model/events';
import type { Settings } from '../../../model/settings/Settings';
import type { Abridgement } from '../Timeline';

const ANIMATION_SHARE = 0.2;
const ENTRANCE_SHARE = 0.05;
/** Of the usual time to read a message. It shrinks less than the animations, so that it can still be glanced at. */
const READING_SHARE = 0.45;

/** How long a message stays that would have waited for the player. */
const HELD_MILLISECONDS: Readonly<Record<Settings['textSpeed'], number>> = {
  slow: 2000,
  normal: 1000,
  fast: 750,
  instant: 500,
};

/** An evolution is rare, and is left whole. */
export function abridgementOf({ type }: GameEvent, settings: Settings): Abridgement | undefined {
  if (!settings.quickDuels || type === 'evolved') return undefined;
  const share = type === 'duelStarted' ? ENTRANCE_SHARE : ANIMATION_SHARE;
  return { share, held: HELD_MILLISECONDS[settings.textSpeed] };
}

/** What a time to read is multiplied by, before the timeline shortens it with all the rest. */
export function readingFactor({ quickDuels }: Settings): number {
  return quickDuels ? READING_SHARE / ANIMATION_SHARE : 1;
}
