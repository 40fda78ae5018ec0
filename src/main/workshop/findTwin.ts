import type { Twin } from '../../controller/Host';
import { inLanguage, toId } from '../../model/content/Text';
import { folderOf, type PackFolder } from '../../model/pack/PackFolder';
import { declaredId, packCover } from '../../model/pack/settings/packCover';
import { kindOf, readPackFolder, type PackLocation } from '../host/packFiles';
import { linesOf, RESEMBLANCE, resemblance } from '../../model/pack/resemblance';
import type { Parcel } from './Parcel';

function namesOf(pack: PackFolder): readonly string[] {
  return [folderOf(pack.id), inLanguage(packCover(pack).name, 'fr')].map(toId);
}

/** The installed pack that a zip is most likely another version of. Two ids that differ settle that it is not. */
export async function findTwin(
  name: string,
  parcel: Parcel,
  installed: readonly PackLocation[],
): Promise<Twin | undefined> {
  const files = new Map([...parcel].filter(([path]) => kindOf(path) === 'text'));
  const arriving: PackFolder = { id: name, files, media: [], unread: new Map() };
  const [id, names, lines] = [declaredId(arriving), namesOf(arriving), linesOf(files.values())];
  const suspects: { readonly twin: Twin; readonly score: number }[] = [];
  for (const location of installed) {
    const pack = await readPackFolder(location);
    const ownId = declaredId(pack);
    if (id && ownId && id !== ownId) continue;
    const isSameId = id !== undefined && id === ownId;
    const sharedNames = namesOf(pack).filter((one, rank) => one === names[rank]).length;
    const likeness = resemblance([...linesOf(pack.files.values())], lines);
    if (!isSameId && sharedNames === 0 && likeness < RESEMBLANCE.close) continue;
    const isCertain = isSameId || (sharedNames > 0 && likeness >= RESEMBLANCE.faint);
    suspects.push({
      twin: { twin: pack.id, isCertain },
      score: 3 * Number(isSameId) + sharedNames + likeness,
    });
  }
  return suspects.sort((one, other) => other.score - one.score)[0]?.twin;
}
