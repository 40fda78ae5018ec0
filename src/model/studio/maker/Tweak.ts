import type { Anatomy, PartialAnatomy } from '../../content/Anatomy';
import type { Content } from '../../content/Content';
import type { Species, Stats, TypeId } from '../../content/tables';
import { anatomyOf } from '../../creature/anatomyOf';

export type BaseStat = keyof Stats;

/** In the order of the screen and of a new section, each with its key in the files. */
export const STAT_KEYS = {
  maxHp: 'hp',
  attack: 'attack',
  defence: 'defence',
  specialAttack: 'special attack',
  specialDefence: 'special defence',
  speed: 'speed',
} as const satisfies Record<BaseStat, string>;
export const BASE_STATS = Object.keys(STAT_KEYS) as readonly BaseStat[];
export const HIGHEST_STAT = 999;
export const LONGEST_SPECIES_NAME = 20;

/** `move` is an id. */
export interface Lesson {
  readonly move: string;
  readonly level: number;
}

/** One change to a species. It names things by id, so it can be made again on a pack that has been read again. */
export type Tweak =
  | { readonly type: 'look'; readonly parts: PartialAnatomy }
  | { readonly type: 'stat'; readonly stat: BaseStat; readonly value: number }
  | { readonly type: 'types'; readonly types: readonly TypeId[] }
  | { readonly type: 'ability'; readonly ability?: string }
  /** With no `from` a move is learnt, and with no `to` forgotten. */
  | { readonly type: 'lesson'; readonly from?: Lesson; readonly to?: Lesson }
  | { readonly type: 'lessons'; readonly lessons: readonly Lesson[] };

export function sameLesson(one: Lesson, other: Lesson | undefined): boolean {
  return one.move === other?.move && one.level === other.level;
}

/** A special stat that is not given is its twin. */
export function statIn(base: Stats, stat: BaseStat): number {
  return base[stat] ?? base[stat === 'specialAttack' ? 'attack' : 'defence'];
}

export function totalOf(base: Stats): number {
  return BASE_STATS.reduce((total, stat) => total + statIn(base, stat), 0);
}

export function lessonsOf({ learns }: Species, { moves }: Content): readonly Lesson[] {
  const ids = new Map([...moves].map(([id, move]) => [move, id]));
  return learns.map(({ move, level }) => ({ move: ids.get(move) ?? '', level }));
}

export function learnsFrom(lessons: readonly Lesson[], { moves }: Content): Species['learns'] {
  return lessons
    .flatMap(({ move: id, level }) => {
      const move = moves.get(id);
      return move ? [{ move, level }] : [];
    })
    .sort((one, other) => one.level - other.level);
}

/** With the parts that it is not given, as the game fills them in. */
export function wholeAnatomy(
  { id, types, anatomy }: Pick<Species, 'id' | 'types' | 'anatomy'>,
  content: Content,
): Anatomy {
  return anatomyOf(
    id,
    types.flatMap((type) => content.types.get(type) ?? []),
    anatomy,
  );
}

/** A tweak that names what the pack no longer has, or would leave no type or no move, changes nothing. */
export function tweaked(species: Species, tweak: Tweak, content: Content): Species {
  switch (tweak.type) {
    case 'look':
      return { ...species, anatomy: { ...species.anatomy, ...tweak.parts } };
    case 'stat':
      return { ...species, base: { ...species.base, [tweak.stat]: tweak.value } };
    case 'types': {
      const types = [...new Set(tweak.types)].filter((type) => content.types.has(type));
      return types.length > 0 ? { ...species, types } : species;
    }
    case 'ability':
      return tweak.ability && !content.traits.has(tweak.ability)
        ? species
        : { ...species, ability: tweak.ability };
    case 'lesson': {
      const lessons = [...lessonsOf(species, content)];
      const rank = lessons.findIndex((lesson) => sameLesson(lesson, tweak.from));
      lessons.splice(rank < 0 ? lessons.length : rank, 1, ...(tweak.to ? [tweak.to] : []));
      return tweaked(species, { type: 'lessons', lessons }, content);
    }
    case 'lessons': {
      const learns = learnsFrom(tweak.lessons, content);
      return learns.length > 0 ? { ...species, learns } : species;
    }
  }
}
