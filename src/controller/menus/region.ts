import type { CreatureLook } from '../../model/creature/Creature';
import { placeHolding } from '../../model/content/RegionMap';
import { hauntsOf } from '../../model/creature/habitats';
import { ahead, type Cell, type Direction } from '../../model/geometry';
import { regionScene } from '../../model/map/travel';
import { World } from '../../model/map/World';
import type { MenuEntry, Page } from '../../model/menu/MenuModel';
import type { ModelState } from '../../model/ModelState';
import { offer, type Menus } from './Menus';

/** The nearest in the quarter of the compass that lies that way. By such moves, every one leads to every other. */
function nearestTowards(cells: readonly Cell[], cursor: number, direction: Direction): number {
  const [from, step] = [cells[cursor], ahead({ x: 0, y: 0 }, direction)];
  const distances = cells.map(({ x, y }) => {
    const [across, down] = [x - (from?.x ?? 0), y - (from?.y ?? 0)];
    const along = across * step.x + down * step.y;
    return along > 0 && along >= Math.abs(across * step.y + down * step.x)
      ? Math.hypot(across, down)
      : Infinity;
  });
  const least = Math.min(...distances);
  return least === Infinity ? cursor : distances.indexOf(least);
}

export function regionPage({ content, progress }: ModelState, menus: Menus): Page {
  const { shown, here } = regionScene(new World(content, progress));
  const entries = shown.map((place): MenuEntry => {
    const label = { kind: 'place', place, here } as const;
    return place.landing ? offer(label, { type: 'travel', to: place.mark }, menus) : { label };
  });
  return {
    cursor: here && shown.indexOf(here),
    neighbour: (cursor, direction) => nearestTowards(shown, cursor, direction),
    read: () => ({ subject: { kind: 'region', shown, here }, entries }),
  };
}

/** The haunts under clouds make one entry, which gives nothing away. */
export function hauntsPage(look: CreatureLook, { content, progress }: ModelState): Page {
  const { shown, here } = regionScene(new World(content, progress));
  const haunts = hauntsOf(look.species, content, progress).map((haunt) => ({
    ...haunt,
    place: placeHolding(haunt.map ?? '', content.region),
  }));
  const known = haunts.filter(({ place }) => !place || shown.includes(place));
  const entries = known.map(({ map, place, sources }): MenuEntry => {
    if (map === undefined) return { label: { kind: 'haunt', where: 'nowhere', sources } };
    const name = content.maps.get(map)?.name ?? place?.name ?? content.name;
    return { label: { kind: 'haunt', where: 'map', name, place, sources } };
  });
  if (known.length < haunts.length) entries.push({ label: { kind: 'haunt', where: 'hidden', sources: [] } });
  return { read: () => ({ subject: { kind: 'haunts', look, shown, here }, entries }) };
}
