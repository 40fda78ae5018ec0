import type { Item, Species } from '../../model/content/tables';
import { inLanguage, toId, type Text } from '../../model/content/Text';
import type { MenuEntry, Typing } from '../../model/menu/MenuModel';
import type { Swatch, StudioText } from '../../model/menu/studio';
import type { Names } from '../../model/pack/sections/Names';
import type { StudioMenus } from './StudioMenus';

const COLUMNS = 10;
/** More than the screen shows at once. */
const MOST_UNSEARCHED = 40;
const LONGEST_SOUGHT = 20;

export interface GalleryChoice {
  readonly picture: Swatch;
  readonly name?: Text;
  readonly isCurrent?: boolean;
  pick(): void;
}

/** The page closes before its choice is acted on. In a long one, typing narrows the choices down. */
function openGallery(title: StudioText, choices: readonly GalleryChoice[], menus: StudioMenus): void {
  const { menu } = menus;
  const { language } = menus.preferences.settings;
  const isLong = choices.length > MOST_UNSEARCHED && choices.every(({ name }) => name !== undefined);
  let sought = '';
  const type = (typing: Typing): void => {
    if (typing.kind === 'text') sought = (sought + typing.text).slice(0, LONGEST_SOUGHT);
    if (typing.kind === 'erasure') sought = sought.slice(0, -1);
    menu.point(0);
  };
  const entryOf = ({ picture, name, pick }: GalleryChoice): MenuEntry => ({
    label: { kind: 'field', name, picture },
    choose: () => (menu.close(), pick()),
  });
  menu.open({
    columns: COLUMNS,
    cursor: Math.max(
      0,
      choices.findIndex(({ isCurrent }) => isCurrent),
    ),
    type: isLong ? type : undefined,
    read: () => ({
      subject: { kind: 'gallery', title, sought: isLong ? sought : undefined },
      entries: choices
        .filter(({ name = '' }) => toId(inLanguage(name, language)).includes(toId(sought)))
        .map(entryOf),
    }),
  });
}

/** How a file is to name an entry: as the author reads it, unless that would be taken for something else. */
function written<T extends { readonly id: string; readonly name: Text }>(
  entry: T,
  names: Names<T>,
  menus: StudioMenus,
): string {
  const name = inLanguage(entry.name, menus.preferences.settings.language);
  return names.find(name)?.id === entry.id && !/[,;()]/.test(name) ? name : entry.id;
}

export function swatchOf({ id, name, types }: Species): Swatch {
  return { of: 'creature', look: { species: id, name, types } };
}

export function chooseSpecies(menus: StudioMenus, picked: (name: string) => void, current?: Species): void {
  const { content, names } = menus.studio.draft.pack;
  const choices = [...content.species.values()].map((species) => ({
    picture: swatchOf(species),
    name: species.name,
    isCurrent: species.id === current?.id,
    pick: () => picked(written(species, names.species, menus)),
  }));
  openGallery({ word: 'species' }, choices, menus);
}

export function chooseItem(menus: StudioMenus, picked: (name: string) => void, current?: Item): void {
  const { content, names } = menus.studio.draft.pack;
  const choices = [...content.items.values()].map((item) => ({
    picture: { of: 'item', item } as const,
    name: item.name,
    isCurrent: item.id === current?.id,
    pick: () => picked(written(item, names.items, menus)),
  }));
  openGallery({ word: 'item' }, choices, menus);
}

export function chooseLook(
  of: 'person' | 'object',
  looks: readonly string[],
  menus: StudioMenus,
  picked: (look: string) => void,
  current?: string,
): void {
  const choices = looks.map((look) => ({
    picture: { of, look },
    isCurrent: look === current,
    pick: () => picked(look),
  }));
  openGallery({ word: 'look' }, choices, menus);
}

export function chooseBrush(menus: StudioMenus): void {
  const { sheet } = menus.studio;
  const { brush } = menus.studio.scene();
  const choices = sheet.palette.map((sign) => ({
    picture: { of: 'terrain', sign } as const,
    isCurrent: sign === brush,
    pick: () => menus.act({ type: 'chooseBrush', sign }),
  }));
  openGallery({ word: 'palette' }, choices, menus);
}
