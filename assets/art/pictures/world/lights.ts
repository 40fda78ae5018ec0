import { Canvas, type Pictures } from '../../../../src/renderer/paint/Canvas';

const BANDS = [0.16, 0.36, 0.6, 0.82, 1];

/** Where the night gives way to lamplight, in flat bands with a dithered edge. */
function pool(width: number, height: number): Canvas {
  const picture = new Canvas(width, height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const far =
        Math.hypot((x + 0.5) / width - 0.5, (y + 0.5) / height - 0.5) * 2 + (((x + y) % 2) * 2) / width;
      const band = Math.min(BANDS.length - 1, Math.floor((1 - far) * 6.5));
      picture.pixel(x, y, band > 2 ? '#fff0c8' : '#ffd898', BANDS[band] ?? 0);
    }
  }
  return picture;
}

export const pictures: Pictures = {
  'tiles/light-small': () => pool(36, 36),
  'tiles/light-large': () => pool(84, 66),
};
