import { writeFileSync } from 'node:fs';
import { sheet, type Canvas, type Pictures } from '../../../../src/renderer/paint/Canvas';
import { BIG, glyphsOf, SMALL, type Typeface } from '../../lettering/typefaces';

const COLUMNS = 24;

/** The metrics go beside the sheet, so that text can be measured without any picture. */
function bakeFont(name: string, typeface: Typeface): Canvas {
  const glyphs = glyphsOf(typeface);
  const metrics = {
    cell: typeface.cell,
    characters: [...glyphs.keys()].join(''),
    advances: [...glyphs.values()].map(({ advance }) => advance).join(' '),
  };
  const target = new URL(`../../../fonts/${name}.json`, import.meta.url);
  writeFileSync(target, `${JSON.stringify(metrics, undefined, 2)}\n`);
  return sheet(
    [...glyphs.values()].map(({ picture }) => picture),
    COLUMNS,
  );
}

export const pictures: Pictures = {
  'fonts/big': () => bakeFont('big', BIG),
  'fonts/small': () => bakeFont('small', SMALL),
};
