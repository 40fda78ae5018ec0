import type { Problem } from '../model/pack/Problem';
import { USUAL_PACKS } from '../model/pack/shippedPacks';
import { CurrentGame, type Surroundings } from './CurrentGame';
import type { FileExchange } from './FileExchange';
import type { Host, Launch } from './Host';
import { problemsPage } from './menus/packs';
import type { Preferences } from './Preferences';
import { Session } from './Session';
import type { Shelf } from './Shelf';

export interface OpenedSession {
  readonly session: Session;
  /** Reads the pack under the title. If it is faulty, its problems show over another. Rejects if none will open. */
  finish(): Promise<void>;
}

/** Opens the title on the pack asked for, else the last played, having read as little as the title needs. */
export async function openSession(
  host: Host,
  shelf: Shelf,
  surroundings: Surroundings,
  preferences: Preferences,
  { pack: asked, shared }: Launch = {},
  files?: FileExchange,
): Promise<OpenedSession> {
  await shelf.refresh();
  const { lastPack } = preferences.settings;
  const wanted = asked ?? (lastPack && shelf.has(lastPack) ? lastPack : undefined);
  const ids = [...new Set([...(wanted ? [wanted] : []), ...USUAL_PACKS.filter((usual) => shelf.has(usual))])];
  const { cover, read } = await shelf.glance(ids[0] ?? USUAL_PACKS[0]);
  const game = new CurrentGame(cover, host, surroundings);
  const session = new Session(game, shelf, preferences, host.authoring, files);
  session.isOpening = true;
  session.isShared = shared !== undefined;
  await session.game.slots.refresh();
  session.showTitle();

  async function openInstead(problems: readonly Problem[]): Promise<void> {
    for (const id of ids.slice(1)) {
      const { content, ...reading } = await shelf.read(id);
      if (!content) continue;
      await session.game.choosePack({ ...reading, id, content });
      session.showTitle();
      return session.menu.open(problemsPage(cover.id, problems, session));
    }
    const { language } = preferences.settings;
    const told = problems.map((one) => `${one.file}:${one.line}:${one.column} ${one.message[language]}`);
    throw new Error(told.join('\n'));
  }

  async function finish(): Promise<void> {
    const { content, ...reading } = await read();
    if (content) session.game.reload({ ...reading, id: cover.id, content });
    else await openInstead(reading.problems);
    if (preferences.found === 'damaged') session.tell({ type: 'settingsDamaged' });
    if (preferences.found === 'newer') session.tell({ type: 'settingsNewer' });
    if (shared?.failure) session.warnUnkept(shared.failure);
    session.isOpening = false;
  }
  return { session, finish };
}
