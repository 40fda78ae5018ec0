import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { DiskHost } from '../../../src/main/host/DiskHost';
import { findPlaces } from '../../../src/main/places';
import { abilityOf } from '../../../src/model/creature/levels';
import { readSave } from '../../../src/model/save/readSave';
import { resume } from '../../../src/model/save/resume';
import { cli } from '../../main/support/cli';
import { scratch } from '../../main/support/scratch';
import { shippedPack } from '../../support/packs';
import { FIRST_ADVENTURE, firstAdventure } from '../../support/releasedPacks';
import { atTitle } from '../../support/scenario';

// Each folder is a player's own, as that release wrote it. Never edit one.
const RELEASED = fileURLToPath(new URL('../../fixtures/released', import.meta.url));
/** Its third action bumps in a doorway, where Down now leaves. */
const CORRECTED = ['0.1.0/aventure 2.json'];
const { content: adventure } = await shippedPack('aventure');

/** A save takes today's figures for its moves, so what they do is not compared. Their names and charges are. */
const withoutEffects = (key: string, value) =>
  key === 'move' && value.effects ? { name: value.name } : value;

const POINTS = ['hp', 'maxHp', 'attack', 'defence', 'speed', 'specialAttack', 'specialDefence'];
const atLeast = (points: number) => expect.toSatisfy((now: number) => now >= points, `at least ${points}`);

/** It takes today's figures for its species too. Some have been raised, so a creature may gain, and never loses. */
const inTodaysAdventure = (key: string, value) =>
  POINTS.includes(key) && typeof value === 'number' ? atLeast(value) : withoutEffects(key, value);

it('gives no species of 0.1.0 a point less than it had, at any level', () => {
  const first = firstAdventure().species;
  expect(first.size).toBeGreaterThan(30);
  for (const { id, base } of first.values())
    for (const [stat, points] of Object.entries(base))
      if (points !== undefined)
        expect(adventure.species.get(id).base[stat], `${stat} of ${id}`).toBeGreaterThanOrEqual(points);
});

describe.each(readdirSync(RELEASED))('the folder that release %s wrote', (release) => {
  const original = join(RELEASED, release);
  const filesIn = (folder: string) =>
    readdirSync(join(original, folder), { recursive: true, encoding: 'utf8' })
      .map((path) => path.replaceAll('\\', '/'))
      .filter((path) => /^[^.]+\.json$/.test(path));
  const open = async (pack?: string) => {
    const home = scratch();
    cpSync(original, home, { recursive: true });
    return { home, game: await atTitle(new DiskHost(findPlaces({ HAUTES_HERBES_HOME: home })), pack) };
  };

  it.each(filesIn('saves'))('opens the save %s whole, and leaves the others as they are', async (path) => {
    const [pack, slot] = path.replace('.json', '').split('/');
    const { home, game } = await open(pack);
    await game.chooseAndWait('load', slot);
    await game.session.flush();
    const stored = (folder: string, file: string) => readFileSync(join(folder, 'saves', file), 'utf8');
    const renewed = { version: expect.any(Number), savedAt: expect.any(Number), outline: expect.anything() };
    const saved = JSON.parse(stored(original, path), pack === 'aventure' ? inTodaysAdventure : undefined);
    const whole = { ...saved, ...renewed };
    expect(game.session.menu.subject?.kind).not.toBe('notice');
    expect(JSON.parse(JSON.stringify(game.session.game.snapshot()))).toMatchObject(whole);
    for (const other of filesIn('saves').filter((file) => file !== path || !slot.startsWith('auto')))
      expect(stored(home, other)).toBe(stored(original, other));
  });

  it.each(filesIn('saves').filter((path) => path.startsWith('aventure/')))(
    'gives the creatures of %s their abilities and the moves of today, and no new harm',
    async (path) => {
      const { save } = readSave(readFileSync(join(original, 'saves', path), 'utf8'));
      const { model, adjustments } = resume({ save }, adventure);
      const { team, storage } = model.progress;
      expect(adjustments).toEqual([]);
      expect(team).not.toEqual([]);
      const harmOf = ({ hp, maxHp }) => (hp > 0 ? maxHp - hp : 'knocked out');
      expect([...team, ...storage].map(harmOf)).toEqual([...save.team, ...save.storage].map(harmOf));
      for (const creature of [...team, ...storage]) {
        expect(abilityOf(creature, adventure)?.id).toBe(adventure.species.get(creature.species).ability);
        for (const { move } of creature.moves) expect([...adventure.moves.values()]).toContainEqual(move);
      }
    },
  );

  it('keeps its settings, and opens on its last pack', async () => {
    const { choices } = JSON.parse(readFileSync(join(original, 'settings.json'), 'utf8'));
    const { game } = await open();
    expect(game.session.preferences.settings).toMatchObject(choices);
    expect([game.session.game.pack.id, game.entries()[0]]).toEqual([choices.lastPack, 'continue']);
  });

  it.each(filesIn('replays'))(
    'replays %s whole, and to the same end unless a rule was corrected',
    async (file) => {
      const path = join(original, 'replays', file);
      const { actions, pack } = JSON.parse(readFileSync(path, 'utf8'));
      const itsPack = release === '0.1.0' && pack === 'aventure' ? ['--pack', FIRST_ADVENTURE] : [];
      const verdict = CORRECTED.includes(`${release}/${file}`) ? 'does NOT end' : 'ends';
      expect((await cli('replay', path, ...itsPack)).stdout).toBe(
        `Replayed ${actions.length} actions: the game ${verdict} the same way.\n`,
      );
    },
  );
});
