import type { Language } from '../../../model/content/Text';
import type { PictureSizes } from '../../../model/pack/pictures/checkPictures';
import type { Places } from '../../places';
import type { PackRow, PackToCheck } from '../PackRow';

/** For one pack among several. A pack that is checked alone has none of these. */
export const ROW_LIMITS = { seconds: 60, memoryMegabytes: 1024, textMegabytes: 32 } as const;

export interface CheckTerms {
  readonly places: Places;
  readonly language: Language;
  readonly seed: number;
  readonly shipped: PictureSizes['shipped'];
}

/** What a process is sent, for each pack. */
export interface CheckOrder extends CheckTerms {
  readonly pack: PackToCheck;
}

/** A process answers as it begins and as it learns more, so that a check that is stopped keeps what it knew. */
export interface CheckNews {
  readonly row: PackRow;
  readonly isFinal: boolean;
}
