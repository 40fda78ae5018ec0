// Paints docs/pictures/parts.png: every part and every colour, each on a creature that shows it well.
// Run it with `npx tsx scripts/capture/parts.ts`.
import { writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { BIG, glyphsOf, SMALL, type Glyph } from '../../assets/art/lettering/typefaces';
import {
  ANATOMY_SLOTS,
  COAT_COLOURS,
  colourWord,
  keyWord,
  partsIn,
  partWord,
  type Anatomy,
  type AnatomySlot,
} from '../../src/model/content/Anatomy';
import type { Language } from '../../src/model/content/Text';
import { COAT_RAMPS } from '../../src/renderer/paint/anatomy/coats';
import { paintAnatomy } from '../../src/renderer/paint/anatomy/paintAnatomy';
import { Canvas } from '../../src/renderer/paint/Canvas';
import { INK, RAMPS, type Colour } from '../../src/renderer/paint/palette';
import { enlarge } from '../enlarge';

const PATH = 'docs/pictures/parts.png';
const PAPER = '#d4e8c8';
const COLUMNS = 6;
const CELL = { width: 96, caption: 14 };
const HEADING = 22;
const SWATCH = 16;
const [big, small] = [glyphsOf(BIG), glyphsOf(SMALL)];

const BARE: Anatomy = {
  ...{ body: 'seated', build: 'medium', head: 'round', eyes: 'round', mouth: 'smile', ears: 'none' },
  ...{ crest: 'none', neck: 'none', back: 'none', tail: 'curl', pattern: 'belly' },
  colours: ['orange', 'cream', 'teal'],
};

const MODELS: Readonly<Record<AnatomySlot, Partial<Anatomy>>> = {
  body: { tail: 'none', crest: 'tuft', colours: ['teal', 'cream', 'orange'] },
  build: { body: 'beast', ears: 'pointed', mouth: 'muzzle', tail: 'bushy' },
  head: { body: 'deer', ears: 'antennae', tail: 'pompom', colours: ['mint', 'white', 'berry'] },
  eyes: { ears: 'round', head: 'furry', colours: ['sand', 'cream', 'blue'] },
  mouth: { body: 'biped', ears: 'floppy', colours: ['grey', 'white', 'navy'] },
  ears: { tail: 'bushy', colours: ['red', 'cream', 'sky'] },
  crest: { body: 'bird', mouth: 'beak', tail: 'feathers', colours: ['blue', 'white', 'red'] },
  neck: { ears: 'round', mouth: 'muzzle', colours: ['brown', 'cream', 'red'] },
  back: { body: 'lizard', mouth: 'jaws', ears: 'horns', colours: ['red', 'cream', 'gold'] },
  tail: { body: 'beast', ears: 'pointed', mouth: 'fangs', colours: ['steel', 'white', 'orange'] },
  pattern: { body: 'beast', ears: 'round', mouth: 'laugh', colours: ['gold', 'white', 'purple'] },
};

interface Sample {
  readonly picture: Canvas;
  word(language: Language): string;
}

function write(
  page: Canvas,
  text: string,
  font: ReadonlyMap<string, Glyph>,
  x: number,
  y: number,
  ink: Colour,
): void {
  let pen = x;
  for (const { picture, advance } of [...text].flatMap((letter) => font.get(letter) ?? [])) {
    const inked = new Canvas(picture.width, picture.height).shade((u, v) =>
      picture.opacityAt(u, v) ? ink : undefined,
    );
    page.stamp(inked, pen, y);
    pen += advance;
  }
}

function inBoth(word: Sample['word']): string {
  return [...new Set([word('en'), word('fr')])].join(' / ');
}

function band(key: keyof Anatomy, samples: readonly Sample[]): Canvas {
  const pitch = (samples[0]?.picture.height ?? 0) + CELL.caption;
  const height = HEADING + Math.ceil(samples.length / COLUMNS) * pitch;
  const page = new Canvas(COLUMNS * CELL.width, height, PAPER).rect(0, 0, COLUMNS * CELL.width, 18, INK);
  write(
    page,
    inBoth((language) => keyWord(key, language)),
    big,
    6,
    -1,
    RAMPS.cream[4],
  );
  samples.forEach(({ picture, word }, rank) => {
    const [x, y] = [(rank % COLUMNS) * CELL.width, HEADING + Math.floor(rank / COLUMNS) * pitch];
    const caption = inBoth(word);
    const width = [...caption].reduce((sum, letter) => sum + (small.get(letter)?.advance ?? 0), 0);
    page.stamp(picture, x + (CELL.width - picture.width) / 2, y);
    write(page, caption, small, x + Math.round((CELL.width - width) / 2), y + picture.height, INK);
  });
  return page;
}

const bands = [
  ...ANATOMY_SLOTS.map((slot) =>
    band(
      slot,
      partsIn(slot).map((part) => ({
        picture: paintAnatomy({ ...BARE, ...MODELS[slot], [slot]: part }, 'front'),
        word: (language) => partWord(slot, part, language),
      })),
    ),
  ),
  band(
    'colours',
    COAT_COLOURS.map((colour) => ({
      picture: new Canvas(5 * SWATCH, SWATCH).shade((x) => COAT_RAMPS[colour][1 + Math.floor(x / SWATCH)]),
      word: (language) => colourWord(colour, language),
    })),
  ),
];
const whole = new PNG({
  width: COLUMNS * CELL.width,
  height: bands.reduce((sum, { height }) => sum + height, 0),
});
whole.data = Buffer.concat(bands.map(({ data }) => data));
const bytes = PNG.sync.write(enlarge(whole, 2), { filterType: 0, deflateStrategy: 0 });
writeFileSync(PATH, bytes);
console.log(`${PATH}: ${Math.ceil(bytes.length / 1000)} kB`);
