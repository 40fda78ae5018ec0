// A header is a key of the text file, in either language, or one of the short forms below.
import { toId, type Language } from '../../content/Text';
import type { Schema } from '../sections/Fields';
import { recognise, suggest } from '../sections/vocabulary';
import type { SheetFile } from './sheetFiles';

type ShortForms = Readonly<Record<string, string>>;

/** What a column holds. */
export interface ColumnHeading {
  readonly key: string;
  readonly language?: Language;
  /** The 2 of `Type 2`. */
  readonly number?: number;
}

/** Columns that are no key of the text files, and that `speciesRow` and `moveRow` turn into some. */
export const EVOLUTION_LEVEL = 'evolution level';
export const BOTH_SPECIALS = 'both specials';
export const CATEGORY = 'category';

const EVERY_TABLE: ShortForms = { about: 'desc', also: 'alias, aka' };

const SHORT_FORMS: Readonly<Record<SheetFile, ShortForms>> = {
  species: {
    types: 'primary type, secondary type, type principal, type secondaire, element',
    hp: 'vie, points de vie, pdv, health, hit points, health points, life',
    attack: 'att, atk, atq, force',
    defence: 'def, dfn',
    speed: 'vit, spd, spe',
    'special attack':
      'sp atk, sp att, sp attack, spa, spatk, satk, special atk, att spe, atq spe, atk spe, attaque spe, att sp, atq sp, att speciale',
    'special defence':
      'sp def, sp defense, sp defence, spdef, sdef, special def, def spe, defense spe, def sp, def speciale',
    [BOTH_SPECIALS]: 'special, speciale, spc, spec',
    moves: 'move, attacks, capacites, learnset, moveset',
    evolves:
      'evolves into, evolves to, evolve, evolue en, evolution en, evo, espece mutation, espece evolution, mutation',
    [EVOLUTION_LEVEL]:
      "evolution level, evolution lvl, evolve level, evolves at, evolves at level, evo level, evo lvl, niveau d'evolution, niv d'evolution, niveau evolution, niv evolution, niv evo, evolue au niveau, niv mutation, niveau mutation, niveau de mutation",
  },
  moves: {
    power: 'pow, pwr, bp, puiss, pui',
    damage: 'dmg, degat',
    accuracy: 'acc, prec, pre',
    charges: 'pp, uses, utilisations',
    priority: 'prio',
    [CATEGORY]: 'category, categorie, cat, class, classe, damage class, kind',
  },
  types: {},
};

/** The headers of the column that names the entries, when none is called `name`. */
const TITLES: Readonly<Record<SheetFile, readonly string[]>> = {
  species: ['species', 'espece', 'especes', 'creature', 'creatures', 'pokemon', 'monster', 'monstre'],
  moves: ['move', 'moves', 'capacite', 'capacites', 'attaque', 'attaques', 'attack'],
  types: ['type', 'types'],
};
const NAME = /^(?:(?:name|nom)(?: (?:of |du |de la |de l'|de )?(.+))?|(.+) name)$/;
const LANGUAGE_WORDS: Readonly<Record<Language, RegExp>> = {
  fr: /^french | (fr|francais|french)$/,
  en: /^english | (en|anglais|english)$/,
};
const LONGEST_HEADER = 60;

/** `Sp. Atk`, `sp_atk` and `SpAtk` are one header, and `PV-base` or `Accuracy (%)` say no more than their first word. */
function foldHeader(header: string): string {
  if (header.length > LONGEST_HEADER) return '';
  const spaced = header.replace(/(?<=\p{Ll})(?=\p{Lu}\p{Ll})|(?<=\p{L})(?=\d)|[-_.:()[\]%*]/gu, ' ');
  return toId(spaced).replace(/^(base|max) | (de base|base|max)$/, '');
}

function withoutLanguage(folded: string): [string, Language?] {
  const language = (['fr', 'en'] as const).find((one) => LANGUAGE_WORDS[one].test(folded));
  return language ? [folded.replace(LANGUAGE_WORDS[language], ''), language] : [folded];
}

/** The rank of the header under which entries are named, or -1. */
export function titleColumn(headers: readonly string[], table: SheetFile): number {
  const folded = headers.map(foldHeader);
  const isName = (header: string): boolean => {
    const [whole, after, before] = NAME.exec(header) ?? [];
    const thing = after ?? before;
    return whole !== undefined && (thing === undefined || TITLES[table].includes(thing));
  };
  const ranks = [
    folded.findIndex(isName),
    folded.findIndex((header) => TITLES[table].includes(header)),
    folded.findIndex((header) => isName(withoutLanguage(header)[0])),
    folded.indexOf('identifier'),
  ];
  return ranks.find((rank) => rank >= 0) ?? -1;
}

/** Reads the headers of one table. */
export class HeaderReader {
  private readonly keys: readonly string[];
  private readonly shortForms: Map<string, string>;

  constructor(
    private readonly table: SheetFile,
    private readonly schema: Schema<string>,
    headers: readonly string[],
  ) {
    this.keys = Object.keys(schema);
    this.shortForms = new Map(
      Object.entries({ ...EVERY_TABLE, ...SHORT_FORMS[table] }).flatMap(([key, forms]) =>
        forms.split(', ').map((form) => [form, key] as const),
      ),
    );
    if (table === 'species') this.settleSpeed(headers.map(foldHeader));
  }

  read(header: string): ColumnHeading | undefined {
    const folded = foldHeader(header);
    const whole = this.keyOf(folded);
    if (whole) return { key: whole };
    const [text, language] = withoutLanguage(folded);
    const translated = language && this.keyOf(text);
    if (translated && this.schema[translated] === 'text') return { key: translated, language };
    // One attack is a stat and one `capacité` an ability, but numbered they are moves.
    const [, stem = '', digits] = /^(.+) (\d{1,2})$/.exec(folded) ?? [];
    const number = Number(digits);
    if (this.table === 'species' && /^(attaque|attack|capacite)$/.test(stem)) return { key: 'moves', number };
    const numbered = this.keyOf(stem);
    const isTaken = numbered && (this.schema[numbered] === 'list' || number === 1);
    return isTaken ? { key: numbered, number } : undefined;
  }

  /** The key that a spare header may be a misspelling of. */
  suggest(header: string): string | undefined {
    const folded = foldHeader(header);
    // `EV-defense` is something else than `defense`, and was meant to be.
    const near = suggest(folded, this.keys);
    return near && foldHeader(near).split(' ').length === folded.split(' ').length ? near : undefined;
  }

  private keyOf(folded: string): string | undefined {
    return recognise(folded, this.keys) ?? this.shortForms.get(folded);
  }

  /** Beside `SpA`, `SpD` is special defence and `Spe` is speed. Beside another speed, `Spé` is special. */
  private settleSpeed(folded: readonly string[]): void {
    const hasOther = (short: string): boolean =>
      folded.some((header) => header !== short && this.keyOf(header) === 'speed');
    if (folded.includes('spa') && hasOther('spd')) this.shortForms.set('spd', 'special defence');
    if (hasOther('spe')) this.shortForms.set('spe', BOTH_SPECIALS);
  }
}
