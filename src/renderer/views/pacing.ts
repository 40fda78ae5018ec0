import type { Beat, GameEvent, StagingEvent } from '../../model/events';

const STAGINGS: Readonly<Record<StagingEvent['type'], true>> = {
  ...{ marched: true, faced: true, paused: true, effectPlayed: true },
  ...{ sounded: true, musicChanged: true, tinted: true, exhibited: true },
};
const BETWEEN_SOUNDS_MS = 700;

/** Whether it is a part of a script's scene with nothing to read, which the player may hurry past. */
export function isWordless(event: GameEvent): boolean {
  return event.type in STAGINGS || (event.type === 'entered' && event.by === 'warp');
}

/** A sound plays over what follows it. But a second sound would cut it off, so that one waits. */
export function breathAfter({ event }: Beat, next: Beat | undefined): number {
  return event.type === 'sounded' && next?.event.type === 'sounded' ? BETWEEN_SOUNDS_MS : 0;
}
