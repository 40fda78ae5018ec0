// The moves of a species whose spreadsheet gives it none. For each of its types, the moves that hurt are sorted by
// strength and cut into four bands, from which it learns as it grows. Its name picks within a band, so that two
// species of a type differ, and neither the order of the rows nor the other species change anything.
import { meanStrength } from '../../content/moveStrength';
import type { Move, Species, TypeId } from '../../content/tables';
import { inLanguage } from '../../content/Text';
import { hashText } from '../../Random';
import type { MoveTable } from './readMoves';

type Lessons = Species['learns'];

const PLAIN_TYPE = 'normal';
const BANDS = 4;
/** The level at which it learns from each band, if it does. Its last four moves are of all its types. */
const LEVELS = {
  first: [1, 12, 24, 36],
  second: [5, 18, undefined, 32],
  plain: [1, undefined, 28, undefined],
} as const;

function hasPower({ effects }: Move): boolean {
  return effects.some(({ type }) => type === 'powerDamage');
}

function isSpecial({ effects }: Move): boolean {
  return effects.some((effect) => effect.type === 'powerDamage' && effect.isSpecial);
}

/** A power and a range cannot be compared, so ranges serve only where no move has a power. */
function ladderOf(moves: readonly Move[]): readonly Move[] {
  const nameOf = ({ name }: Move): string => inLanguage(name, 'en');
  return (moves.some(hasPower) ? moves.filter(hasPower) : [...moves]).sort(
    (one, other) => meanStrength(one) - meanStrength(other) || (nameOf(one) < nameOf(other) ? -1 : 1),
  );
}

/** A band's moves, and those of them that go by special attack and by attack. */
type Band = Readonly<Record<'any' | 'special' | 'physical', readonly Move[]>>;

/** With fewer moves than bands, a move is in several. */
function bandsOf(ladder: readonly Move[]): readonly Band[] {
  const start = (band: number): number => Math.floor((band * ladder.length) / BANDS);
  return Array.from({ length: BANDS }, (_, band) => {
    const any = ladder.slice(start(band), Math.max(start(band) + 1, start(band + 1)));
    return { any, special: any.filter(isSpecial), physical: any.filter((move) => !isSpecial(move)) };
  });
}

function byType(moves: Iterable<Move>): ReadonlyMap<TypeId, readonly Move[]> {
  const sorted = new Map<TypeId, Move[]>();
  for (const move of moves) {
    const type = move.type ?? PLAIN_TYPE;
    if (!sorted.has(type)) sorted.set(type, []);
    if (meanStrength(move) > 0) sorted.get(type)?.push(move);
  }
  return sorted;
}

export class UsualMoves {
  /** By pack. Under no name are the moves of all the packs. */
  private readonly pools = new Map<string | undefined, ReturnType<typeof byType>>();
  private readonly bands = new Map<string, readonly Band[]>();

  constructor(private readonly moves: MoveTable) {}

  /** `pack` is the one whose spreadsheet has the species. Its own moves come before any other's. */
  lessonsFor({ id, types, base }: Pick<Species, 'id' | 'types' | 'base'>, pack: string): Lessons {
    const lead = (base.specialAttack ?? base.attack) - base.attack;
    const leaning = lead > 0 ? 'special' : lead < 0 ? 'physical' : 'any';
    const [first = PLAIN_TYPE, second] = types;
    const lines = new Map<TypeId, readonly (number | undefined)[]>([[PLAIN_TYPE, LEVELS.plain]]);
    if (second !== undefined && second !== PLAIN_TYPE) lines.set(second, LEVELS.second);
    lines.set(first, LEVELS.first);
    const lessons = new Map<Move, number>();
    for (const [type, levels] of lines) {
      this.bandsFor(pack, type).forEach((band, rank) => {
        const choice = band[leaning].length > 0 ? band[leaning] : band.any;
        const [move, level] = [choice[hashText(`${id} ${type} ${rank}`) % choice.length], levels[rank]];
        if (move && level && !lessons.has(move)) lessons.set(move, level);
      });
    }
    return [...lessons].map(([move, level]) => ({ move, level }));
  }

  private bandsFor(pack: string, type: TypeId): readonly Band[] {
    const key = JSON.stringify([pack, type]);
    const known = this.bands.get(key);
    if (known) return known;
    const own = this.poolOf(pack).get(type) ?? [];
    const bands = bandsOf(ladderOf(own.length > 0 ? own : (this.poolOf(undefined).get(type) ?? [])));
    this.bands.set(key, bands);
    return bands;
  }

  private poolOf(pack: string | undefined): ReturnType<typeof byType> {
    const { moves, pools } = this;
    const pool = pools.get(pack) ?? byType(pack === undefined ? moves.byId.values() : moves.ownedBy(pack));
    pools.set(pack, pool);
    return pool;
  }
}
