import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { Workshop } from '../../src/controller/workshop/Workshop';
import { DiskHost } from '../../src/main/host/DiskHost';
import { findPlaces } from '../../src/main/places';
import { scratch, writeFiles } from '../main/support/scratch';
import { atTitle } from './scenario';

/** The title of the player's own copy of a shipped pack, with the workshop running. */
export async function authoring(source = 'classique', origin: 'user' | 'given' = 'user') {
  const root = scratch();
  const places = findPlaces({ HAUTES_HERBES_HOME: join(root, 'home') });
  const folder = join(root, origin === 'user' ? 'home/packs' : 'elsewhere', 'mine');
  cpSync(join(places.data, source), folder, { recursive: true });
  const opened: string[] = [];
  const host = new DiskHost(places, {
    opener: async (path) => opened.push(path),
    given: origin === 'given' ? { folder } : undefined,
  });
  const waits = vi.spyOn(host.authoring, 'awaitChange');
  const game = await atTitle(host, `${origin}/mine`);
  const workshop = new Workshop(game.session, game.playback);
  onTestFinished(() => (workshop.stop(), host.drain()));
  const until = (isReached: () => unknown) =>
    vi.waitUntil(() => (workshop.tick(0), isReached()), { timeout: 60_000, interval: 10 });
  await until(() => waits.mock.calls.length > 1);

  /** Saves files, and waits for the game to have something to say of it. */
  async function save(files: Record<string, string>) {
    const before = workshop.news.bulletin;
    writeFiles(folder, files);
    await until(() => workshop.news.bulletin !== before);
    return workshop.news.bulletin!;
  }

  const read = (file: string) => readFileSync(join(folder, file), 'utf8');
  const edit = (file: string, from: string | RegExp, to: string) =>
    save({ [file]: read(file).replace(from, to) });
  return Object.assign(game, { workshop, host, places, folder, opened, until, read, save, edit });
}
