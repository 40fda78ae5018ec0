import { SCREEN } from '../views/View';

/** The window's inside, in the display's own pixels, so that a display scale of 125% is sharp too. */
export interface Room {
  readonly width: number;
  readonly height: number;
}

export interface FitLimits {
  readonly isWhole: boolean;
  readonly largestScale: number;
}

/** In the display's own pixels. */
export interface Fit extends Room {
  readonly left: number;
  readonly top: number;
  readonly scale: number;
}

/** The largest picture that the limits allow, in the middle of the room. */
export function fitScreen(room: Room, { isWhole, largestScale }: FitLimits): Fit {
  const filling = Math.min(room.width / SCREEN.width, room.height / SCREEN.height, largestScale);
  // In a window too small for it, a shrunken picture is better than a cropped one.
  const scale = isWhole && filling >= 1 ? Math.floor(filling) : filling;
  const [width, height] = [Math.round(SCREEN.width * scale), Math.round(SCREEN.height * scale)];
  const [left, top] = [Math.floor((room.width - width) / 2), Math.floor((room.height - height) / 2)];
  return { left, top, width, height, scale };
}
