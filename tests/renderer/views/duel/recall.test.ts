import { duelOnScreen } from '../../../support/duelOnScreen';
import { Sprite } from 'pixi.js';
import { expect, it, vi } from 'vitest';
import type { IAction } from '../../../../src/model/actions';
import { know } from '../../../../src/model/creature/createCreature';
import { DuelView } from '../../../../src/renderer/views/duel/DuelView';
import { Timeline } from '../../../../src/renderer/views/Timeline';
import { Bar, Label } from '../../../../src/renderer/widgets';
import { inflicts, range, shifts } from '../../../support/duelOf';
import { partsOf, textOf } from '../../../support/onScreen';

const FILES = {
  'species.txt': `
    [Mulotin]
    types = Normal
    moves = Nudge, Cinder 6
    evolves = Gerbelot 6
    [Gerbelot]
    types = Normal
    moves = Nudge`,
  'player.txt': `Sacha
    Mulotin, 5, 60; Griffe, 1, 1, 9
    Elektor, 5, 3; Tonnerre, 1, 1, 15
    Baie rouge, 10, 1
    Pokeball, 1, 1
    Superball, 100, 1`,
  'wild.txt': 'Ronflex, 5, 90; Repos, 4, 4, 20',
  'trainers.txt': 'MichMich\nMiaous, 9, 30; Leche, 4, 4, 40\nMewtwo, 9, 30; Laser, 4, 4, 40',
  'pack.txt': 'moves known = 3',
};
const attack = (move: number): IAction => ({ type: 'attack', move });
const sendIn = (creature: number): IAction => ({ type: 'switch', creature });
const ball: IAction = { type: 'throwBall', item: 1 };

/** Everything that can be seen: each picture, text and gauge, with its place and its colour. */
function looksOf(view: DuelView) {
  view.tick(0);
  return partsOf(view.root).map((part) =>
    [
      part instanceof Sprite ? `${part.texture.source.label} ${part.texture.frame.y}` : '',
      part instanceof Label ? `${textOf(part)} ${part['revealed']}` : '',
      part instanceof Bar ? part['drawn'] : '',
      [part.x, part.y, part.scale.x, part.alpha, part.angle, part.tint].join(),
    ].join(' '),
  );
}

it.each<[string, 'wild' | 'trainer', IAction[], string[]]>([
  [
    'a trainer is beaten, and the winner grows',
    'trainer',
    [attack(1), attack(2), attack(0), sendIn(1), sendIn(0), attack(0), { type: 'forget', move: 1 }],
    ['statusGiven', 'statChanged', 'withdrew', 'fainted', 'levelledUp', 'moveLearnt', 'evolved'],
  ],
  [
    'a wild creature breaks free, then is caught',
    'wild',
    [ball, { type: 'useItem', item: 0, creature: 0 }, { type: 'throwBall', item: 0 }],
    ['ballThrown', 'healed', 'duelEnded', 'experienceGained'],
  ],
  ['the player flees', 'wild', [attack(1), attack(9), { type: 'flee' }], ['refused', 'duelEnded']],
])('recalls every moment of a duel where %s', (_, against, actions, expectedEvents) => {
  const game = duelOnScreen(against, FILES, { textSpeed: 'slow' });
  const moves = [range(30), inflicts('poison', 5), shifts('self', 'attack', 3)].map(know);
  Object.assign(game.progress.team[0], { moves, growth: 'species' });
  game.begin();
  for (const action of actions) game.session.act(action);
  const beats = game.session.game.duelBeats;
  expect(beats.map(({ event }) => event.type)).toEqual(expect.arrayContaining(expectedEvents));

  const watch = () => {
    const [timeline, cue] = [new Timeline(), vi.fn()];
    const view = new DuelView({ ...game.screen.view.context, timeline, cue });
    /** Gives what showed while the beat began, then once it was over. */
    const play = (beat) => {
      view.update(beat);
      timeline.advance(100);
      const begun = looksOf(view);
      while (!timeline.isIdle) timeline.skip();
      return [begun, looksOf(view)];
    };
    return { view, timeline, cue, play };
  };
  const played = watch();
  let recalled = watch();
  beats.forEach((beat, rank) => {
    const [begun, over] = played.play(beat);
    expect(recalled.play(beat), `playing on with ${beat.event.type}`).toEqual([begun, over]);
    recalled = watch();
    recalled.view.recall(beats.slice(0, rank + 1));
    expect(recalled.timeline.isIdle).toBe(true);
    expect(recalled.cue).not.toHaveBeenCalled();
    expect(looksOf(recalled.view), `after ${beat.event.type}`).toEqual(over);
  });
});
