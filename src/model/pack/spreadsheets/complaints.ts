import type { Translated } from '../../content/Text';
import { error, warning } from '../Problem';
import { citer, quote } from '../reading/quoting';
import type { SheetFile } from './sheetFiles';

const MOST_NAMED = 20;

const FIRST_ROWS: Readonly<Record<SheetFile, Translated>> = {
  species: { en: '"Name", "Type", "HP"', fr: '« Nom », « Type », « PV »' },
  moves: { en: '"Name", "Type", "Power"', fr: '« Nom », « Type », « Puissance »' },
  types: {
    en: '"Name", "Strong against", or else "attacker" and the names of the types',
    fr: '« Nom », « Fort contre », ou bien « attaquant » et les noms des types',
  },
};

/** A column that is not read. One with no header goes by its letter alone. */
export interface SpareColumn {
  readonly letter: string;
  readonly header: string;
  readonly suggestion?: string;
}

/** One cell of a chart, as it was understood. */
export interface ChartExample {
  readonly attacker: string;
  readonly defender: string;
  readonly factor: number;
}

function some<T>(all: readonly T[], spell: (one: T) => string): string {
  const rest = all.length > MOST_NAMED ? `… (+${all.length - MOST_NAMED})` : '';
  return all.slice(0, MOST_NAMED).map(spell).join(', ') + rest;
}

function readingOf(rowsAttack: boolean, { attacker, defender, factor }: ChartExample): Translated {
  const [en, fr] = rowsAttack ? ['attack', 'attaquent'] : ['defend', 'défendent'];
  return {
    en: `The types of the rows ${en}: ${quote(attacker)} deals × ${factor} to ${quote(defender)}.`,
    fr: `Les types des lignes ${fr} : ${citer(attacker)} inflige × ${String(factor).replace('.', ',')} à ${citer(defender)}.`,
  };
}

const SAY_WHICH: Translated = {
  en: 'Write "attacker" or "defender" in this cell to say what the rows are.',
  fr: 'Écrivez « attaquant » ou « défenseur » dans cette cellule pour dire ce que sont les lignes.',
};

export const sheetComplaints = {
  notCsv: warning('not-plain-text', {
    en: 'This file is ignored: it is not text. In the spreadsheet, choose "Save as", then the format "CSV UTF-8".',
    fr: 'Ce fichier est ignoré : ce n’est pas du texte. Dans le tableur, choisissez « Enregistrer sous », puis le format « CSV UTF-8 ».',
  }),
  noHeader: warning('no-header', (table: SheetFile) => ({
    en: `This file is ignored: it has no row of headers that the game knows, such as ${FIRST_ROWS[table].en}.`,
    fr: `Ce fichier est ignoré : il lui manque une ligne d’en-têtes connus du jeu, comme ${FIRST_ROWS[table].fr}.`,
  })),
  misnamed: warning('misnamed-table', (table: SheetFile) => ({
    en: `In a pack, this table is read only under the name "${table}.csv". Rename it.`,
    fr: `Dans un pack, ce tableau n’est lu que sous le nom « ${table}.csv ». Renommez-le.`,
  })),
  tooLarge: error('table-too-large', (most: { rows: number; columns: number; cells: number }) => ({
    en: `A table has ${most.rows} rows, ${most.columns} columns and ${most.cells} cells at most, the empty ones included. Delete what it does not use.`,
    fr: `Un tableau a au plus ${most.rows} lignes, ${most.columns} colonnes et ${most.cells} cellules, les vides comprises. Supprimez ce qui ne sert pas.`,
  })),
  openQuote: error('unclosed-quote', {
    en: 'The quotes that open this cell are not closed at its end, or its row is far too long. Close them, or remove them.',
    fr: 'Les guillemets qui ouvrent cette cellule ne sont pas fermés à sa fin, ou sa ligne est bien trop longue. Fermez-les, ou retirez-les.',
  }),
  spareColumns: warning('spare-columns', (columns: readonly SpareColumn[]) => ({
    en: `The game has no use for these columns, and leaves them alone: ${some(columns, ({ letter, header, suggestion }) => (header ? `${letter} ${quote(header)}` : letter) + (suggestion ? ` (did you mean ${quote(suggestion)}?)` : ''))}. Start a header with # if it is meant so.`,
    fr: `Le jeu n’utilise pas ces colonnes, et les laisse de côté : ${some(columns, ({ letter, header, suggestion }) => (header ? `${letter} ${citer(header)}` : letter) + (suggestion ? ` (vouliez-vous dire ${citer(suggestion)} ?)` : ''))}. Si c’est voulu, commencez leur en-tête par #.`,
  })),
  twoColumns: error('duplicate-column', (letter: string, header: string) => ({
    en: `Column ${letter}, ${quote(header)}, already gives this. Keep one, or start the other's header with #.`,
    fr: `La colonne ${letter}, ${citer(header)}, donne déjà cela. N’en gardez qu’une, ou commencez l’en-tête de l’autre par #.`,
  })),
  twoRows: error('duplicate-section', (title: string, row: number) => ({
    en: `${quote(title)} is already described in row ${row}. Merge the two, or rename one.`,
    fr: `${citer(title)} figure déjà à la ligne ${row}. Réunissez les deux, ou changez un nom.`,
  })),
  beyondHeaders: error('extra-cell', {
    en: 'This row has more cells than there are headers. Put quotes around a value that holds the separator, as in "0,5". If this is a note, give its column a header.',
    fr: 'Cette ligne a plus de cellules qu’il n’y a d’en-têtes. Mettez entre guillemets une valeur qui contient le séparateur, comme "0,5". Si c’est une note, donnez un en-tête à sa colonne.',
  }),
  noName: error('empty-title', {
    en: 'This row has values but no name. Write one here, or empty the row.',
    fr: 'Cette ligne a des valeurs, mais pas de nom. Écrivez-en un ici, ou videz la ligne.',
  }),
  note: warning('row-left-out', (text: string) => ({
    en: `${quote(text)} is taken for a note or a total, and its row is left out. If it is one, start it with # and a space.`,
    fr: `${citer(text)} passe pour une note ou un total : sa ligne n’est pas lue. Si c’en est bien, commencez-la par # et une espace.`,
  })),
  missingCell: error('missing-key', (title: string, key: string) => ({
    en: `${quote(title)} needs a value in a column "${key}".`,
    fr: `Il manque à ${citer(title)} une valeur dans une colonne « ${key} ».`,
  })),
  failedFormula: error('failed-formula', (text: string) => ({
    en: `${quote(text)} is what a spreadsheet shows for a formula that fails. Mend the cell. A value that starts with + or - needs an apostrophe before it.`,
    fr: `${citer(text)} est ce qu’affiche un tableur pour une formule en erreur. Corrigez la cellule. Une valeur qui commence par + ou - doit être précédée d’une apostrophe.`,
  })),
  date: error('date-in-cell', (text: string) => ({
    en: `${quote(text)} is a date, which the spreadsheet may have made of a range or a fraction. Type it again as "2 to 5", "50 %" or "0.5".`,
    fr: `${citer(text)} est une date : le tableur a pu transformer un intervalle ou une fraction. Retapez-la sous la forme « 2 à 5 », « 50 % » ou « 0,5 ».`,
  })),
  otherScale: error('ambiguous-percent', (text: string) => ({
    en: `The rest of this column goes from 0 to 1. If ${quote(text)} is in per cent, write ${quote(`${text} %`)}.`,
    fr: `Le reste de cette colonne va de 0 à 1. Si ${citer(text)} est un pourcentage, écrivez ${citer(`${text} %`)}.`,
  })),
  dayNumber: warning('date-in-cell', (text: string) => ({
    en: `${quote(text)} may be a range that the spreadsheet took for a date, and wrote as a count of days. Type it again as "2 to 5", or as "${text} to ${text}" if it is right.`,
    fr: `${citer(text)} est peut-être un intervalle que le tableur a pris pour une date, puis écrit en nombre de jours. Retapez-le sous la forme « 2 à 5 », ou « ${text} à ${text} » s’il est juste.`,
  })),
  halfEvolution: warning('half-evolution', {
    en: 'An evolution needs a species and a level, so this one is left out. For an item, write the species, "with" and the item in one cell.',
    fr: 'Une évolution demande une espèce et un niveau : celle-ci n’est donc pas lue. Pour un objet, écrivez l’espèce, « avec » et l’objet dans une même cellule.',
  }),
  idleMoves: warning('idle-moves', (moves: readonly string[]) => ({
    en: `These moves have no power above 0 and no other effect, so they do nothing: ${some(moves, quote)}. Give them a "power", a "damage" or a "status", here or in moves.txt.`,
    fr: `Ces attaques n’ont ni puissance supérieure à 0 ni autre effet, et ne font donc rien : ${some(moves, citer)}. Donnez-leur une « puissance », des « dégâts » ou un « statut », ici ou dans moves.txt.`,
  })),
  overruled: warning('two-values', (file: string, line: number, value: string) => ({
    en: `This cell is not used: line ${line} of ${file} gives ${quote(value)}, and wins. Keep only one of the two.`,
    fr: `Cette cellule ne compte pas : la ligne ${line} de ${file} donne ${citer(value)}, et l’emporte. Ne gardez que l’un des deux.`,
  })),
  badFactor: error('bad-factor', (text: string, most: number) => ({
    en: `${quote(text)} is not a factor. Write a number from 0 to ${most}, such as 0, 0.5, 1 or 2.`,
    fr: `${citer(text)} n’est pas un facteur. Écrivez un nombre de 0 à ${most}, comme 0, 0,5, 1 ou 2.`,
  })),
  chartTooLarge: error('table-too-large', (most: number) => ({
    en: `A chart has ${most} rows and ${most} columns of types at most.`,
    fr: `Une table des types a au plus ${most} lignes et ${most} colonnes de types.`,
  })),
  noColumnForType: warning('type-without-column', (name: string) => ({
    en: `${quote(name)} is a new type, and has a row but no column. Check its spelling, or add its column.`,
    fr: `${citer(name)} est un nouveau type, qui a une ligne mais pas de colonne. Vérifiez son orthographe, ou ajoutez sa colonne.`,
  })),
  orientationGuessed: warning('chart-orientation', (example: ChartExample) => ({
    en: `This chart is read the way that agrees with the usual one. ${readingOf(false, example).en} ${SAY_WHICH.en}`,
    fr: `Cette table est lue dans le sens qui s’accorde avec la table habituelle. ${readingOf(false, example).fr} ${SAY_WHICH.fr}`,
  })),
  orientationUnknown: warning('chart-orientation', (example: ChartExample) => ({
    en: `Nothing tells which way this chart reads, so the commoner is taken. ${readingOf(true, example).en} ${SAY_WHICH.en}`,
    fr: `Rien ne dit dans quel sens lire cette table : le plus courant est retenu. ${readingOf(true, example).fr} ${SAY_WHICH.fr}`,
  })),
  orientationDoubted: warning('chart-orientation', (rowsAttack: boolean, example: ChartExample) => ({
    en: `This chart is read as this cell says, but it looks like the usual one turned round. ${readingOf(rowsAttack, example).en} If not, write "${rowsAttack ? 'defender' : 'attacker'}" here.`,
    fr: `Cette table est lue comme le dit cette cellule, mais semble être la table habituelle à l’envers. ${readingOf(rowsAttack, example).fr} Sinon, écrivez ici « ${rowsAttack ? 'défenseur' : 'attaquant'} ».`,
  })),
};
