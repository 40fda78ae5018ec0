// How a species fares against the pack's others: real duels, one to one and at one level, with both sides played as
// `clever` opponents. Each rival has luck of its own, so a figure changes only when the creature does. The duels are
// played a few at a time, so that no frame waits for them all.
import { evenEncounter, partyOf } from '../../analysis/evenEncounter';
import { playDuel, playerOfLevel } from '../../analysis/playDuel';
import type { Content } from '../../content/Content';
import type { Species } from '../../content/tables';
import type { Party } from '../../duel/Encounter';
import { hashText, seededRandom } from '../../Random';

/** In a larger pack, so many are drawn by their names, and so are the same from one change to the next. */
export const MOST_RIVALS = 48;
/** Even, since the two swap sides. */
const DUELS_A_RIVAL = 20;
const MOST_NAMED = 3;

export interface Rivalry {
  readonly rival: Species;
  /** From 0 to 1. A draw is half a win. */
  readonly share: number;
}

export interface SparringRecord {
  readonly level: number;
  readonly duelsEach: number;
  /** How many it has met, out of how many others the pack has. */
  readonly met: number;
  readonly others: number;
  readonly share: number;
  /** How many of them it beats more often than not. */
  readonly beaten: number;
  /** The most one-sided first. */
  readonly beats: readonly Rivalry[];
  readonly fears: readonly Rivalry[];
}

interface Bout extends Rivalry {
  readonly turns: number;
}

export class Sparring {
  private readonly content: Content;
  private readonly rivals: readonly Species[];
  private readonly bouts: Bout[] = [];

  constructor(
    private readonly species: Species,
    content: Content,
    private readonly level: number,
  ) {
    this.content = { ...content, species: new Map(content.species).set(species.id, species) };
    this.rivals = [...content.species.values()]
      .filter(({ id }) => id !== species.id)
      .map((rival) => ({ rival, lot: hashText(rival.id) }))
      .sort((one, other) => one.lot - other.lot)
      .slice(0, MOST_RIVALS)
      .map(({ rival }) => rival);
  }

  /** Meets so many more rivals. Gives the standing once it has met them all. */
  advance(rivals = MOST_RIVALS): SparringRecord | undefined {
    const { bouts } = this;
    for (const rival of this.rivals.slice(bouts.length, bouts.length + rivals)) bouts.push(this.meet(rival));
    if (bouts.length < this.rivals.length) return undefined;
    // Of two that always go the same way, the shorter duel is the more one-sided.
    const furthest = (side: 1 | -1): readonly Rivalry[] =>
      bouts
        .filter(({ share }) => side * (share - 0.5) > 0)
        .sort((one, other) => side * (other.share - one.share) || one.turns - other.turns)
        .map(({ rival, share }) => ({ rival, share }));
    return {
      level: this.level,
      duelsEach: DUELS_A_RIVAL,
      met: bouts.length,
      others: this.content.species.size - 1,
      share: bouts.reduce((sum, { share }) => sum + share, 0) / Math.max(1, bouts.length),
      beaten: furthest(1).length,
      beats: furthest(1).slice(0, MOST_NAMED),
      fears: furthest(-1).slice(0, MOST_NAMED),
    };
  }

  private meet(rival: Species): Bout {
    const { content, level, species } = this;
    const party = ({ id, name }: Species): Party =>
      partyOf({ team: [{ species: id, name, level }], bag: [] }, content);
    const how = { content, random: seededRandom(hashText(rival.id)), player: playerOfLevel('clever') };
    let [points, turns] = [0, 0];
    for (let played = 0; played < DUELS_A_RIVAL; played++) {
      const isNear = played % 2 === 0;
      const [near, far] = isNear ? [species, rival] : [rival, species];
      const duel = playDuel(evenEncounter(party(near), party(far)), how);
      if (duel.outcome !== 'won' && duel.outcome !== 'lost') points += 0.5;
      else if ((duel.outcome === 'won') === isNear) points++;
      turns += duel.turns;
    }
    return { rival, share: points / DUELS_A_RIVAL, turns };
  }
}
