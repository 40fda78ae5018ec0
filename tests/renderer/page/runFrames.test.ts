import { afterEach, expect, it, vi } from 'vitest';
import { runFrames } from '../../../src/renderer/page/runFrames';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** On a display that offers a frame every 20 ms. */
function running(isAtRest: boolean) {
  vi.useFakeTimers({ now: 0 });
  const [window, document] = [new EventTarget(), Object.assign(new EventTarget(), { hidden: false })];
  vi.stubGlobal('document', document);
  vi.stubGlobal('addEventListener', window.addEventListener.bind(window));
  vi.stubGlobal('requestAnimationFrame', (play) => setTimeout(() => play(Date.now()), 20));
  vi.stubGlobal('cancelAnimationFrame', clearTimeout);
  const played: number[] = [];
  const pause = vi.fn();
  const stop = runFrames({ play: (milliseconds) => (played.push(milliseconds), isAtRest), pause });
  return {
    stop,
    pause,
    during: (milliseconds: number) => (vi.advanceTimersByTime(milliseconds), played.splice(0)),
    press: () => window.dispatchEvent(new Event('keydown')),
    hide: (hidden: boolean) =>
      Object.assign(document, { hidden }).dispatchEvent(new Event('visibilitychange')),
  };
}

it('plays every frame of a game that moves, once, until it is stopped', () => {
  const { during, press, stop } = running(false);
  press();
  expect(during(2000)).toEqual([0, ...Array(99).fill(20)]);
  stop();
  press();
  expect(during(2000)).toEqual([]);
});

it('plays fewer at rest without losing time, and the very next one after a key', () => {
  const { during, press } = running(true);
  during(540);
  expect(during(1020)).toEqual(Array(10).fill(100));
  press();
  expect(during(60)).toEqual([40, 20, 20]);
});

it.each([false, true])('plays neither frames nor time while hidden (at rest: %s)', (isAtRest) => {
  const { during, hide, press, pause } = running(isAtRest);
  during(1010);
  hide(true);
  press();
  expect([during(5000), pause.mock.calls.length]).toEqual([[], 1]);
  hide(false);
  expect(during(40)).toEqual([0, 20]);
});
