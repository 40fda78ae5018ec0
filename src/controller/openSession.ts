import type { Problem } from '../model/pack/Problem';
import { USUAL_PACKS } from '../model/pack/shippedPacks';
import { CurrentGame, type Surroundings } from './CurrentGame';
import type { Host } from './Host';
import { problemsPage } from './menus/packs';
import type { Preferences } from './Preferences';
import { Session } from './Session';
import type { Shelf } from './Shelf';

export type OpenedSession = { readonly session: Session } | { readonly problems: readonly Problem[] };

/** Opens the title on the pack asked for, else the last played. If it is faulty, its problems show over another. */
export async function openSession(
  host: Host,
  shelf: Shelf,
  surroundings: Surroundings,
  preferences: Preferences,
  asked?: string,
): Promise<OpenedSession> {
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
    const session = new Session(
      new CurrentGame({ ...reading, id, content }, host, surroundings),
      shelf,
      preferences,
    );
    await session.game.slots.refresh();
    session.showTitle();
    if (faulty) session.menu.open(problemsPage(faulty.id, faulty.problems, session));
    if (preferences.found === 'damaged') session.tell({ type: 'settingsDamaged' });
    if (preferences.found === 'newer') session.tell({ type: 'settingsNewer' });
    return { session };
  }
  return { problems: faulty?.problems ?? [] };
}
