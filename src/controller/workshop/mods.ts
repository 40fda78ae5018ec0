import type { Finishability } from '../../model/analysis/finishability';
import { inLanguage, type Text } from '../../model/content/Text';
import type { MenuEntry, Page } from '../../model/menu/MenuModel';
import type { PackSummary } from '../../model/menu/notices';
import { SAMPLE_PACK, USUAL_PACKS } from '../../model/pack/shippedPacks';
import type { ShownFolder } from '../Host';
import { backEntry, word, type AuthorMenus } from '../menus/Menus';
import { namingPage } from '../menus/naming';
import { questionPage } from '../menus/notices';
import { exportZip } from './exportZip';
import { problemListPage } from './problemList';
import { receiptPage, tellOf } from './receipts';

export function openMods(menus: AuthorMenus): void {
  menus.whileWaiting(async () => {
    await menus.shelf.refresh();
    menus.menu.open(modsPage(menus));
  });
}

function modsPage(menus: AuthorMenus): Page {
  const entryOf = (pack: PackSummary): MenuEntry => ({
    label: { kind: 'pack', pack },
    choose: () => menus.whileWaiting(() => openMod(pack.id, menus)),
  });
  return {
    read: () => ({
      subject: { kind: 'mods' },
      entries: [
        word('newPack', () => askName(SAMPLE_PACK, { en: 'My game', fr: 'Mon jeu' }, menus)),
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
    // The game's own packs are replaced by each update, and often read-only.
    ...(isShipped ? [] : [word('openFolder', () => showFolder({ pack: id }, menus))]),
    word('copyPack', () => askName(id, { en: 'My copy', fr: 'Ma copie' }, menus)),
    word('checkPack', () => checkPack(id, menus)),
    word('exportPack', () => exportZip(id, menus)),
    ...(origin === 'user' ? [word('removePack', askToRemove)] : []),
    backEntry(menus),
  ];
  menu.open({ read: () => ({ subject: { kind: 'mod', pack: shelf.summaryOf(id), folder }, entries }) });
}

/** A name that will not do leaves its page open, to be mended. */
function askName(source: string, suggested: Text, menus: AuthorMenus): void {
  const { menu, shelf } = menus;
  const make = async (name: string): Promise<void> => {
    const delivery = await menus.authoring.copyPack(source, name);
    if ('id' in delivery) {
      await shelf.refresh();
      while (menu.subject && menu.subject.kind !== 'mods') menu.close();
      menu.point(
        menu.pages
          .at(-1)
          ?.entries.findIndex(({ label }) => label.kind === 'pack' && label.pack.id === delivery.id) ?? 0,
      );
      await openMod(delivery.id, menus);
    }
    tellOf(delivery, 'made', menus);
  };
  const { language } = menus.preferences.settings;
  menu.open(
    namingPage(
      inLanguage(suggested, language),
      menus,
      (name) => menus.whileWaiting(() => make(name)),
      'pack',
    ),
  );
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
