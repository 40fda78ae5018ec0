import { expect, it } from 'vitest';
import { openSession } from '../../src/controller/openSession';
import { Preferences } from '../../src/controller/Preferences';
import { Shelf } from '../../src/controller/Shelf';
import { DiskHost } from '../../src/main/host/DiskHost';
import { findPlaces } from '../../src/main/places';
import { scratch } from '../main/support/scratch';
import { memoryHost } from '../soak/memoryHost';
import { shippedPack } from '../support/packs';
import { atTitle, keyboardAt, SYSTEM } from '../support/scenario';

async function atFirstFrame(pack: string, files = {}) {
  const host = new DiskHost(findPlaces({ HAUTES_HERBES_HOME: scratch(files) }));
  const { session, finish } = await openSession(
    host,
    new Shelf(host),
    { now: () => 0, seed: () => 1 },
    new Preferences(host, SYSTEM),
    { pack },
  );
  const game = keyboardAt(session);
  return Object.assign(game, { finish: () => finish().then(() => game.controller.tick(0)) });
}

it('shows the title before any map is read, and plays the keys pressed meanwhile', async () => {
  const game = await atFirstFrame('classique');
  expect([game.entries().slice(0, 4), game.session.game.pack.content.maps.size]).toEqual([
    ['newGame', 'classique', 'versus', 'arena'],
    0,
  ]);
  game.press('ArrowDown', 'ArrowDown', 'ArrowDown', 'Enter');
  expect(game.session.game.model).toBeUndefined();
  await game.finish();
  expect([game.model.mode.type, game.model.content.roster.length]).toEqual(['arena', 12]);
});

it('drops those keys when the pack turns out faulty, and shows why over another', async () => {
  const game = await atFirstFrame('user/mine', { 'packs/mine/pack.txt': '[pack]\ngoal = nothing' });
  game.press('Escape', 'Enter');
  await game.finish();
  expect([game.session.menu.subject, game.session.game.pack.id]).toMatchObject([
    { kind: 'problems', refused: 'user/mine' },
    'aventure',
  ]);
});

it('plays with a host that has no authoring, and offers no Mods page', async () => {
  const game = await atTitle({ ...memoryHost(await shippedPack('classique')), authoring: undefined });
  expect(game.entries()).toEqual(['newGame', 'classique', 'versus', 'arena', 'nim', 'options']);
  game.choose('arena');
  expect(game.model.mode.type).toBe('arena');
});
