import { factorOf, type Hit } from '../../model/duel/Hit';
import type { Beat, EventOf } from '../../model/events';
import type { DuelScene } from '../../model/scenes';
import { withCapitalArticle } from './articles';
import { whose } from './cast';
import { duelSentences, remarksOn } from './duel';
import { DUEL_WORDS } from './duelWords';
import type { Voice } from './Voice';

/** Tells a duel as it goes. Where the log has a line for each of a move's hits, this says them all at once, at the end. */
export class Narrator {
  /** The hits so far, while a move of several is under way. */
  private volley: Hit[] | undefined;

  /** To be given every beat, in order. */
  tell(beat: Beat<DuelScene>, voice: Voice): readonly string[] {
    const { event, scene } = beat;
    if (event.type === 'attacked') this.volley = hitsOften(event, scene, voice) ? [] : undefined;
    const { volley } = this;
    if (volley && event.type === 'damaged' && event.cause === 'move' && factorOf(event.hit, 'type') > 0) {
      volley.push(event.hit);
      return [];
    }
    // A trait that answers may count hits of its own.
    if (event.type !== 'hitsCounted' || event.hits !== volley?.length) return duelSentences(beat, voice);
    this.volley = undefined;
    const total = volley.reduce((sum, hit) => sum + hit.total, 0);
    const loss = DUEL_WORDS[voice.language].loses(whose(event, scene, voice), total);
    return [...remarksOn(volley, voice), ...duelSentences(beat, voice), withCapitalArticle(loss)];
  }
}

function hitsOften({ side, move: name }: EventOf<'attacked'>, scene: DuelScene, { content }: Voice): boolean {
  const moves = [...scene[side].creature.moves.map(({ move }) => move), content.rules.lastResort];
  return (
    moves.find((move) => move.name === name)?.effects.some((effect) => 'hits' in effect && effect.hits) ??
    false
  );
}
