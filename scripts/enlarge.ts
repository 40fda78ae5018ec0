import { PNG } from 'pngjs';

/** Each pixel becomes a square, with no blur. `scale` is a whole number. */
export function enlarge(source: PNG, scale: number): PNG {
  const picture = new PNG({ width: source.width * scale, height: source.height * scale });
  for (let y = 0; y < picture.height; y++) {
    for (let x = 0; x < picture.width; x++) {
      const from = Math.floor(y / scale) * source.width + Math.floor(x / scale);
      picture.data.writeUInt32LE(source.data.readUInt32LE(from * 4), (y * picture.width + x) * 4);
    }
  }
  return picture;
}
