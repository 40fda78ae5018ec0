// A pack while it is edited. Its text is the only truth: each edit changes bytes, and the pack is read again from
// them by the game's own `loadContent`. An edit after which the pack would not open is taken back, so the studio
// never writes a broken one. Reading takes several frames, so strokes of the brush are only checked by `settle`.
import type { Spot } from '../geometry';
import { loadContent, type Loaded } from '../pack/loadContent';
import type { PackFolder } from '../pack/PackFolder';
import type { Problem } from '../pack/Problem';
import { EditRefused, type Edit, type EditRefusal } from './Edit';
import { applyEdit } from './edits/applyEdit';
import { changesBetween, fits, reversed, sameText, withChanges, type FileChange } from './FileChange';
import { OpenFiles, type ReadPack } from './OpenFiles';

const MOST_UNDONE = 500;

interface Revision {
  readonly changes: readonly FileChange[];
  /** Absent for an undo or a redo, which is only bytes. */
  readonly edit?: Edit;
  /** Where the author was. */
  readonly at: Spot;
}

/** What the disk held at one time, and what was made of it. */
export interface DiskReading extends Loaded {
  readonly folders: readonly PackFolder[];
}

export class PackDraft {
  /** Its content lags behind its folders until the last strokes are settled. */
  pack: ReadPack;
  /** While a text editor has left errors on the disk, nothing can be edited. */
  broken: { readonly folders: readonly PackFolder[]; readonly problems: readonly Problem[] } | undefined;
  private onDisk: readonly PackFolder[];
  private past: Revision[] = [];
  private future: Revision[] = [];
  private unsaved: Revision[] = [];
  private unchecked = 0;

  constructor(pack: ReadPack) {
    this.pack = pack;
    this.onDisk = pack.folders;
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  get isSettled(): boolean {
    return this.unchecked === 0;
  }

  /** What has to be written for the disk to hold the pack as it is here. */
  get unwritten(): readonly FileChange[] {
    return changesBetween(this.onDisk[0]?.files ?? new Map(), this.pack.folders[0]?.files ?? new Map());
  }

  /** Call `settle` first, unless the edit is one more stroke. */
  apply(edit: Edit, at: Spot): EditRefusal | undefined {
    if (this.broken) return { cause: 'broken' };
    const files = new OpenFiles(this.pack);
    try {
      applyEdit(edit, files);
    } catch (failure) {
      if (failure instanceof EditRefused) return failure.refusal;
      throw failure;
    }
    const revision = { changes: files.changes, edit, at };
    if (revision.changes.length === 0) return undefined;
    const refusal = edit.type === 'paint' ? undefined : this.take(revision.changes);
    if (refusal?.cause === 'wouldBreak' && (edit.type === 'remove' || edit.type === 'removeMap'))
      return { ...refusal, cause: 'stillUsed' };
    if (refusal) return refusal;
    if (edit.type === 'paint') {
      this.pack = { ...this.pack, folders: withChanges(this.pack.folders, revision.changes) };
      this.unchecked++;
    }
    this.past = [...this.past.slice(1 - MOST_UNDONE), revision];
    this.future = [];
    this.unsaved.push(revision);
    return undefined;
  }

  /** Reads the last strokes, and takes back as many as it must. */
  settle(): EditRefusal | undefined {
    let first: EditRefusal | undefined;
    for (; this.unchecked > 0; this.unchecked--) {
      const refusal = this.take([]);
      if (!refusal) break;
      first ??= refusal;
      this.past.pop();
      this.pack = {
        ...this.pack,
        folders: withChanges(this.pack.folders, reversed(this.unsaved.pop()?.changes ?? [])),
      };
    }
    this.unchecked = 0;
    return first;
  }

  /** Gives where the edit had been made. */
  travel(way: 'undo' | 'redo'): EditRefusal | Spot {
    const [from, to] = way === 'undo' ? [this.past, this.future] : [this.future, this.past];
    const revision = from.at(-1);
    if (this.broken) return { cause: 'broken' };
    if (!revision) return { cause: way === 'undo' ? 'nothingToUndo' : 'nothingToRedo' };
    const changes = way === 'undo' ? reversed(revision.changes) : revision.changes;
    // Bringing old bytes back would lose what was typed in that file since.
    const refusal = fits(changes, this.pack.folders)
      ? this.take(changes)
      : ({ cause: 'changedOutside' } as const);
    if (refusal) return refusal;
    to.push(...from.splice(-1));
    this.unsaved.push({ changes, at: revision.at });
    return revision.at;
  }

  /** Gives what to call once `unwritten`, as it is now, is on the disk. More edits may be made meanwhile. */
  beginWriting(): () => void {
    const [{ folders }, count] = [this.pack, this.unsaved.length];
    return () => {
      this.onDisk = folders;
      this.unsaved.splice(0, count);
    };
  }

  holdsText(folders: readonly PackFolder[]): boolean {
    return !this.broken && sameText(folders, this.onDisk);
  }

  /** The disk wins. The edits that it has not had yet are made again on top of it, and those that cannot be are told. */
  takeIn({ folders, content, names, problems }: DiskReading): EditRefusal | undefined {
    this.broken = content && names ? undefined : { folders, problems };
    if (!content || !names) return undefined;
    const pending = this.unsaved.splice(0);
    [this.pack, this.onDisk, this.unchecked] = [{ folders, content, names, problems }, folders, 0];
    this.past = this.past.filter((revision) => !pending.includes(revision));
    const refusals = pending.map((revision): EditRefusal | undefined => {
      if (revision.edit) return this.apply(revision.edit, revision.at) ?? this.settle();
      if (!fits(revision.changes, this.pack.folders) || this.take(revision.changes))
        return { cause: 'changedOutside' };
      this.unsaved.push(revision);
      return undefined;
    });
    return refusals.find(Boolean);
  }

  private take(changes: readonly FileChange[]): EditRefusal | undefined {
    const folders = withChanges(this.pack.folders, changes);
    const { content, names, problems } = loadContent(folders);
    if (content && names) this.pack = { folders, content, names, problems };
    const problem = problems.find(({ severity }) => severity === 'error');
    return problem && { cause: 'wouldBreak', problem };
  }
}
