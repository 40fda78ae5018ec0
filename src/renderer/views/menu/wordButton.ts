import type { Container, Rectangle } from 'pixi.js';
import type { EntryScene, EntryLabel, Word } from '../../../model/menu/pages';
import { nameLabel } from '../../text/menus';
import { addressed, heroNameIn } from '../../text/world';
import { button, textWidth, type ToneName } from '../../widgets';
import { VERSUS_LOOKS } from '../versus/looks';
import type { PageContext } from '../View';

export type Look = readonly [tone: ToneName, emblem: string];

export const WORD_LOOKS: Readonly<Record<Word, Look>> = {
  ...VERSUS_LOOKS,
  continue: ['red', 'play'],
  newGame: ['green', 'sprout'],
  load: ['blue', 'folder'],
  arena: ['amber', 'cup'],
  nim: ['violet', 'sticks'],
  mods: ['pink', 'puzzle'],
  options: ['blue', 'cog'],
  controls: ['violet', 'gamepad'],
  reset: ['red', 'again'],
  resume: ['teal', 'play'],
  team: ['green', 'creatures'],
  bag: ['amber', 'bag'],
  storage: ['violet', 'chest'],
  catalogue: ['red', 'book'],
  quests: ['teal', 'scroll'],
  region: ['green', 'pin'],
  save: ['blue', 'quill'],
  toTitle: ['pink', 'house'],
  summary: ['green', 'lens'],
  move: ['amber', 'swap'],
  store: ['violet', 'chest'],
  withdraw: ['green', 'creatures'],
  swap: ['amber', 'swap'],
  takeItem: ['teal', 'bag'],
  relearn: ['red', 'again'],
  sort: ['teal', 'bars'],
  byKind: ['amber', 'items'],
  byName: ['green', 'quill'],
  byCount: ['violet', 'abacus'],
  byNumber: ['red', 'book'],
  byLevel: ['violet', 'bars'],
  byType: ['amber', 'bolt'],
  giveUp: ['red', 'flag'],
  attacks: ['red', 'attacks'],
  creatures: ['green', 'creatures'],
  items: ['amber', 'items'],
  flee: ['blue', 'flee'],
  wait: ['violet', 'hourglass'],
  keepMoves: ['blue', 'cross'],
  buy: ['green', 'bag'],
  sell: ['amber', 'coins'],
  play: ['green', 'play'],
  playAgain: ['green', 'again'],
  keepPlaying: ['green', 'play'],
  erase: ['red', 'back'],
  retry: ['green', 'again'],
  yes: ['green', 'tick'],
  no: ['red', 'cross'],
  ok: ['green', 'tick'],
  back: ['blue', 'back'],
  newPack: ['green', 'sprout'],
  blankPack: ['teal', 'pencil'],
  openStudio: ['blue', 'pencil'],
  openZip: ['violet', 'chest'],
  packsFolder: ['amber', 'folder'],
  openFolder: ['amber', 'folder'],
  copyPack: ['pink', 'quill'],
  checkPack: ['teal', 'lens'],
  exportPack: ['violet', 'chest'],
  sharePack: ['blue', 'globe'],
  removePack: ['red', 'cross'],
  updatePack: ['green', 'again'],
  keepBoth: ['amber', 'folder'],
  more: ['blue', 'lens'],
  eraseSave: ['red', 'cross'],
  saveToFile: ['teal', 'scroll'],
  copySaveOut: ['teal', 'scroll'],
  openSaveFile: ['amber', 'folder'],
  seeProblems: ['red', 'lens'],
  teleport: ['teal', 'pin'],
  healTeam: ['green', 'creatures'],
  flags: ['amber', 'flag'],
  counters: ['blue', 'abacus'],
  toNight: ['violet', 'moon'],
  toDay: ['amber', 'sun'],
  startDuel: ['red', 'attacks'],
  restartHere: ['pink', 'again'],
  writeReplay: ['violet', 'quill'],
};

/** The emblem, the margins and the cursor. */
const TRIMMINGS = 42;

function textOf(label: EntryLabel, context: PageContext): string {
  return addressed(nameLabel(label, context), heroNameIn(context.scene, context), context);
}

/** The width at which none of these entries is shortened. */
export function widthFor(entries: readonly EntryScene[], context: PageContext): number {
  return (
    entries.reduce((most, { label }) => Math.max(most, textWidth(textOf(label, context))), 0) + TRIMMINGS
  );
}

export function wordButton(
  { label, blocked }: EntryScene,
  { x, y, width, height }: Rectangle,
  selected: boolean,
  context: PageContext,
): Container {
  const look = label.kind === 'word' ? WORD_LOOKS[label.word] : undefined;
  return button(context.sprites, x, y, width, height, textOf(label, context), {
    tone: look?.[0],
    icon: look && `ui/emblems/${look[1]}`,
    selected,
    blocked: blocked !== undefined,
  });
}
