import type { PackFolder } from '../model/pack/PackFolder';
import type { Complaint } from '../model/pack/Problem';
import type { Authoring, Host, PackListing } from './Host';

/** A PackFolder as JSON, on its way from the host to the page. Bytes are in base 64. */
export interface WireFolder extends Pick<PackFolder, 'id' | 'media' | 'mediaStamps' | 'lone'> {
  readonly files: readonly (readonly [path: string, bytes: string])[];
  readonly unread: readonly (readonly [path: string, complaint: Complaint])[];
}

export interface WireListing extends Omit<PackListing, 'cover'> {
  readonly cover: WireFolder;
}

export type HostMethod = Exclude<keyof Host, 'authoring'> | keyof Authoring;
