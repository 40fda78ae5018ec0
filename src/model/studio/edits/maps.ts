import { isRoom } from '../../content/terrain';
import { toId } from '../../content/Text';
import type { Size } from '../../geometry';
import { PLAIN_SIGN } from '../../pack/maps/legend';
import { roleOf } from '../../pack/reading/fileRoles';
import { LIMITS } from '../../storage/limits';
import { EditRefused, type Edit } from '../Edit';
import type { OpenFiles } from '../OpenFiles';
import { spelt } from './text';

const LONGEST_ID = 30;
/** Windows refuses a file of these names, and `map` is the classic one's. */
const RESERVED = /^(con|prn|aux|nul|com\d|lpt\d|map)$/;

export function checkSize({ width, height }: Size): void {
  if (Math.min(width, height) < 1 || Math.max(width, height) > LIMITS.mapSide)
    throw new EditRefused('badSize');
}

/** The name of a new map's file, which any system takes and any line can quote. */
export function mapIdFor(name: string, taken: ReadonlyMap<string, unknown>): string {
  const words = toId(name)
    .slice(0, LONGEST_ID)
    .match(/[a-z\d]+/g);
  const wanted = words?.join('-') ?? 'zone';
  // A file called `readme` or `licence` is for people.
  const stem = roleOf(`maps/${wanted}.txt`).kind === 'map' ? wanted : `zone-${wanted}`;
  for (let rank = RESERVED.test(stem) ? 2 : 1; ; rank++) {
    const id = rank === 1 ? stem : `${stem}-${rank}`;
    if (!taken.has(id)) return id;
  }
}

/** Plain ground inside a border. A room's back wall is seen from the front, and so takes two rows. */
export function newMap(
  files: OpenFiles,
  { map, name, setting, size }: Extract<Edit, { type: 'newMap' }>,
): void {
  checkSize(size);
  const isWalled = isRoom(setting) || setting === 'cave' || setting === 'mountain';
  const border = isWalled ? '#' : setting === 'shore' ? '~' : 't';
  const inner = `${border}${PLAIN_SIGN.repeat(Math.max(0, size.width - 2))}${border}`.slice(0, size.width);
  const rows = Array.from({ length: size.height }, (_, y) =>
    y < (isWalled ? 2 : 1) || y === size.height - 1 ? border.repeat(size.width) : inner,
  );
  const document = files.create(`maps/${map}.txt`);
  document.setValue('map', 'name', name);
  document.setValue('map', 'setting', spelt('setting', setting, document));
  document.addSection('grid', rows);
}

/** Where the pack had changed a base's map, that one comes back. */
export function removeMap(files: OpenFiles, map: string): void {
  const { place } = files.map(map);
  if (place.pack !== files.pack.content.id) throw new EditRefused('notOwn');
  files.remove(place.file);
}
