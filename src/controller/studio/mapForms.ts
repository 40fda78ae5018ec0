import type { GameMap } from '../../model/content/GameMap';
import { SETTINGS, type Setting } from '../../model/content/terrain';
import { inLanguage, toId, type Text } from '../../model/content/Text';
import type { MenuEntry, Page } from '../../model/menu/MenuModel';
import type { Section } from '../../model/pack/sections/readSections';
import { splitFirst } from '../../model/pack/sections/Phrase';
import { linesWith } from '../../model/pack/PackDocument';
import { LIMITS } from '../../model/storage/limits';
import type { Margins, SectionAddress } from '../../model/studio/Edit';
import { mapIdFor } from '../../model/studio/edits/maps';
import { editableMaps } from '../../model/studio/Studio';
import { creatureListPage } from './creatureLists';
import { dial, field, formPage, wheel } from './forms';
import { FormSection } from './FormSection';
import type { StudioMenus } from './StudioMenus';
import { openWriting } from './writing';

const USUAL_SIZE = { width: 25, height: 13 };
const SIDES = [4, LIMITS.mapSide] as const;
const USUAL_NAME: Text = { en: 'Map', fr: 'Carte' };

/** For the other end of a door, going back gives the door up. */
export function mapsPage(title: 'maps' | 'otherEnd', menus: StudioMenus): Page {
  const { studio, menu } = menus;
  const { language } = menus.preferences.settings;
  const nameOf = ({ id, name = id }: GameMap): string => inLanguage(name, language);
  const maps = (): readonly GameMap[] =>
    editableMaps(studio.draft.pack.content)
      .filter(({ plain }) => title === 'maps' || !plain)
      .sort((one, other) => nameOf(one).localeCompare(nameOf(other), language, { numeric: true }));
  const entryOf = ({ id, name = id, width, height }: GameMap): MenuEntry => ({
    label: { kind: 'field', name, value: `${width}×${height}` },
    choose() {
      menus.backToMap();
      if (id !== studio.here.map) menus.act({ type: 'goTo', map: id });
    },
  });
  const fields = (): readonly MenuEntry[] => [
    field('newMap', () => menu.open(newMapPage(menus))),
    ...maps().map(entryOf),
  ];
  const back = (): void => (menu.close(), menus.act({ type: 'cancel' }));
  return formPage({ word: title }, fields, menus, {
    back,
    cursor: 1 + maps().findIndex(({ id }) => id === studio.here.map),
  });
}

function newMapPage(menus: StudioMenus): Page {
  const usual = inLanguage(USUAL_NAME, menus.preferences.settings.language);
  const suggested = `${usual} ${editableMaps(menus.studio.draft.pack.content).length + 1}`;
  const wish = { name: suggested, setting: 'meadow' as Setting, ...USUAL_SIZE };
  const rename = (): void =>
    openWriting({ title: { word: 'name' }, form: 'name', text: wish.name }, menus, (name): undefined => {
      wish.name = name || suggested;
      menus.menu.refresh();
    });
  const create = (): void => {
    const { name, setting, ...size } = wish;
    menus.backToMap();
    menus.edit({
      type: 'newMap',
      map: mapIdFor(name, menus.studio.draft.pack.content.maps),
      name,
      setting,
      size,
    });
  };
  const fields = (): readonly MenuEntry[] => [
    field('name', rename, { value: wish.name }),
    wheel('setting', wish.setting, SETTINGS, (setting) => (wish.setting = setting), menus),
    dial('width', wish.width, SIDES, (width) => (wish.width = width), menus),
    dial('height', wish.height, SIDES, (height) => (wish.height = height), menus),
    field('create', create),
  ];
  return formPage({ word: 'newMap' }, fields, menus);
}

function resizePage(menus: StudioMenus): Page {
  const { id, width, height } = menus.studio.sheet.map;
  const by: Record<keyof Margins, number> = { north: 0, south: 0, west: 0, east: 0 };
  const sideDial = (side: keyof Margins): MenuEntry =>
    dial(
      side,
      by[side],
      [-LIMITS.mapSide, LIMITS.mapSide],
      (cells) => (by[side] = cells),
      menus,
      `${by[side] > 0 ? '+' : ''}${by[side]}`,
    );
  const apply = (): void =>
    void (menus.edit({ type: 'resize', map: id, by: { ...by } }) ?? menus.backToMap());
  const fields = (): readonly MenuEntry[] => [
    ...(['north', 'south', 'west', 'east'] as const).map(sideDial),
    field('apply', apply),
  ];
  const detail = (): string => `${width + by.west + by.east}×${height + by.north + by.south}`;
  return formPage({ word: 'size' }, fields, menus, { detail });
}

/** One for each `[wild]` of the map, or for the one that it lacks. */
function wildFields(map: string, lists: readonly Section[], menus: StudioMenus): readonly MenuEntry[] {
  const nameOf = ({ title }: Section): string => toId(splitFirst(title)[1].text);
  const entryOf = (address: SectionAddress, value?: string): MenuEntry =>
    field('wild', () => menus.menu.open(creatureListPage(address, 'wild', menus)), { value });
  const entries = lists.map((list) => {
    const rank = lists.filter((other) => nameOf(other) === nameOf(list)).indexOf(list);
    const where = ['when', 'terrain'].flatMap((key) => linesWith(key, list)).map(({ value }) => value?.text);
    return entryOf(
      { file: { map }, title: `wild ${nameOf(list)}`, rank },
      [nameOf(list), ...where].filter(Boolean).join(', '),
    );
  });
  return entries.length > 0 ? entries : [entryOf({ file: { map }, title: 'wild' })];
}

export function mapPage(menus: StudioMenus): Page {
  const { menu, studio } = menus;
  const fields = (): readonly MenuEntry[] => {
    const { map, draft } = studio.sheet;
    const { content } = studio.draft.pack;
    if (!draft) return [];
    const section = new FormSection({ file: { map: map.id }, title: 'map' }, menus);
    const tunes = ['none', ...content.tunes.keys()];
    const remove = (): void => (menus.backToMap(), void menus.edit({ type: 'removeMap', map: map.id }));
    const confirmRemoval = (): void =>
      menu.open(
        formPage({ word: 'removeMap' }, () => [field('remove', remove, { value: map.place.file })], menus, {
          cursor: 1,
        }),
      );
    return [
      section.nameField(),
      ...wildFields(map.id, draft.wilds, menus),
      field('size', () => menu.open(resizePage(menus)), { value: `${map.width}×${map.height}` }),
      wheel<string>(
        'setting',
        map.ownSetting?.id ?? map.setting,
        SETTINGS,
        (setting) => section.set('setting', setting),
        menus,
      ),
      wheel(
        'music',
        map.music ?? 'none',
        tunes,
        (tune) => section.set('music', tune === 'none' ? undefined : tune),
        menus,
      ),
      ...(map.place.pack === content.id ? [field('removeMap', confirmRemoval)] : []),
    ];
  };
  return formPage({ word: 'thisMap' }, fields, menus, { detail: () => studio.here.map });
}

export function gamePage(menus: StudioMenus): Page {
  const address = (title: string): SectionAddress => ({ file: { table: 'pack' }, title });
  const fields = (): readonly MenuEntry[] => {
    const { id, goal, start } = menus.studio.draft.pack.content;
    const section = new FormSection(address('pack'), menus);
    // A mod's opening replaces its base's whole, so one line added here would lose the base's. A classic
    // game's first team is in `player.txt`.
    const ownsOpening = start.team.length === 0 && start.script.every(({ place }) => place.pack === id);
    const firstTeam = field('firstTeam', () =>
      menus.menu.open(creatureListPage(address('start'), 'firstTeam', menus)),
    );
    return [
      section.nameField(),
      ...(ownsOpening ? [firstTeam] : []),
      wheel('goal', goal, ['ending', 'everything'], (other) => section.set('goal', other), menus),
    ];
  };
  return formPage({ word: 'game' }, fields, menus);
}
