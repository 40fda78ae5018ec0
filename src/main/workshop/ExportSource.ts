import type { PackSource } from '../../controller/Host';
import type { PackLocation } from '../host/packFiles';
import type { Parcel } from './Parcel';

/** Packs whose every file can be had, and not only those that the game reads. */
export interface ExportSource extends PackSource {
  /** Where a pack lies or, for one in a zip, its files. */
  contentsOf(id: string): Promise<PackLocation | Parcel>;
}
