import type { Beat } from '../../model/events';
import { describeDuelBeat } from './duel';
import { describeSideGameBeat } from './sideGames';
import type { Voice } from './Voice';
import { describeWorldBeat } from './world';

/** Any beat in words, if it has any. */
export function describeBeat(beat: Beat, voice: Voice): string | undefined {
  return describeDuelBeat(beat, voice) ?? describeSideGameBeat(beat, voice) ?? describeWorldBeat(beat, voice);
}
