import type { Problem } from '../model/content/Problem';
import { USUAL_PACKS } from '../model/content/shippedPacks';
import { CurrentGame, type Surroundings } from './CurrentGame';
import { Desk } from './Desk';
import type { Host } from './Host';
import { problemsPage } from './menus/packs';
import type { Preferences } from './Preferences';
import type { Shelf } from './Shelf';

export type Opening = { readonly desk: Desk } | { readonly problems: readonly Problem[] };

/** Opens the title on the pack asked for, else the last played. If it is faulty, its problems show over another. */
export async function openDesk(
  host: Host,
  shelf: Shelf,
  surroundings: Surroundings,
  preferences: Preferences,
  asked?: string,
): Promise<Opening> {
  await shelf.refresh();
  const { lastPack } = preferences.settings;
  const wanted = asked ?? (lastPack && shelf.has(lastPack) ? lastPack : undefined);
  let faulty: { readonly id: string; readonly problems: readonly Problem[] } | undefined;
  for (const id of new Set([
    ...(wanted ? [wanted] : []),
    ...USUAL_PACKS.filter((usual) => shelf.has(usual)),
  ])) {
    const { content, ...reading } = await shelf.read(id);
    if (!content) {
      faulty ??= { id, problems: reading.problems };
      continue;
    }
    const desk = new Desk(
      new CurrentGame({ ...reading, id, content }, host, surroundings),
      shelf,
      preferences,
    );
    await desk.game.slots.refresh();
    desk.showTitle();
    if (faulty) desk.menu.open(problemsPage(faulty.id, faulty.problems, desk));
    if (preferences.found === 'damaged') desk.tell({ type: 'settingsDamaged' });
    if (preferences.found === 'newer') desk.tell({ type: 'settingsNewer' });
    return { desk };
  }
  return { problems: faulty?.problems ?? [] };
}
