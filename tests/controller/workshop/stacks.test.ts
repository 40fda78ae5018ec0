import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { PackWatcher } from '../../../src/controller/workshop/PackWatcher';
import { writeFiles } from '../../main/support/scratch';
import { authoring } from '../../support/author';

const charges = (count: number) => `[Nudge]\ncharges = ${count}`;

describe('a pack with several bases', () => {
  it('is read again when a missing one arrives, and when any of them changes', async () => {
    const game = await authoring();
    const write = (files: Record<string, string>) => writeFiles(join(game.places.home, 'packs'), files);
    const untilCharges = (count: number) =>
      game.until(() => game.session.game.pack.content.moves.get('nudge')!.charges === count);
    write({ 'alice/moves.txt': charges(1) });
    expect(await game.save({ 'pack.txt': '[pack]\nbase = alice, bob' })).toMatchObject({
      state: 'broken',
      problems: [{ code: 'missing-base' }],
    });
    write({ 'bob/pack.txt': '[rules]\nteam size = 2' });
    await untilCharges(1);
    write({ 'alice/moves.txt': charges(22) });
    await untilCharges(22);
    write({ 'bob/moves.txt': charges(3) });
    await untilCharges(3);
    expect(game.workshop.news.bulletin).toMatchObject({
      state: 'applied',
      problems: [{ code: 'base-clash' }],
    });
  });

  it('is tried again when the base for which it was refused is mended', async () => {
    const game = await authoring();
    const write = (files: Record<string, string>) => writeFiles(join(game.places.home, 'packs'), files);
    write({ 'top/pack.txt': '[pack]\nbase = alice, mine', 'alice/moves.txt': charges(-1) });
    const [changed, waits] = [vi.fn(), vi.mocked(game.host.authoring.awaitChange)];
    const watcher = new PackWatcher(game.session, changed);
    watcher.follow({ id: 'user/top', folders: [] }, 0);
    await game.until(() => waits.mock.calls.some(([ids, revision]) => ids.includes('user/top') && revision));
    write({ 'alice/moves.txt': charges(1) });
    await game.until(() => changed.mock.calls.length > 0);
    watcher.stop();
    expect(changed.mock.lastCall).toMatchObject(['user/top', { problems: [] }]);
  });
});
