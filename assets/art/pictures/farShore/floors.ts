// Floors that repeat across a room. Their joints are faint, so that furniture and people stand out.
import { Canvas, type Pictures } from '../../../../src/renderer/paint/Canvas';
import { hash } from '../../../../src/renderer/paint/noise';
import { oneOf } from '../world/corners';

const SIDE = 64;

/** Six-sided tiles, 8 px across. */
function terracotta(): Canvas {
  return new Canvas(SIDE, SIDE).shade((x, y) => {
    const tileAt = (left: number, top: number): number => {
      const shifted = (left + ((top >> 3) & 1) * 4) & 7;
      const isCorner = (top & 7) < Math.abs(shifted - 3.5) * 0.6 - 0.4;
      const row = ((top >> 3) - Number(isCorner)) & 7;
      return row * 8 + (((left + (row & 1) * 4) >> 3) & 7);
    };
    const here = tileAt(x, y);
    if (here !== tileAt(x + 1, y) || here !== tileAt(x, y + 1)) return '#a87058';
    return oneOf(['#bc8468', '#bc8468', '#c48c6c', '#b67c62'], hash(here, 3));
  });
}

function flagstones(): Canvas {
  const joints = [
    [0, 22, 40],
    [10, 28, 50],
    [2, 18, 44],
    [12, 34, 54],
  ];
  return new Canvas(SIDE, SIDE).shade((x, y) => {
    const course = joints[y >> 4] ?? [];
    const [slab, down] = [course.filter((joint) => joint <= x).length % 3, y & 15];
    const isBeside = course.includes(x - 1) || course.includes((x + 1) % SIDE);
    if (down === 15 || course.includes(x) || (isBeside && (down === 0 || down === 14))) return '#7c7684';
    if (down === 0 || course.includes(x - 1)) return '#bcb8b8';
    if (down === 14 || hash(x >> 1, y, 4) > 0.985) return '#94909a';
    return oneOf(['#a8a4aa', '#a09ca6', '#aea8a8'], hash(slab, y >> 4, 6));
  });
}

/** Herringbone. */
function darkParquet(): Canvas {
  return new Canvas(SIDE, SIDE).shade((x, y) => {
    const column = x >> 3;
    const along = (y + (column & 1 ? x & 7 : 7 - (x & 7))) % SIDE;
    if (along % 4 === 0) return '#684232';
    const shades = column & 1 ? (['#7c5038', '#82563c'] as const) : (['#8c5e40', '#946644'] as const);
    return oneOf(shades, hash(column, along >> 2));
  });
}

/** One panel to a cell, so that the player can count a slide. */
function waxedFloor(): Canvas {
  return new Canvas(32, 32).shade((x, y) => {
    const [across, down] = [x & 15, y & 15];
    if (across === 15 || down === 15) return '#a8784c';
    if (across === 0 || down === 0) return '#ecd0a0';
    const slant = across + down;
    if ((slant === 9 || slant === 10 || slant === 13) && across > 1 && down > 1) return '#fcf0d4';
    return (((x ^ y) & 16) === 0 ? across : down) % 5 === 0 ? '#cca068' : '#d8b078';
  });
}

function ironPlates(): Canvas {
  return new Canvas(SIDE, SIDE).shade((x, y) => {
    const [across, down] = [(x + (y & 16)) & 31, y & 15];
    if (across === 31 || down === 15) return '#585c70';
    if (across === 0 || down === 0) return '#98a0ac';
    if (across === 2 || across === 28) {
      if (down === 2 || down === 11) return '#c0c8cc';
      if (down === 3 || down === 12) return '#585c70';
    }
    const isTread = across > 4 && across < 27 && down % 4 === 3 && (across + down) % 8 < 2;
    if (isTread) return '#8e96a4';
    return hash(((x + (y & 16)) >> 5) & 1, y >> 4, 2) > 0.5 ? '#7c8494' : '#767c8e';
  });
}

export const pictures: Pictures = {
  'tiles/terracotta': terracotta,
  'tiles/flagstones': flagstones,
  'tiles/dark-parquet': darkParquet,
  'tiles/waxed-floor': waxedFloor,
  'tiles/iron-plates': ironPlates,
};
