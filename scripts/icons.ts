// Writes the icon in every size and format itself, because the builder's own resizing would blur it.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { enlarge } from './enlarge';

const FOLDER = 'dist/icons';
const LINUX_SIDES = [64, 128, 256, 512];
const WINDOWS_SIDES = [64, 128, 256];
/** Apple's name for each size. */
const MAC_SIDES = { ic12: 64, ic07: 128, ic08: 256, ic09: 512, ic10: 1024 };
const ICO = { headerBytes: 6, entryBytes: 16, bitsPerPixel: 32 };

const source = PNG.sync.read(readFileSync('assets/sprites/icon/app.png'));

function enlarged(side: number): Buffer {
  const scale = side / source.width;
  if (!Number.isInteger(scale))
    throw new Error(`${side} is no whole multiple of the icon's ${source.width}.`);
  return PNG.sync.write(enlarge(source, scale), { filterType: 2 });
}

/** A header, one entry for each size, then the PNGs. */
function windowsIcon(): Buffer {
  const header = Buffer.from([0, 0, 1, 0, WINDOWS_SIDES.length, 0]);
  const pictures = WINDOWS_SIDES.map((side) => ({ side, png: enlarged(side) }));
  let offset = ICO.headerBytes + ICO.entryBytes * pictures.length;
  const entries = pictures.map(({ side, png }) => {
    const entry = Buffer.alloc(ICO.entryBytes);
    // A side of 256 is written as 0.
    entry.set([side % 256, side % 256, 0, 0, 1, 0, ICO.bitsPerPixel, 0]);
    entry.writeUInt32LE(png.length, 8);
    entry.writeUInt32LE(offset, 12);
    offset += png.length;
    return entry;
  });
  return Buffer.concat([header, ...entries, ...pictures.map(({ png }) => png)]);
}

/** Blocks inside a block, each with a name and its whole length. */
function macIcon(): Buffer {
  const block = (name: string, contents: Buffer): Buffer => {
    const header = Buffer.alloc(8, name);
    header.writeUInt32BE(header.length + contents.length, 4);
    return Buffer.concat([header, contents]);
  };
  const pictures = Object.entries(MAC_SIDES).map(([name, side]) => block(name, enlarged(side)));
  return block('icns', Buffer.concat(pictures));
}

mkdirSync(FOLDER, { recursive: true });
for (const side of LINUX_SIDES) writeFileSync(`${FOLDER}/${side}x${side}.png`, enlarged(side));
writeFileSync(`${FOLDER}/icon.ico`, windowsIcon());
writeFileSync(`${FOLDER}/icon.icns`, macIcon());
