import type { EventOf, EventOn, GrowthEvent } from '../../../model/events';
import type { DuelScene } from '../../../model/scenes';
import { personOf } from '../../text/cast';
import { causeIn, marksIn } from '../../text/traits';
import { GUARD, RECOVERY, STAT_FALL, STAT_RISE } from './effects/conditions';
import { faint, runAway, sendOut, throwBall, walkIn, withdraw } from './entrances';
import { ail, animate, attack, dodge, heal, hurt, offer } from './fighting';
import { grow } from './growth';
import { opposite, SIDES } from './layout';
import { fitsLine } from './MessageBox';
import type { Theatre } from './Theatre';

const STARE_MILLISECONDS = 600;
const SKY_MILLISECONDS = 600;
const SLIDE_MILLISECONDS = 200;

/** These are only worded, or have a place of their own in `playBeat` or `DuelView`. */
type Still =
  | ('statusFailed' | 'refused' | 'turnStarted' | 'turnEnded' | 'acting' | 'duelEnded' | 'ballThrown')
  | ('chose' | 'reordered' | 'hitsCounted' | 'usedUp' | 'chainStopped' | 'weatherEnded');

/** Adds a beat's message and animation to the timeline. */
export function playBeat(theatre: Theatre, event: EventOn<DuelScene>): void {
  if ('member' in event) return grow(theatre, event);
  if (event.type === 'duelEnded') return end(theatre, event);
  if (event.type === 'ballThrown') return throwBall(theatre, event);
  const [first, ...rest] = messagesOf(theatre, event);
  if (first !== undefined) theatre.say(first, () => act(theatre, event));
  else if (event.type === 'damaged') hurt(theatre, event, 'quick');
  for (const message of rest) theatre.say(message);
  if (event.type === 'duelStarted' && personOf('foe', theatre.scene, theatre))
    theatre.timeline.pause(STARE_MILLISECONDS);
}

/** Traits and several hits can make a message too long for its line, and it then comes a sentence at a time. */
function messagesOf({ sentences, content }: Theatre, event: EventOn<DuelScene>): readonly string[] {
  const whole = sentences.join(' ');
  const isPadded = event.type === 'hitsCounted' || marksIn(event, content).length > 0;
  return whole === '' || (isPadded && !fitsLine(whole)) ? sentences : [whole];
}

function act(theatre: Theatre, event: Exclude<EventOn<DuelScene>, GrowthEvent>): number {
  if ('isBenched' in event && event.isBenched) return 0;
  switch (event.type) {
    case 'duelStarted':
      return walkIn(theatre, SIDES);
    case 'sentOut':
      return sendOut(theatre, event.side);
    case 'withdrew':
      return withdraw(theatre, event.side);
    case 'attacked':
      return attack(theatre, event);
    case 'missed':
      return dodge(theatre, opposite(event.side));
    case 'damaged':
      return hurt(theatre, event);
    case 'healed':
      return heal(theatre, event);
    case 'statChanged':
      return event.by === 0 ? 0 : animate(theatre, event.raising ? STAT_RISE : STAT_FALL, event.side);
    case 'blocked':
      return causeIn(event) ? 0 : ail(theatre, event.side, event.status);
    case 'statusGiven':
      return ail(theatre, event.side, event.status);
    case 'statusEnded':
      return animate(theatre, RECOVERY, event.side);
    case 'guarded':
      return animate(theatre, GUARD, event.side);
    case 'weatherStarted':
      theatre.timeline.pause(SKY_MILLISECONDS);
      return SKY_MILLISECONDS;
    case 'usedItem':
      return offer(theatre, event.side, event.item);
    case 'fainted':
      return faint(theatre, event.side);
    default:
      event.type satisfies Still;
      return 0;
  }
}

function end(theatre: Theatre, { result }: EventOf<'duelEnded'>): void {
  const { timeline, messages, sentences, scene, boxes } = theatre;
  timeline.call(() => messages.announce(sentences));
  if (result === 'fled') runAway(theatre);
  // A versus may be lost by either side or by both, or be given up with both creatures standing.
  const beaten = SIDES.filter((side) =>
    scene.against === 'versus'
      ? scene[side].creature.hp === 0
      : side === 'foe' && (result === 'won' || result === 'caught'),
  );
  if (beaten.length > 0)
    timeline.tween(SLIDE_MILLISECONDS, (progress) =>
      beaten.forEach((side) => boxes[side].slide(1 - progress)),
    );
  const people = beaten.filter((side) => personOf(side, scene, theatre) !== undefined);
  if (people.length > 0) walkIn(theatre, people);
  timeline.hold();
}
