export type WriteFailure = 'diskFull' | 'readOnly' | 'other';

/** Why a pack was not made, installed or exported. `name` is the file or the name at fault. */
export interface Setback {
  readonly cause:
    | WriteFailure
    | 'nameTaken'
    | 'badName'
    | 'badFileName'
    | 'linksOutside'
    | 'emptyPack'
    | 'faultyPack'
    | 'packGone'
    | 'unreadable'
    | 'notAZip'
    | 'damagedZip'
    | 'lockedZip'
    | 'notAPack'
    | 'severalPacks'
    | 'leadsOutside'
    | 'holdsLink'
    | 'sameName'
    | 'zipTooLarge'
    | 'fileTooLarge'
    | 'tooLarge'
    | 'tooManyFiles'
    | 'tooDeep';
  readonly name?: string;
}
