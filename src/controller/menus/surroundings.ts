import { surroundings } from '../../model/analysis/surroundings';
import type { MenuEntry, Page } from '../../model/menu/MenuModel';
import type { ModelState } from '../../model/ModelState';
import type { Guide } from '../Guide';
import type { Menus } from './Menus';

export function surroundingsPage({ content, progress }: ModelState, guide: Guide, { menu }: Menus): Page {
  const entries = surroundings(content, progress).map(({ landmark, route }): MenuEntry => ({
    label: { kind: 'landmark', landmark },
    choose: () => {
      guide.follow(route, progress.hero);
      menu.replace();
    },
  }));
  const place = content.maps.get(progress.hero.map)?.name;
  return { read: () => ({ subject: { kind: 'surroundings', place }, entries }) };
}
