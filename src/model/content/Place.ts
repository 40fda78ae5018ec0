/** Where something is written. Lines and columns count from 1. `file` is the path inside the pack. */
export interface Place {
  readonly pack: string;
  readonly file: string;
  readonly line: number;
  readonly column: number;
}
