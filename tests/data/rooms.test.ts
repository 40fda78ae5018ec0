import { expect, it } from 'vitest';
import type { GameMap } from '../../src/model/content/GameMap';
import { isRoom } from '../../src/model/content/terrain';
import { clausesIn } from '../../src/model/content/Condition';
import { ahead, DIRECTIONS, type Cell, type Direction } from '../../src/model/geometry';
import { MapModel } from '../../src/model/map/MapModel';
import { loadContent } from '../../src/model/pack/loadContent';
import { newProgress } from '../../src/model/Progress';
import { BASE, shipped } from '../model/pack/classic/mod';
import { shippedPack } from '../support/packs';
import { playStory } from '../support/story';

const { content } = await shippedPack('aventure');
const { maps } = content;
const released = loadContent([shipped('../tests/fixtures/packs/0.1.0/aventure'), BASE]).content!.maps;
const rooms = [...released.values()].filter(({ setting }) => isRoom(setting) || setting === 'cave');

/** The cells that can be walked to from a door, with every gate open. */
function floorOf(map: GameMap): readonly string[] {
  const model = new MapModel(map);
  const absent = new Set(map.things.flatMap(({ when }, rank) => (clausesIn(when).length > 0 ? [rank] : [])));
  const reached = new Map<string, Cell>();
  for (const { kind, x, y } of map.things) if (kind === 'door') reached.set(`${x} ${y}`, { x, y });
  for (const cell of reached.values())
    for (const next of DIRECTIONS.map((way) => ahead(cell, way)))
      if (!model.obstacleAt(next, { absent, moved: new Map() })) reached.set(`${next.x} ${next.y}`, next);
  return [...reached.keys()];
}

it.each(rooms.map(({ id }) => id))('puts no furniture where a save of 0.1.0 may stand, in %s', (id) => {
  const now = floorOf(maps.get(id));
  expect(floorOf(released.get(id)!).filter((cell) => !now.includes(cell))).toEqual([]);
});

it.each([
  ['before the letter is delivered', [], 4],
  ['and never afterwards', ['delivered'], 0],
])('shows the Greycoats in the gallery once, %s', (_, flags, lines) => {
  const progress = newProgress(content, 1);
  progress.stage = 'playing';
  progress.hero = { map: 'mine', x: 29, y: 4, facing: 'up' };
  for (const flag of flags) progress.flags.add(flag);
  const game = playStory(content, progress);
  const walk = (...ways: Direction[]) => ways.forEach((direction) => game.act({ type: 'walk', direction }));
  const before = game.said.length;
  walk('up');
  expect([progress.hero.map, game.said.length - before, progress.flags.has('on stage')]).toEqual([
    'gallery',
    lines,
    false,
  ]);
  walk('right', 'left', 'down', 'up');
  expect([progress.hero.map, game.said.length - before]).toEqual(['gallery', lines]);
});
