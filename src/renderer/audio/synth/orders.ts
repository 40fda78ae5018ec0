import type { Score } from '../../../model/content/Tune';
import type { Sound } from '../sounds/Sound';
import type { Bed } from '../sounds/weatherBeds';
import type { Stereo } from './Mixer';

/** The name under which the audio thread knows the band. */
export const BAND = 'band';

/** One playing of a tune. Asked for again under the same id, it takes up where it left off. */
export interface Take {
  readonly id: number;
  readonly score?: Score;
  /** Its samples come in a later order. */
  readonly isRecorded: boolean;
  readonly fadesIn: boolean;
}

/** What the page tells the audio thread. Levels go from 0 to 1. */
export type AudioOrder =
  | { readonly type: 'levels'; readonly music: number; readonly effects: number }
  | { readonly type: 'sound'; readonly sound: Sound }
  /** The weather, which goes on until the next such order. */
  | { readonly type: 'bed'; readonly bed?: Bed }
  /** `kept` names the takes that may be asked for again. */
  | { readonly type: 'tune'; readonly take?: Take; readonly kept: readonly number[] }
  /** A tune played once as a sound, in place of any other such. */
  | { readonly type: 'interlude'; readonly take?: Take }
  | { readonly type: 'recording'; readonly take: number; readonly samples: Stereo };
