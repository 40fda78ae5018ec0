import { join } from 'node:path';
import { addressInClass, addressOf, type FoundPack } from './findPack';
import { classIn } from './handIns';
import type { PackToCheck } from './PackRow';
import type { Call } from './Subcommand';
import { WORDING } from './wording';

export interface FoundPath {
  readonly path: string;
  readonly found: FoundPack;
}

/** The rows of the table: each PATH, or for a class what it holds. Nothing when a single pack was asked for. */
export async function packsToCheck(
  asked: readonly FoundPath[],
  { terminal, language }: Pick<Call, 'terminal' | 'language'>,
): Promise<readonly PackToCheck[] | undefined> {
  const packs: PackToCheck[] = [];
  for (const { path, found } of asked) {
    const mayBeClass = found.isGiven && !found.isZip && found.only === undefined;
    const list = mayBeClass ? await classIn(found.folder) : undefined;
    if (!list) {
      if (asked.length === 1) return undefined;
      packs.push({ path, address: addressOf(found) });
      continue;
    }
    if (found.choice) terminal.warn(found.choice[language]);
    if (list.strays.length > 0) terminal.warn(WORDING[language].strays(path, list.strays));
    for (const handIn of list.handIns)
      packs.push({ path: join(path, handIn.path), address: addressInClass(found.folder, handIn) });
  }
  return packs;
}
