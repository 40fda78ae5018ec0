// What stands above a file's data: a title, and the row of column titles that a spreadsheet invites.
import { toId } from '../../content/Text';
import type { Report } from '../Problem';
import { classicComplaints } from './classicComplaints';
import { isNumber } from './numbers';
import type { TokenRow } from './tokens';
import { joinWords, type Token, type Words } from './words';

const TITLES = {
  level: 'niveau niv nv level lvl lv',
  hp: 'pv hp vie vies pdv life health',
  min: 'min mini minimum',
  max: 'max maxi maximum',
  charges: 'charges pp utilisations uses',
  value: 'valeur value',
  count: 'quantite qte nombre count quantity',
  attack: 'attaque attack atq att atk',
  defence: 'defense defence def',
  x: 'x colonne col column abscisse',
  y: 'y ligne row ordonnee',
  type: 'type types',
  other:
    'nom name dresseur trainer owner joueur player pokemon creature espece species objet item attaques attacks ' +
    'capacite move moves puissance power degats damage effet effect case cell points de du des of',
} as const;
type Column = keyof typeof TITLES;

const COLUMNS = new Map(
  (Object.keys(TITLES) as Column[]).flatMap((column) =>
    TITLES[column].split(' ').map((title) => [title, column] as const),
  ),
);

/** For each kind of file, the columns that follow each other in a fixed order. */
const ORDERS = {
  records: [
    ['level', 'hp'],
    ['min', 'max', 'charges'],
    ['value', 'count'],
  ],
  map: [['x', 'y', 'type']],
  roster: [['type', 'hp', 'attack', 'defence']],
} as const satisfies Record<string, readonly (readonly Column[])[]>;

const MOST_TITLE_WORDS = 200;
const MOST_TITLE_LINES = 3;

interface Title extends Token {
  readonly column?: Column;
}

/** Nothing if the row holds data. The number of `Attaque 1;` is part of its title. */
function titlesIn(tokens: Words): readonly Title[] | undefined {
  const isData = (token: Token, at: number): boolean =>
    isNumber(token) &&
    (token.gap !== 'space' || at === 0 || !/^\d$/.test(token.text) || tokens[at + 1]?.gap === 'space');
  if (tokens.length > MOST_TITLE_WORDS || tokens.some(isData)) return undefined;
  const titles = tokens.flatMap((token) =>
    (toId(token.text).match(/\p{L}+/gu) ?? []).map((word, rank): Title => ({
      ...token,
      gap: rank > 0 ? 'space' : token.gap,
      column: COLUMNS.get(word),
    })),
  );
  // The `max` of `PV max` or `max HP` is no column of its own.
  const isTiedToHp = ({ gap }: Title, at: number): boolean =>
    (gap === 'space' && titles[at - 1]?.column === 'hp') ||
    (titles[at + 1]?.gap === 'space' && titles[at + 1]?.column === 'hp');
  return titles.filter((title, at) => title.column !== 'max' || !isTiedToHp(title, at));
}

/** Whether it is a row of column titles. The data is read by position, so titles in another order are an error. */
function isHeader({ tokens }: TokenRow, kind: keyof typeof ORDERS, report: Report): boolean {
  const titles = titlesIn(tokens) ?? [];
  const orders = ORDERS[kind].map((order: readonly Column[]) =>
    order.flatMap((column) => titles.find((title) => title.column === column) ?? []),
  );
  const known = titles.filter(({ column }) => column);
  if (titles.length < 3 || orders.every(({ length }) => length < 2) || 2 * known.length <= titles.length)
    return false;
  for (const order of orders) {
    const at = order.findIndex(
      (title, rank) => rank > 0 && titles.indexOf(title) < titles.indexOf(order[rank - 1] ?? title),
    );
    const [late, early] = [order[at - 1], order[at]];
    if (late && early) report(early.place, classicComplaints.columnOrder(late.text, early.text));
  }
  return true;
}

/**
 * The rows that hold data. `mayBeTitle` says whether first words with no number could be nothing but a title, which
 * is then left out with a warning.
 */
export function* withoutHeadings(
  rows: Iterable<TokenRow>,
  kind: keyof typeof ORDERS,
  mayBeTitle: (words: Words) => boolean,
  report: Report,
): Generator<TokenRow> {
  let titles: TokenRow[] | undefined = [];
  for (const row of rows) {
    if (!row.broken && isHeader(row, kind, report)) continue;
    if (titles) {
      const hasNumber = row.tokens.some(isNumber);
      if (!hasNumber && !row.broken && titles.length < MOST_TITLE_LINES && mayBeTitle(row.tokens)) {
        titles.push(row);
        continue;
      }
      if (!hasNumber) yield* titles;
      else
        for (const { tokens } of titles) report(tokens[0].place, classicComplaints.title(joinWords(tokens)));
      titles = undefined;
    }
    yield row;
  }
  // With no data below them, they were no titles.
  yield* titles ?? [];
}
