import type { Controller } from '../controller/Controller';
import type { GameView } from './views/GameView';

const RUNNING_SPEED = 1.75;
/** However slow the machine, the player sees the hero take every few steps. */
const MOST_STEPS_A_FRAME = 3;

/** The time left over from one step goes to the next, so that walking never stutters. */
export function playFrame(
  milliseconds: number,
  controller: Controller,
  screen: { readonly view: GameView },
): void {
  controller.tick(milliseconds);
  const isRunning = controller.isRunning && screen.view.playing === 'step';
  let left = screen.view.play(milliseconds * (isRunning ? RUNNING_SPEED : 1));
  for (let steps = 0; steps < MOST_STEPS_A_FRAME && screen.view.playing === 'nothing'; steps++) {
    controller.carryOn();
    left = screen.view.play(left);
  }
  screen.view.tick(milliseconds);
}
