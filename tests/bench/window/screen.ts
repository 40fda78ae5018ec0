import { closeSync, openSync, readFileSync, readSync } from 'node:fs';
import { join } from 'node:path';
import { Desktop, HAS_OWN_DESKTOP } from '../../desktop/support/Desktop';

/** Where an XWD file's header gives these. */
const HEADER = { size: 0, bytesARow: 48, colours: 76 };
const BYTES_A_COLOUR = 12;

/** What the virtual display shows, from the file in which Xvfb keeps it. Colours are 0xRRGGBB. */
export type ColourAt = (x: number, y: number) => number;

export async function withDesktop<T>(use: (desktop: Desktop, colourAt: ColourAt) => Promise<T>) {
  if (!HAS_OWN_DESKTOP) throw new Error('This row needs Linux’s virtual desktop.');
  const desktop = await Desktop.open();
  const path = join(desktop.folder, 'Xvfb_screen0');
  const header = readFileSync(path);
  const start = header.readUInt32BE(HEADER.size) + header.readUInt32BE(HEADER.colours) * BYTES_A_COLOUR;
  const file = openSync(path, 'r');
  const pixel = Buffer.alloc(4);
  const colourAt: ColourAt = (x, y) => {
    readSync(file, pixel, 0, 4, start + y * header.readUInt32BE(HEADER.bytesARow) + x * 4);
    return pixel.readUIntLE(0, 3);
  };
  return use(desktop, colourAt).finally(() => (closeSync(file), desktop.close()));
}
