// A creature may learn again any move of its species, or of an earlier form, up to its level.
import type { Content } from '../content/Content';
import type { Move, Species } from '../content/tables';
import type { Creature, KnownMove } from './Creature';
import { learn, rankOfMove, type Lessons, type Pupil } from './lessons';
import { levelOf, speciesOf } from './levels';

/** The species that grow straight into this one. */
export function formsBefore(id: string, { species }: Content): readonly Species[] {
  return [...species.values()].filter(
    ({ evolution, itemEvolutions = [] }) =>
      evolution?.into === id || itemEvolutions.some(({ into }) => into === id),
  );
}

/** Those that it does not know, the latest first, each with the charges that it would come with. */
export function movesToRelearn(creature: Readonly<Creature>, content: Content): readonly KnownMove[] {
  const own = speciesOf(creature, content);
  const forms = new Set(own ? [own] : []);
  for (const { id } of forms) for (const earlier of formsBefore(id, content)) forms.add(earlier);
  const moves = [...forms]
    .flatMap(({ learns }) => learns)
    .filter(({ level, move }) => level <= levelOf(creature) && rankOfMove(creature, move) < 0)
    .sort((one, other) => other.level - one.level)
    .map(({ move }) => move);
  return [...new Set(moves)].map((move) => ({ move, chargesLeft: chargesFor(move, creature.moves) }));
}

/** No fuller than the emptiest of its moves, or forgetting a move and learning it again would refill it. */
function chargesFor({ charges }: Move, known: readonly KnownMove[]): number | undefined {
  if (charges === undefined) return undefined;
  const shares = known.map(({ move, chargesLeft }) =>
    chargesLeft === undefined || !move.charges ? charges : Math.floor((charges * chargesLeft) / move.charges),
  );
  return Math.min(charges, ...shares);
}

export function* relearn(pupil: Pupil, { move, chargesLeft }: KnownMove): Lessons {
  // An unlimited move keeps no count, so a spent one could be refilled by way of it.
  yield* learn(pupil, move, (forgotten) => {
    const isFromUnlimited = chargesLeft !== undefined && forgotten && forgotten.chargesLeft === undefined;
    return { move, chargesLeft: isFromUnlimited ? 0 : chargesLeft };
  });
}
