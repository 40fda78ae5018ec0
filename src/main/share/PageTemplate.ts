import { elementOfFile } from '../../controller/share/SharedGame';
import { contentTypeOf } from '../host/responses';

/** Its file's name, beside the built page. */
export const PAGE_TEMPLATE = 'shared-page.json';

/** Near the top of every page, so that a later export knows it for one. */
export const PAGE_MARK = '<meta name="generator" content="Hautes Herbes" />';

/** A page that holds the whole engine, cut where a game is to go. The build makes it, so exporting needs no bundler. */
export interface PageTemplate {
  readonly beforeCover: string;
  readonly beforeGame: string;
  readonly rest: string;
  /** The names of the game's own pictures, which a pack may replace. */
  readonly pictures: readonly string[];
}

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

export function dataAddress(path: string, bytes: Uint8Array): string {
  const [type] = contentTypeOf(path).split(';');
  return `data:${type};base64,${Buffer.from(bytes).toString('base64')}`;
}

/** An element that the browser does nothing with, until the game asks for that file. */
export function heldFile(path: string, bytes: Uint8Array): string {
  return `<script type="text/plain" id="${escapeHtml(elementOfFile(path))}">${dataAddress(path, bytes)}</script>`;
}
