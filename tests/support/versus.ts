import type { Session } from '../../src/controller/Session';
import type { CodedChoice } from '../../src/model/menu/versus';
import type { Side } from '../../src/model/scenes';
import type { Key } from '../../src/model/settings/bindings';
import { NO_SCORE, SEATS, type Contender, type Match } from '../../src/model/versus/Match';

interface Keyboard {
  session: Session;
  press(...codes: string[]): unknown;
}

export function matchOf(player: Partial<Contender>, foe = player): Match {
  const nobody = { team: [], bag: [] };
  return {
    type: 'versus',
    player: { ...nobody, ...player, name: player.name ?? 'Ada' },
    foe: { ...nobody, ...foe, name: foe.name ?? 'Bob' },
    score: NO_SCORE,
  };
}

export function seatOf({ menu: { subject } }: Session, side: Side) {
  if (subject?.kind !== 'versusTurn') throw new Error(`The page is ${subject?.kind}.`);
  return subject.seats[side];
}

/** The keys that the screen shows for a choice. */
export function keysOf({ code }: CodedChoice, session: Session, side: Side) {
  return code.map((command) => (seatOf(session, side).device.inputs[command] as Key).code);
}

/** Each side takes the first choice that it may, by the keys on screen, until the verdict. */
export function playToVerdict({ session, press }: Keyboard, look = () => {}) {
  while (session.menu.subject?.kind === 'versusTurn') {
    look();
    const side = SEATS.find((one) => seatOf(session, one).state === 'choosing')!;
    const choice = seatOf(session, side).choices.find(({ blocked }) => !blocked)!;
    press(...keysOf(choice, session, side));
  }
}
