import type { Content } from '../content/Content';
import type { GameMap } from '../content/GameMap';
import type { Language } from '../content/Text';
import { draftMap, type Draft } from '../pack/maps/draftMap';
import { PackDocument } from '../pack/PackDocument';
import type { PackFolder } from '../pack/PackFolder';
import type { TableFile } from '../pack/PackLayer';
import { overlook, type Problem } from '../pack/Problem';
import { roleOf } from '../pack/reading/fileRoles';
import type { TableNames } from '../pack/tables/TableNames';
import { EditRefused, type SectionAddress } from './Edit';
import { sameBytes, type FileChange } from './FileChange';

/** A pack that has no error, and what was made of it. */
export interface ReadPack {
  readonly folders: readonly PackFolder[];
  readonly content: Content;
  readonly names: TableNames;
  readonly problems: readonly Problem[];
}

/** The files that one edit looks at. A base's map is opened as it is, and becomes the pack's own once changed. */
export class OpenFiles {
  private readonly documents = new Map<string, { document?: PackDocument; found?: Uint8Array }>();

  constructor(readonly pack: ReadPack) {}

  map(id: string): GameMap {
    const map = this.pack.content.maps.get(id);
    if (!map) throw new EditRefused('changedOutside');
    return map;
  }

  open(file: SectionAddress['file']): PackDocument {
    if ('table' in file) return this.openAt(this.pathOf(file.table));
    const { place } = this.map(file.map);
    return this.openAt(
      place.file,
      this.pack.folders.find(({ id }) => id === place.pack)?.files.get(place.file),
    );
  }

  /** A map's grid and marks, as its document now has them. */
  draft(map: string): Draft {
    const source = this.open({ map }).source;
    if (this.map(map).plain || !source) throw new EditRefused('classicMap');
    return draftMap(map, source, this.pack.names, overlook);
  }

  create(path: string): PackDocument {
    if (this.ownBytes(path)) throw new EditRefused('changedOutside');
    return this.openAt(path);
  }

  remove(path: string): void {
    this.documents.set(path, {});
  }

  get changes(): readonly FileChange[] {
    return [...this.documents].flatMap(([path, { document, found }]) => {
      const after = document?.toBytes();
      return after && sameBytes(after, found ?? new Uint8Array())
        ? []
        : [{ path, before: this.ownBytes(path), after }];
    });
  }

  private openAt(path: string, inherited?: Uint8Array): PackDocument {
    const found = this.ownBytes(path) ?? inherited;
    const document =
      this.documents.get(path)?.document ?? new PackDocument(found, found ? undefined : this.language);
    this.documents.set(path, { document, found });
    return document;
  }

  /** A new file is spelt as `pack.txt` is. */
  private get language(): Language {
    return new PackDocument(this.ownBytes(this.pathOf('pack'))).language;
  }

  private ownBytes(path: string): Uint8Array | undefined {
    return this.pack.folders[0]?.files.get(path);
  }

  private pathOf(table: TableFile): string {
    const holds = (path: string): boolean => {
      const role = roleOf(path);
      return role.kind === 'table' && role.name === table && /\.txt$/i.test(path);
    };
    return [...(this.pack.folders[0]?.files.keys() ?? [])].find(holds) ?? `${table}.txt`;
  }
}
