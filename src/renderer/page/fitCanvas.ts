import { SCREEN } from '../views/View';

export interface Fit {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** The largest whole multiple of the picture, counted in the display's own pixels so that 125% is sharp too. */
function fitScreen(width: number, height: number, pixelRatio: number, largest = Infinity): Fit {
  const across = Math.round(width * pixelRatio);
  const down = Math.round(height * pixelRatio);
  const room = Math.min(across / SCREEN.width, down / SCREEN.height);
  // In a window too small for it, a shrunken picture is better than a cropped one.
  const scale = room < 1 ? room : Math.min(Math.floor(room), Math.max(1, Math.round(largest * pixelRatio)));
  return {
    left: Math.floor((across - SCREEN.width * scale) / 2) / pixelRatio,
    top: Math.floor((down - SCREEN.height * scale) / 2) / pixelRatio,
    width: (SCREEN.width * scale) / pixelRatio,
    height: (SCREEN.height * scale) / pixelRatio,
  };
}

/** Returns the function that fits it again, for when `largest` has changed. */
export function keepFitted(canvas: HTMLCanvasElement, largest: () => number): () => void {
  const fit = (): void => {
    const box = fitScreen(innerWidth, innerHeight, devicePixelRatio, largest());
    for (const side of ['left', 'top', 'width', 'height'] as const) canvas.style[side] = `${box[side]}px`;
  };
  // Moving the window to another display changes the ratio without resizing it.
  const followRatio = (): void => {
    fit();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', followRatio, {
      once: true,
    });
  };
  addEventListener('resize', fit);
  followRatio();
  return fit;
}
