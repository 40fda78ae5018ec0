const PATIENCE_MS = 3000;

/** A reset of the graphics card blanks the canvas. If it does not come back, a new page gets another. */
export function recoverLostGraphics(canvas: HTMLCanvasElement, save: () => Promise<void>): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const giveUp = (): void => void save().then(() => location.reload());
  for (const kind of ['webglcontext', 'context']) {
    canvas.addEventListener(`${kind}lost`, () => (timer = setTimeout(giveUp, PATIENCE_MS)));
    canvas.addEventListener(`${kind}restored`, () => clearTimeout(timer));
  }
}
