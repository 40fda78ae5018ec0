import type { Problem } from '../model/content/Problem';
import { CurrentGame, type Surroundings } from './CurrentGame';
import { Desk } from './Desk';
import type { Host } from './Host';
import { problemsPage } from './menus/packs';
import { USUAL_PACKS, type Shelf } from './Shelf';

export type Opening = { readonly desk: Desk } | { readonly problems: readonly Problem[] };

/** Opens the title on the wanted pack. If that one is faulty, its problems show over the title of another. */
export async function openDesk(
  host: Host,
  shelf: Shelf,
  surroundings: Surroundings,
  wanted?: string,
): Promise<Opening> {
  await shelf.refresh();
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
    const desk = new Desk(new CurrentGame({ ...reading, id, content }, host, surroundings), shelf);
    await desk.game.slots.refresh();
    desk.showTitle();
    if (faulty) desk.menu.open(problemsPage(faulty.id, faulty.problems, desk));
    return { desk };
  }
  return { problems: faulty?.problems ?? [] };
}
