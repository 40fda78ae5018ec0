import type { Thing } from '../../model/content/GameMap';
import { OPPONENT_LEVELS } from '../../model/content/tables';
import { inLanguage, type Text } from '../../model/content/Text';
import type { Direction, Spot } from '../../model/geometry';
import type { MenuEntry, Page } from '../../model/menu/MenuModel';
import type { Feature } from '../../model/pack/maps/draftMap';
import { OBJECT_SIZES } from '../../model/pack/maps/legend';
import type { MarkKind } from '../../model/pack/maps/markSections';
import type { NewLine } from '../../model/studio/Edit';
import { FLAT_LOOKS, looksOf } from '../../model/studio/looks';
import { addressOf, pieceAt } from '../../model/studio/marks';
import { creatureListPage, USUAL_LEVEL } from './creatureLists';
import { dial, field, formPage, wheel } from './forms';
import { FormSection } from './FormSection';
import { chooseItem, chooseLook, chooseSpecies } from './galleries';
import { speechFields } from './speech';
import type { StudioMenus } from './StudioMenus';
import { openWriting } from './writing';

/** As a person turns. */
const FACINGS: readonly Direction[] = ['down', 'left', 'up', 'right'];
const MOVEMENTS = ['stand', 'turn', 'wander'] as const;
const SIGHTS = [0, 20] as const;
const COUNTS = [1, 99] as const;
const USUAL_TRAINER: Text = { en: 'Trainer', fr: 'Dresseur' };

function fieldsOf(
  feature: Feature,
  thing: Thing | undefined,
  section: FormSection,
  menus: StudioMenus,
): readonly MenuEntry[] {
  const setter = (key: string) => (value: string | number) => section.set(key, String(value));
  const lookField = (of: 'person' | 'object', looks: readonly string[], look?: string): MenuEntry =>
    field('look', () => chooseLook(of, looks, menus, setter('look'), look), {
      ...(look === undefined ? { value: { word: 'none' } } : { picture: { of, look } }),
    });
  const facing = wheel('facing', feature.facing ?? 'down', FACINGS, setter('facing'), menus);
  const speech = speechFields(section, feature.kind === 'trainer', menus);
  switch (thing?.kind) {
    case 'person': {
      const { challenge } = thing;
      const team = (): void => menus.menu.open(creatureListPage(section.address, 'team', menus));
      return [
        section.nameField(),
        ...(challenge
          ? [
              field('team', team, {
                value: section
                  .linesWith('team')
                  .map(({ value }) => value?.text)
                  .join(', '),
              }),
            ]
          : []),
        ...speech,
        lookField('person', looksOf('people', menus.studio.draft.pack.names.pictures), thing.look),
        facing,
        wheel('movement', thing.movement, MOVEMENTS, setter('movement'), menus),
        ...(challenge
          ? [
              dial('sight', challenge.sight, SIGHTS, setter('sight'), menus),
              wheel('skill', challenge.trainer.level, OPPONENT_LEVELS, setter('skill'), menus),
            ]
          : []),
      ];
    }
    case 'object': {
      const alike = [...OBJECT_SIZES].filter(
        ([, { width, height }]) => width === thing.width && height === thing.height,
      );
      return [
        ...speech,
        ...(feature.kind === 'object'
          ? [
              lookField(
                'object',
                alike.map(([look]) => look),
                thing.look,
              ),
            ]
          : []),
      ];
    }
    case 'item': {
      const { item, count } = thing.stack;
      const name =
        section.linesWith('item')[0]?.value?.text.replace(/^\d+\s+|\s*[x×]\s*\d+$/i, '') ?? item.id;
      const setStack = (written: string, times: number): void =>
        void section.set('item', times > 1 ? `${written} x${times}` : written);
      return [
        field('item', () => chooseItem(menus, (other) => setStack(other, count), item), {
          value: item.name,
          picture: { of: 'item', item },
        }),
        dial('count', count, COUNTS, (times) => setStack(name, times), menus),
        wheel('hidden', thing.hidden ? 'yes' : 'no', ['no', 'yes'], setter('hidden'), menus),
      ];
    }
    case 'door': {
      const goThrough = (): void => (
        menus.backToMap(),
        menus.act({ type: 'goTo', map: thing.to.map, at: thing.to })
      );
      return [
        field('goThrough', goThrough, { value: section.linesWith('to')[0]?.value?.text }),
        lookField('object', FLAT_LOOKS, thing.look),
      ];
    }
    case 'trigger':
      return [...speech, lookField('object', FLAT_LOOKS, thing.look)];
    case undefined:
      return [facing];
  }
}

/** The thing is found by its cell each time, since a text editor may change its file while the form is open. */
function thingPage(at: Spot, rank: number, kind: MarkKind, menus: StudioMenus): Page {
  const { studio } = menus;
  const find = (): ReturnType<typeof pieceAt> =>
    studio.sheet.draft?.id === at.map ? pieceAt(studio.sheet.draft, at) : undefined;
  const fields = (): readonly MenuEntry[] => {
    const [feature, { draft, map }] = [find()?.features[rank], studio.sheet];
    if (!feature || !draft) return [];
    const thing = map.things.find(({ place }) => place.line === feature.fields.title.place.line);
    return [
      ...fieldsOf(feature, thing, new FormSection(addressOf(feature, draft), menus), menus),
      field('move', () => (menus.backToMap(), menus.act({ type: 'carry' }))),
      field('remove', () => (menus.backToMap(), menus.edit({ type: 'remove', at }))),
    ];
  };
  const detail = (): string => {
    const piece = find();
    const copies = piece?.features[rank]?.blocks.length ?? 1;
    return `${piece?.mark ?? ''}${copies > 1 ? ` ×${copies}` : ''}`;
  };
  return formPage({ word: kind }, fields, menus, { detail });
}

/** Several sections on one mark, as a lever has, are told apart by their `when`. */
export function openThing(menus: StudioMenus): void {
  const { menu, studio } = menus;
  const { here, sheet } = studio;
  const features = (sheet.draft && pieceAt(sheet.draft, here)?.features) ?? [];
  const open = ({ kind }: Feature, rank: number): void => menu.open(thingPage(here, rank, kind, menus));
  const entries = features.map((feature, rank) =>
    field(feature.kind, () => open(feature, rank), { value: feature.fields.versions('when')[0]?.text }),
  );
  if (features.length > 1) menu.open(formPage({ word: 'whichOne' }, () => entries, menus));
  else features.forEach(open);
}

/** It asks only what a thing cannot do without. The rest is in its form, which opens next. */
export function openNewThing(menus: StudioMenus): void {
  const at = menus.studio.here;
  const put = (kind: MarkKind, ...lines: readonly NewLine[]): void => {
    const size = kind === 'object' ? OBJECT_SIZES.get(lines[0]?.[1] ?? '') : undefined;
    menus.backToMap();
    if (!menus.edit({ type: 'place', at, kind, lines, size }) && ['person', 'trainer', 'item'].includes(kind))
      openThing(menus);
  };
  const mark = (type: 'placeStart' | 'placeEnding') => () => (menus.backToMap(), menus.edit({ type, at }));
  const person = (picked: (look: string) => void) => () =>
    chooseLook('person', looksOf('people', menus.studio.draft.pack.names.pictures), menus, picked);
  const name = inLanguage(USUAL_TRAINER, menus.preferences.settings.language);
  const trainer = (look: string): void =>
    chooseSpecies(menus, (species) =>
      put('trainer', ['name', name], ['look', look], ['team', `${species} ${USUAL_LEVEL}`]),
    );
  const objects = looksOf('objects', menus.studio.draft.pack.names.pictures).filter(
    (look) => ![...FLAT_LOOKS, 'parcel', 'sign'].includes(look),
  );
  const entries = [
    field(
      'person',
      person((look) => put('person', ['look', look])),
    ),
    field('trainer', person(trainer)),
    field('sign', () =>
      openWriting(
        { title: { word: 'sign' }, form: 'line', text: '' },
        menus,
        (text) => void (text && put('sign', ['say', text])),
      ),
    ),
    field('item', () => chooseItem(menus, (item) => put('item', ['item', item]))),
    field('object', () => chooseLook('object', objects, menus, (look) => put('object', ['look', look]))),
    field('start', mark('placeStart')),
    field('ending', mark('placeEnding')),
  ];
  menus.menu.open(formPage({ word: 'newThing' }, () => entries, menus));
}
