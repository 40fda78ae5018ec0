/** Keys that go down or up as a frame begins. */
export type Stroke = readonly ['keydown' | 'keyup', string];

export interface Probe {
  draws: number;
  textures: number;
  /** Whether draw calls are dropped, which spares a software renderer. Uploads and the rest still happen. */
  isBlind: boolean;
  /** When the first frame was drawn, and the first one with a menu, since navigation began. */
  firstFrameAt: Promise<number>;
  firstMenuAt: Promise<number>;
  /** The first one drawn once the pack has been read. */
  packReadAt: Promise<number>;
  /** From now on the game gets a frame only through `frame`. */
  takeOverFrames(): Promise<void>;
  /** Gives the game one frame, inside a real one. Its clock moves by `milliseconds`, however slow the machine. */
  frame(milliseconds: number, strokes?: readonly Stroke[]): Promise<void>;
  /** The same, at once. */
  frameNow(milliseconds: number, strokes?: readonly Stroke[]): void;
}

declare global {
  const probe: Probe;
}

/** Runs in the page before the game, which knows nothing of it. It may use nothing from outside itself. */
export function installProbe() {
  const requestFrame = requestAnimationFrame.bind(window);
  const cancelFrame = cancelAnimationFrame.bind(window);
  const waiting = new Map<number, FrameRequestCallback>();
  let isTakenOver = false;
  let clock = 0;
  let nextId = -1;
  let noteFrame: (time: number) => void;
  let noteMenu: (time: number) => void;
  let noteRead: (time: number) => void;

  const probe: Probe = {
    draws: 0,
    textures: 0,
    isBlind: false,
    firstFrameAt: new Promise((resolve) => (noteFrame = resolve)),
    firstMenuAt: new Promise((resolve) => (noteMenu = resolve)),
    packReadAt: new Promise((resolve) => (noteRead = resolve)),
    takeOverFrames() {
      isTakenOver = true;
      return new Promise((resolve) => requestFrame((now) => resolve(void (clock = now))));
    },
    frame: (milliseconds, strokes) =>
      new Promise((resolve) => requestFrame(() => resolve(probe.frameNow(milliseconds, strokes)))),
    frameNow(milliseconds, strokes = []) {
      for (const [type, code] of strokes) dispatchEvent(new KeyboardEvent(type, { code, key: code }));
      clock += milliseconds;
      const callbacks = [...waiting.values()];
      waiting.clear();
      for (const callback of callbacks) callback(clock);
    },
  };

  window.requestAnimationFrame = (callback) => {
    if (isTakenOver) {
      waiting.set(--nextId, callback);
      return nextId;
    }
    return requestFrame((now) => {
      const before = probe.draws;
      callback(now);
      if (probe.draws === before) return;
      noteFrame(performance.now());
      if (document.querySelector('[role=menuitem]')) noteMenu(performance.now());
      if (document.querySelector('main:not(.opening)')) noteRead(performance.now());
    });
  };
  window.cancelAnimationFrame = (id) => void (waiting.delete(id) || cancelFrame(id));

  const count = (method: keyof WebGL2RenderingContext, tally: 'draws' | 'textures', by: number) => {
    const prototype = WebGL2RenderingContext.prototype;
    const original = prototype[method] as (...inputs: unknown[]) => unknown;
    Object.assign(prototype, {
      [method](...inputs: unknown[]) {
        probe[tally] += by;
        return tally === 'draws' && probe.isBlind ? undefined : original.apply(this, inputs);
      },
    });
  };
  for (const method of ['clear', 'drawArrays', 'drawElements'] as const) count(method, 'draws', 1);
  count('createTexture', 'textures', 1);
  count('deleteTexture', 'textures', -1);
  Object.assign(window, { probe });
}
