import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { GAME_ELEMENT, mediaPath, type SharedGame } from '../../controller/share/SharedGame';
import { toWire } from '../../controller/wire';
import type { Content } from '../../model/content/Content';
import { inLanguage, type Text } from '../../model/content/Text';
import type { PackFolder } from '../../model/pack/PackFolder';
import { walkAmong } from '../../model/pack/reading/bases';
import { usedFiles } from '../../model/pack/usedFiles';
import { SizeGuard } from '../workshop/Parcel';
import { escapeHtml, heldFile, PAGE_TEMPLATE, type PageTemplate } from './PageTemplate';

/** A pack that has no error, with its bases. */
export interface SharedParts {
  readonly folders: readonly PackFolder[];
  readonly content: Content;
  readMedia(packId: string, path: string): Promise<Uint8Array>;
}

/** Without it, a host that names another encoding would win over the page's own. */
const BYTE_ORDER_MARK = '\ufeff';

/** One page that holds the engine and this game. The same pack gives the same bytes. */
export async function pageOf(parts: SharedParts, pageFolder: string): Promise<Uint8Array> {
  const template: PageTemplate = JSON.parse(await readFile(join(pageFolder, PAGE_TEMPLATE), 'utf8'));
  const folders = usedFiles(parts.content, parts.folders, template.pictures);
  const guard = new SizeGuard();
  const media: string[] = [];
  for (const { id, files, media: paths } of folders) {
    for (const [path, bytes] of files) guard.weigh(path, bytes.length);
    for (const path of paths) {
      const bytes = await parts.readMedia(id, path);
      guard.weigh(path, bytes.length);
      media.push(heldFile(mediaPath(id, path), bytes));
    }
  }
  const { beforeCover, beforeGame, rest } = template;
  const pieces = [beforeCover, coverOf(parts.content), beforeGame, gameElement(folders), ...media, rest];
  return Buffer.from(BYTE_ORDER_MARK + pieces.join('\n'));
}

/** What a tab, a bookmark or a link's preview shows. Once the game runs, the title follows the player's language. */
function coverOf({ name, about, author }: Content): string {
  const plain = (text: Text): string => escapeHtml(inLanguage(text, 'en'));
  const meta = (key: string, text: Text | undefined): string[] =>
    text ? [`<meta name="${key}" content="${plain(text)}" />`] : [];
  return [`<title>${plain(name)}</title>`, ...meta('description', about), ...meta('author', author)].join(
    '\n',
  );
}

function gameElement([own, ...others]: readonly PackFolder[]): string {
  if (!own) throw new RangeError('A page needs a pack.');
  const named = walkAmong([own, ...others]).packs.flatMap(({ bases }) => bases);
  const game: SharedGame = {
    folders: [own, ...others],
    bases: new Map(named.map(({ name, id }) => [name.text, id])),
  };
  // A file's name could otherwise end the element.
  const json = toWire(game).replaceAll('<', '\\u003c');
  return `<script type="application/json" id="${GAME_ELEMENT}">${json}</script>`;
}
