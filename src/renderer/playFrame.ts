import type { Controller } from '../controller/Controller';
import type { GameView } from './views/GameView';

/** However slow the machine, the player sees the hero take every few steps. */
const MOST_STEPS_A_FRAME = 3;

/** The time left over from one step goes to the next, so that walking never stutters. */
export function playFrame(
  milliseconds: number,
  controller: Controller,
  screen: { readonly view: GameView },
): void {
  let left = milliseconds;
  const play = (): void => {
    const { speed } = controller;
    left = screen.view.play(left * speed) / speed;
  };
  controller.tick(milliseconds);
  play();
  for (let steps = 0; steps < MOST_STEPS_A_FRAME && screen.view.playing === 'nothing'; steps++) {
    controller.carryOn();
    play();
  }
  screen.view.tick(milliseconds);
}
