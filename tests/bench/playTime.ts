import { inLanguage } from '../../src/model/content/Text';
import type { Beat } from '../../src/model/events';

/** The pace supposed of someone who plays for the first time. docs/adventure.md quotes it. */
const SECONDS = { step: 0.3, turn: 7, duel: 15, word: 60 / 180 };

/** Watches a game, and counts what takes a person's time. */
export class PlayTime {
  steps = 0;
  turns = 0;
  duels = 0;
  words = 0;

  update({ event, scene }: Beat) {
    if (event.type === 'walked') this.steps++;
    if (event.type === 'said') this.words += inLanguage(event.text, 'en').split(' ').length;
    if (event.type === 'duelEnded' && scene.kind === 'duel') {
      this.duels++;
      this.turns += scene.turn;
    }
  }

  get minutes() {
    const { step, turn, duel, word } = SECONDS;
    return (this.steps * step + this.turns * turn + this.duels * duel + this.words * word) / 60;
  }
}
