import type { Beat } from '../../model/events';
import { describeDuelBeat } from './duel';
import { describeSideGameBeat } from './sideGames';
import type { Voice } from './Voice';
import { describeWorldBeat } from './world';

/** Any beat in words, if it has any. */
export function describeBeat({ event, scene }: Beat, voice: Voice): string | undefined {
  if (scene.kind === 'duel' && event.type !== 'refused') return describeDuelBeat({ event, scene }, voice);
  const isSideGame = scene.kind === 'nim' || scene.kind === 'arena';
  return (
    (isSideGame ? describeSideGameBeat({ event, scene }, voice) : undefined) ??
    describeWorldBeat({ event, scene }, voice)
  );
}
