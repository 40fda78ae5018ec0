import '../../support/blankBrowser';
import { Ticker } from 'pixi.js';
import { afterEach, expect, test, vi } from 'vitest';
import { runFrames } from '../../../src/renderer/page/runFrames';

afterEach(() => vi.unstubAllGlobals());

test('a frame that was already due when the game started is played', () => {
  const requested: FrameRequestCallback[] = [];
  vi.stubGlobal('document', Object.assign(new EventTarget(), { hidden: false }));
  vi.stubGlobal('requestAnimationFrame', (callback: FrameRequestCallback) => requested.push(callback));
  vi.stubGlobal('cancelAnimationFrame', vi.fn());
  const frames = { play: vi.fn(), pause: vi.fn() };
  const due = performance.now() - 1;

  const stop = runFrames(new Ticker(), frames);
  requested[0](due);
  stop();

  expect(frames.play).toHaveBeenCalledOnce();
});
