import type { Finishability } from '../../model/analysis/finishability';
import type { Text } from '../../model/content/Text';
import type { MenuEntry, Page } from '../../model/menu/MenuModel';
import type { PackSummary } from '../../model/menu/notices';
import { BLANK_PACK, SAMPLE_PACK, USUAL_PACKS } from '../../model/pack/shippedPacks';
import type { Delivery, ShownFolder } from '../Host';
import { backEntry, word, type AuthorMenus } from '../menus/Menus';
import { questionPage } from '../menus/notices';
import { askPackName } from './askPackName';
import { exportZip } from './exportZip';
import { chooseZip } from './installZip';
import { problemListPage } from './problemList';
import { receiptPage, tellOf } from './receipts';
import { sharePage } from './sharePage';

const USUAL_NAME: Text = { en: 'My game', fr: 'Mon jeu' };

export function openMods(menus: AuthorMenus): void {
  menus.whileWaiting(async () => {
    await menus.shelf.refresh();
    menus.menu.open(modsPage(menus));
  });
}

function modsPage(menus: AuthorMenus): Page {
  const { files } = menus;
  const entryOf = (pack: PackSummary): MenuEntry => ({
    label: { kind: 'pack', pack },
    choose: () => menus.whileWaiting(() => openMod(pack.id, menus)),
  });
  return {
    read: () => ({
      subject: { kind: 'mods' },
      entries: [
        word('newPack', () => askName(SAMPLE_PACK, USUAL_NAME, menus)),
        word('blankPack', () => askName(BLANK_PACK, USUAL_NAME, menus)),
        ...(files ? [word('openZip', () => void chooseZip(files, menus))] : []),
        word('packsFolder', () => showFolder({ own: 'packs' }, menus)),
        // The author's own come first: they are the ones to come back to.
        ...menus.shelf.packs
          .toSorted((one, other) => Number(one.origin === 'shipped') - Number(other.origin === 'shipped'))
          .map(entryOf),
      ],
    }),
  };
}

async function openMod(id: string, menus: AuthorMenus): Promise<void> {
  const { menu, shelf } = menus;
  const folder = await menus.authoring.pathOf({ pack: id });
  if (folder === undefined)
    return menu.open(receiptPage({ type: 'refused', setback: { cause: 'packGone' } }, menus));
  const { origin, name } = shelf.summaryOf(id);
  const isShipped = origin === 'shipped';
  const remove = (): void => menus.whileWaiting(() => removePack(id, menus));
  const askToRemove = (): void => menu.open(questionPage({ type: 'removePack', pack: name }, menus, remove));
  const entries = [
    word('play', () => menus.whileWaiting(() => menus.choosePack(id))),
    word('openStudio', () => menus.author?.openStudio(id)),
    // The game's own packs are replaced by each update, and often read-only.
    ...(isShipped ? [] : [word('openFolder', () => showFolder({ pack: id }, menus))]),
    word('copyPack', () => askName(id, { en: 'My copy', fr: 'Ma copie' }, menus)),
    word('checkPack', () => checkPack(id, menus)),
    word('exportPack', () => exportZip(id, menus)),
    word('sharePack', () => sharePage(id, menus)),
    ...(origin === 'user' ? [word('removePack', askToRemove)] : []),
    backEntry(menus),
  ];
  menu.open({ read: () => ({ subject: { kind: 'mod', pack: shelf.summaryOf(id), folder }, entries }) });
}

/** The Mods screen, then this pack's page over it. */
export async function reopenMod(id: string, menus: AuthorMenus): Promise<void> {
  const { menu } = menus;
  while (menu.subject && menu.subject.kind !== 'title') menu.close();
  menu.open(modsPage(menus));
  menu.point(
    menu.pages.at(-1)?.entries.findIndex(({ label }) => label.kind === 'pack' && label.pack.id === id) ?? 0,
  );
  await openMod(id, menus);
}

function askName(source: string, suggested: Text, menus: AuthorMenus): void {
  const copy = (name: string): Promise<Delivery> => menus.authoring.copyPack(source, name);
  askPackName(suggested, menus, copy, async (delivery) => {
    await reopenMod(delivery.id, menus);
    tellOf(delivery, 'made', menus);
  });
}

async function removePack(id: string, menus: AuthorMenus): Promise<void> {
  const { menu, shelf, game } = menus;
  const usual = USUAL_PACKS.find((one) => shelf.has(one));
  if (id === game.pack.id && usual) await menus.choosePack(usual);
  const delivery = await menus.authoring.removePack(id);
  await shelf.refresh();
  while (menu.subject && menu.subject.kind !== 'title') menu.close();
  menu.open(modsPage(menus));
  tellOf(delivery, 'removed', menus);
}

function showFolder(shown: ShownFolder, menus: AuthorMenus): void {
  menus.whileWaiting(async () => {
    const path = await menus.authoring.openFolder(shown);
    menus.menu.open(
      receiptPage(
        path === undefined ? { type: 'refused', setback: { cause: 'packGone' } } : { type: 'folder', path },
        menus,
      ),
    );
  });
}

/** The bot may play for a while, so the page stays alive and can be left. */
function checkPack(id: string, menus: AuthorMenus): void {
  const { menu, shelf } = menus;
  const pack = shelf.summaryOf(id).name;
  const leaving = new AbortController();
  let verdict: Finishability | undefined;
  const back = (): void => {
    leaving.abort();
    menu.close();
  };
  const entriesFor = ({ problems }: Finishability): readonly MenuEntry[] => [
    ...(problems.length > 0
      ? [word('seeProblems', () => menu.open(problemListPage(pack, problems, menus, false)))]
      : []),
    word('ok', back),
  ];
  menu.open({
    back,
    read: () => ({
      subject: { kind: 'verdict', pack, verdict },
      entries: verdict ? entriesFor(verdict) : [word('back', back)],
    }),
  });
  shelf.check(id, leaving.signal).then(
    (found) => {
      verdict = found;
      if (!leaving.signal.aborted) menu.refresh();
    },
    () => leaving.signal.aborted || menus.tell({ type: 'hostLost' }),
  );
}
