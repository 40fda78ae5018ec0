// Saves as files, which carry a game between a shared page and the installed game, or out of a browser that keeps none.
import type { MenuEntry } from '../../model/menu/MenuModel';
import { decodeBytes } from '../../model/pack/reading/decodeFile';
import { looksLikeOneGame, marksOf, type GameMarks } from '../../model/save/GameMarks';
import { nameSaveFile, readSaveFile, SAVE_EXTENSION, writeSaveFile } from '../../model/save/saveFile';
import type { Save } from '../../model/save/schema';
import { LIMITS } from '../../model/storage/limits';
import type { ChosenFile } from '../FileExchange';
import { word, type Menus } from './Menus';
import { adjustmentsPage, questionPage } from './notices';

function marksIn({ game }: Menus): GameMarks | undefined {
  const [own] = game.pack.folders;
  return own && marksOf(own);
}

export function giveSave(save: Save, menus: Menus): void {
  const marks = marksIn(menus);
  if (!marks) return;
  const file = nameSaveFile(save, marks, menus.preferences.settings.language);
  menus.files?.give(file, writeSaveFile(save, marks));
  menus.tell({ type: 'saveGiven', file });
}

/** For the game under way. None on the title. */
export function toFileEntries(menus: Menus, first = (): void => {}): readonly MenuEntry[] {
  const { game, files } = menus;
  const give = (): void => {
    const save = game.snapshot();
    first();
    if (save) giveSave(save, menus);
  };
  return files && game.model && game.model.mode.type !== 'versus' ? [word('saveToFile', give)] : [];
}

export function fromFileEntries(menus: Menus): readonly MenuEntry[] {
  const { files } = menus;
  const choose = async (): Promise<void> => {
    const file = await files?.take(SAVE_EXTENSION);
    if (file) menus.whileWaiting(() => openSaveFile(file, menus));
  };
  return files ? [word('openSaveFile', () => void choose())] : [];
}

/** For a notice that the game could not be saved, which the file then replaces. */
export function rescueEntries(menus: Menus): readonly MenuEntry[] {
  return toFileEntries(menus, () => menus.menu.close());
}

/** Plays on from a file, in the pack that it was saved in if that is installed. No save here is lost by it. */
export async function openSaveFile(file: ChosenFile, menus: Menus): Promise<void> {
  const bytes = file.size > LIMITS.fileBytes ? undefined : await file.arrayBuffer().catch(() => undefined);
  const reading = readSaveFile(decodeBytes(new Uint8Array(bytes ?? [])));
  if (reading.state !== 'saved')
    return menus.tell(
      reading.state === 'newer' ? { type: 'saveNewer' } : { type: 'notASave', file: file.name },
    );
  const { save, game: wanted } = reading;
  const marks = marksIn(menus);
  const playHere = (): Promise<void> => menus.afterSaving(() => playFrom(save, menus));
  if (!wanted || !marks || looksLikeOneGame(marks, wanted)) return playHere();
  await menus.shelf.refresh();
  const id = menus.shelf.find(wanted);
  if (id === undefined) {
    const notice = { type: 'saveOfOther', pack: wanted.name } as const;
    return menus.menu.open(questionPage(notice, menus, () => menus.whileWaiting(playHere)));
  }
  return menus.afterSaving(async () => {
    await menus.choosePack(id);
    // Otherwise its problems are on the screen.
    if (menus.game.pack.id === id) await playFrom(save, menus);
  });
}

async function playFrom(save: Save, menus: Menus): Promise<void> {
  const { game, menu } = menus;
  const sitting = game.open({ save });
  const play = (): Promise<void> => {
    menus.play(sitting);
    // Continue must find it, even if the player does nothing more.
    return menus.flush();
  };
  // The file is left as it is, so the copy need not be kept for the game to go on.
  const keepAndPlay = (): Promise<void> => game.slots.keep(save).then(play);
  if (sitting.adjustments.length === 0) return play();
  menu.open(adjustmentsPage(sitting.adjustments, menus, () => menus.whileWaiting(keepAndPlay)));
}
