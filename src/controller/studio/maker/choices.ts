// The lists from which a creature is given a type, an ability or a move.
import type { Content } from '../../../model/content/Content';
import type { TypeId } from '../../../model/content/tables';
import { inLanguage, toId, type Text } from '../../../model/content/Text';
import type { MakerField, MakerSubject, MakerWord } from '../../../model/menu/maker';
import type { MakerMenus } from './MakerDesk';
import { entry, keywordsOf, searchPage } from './searchPage';

const COLUMNS = { type: 3, ability: 3, move: 2 } as const;

interface MakerChoice {
  readonly id: string;
  readonly field: MakerField;
  readonly keywords: string;
  readonly typeKeywords?: string;
}

/** `nothing` is the word of a first entry, which picks no id. */
export interface Picking {
  readonly current?: string;
  readonly nothing?: MakerWord;
  picked(id: string | undefined): void;
}

function openChoices(
  of: keyof typeof COLUMNS,
  choices: readonly MakerChoice[],
  { current, nothing, picked }: Picking,
  { menu }: MakerMenus,
): void {
  const pick = (id?: string) => (): void => (picked(id), menu.close());
  const first = nothing ? [entry({ of: 'word', word: nothing }, { choose: pick() })] : [];
  const entries = [
    ...first,
    ...choices.map(({ id, field, ...keywords }) => entry(field, { ...keywords, choose: pick(id) })),
  ];
  const cursor = Math.max(0, first.length + choices.findIndex(({ id }) => id === current));
  const subject = (sought: string): MakerSubject => ({ kind: 'makerChoice', of, sought });
  menu.open(searchPage({ columns: COLUMNS[of], cursor, subject, entries: () => entries }, menu));
}

function contentOf({ studio }: MakerMenus): Content {
  return studio.draft.pack.content;
}

function byName(one: Text, other: Text, { preferences }: MakerMenus): number {
  const [first = '', second = ''] = [one, other].map((name) =>
    toId(inLanguage(name, preferences.settings.language)),
  );
  return Number(first > second) - Number(first < second);
}

export function chooseType(picking: Picking, menus: MakerMenus): void {
  const choices = [...contentOf(menus).types.values()].map(({ id, name }): MakerChoice => ({
    id,
    field: { of: 'type', type: id },
    keywords: keywordsOf(name),
  }));
  openChoices('type', choices, picking, menus);
}

/** Any trait can be an ability. Those that serve as a weather, a status or a held item come last. */
export function chooseAbility(picking: Picking, menus: MakerMenus): void {
  const { traits, moves, items } = contentOf(menus);
  const effects = [...moves.values()].flatMap((move) => move.effects);
  const others = new Set([
    ...effects.map((effect) =>
      effect.type === 'weather' ? effect.weather : effect.type === 'status' && effect.status,
    ),
    ...[...items.values()].map(({ use }) => use.type === 'hold' && use.trait),
  ]);
  const choices = [...traits.values()]
    .sort(
      (one, other) =>
        Number(others.has(one.id)) - Number(others.has(other.id)) || byName(one.name, other.name, menus),
    )
    .map((ability): MakerChoice => ({
      id: ability.id,
      field: { of: 'ability', ability, isChoice: true },
      keywords: keywordsOf(ability.name),
    }));
  openChoices('ability', choices, picking, menus);
}

/** The moves of the creature's own types come first. Those that it `knows` are left out, but for the current one. */
export function chooseMove(
  types: readonly TypeId[],
  knows: readonly string[],
  picking: Picking,
  menus: MakerMenus,
): void {
  const content = contentOf(menus);
  const order: readonly (TypeId | undefined)[] = [...types, ...content.types.keys(), undefined];
  const choices = [...content.moves]
    .filter(([id]) => id === picking.current || !knows.includes(id))
    .sort(
      ([, one], [, other]) =>
        order.indexOf(one.type) - order.indexOf(other.type) || byName(one.name, other.name, menus),
    )
    .map(([id, move]): MakerChoice => ({
      id,
      field: { of: 'move', move },
      keywords: keywordsOf(move.name),
      typeKeywords: keywordsOf(content.types.get(move.type ?? '')?.name),
    }));
  openChoices('move', choices, picking, menus);
}
