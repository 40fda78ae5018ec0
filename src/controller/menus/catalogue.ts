import type { CreatureLook } from '../../model/creature/Creature';
import type { MenuEntry, Page } from '../../model/menu/MenuModel';
import type { ModelState } from '../../model/ModelState';
import type { Menus } from './Menus';
import { hauntsPage } from './region';

const COLUMNS = 5;

/** The pack's species in their order, then any other creature met. */
export function cataloguePage(model: ModelState, { menu }: Menus): Page {
  const { content, progress } = model;
  const { seen, caught, team, storage } = progress;
  const kept = [...team, ...storage];
  const looks = new Map<string, CreatureLook>();
  for (const { id, name, types } of content.species.values()) looks.set(id, { species: id, name, types });
  for (const [id, look] of seen) if (!looks.has(id)) looks.set(id, look);
  const entries = [...looks].map(([id, look], rank): MenuEntry => {
    const met = seen.has(id) ? 'seen' : 'no';
    const known = caught.has(id) ? 'caught' : met;
    const owned = kept.find(({ species }) => species === id);
    return {
      label: { kind: 'species', number: rank + 1, look, species: content.species.get(id), known, owned },
      choose: known === 'no' ? undefined : () => menu.open(hauntsPage(look, model)),
    };
  });
  return {
    columns: COLUMNS,
    read: () => ({ subject: { kind: 'catalogue', seen: seen.size, caught: caught.size }, entries }),
  };
}
