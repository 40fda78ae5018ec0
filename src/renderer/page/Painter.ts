import { Ticker, type Container, type Renderer } from 'pixi.js';
import { SCREEN } from '../views/View';
import { ChangeWatch } from './ChangeWatch';
import type { Fit } from './fitScreen';

/**
 * Puts the picture on the page, when it has changed.
 *
 * At a whole scale the page repeats each pixel of Pixi's canvas. At any other, that would make some pixels
 * wider than their neighbours, and smoothing alone would blur them all. So the picture is copied, at the next
 * whole scale up, to a second canvas that the page shrinks smoothly: all pixels are as wide, and only the one
 * line where two meet is a blend.
 */
export class Painter {
  /** Pixi's own comes first. It takes the mouse, even while the other is the one that shows. */
  readonly canvases: readonly HTMLCanvasElement[];
  private readonly enlarged = Object.assign(document.createElement('canvas'), { id: 'enlarged' });
  private readonly changes = new ChangeWatch();

  constructor(private readonly renderer: Renderer) {
    // Pixi would ask for frames of its own for ever, only to free unused textures now and then.
    Ticker.system.autoStart = false;
    Ticker.system.stop();
    this.canvases = [renderer.canvas, this.enlarged];
    for (const canvas of this.canvases) {
      canvas.setAttribute('aria-hidden', 'true');
      // After a reset of the graphics card, a canvas comes back blank.
      for (const event of ['webglcontextrestored', 'contextrestored'])
        canvas.addEventListener(event, () => this.changes.forget());
    }
  }

  place(fit: Fit): void {
    for (const { style } of this.canvases)
      for (const side of ['left', 'top', 'width', 'height'] as const)
        style[side] = `${fit[side] / devicePixelRatio}px`;
    const { enlarged } = this;
    enlarged.hidden = Number.isInteger(fit.scale);
    const times = enlarged.hidden ? 0 : Math.ceil(fit.scale);
    if (enlarged.width !== SCREEN.width * times)
      Object.assign(enlarged, { width: SCREEN.width * times, height: SCREEN.height * times });
    this.changes.forget();
  }

  paint(root: Container): void {
    if (!this.changes.hasChanged(root)) return;
    this.renderer.render(root);
    Ticker.system.update();
    const pen = this.enlarged.hidden ? undefined : this.enlarged.getContext('2d', { alpha: false });
    if (!pen) return;
    pen.imageSmoothingEnabled = false;
    pen.drawImage(this.renderer.canvas, 0, 0, this.enlarged.width, this.enlarged.height);
  }
}
