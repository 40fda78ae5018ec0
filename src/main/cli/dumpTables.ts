// The three tables as the game understood them, bases included, in the form that it reads back.
import type { Content } from '../../model/content/Content';
import { isBlow } from '../../model/content/moveStrength';
import type { Amount, Move, MoveEffect, Species } from '../../model/content/tables';
import { inLanguage, LANGUAGES, toId, type Language, type Text } from '../../model/content/Text';
import { STAT_KEYS } from '../../model/pack/tables/readEffects';
import type { SheetFile } from '../../model/pack/spreadsheets/sheetFiles';
import type { CsvRow } from './toCsv';

/** By header. */
type Cells = Readonly<Record<string, CsvRow[number]>>;

/** An entry's title, as written where one of its names shows it. Files know it by that in every pack. */
function titleOf(id: string, name: Text | undefined): string {
  return LANGUAGES.map((language) => inLanguage(name ?? id, language)).find((one) => toId(one) === id) ?? id;
}

function inBoth(key: string, text: Text | undefined): Cells {
  return Object.fromEntries(
    LANGUAGES.map((language) => [`${key}.${language}`, text && inLanguage(text, language)]),
  );
}

function naming(id: string, name: Text): Cells {
  const title = titleOf(id, name);
  const others = Object.entries(inBoth('name', name)).map(([key, one]) => [
    key,
    one === title ? undefined : one,
  ]);
  return { name: title, ...Object.fromEntries(others) };
}

function share(percent: number | undefined): string | undefined {
  return percent === undefined ? undefined : `${percent} %`;
}

function amountOf({ value, percent }: Amount): string | number | undefined {
  return percent ? share(value) : value;
}

/** `2-5` would be taken for a date. */
function rangeOf({ min, max }: { readonly min: number; readonly max: number }): string | number {
  return min === max ? min : `${min} to ${max}`;
}

function effectCells(effect: MoveEffect, { statuses, traits }: Content): Cells {
  if (isBlow(effect)) {
    const details = {
      hits: effect.hits && rangeOf(effect.hits),
      recoil: share(effect.recoil),
      drain: share(effect.drain),
    };
    if (effect.type === 'rangeDamage') return { damage: rangeOf(effect), ...details };
    return { power: effect.power, special: effect.isSpecial ? 'yes' : undefined, ...details };
  }
  switch (effect.type) {
    case 'status': {
      const status = titleOf(effect.status, (statuses.get(effect.status) ?? traits.get(effect.status))?.name);
      return {
        [effect.target ? 'self status' : 'status']: status,
        turns: effect.turns,
        chance: share(effect.chance),
      };
    }
    case 'stat': {
      const key = STAT_KEYS.find(({ stat }) => stat === effect.stat)?.key;
      return { [effect.target === 'foe' ? `foe ${key}` : `${key}`]: amountOf(effect.by) };
    }
    case 'heal':
      return { heal: amountOf(effect.amount) };
    case 'weather':
      return { weather: titleOf(effect.weather, traits.get(effect.weather)?.name), turns: effect.turns };
  }
}

function moveCells(id: string, move: Move, content: Content): Cells {
  return {
    ...naming(id, move.name),
    type: move.type && titleOf(move.type, content.types.get(move.type)?.name),
    power: undefined,
    charges: move.charges,
    accuracy: share(move.accuracy),
    priority: move.priority,
    ...Object.fromEntries(move.effects.flatMap((effect) => Object.entries(effectCells(effect, content)))),
    'stat chance': share(move.statChance),
    ...inBoth('about', move.about),
  };
}

function speciesCells(species: Species, moveIds: ReadonlyMap<Move, string>, content: Content): Cells {
  const { id, base, evolution, itemEvolutions = [], ability } = species;
  const named = (table: 'species' | 'types' | 'items' | 'traits', other: string): string =>
    titleOf(other, content[table].get(other)?.name);
  const [first, second] = species.types.map((type) => named('types', type));
  const evolutions = [
    ...(evolution ? [`${named('species', evolution.into)} ${evolution.level}`] : []),
    ...itemEvolutions.map(({ into, item }) => `${named('species', into)} with ${named('items', item)}`),
  ];
  return {
    ...naming(id, species.name),
    'type 1': first,
    'type 2': second,
    hp: base.maxHp,
    ...Object.fromEntries(STAT_KEYS.map(({ key, stat }) => [key, base[stat]])),
    moves: species.learns
      .map(({ move, level }) => `${titleOf(moveIds.get(move) ?? '', move.name)} ${level}`)
      .join(', '),
    evolves: evolutions.join(', ') || undefined,
    ability: ability && named('traits', ability),
    'catch rate': share(species.catchRate),
    picture: species.picture,
    ...inBoth('about', species.about),
  };
}

/** A column that no row fills is left out. */
function rowsOf(entries: readonly Cells[]): readonly CsvRow[] {
  const headers = new Set(['name', ...entries.flatMap(Object.keys)]);
  const filled = [...headers].filter(
    (key) => key === 'name' || entries.some((cells) => cells[key] !== undefined),
  );
  const ordered = filled.sort(
    (one, other) => Number(one.startsWith('about')) - Number(other.startsWith('about')),
  );
  return [ordered, ...entries.map((cells) => ordered.map((key) => cells[key]))];
}

export function dumpTable(table: SheetFile, content: Content, language: Language): readonly CsvRow[] {
  switch (table) {
    case 'species': {
      const moveIds = new Map([...content.moves].map(([id, move]) => [move, id]));
      return rowsOf([...content.species.values()].map((species) => speciesCells(species, moveIds, content)));
    }
    case 'moves':
      return rowsOf([...content.moves].map(([id, move]) => moveCells(id, move, content)));
    case 'types': {
      const types = [...content.types.values()].map((type) => ({
        ...type,
        title: titleOf(type.id, type.name),
      }));
      const corner = { en: 'attacker \\ defender', fr: 'attaquant \\ défenseur' }[language];
      return [
        [corner, ...types.map(({ title }) => title)],
        ...types.map(({ title, against }) => [title, ...types.map(({ id }) => against.get(id) ?? 1)]),
      ];
    }
  }
}
