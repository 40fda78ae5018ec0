import type { EventOf, EventOn, GrowthEvent } from '../../../model/events';
import type { DuelScene } from '../../../model/scenes';
import { GUARD, RECOVERY, STAT_FALL, STAT_RISE } from './effects/conditions';
import { faint, runAway, sendOut, throwBall, walkIn, withdraw } from './entrances';
import { ail, animate, attack, dodge, heal, hurt, offer } from './fighting';
import { grow } from './growth';
import { opposite, SIDES } from './layout';
import type { Theatre } from './Theatre';

const STARE_MILLISECONDS = 600;
const SLIDE_MILLISECONDS = 200;

/** These are only worded, or have a place of their own in `playBeat` or `DuelView`. */
type Still =
  | ('chose' | 'reordered' | 'hitsCounted' | 'usedUp' | 'chainStopped' | 'weatherStarted' | 'weatherEnded')
  | 'statusFailed'
  | 'refused'
  | 'turnStarted'
  | 'turnEnded'
  | 'acting'
  | 'duelEnded'
  | 'ballThrown';

/** Adds a beat's message and animation to the timeline. */
export function playBeat(theatre: Theatre, event: EventOn<DuelScene>): void {
  if ('member' in event) return grow(theatre, event);
  if (event.type === 'duelEnded') return end(theatre, event);
  if (event.type === 'ballThrown') return throwBall(theatre, event);
  if (theatre.sentences.length > 0) theatre.say(theatre.sentences.join(' '), () => act(theatre, event));
  if (event.type === 'duelStarted' && theatre.scene.trainer) theatre.timeline.pause(STARE_MILLISECONDS);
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
    case 'statusGiven':
      return ail(theatre, event.side, event.status);
    case 'statusEnded':
      return animate(theatre, RECOVERY, event.side);
    case 'guarded':
      return animate(theatre, GUARD, event.side);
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
  if (result === 'won' || result === 'caught')
    timeline.tween(SLIDE_MILLISECONDS, (progress) => boxes.foe.slide(1 - progress));
  if (result === 'won' && scene.trainer) walkIn(theatre, ['foe']);
  timeline.hold();
}
