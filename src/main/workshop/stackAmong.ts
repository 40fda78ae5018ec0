// Several packs in one zip are one game if they lie side by side and one of them is built on all the others. Their
// `base` lines say so, so the zip needs no list of its own and can be made by hand.
import { toId } from '../../model/content/Text';
import type { PackFolder } from '../../model/pack/PackFolder';
import { MOST_PACKS, walkBases } from '../../model/pack/reading/bases';
import { isPackFile } from '../../model/pack/reading/fileRoles';
import { DEFAULT_BASE, ROOT_PACK } from '../../model/pack/shippedPacks';
import { packFolderOf } from '../host/packFiles';
import { liesIn, type Trail, type ZippedFile } from './packRoots';
import { Refused } from './Parcel';

export interface ZipLayout {
  readonly root: Trail;
  /** Each after its own bases. */
  readonly bases: readonly Trail[];
}

/** In a loop of bases any pack would do, and it is the first: an export writes its own pack first. */
export async function stackAmong(roots: readonly Trail[], files: readonly ZippedFile[]): Promise<ZipLayout> {
  const unrelated = new Refused('severalPacks', roots.map((root) => root.join('/')).join(', '));
  const parents = new Set(roots.map((root) => root.slice(0, -1).join('/')));
  if (parents.size > 1 || roots.length > MOST_PACKS) throw unrelated;
  const covers: PackFolder[] = [];
  for (const root of roots) covers.push(await coverAt(root, files));
  for (const top of covers) {
    const stack = stackOf(top, covers).flatMap((cover) => roots.filter((_, rank) => covers[rank] === cover));
    const root = stack.pop();
    if (root && stack.length === roots.length - 1) return { root, bases: stack };
  }
  throw unrelated;
}

/** From the lowest base up to `top`. A pack that names no base means the game's own, whatever lies beside it. */
function stackOf(top: PackFolder, covers: readonly PackFolder[]): readonly PackFolder[] {
  const meant = (name: string): PackFolder | undefined =>
    [ROOT_PACK, DEFAULT_BASE].includes(toId(name))
      ? undefined
      : covers.find(({ id }) => toId(id) === toId(`given/${name}`));
  const walk = walkBases(top);
  let step = walk.next();
  while (!step.done) step = walk.next(meant(step.value));
  return step.value.packs.map(({ folder }) => folder);
}

async function coverAt(root: Trail, files: readonly ZippedFile[]): Promise<PackFolder> {
  const cover = new Map<string, Uint8Array>();
  for (const { names, read } of files) {
    const path = names.slice(root.length).join('/');
    if (liesIn(root, names) && isPackFile(path)) cover.set(path, await read());
  }
  return packFolderOf(`given/${root.at(-1)}`, cover);
}
