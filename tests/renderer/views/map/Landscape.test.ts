import { door, drawnMap, groundLike, object } from './drawnMap';
import { describe, expect, it } from 'vitest';
import type { GameMap } from '../../../../src/model/content/GameMap';
import { SETTINGS } from '../../../../src/model/content/terrain';
import { chartOrigins, Landscape } from '../../../../src/renderer/views/map/land/Landscape';
import { isOutdoors } from '../../../../src/renderer/views/map/land/Plot';
import { Region } from '../../../../src/renderer/views/map/land/Region';

function landscapeOf(home: GameMap, ...others: GameMap[]) {
  const regions = new Map([home, ...others].map((map) => [map.id, new Region(map)]));
  return new Landscape({ region: regions.get(home.id)!, origin: { x: 0, y: 0 } }, (id) => regions.get(id));
}

describe('past the edge of a map', () => {
  it.each(SETTINGS)('no cell looks open, and outdoors none is void: %s', (setting) => {
    const landscape = landscapeOf(drawnMap('.:s~ w..= #..T .s:#', { setting }));
    for (let y = -12; y < 16; y++) {
      for (let x = -18; x < 22; x++) {
        if (x >= 0 && y >= 0 && x < 4 && y < 4) continue;
        const { ground, prop } = landscape.plotAt(x, y);
        expect(prop !== 'none' || groundLike(ground).blocks !== undefined).toBe(true);
        if (isOutdoors(setting)) expect(ground).not.toBe('void');
      }
    }
  });

  it('a river and a cliff go on', () => {
    const landscape = landscapeOf(drawnMap('.~. .~# .~.'));
    expect(landscape.plotAt(1, -5).ground).toBe('water');
    expect(landscape.plotAt(9, 1).prop).toBe('wall');
  });

  it('lies the next map, with the cell that the hero would come to straight ahead', () => {
    const town = drawnMap('... ...', { id: 'town', edges: { up: { map: 'road', shift: 2 } } });
    const road = drawnMap('..... ...o.', {
      id: 'road',
      edges: { down: { map: 'town', shift: -2 }, right: { map: 'beach', shift: 0 } },
    });
    const beach = drawnMap('ss is', { id: 'beach' });
    const landscape = landscapeOf(town, road, beach);
    expect(landscape.plotAt(1, -1).ground).toBe('paving');
    expect(landscape.plotAt(3, -1).ground).toBe('ice');
    const origins = chartOrigins(new Map([town, road, beach].map((map) => [map.id, map])));
    expect([...origins.values()]).toEqual(
      landscape.placements.filter((_, rank) => rank < 3).map(({ origin }) => origin),
    );
  });
});

describe('a region', () => {
  it('keeps the wall behind a window, but not across a doorway', () => {
    const { plotAt } = new Region(
      drawnMap('#.#.# .....', { things: [object('window', 1, 0), door(3, 0, 'mat')] }),
    );
    expect([plotAt(1, 0).prop, plotAt(3, 0).prop]).toEqual(['wall', 'none']);
  });

  it('finds a large object from any of its cells, and nothing far away', () => {
    const things = [object('hall', 13, 14, 7, 5), object('sign', 90, 90)];
    const region = new Region(drawnMap(`${'.'.repeat(100)} `.repeat(100), { things }));
    expect(region.thingsNear({ left: 19, top: 18, right: 30, bottom: 30 }).map(({ rank }) => rank)).toEqual([
      0,
    ]);
    expect([region.isTaken({ x: 19, y: 18 }), region.isTaken({ x: 20, y: 18 })]).toEqual([true, false]);
  });
});

it('lines the sides and the foot of a map with bushes, so that no crown hides a hero in its corner', () => {
  const landscape = landscapeOf(drawnMap('... ...'));
  const around = [
    [-1, 0],
    [-1, 1],
    [3, 1],
    [1, 2],
  ];
  expect(around.map(([x, y]) => landscape.plotAt(x, y).prop)).toEqual(['bush', 'bush', 'bush', 'bush']);
});
