// Creatures carved in stone or ice, or clipped out of box. Each is the creature's own icon in one ramp.
import { Canvas, type Pictures } from '../../../../src/renderer/paint/Canvas';
import { hash } from '../../../../src/renderer/paint/noise';
import { RAMPS, tone, type Ramp } from '../../../../src/renderer/paint/palette';
import { pictures as banquimorse } from '../creatures/banquimorse';
import { pictures as cornebique } from '../creatures/cornebique';
import { pictures as dormousse } from '../creatures/dormousse';
import { pictures as radinou } from '../creatures/radinou';
import { pictures as vouivrale } from '../creatures/vouivrale';
import { BRASS, column, raised, slab } from './joinery';

const { stone, moss, roof, water, snow, wood } = RAMPS;

export const ICE: Ramp = ['#24487c', water[2], water[3], water[4], '#bceaf8', snow[5]];
const ICONS: Pictures = { ...banquimorse, ...cornebique, ...dormousse, ...radinou, ...vouivrale };

/** `roughness` speckles it, as leaves would. */
function carved(species: string, ramp: Ramp, roughness = 0): Canvas {
  const icon = ICONS[`creatures/${species}-icon`]?.();
  if (!icon) throw new Error(`No icon is drawn for ${species}.`);
  return new Canvas(icon.width, icon.height).shade((x, y) => {
    if (icon.opacityAt(x, y) < 0.5) return undefined;
    const [r, g, b] = icon.colourAt(x, y);
    const lightness = (r * 0.3 + g * 0.55 + b * 0.15) / 255;
    if (lightness < 0.2) return ramp[0];
    return tone(ramp, 0.9 + lightness * 4.3 + (hash(x >> 1, y >> 1, 7) - 0.7) * roughness);
  });
}

function onPlinth(figure: Canvas, ramp: Ramp): Canvas {
  const plinth = raised(raised(new Canvas(32, 42), [8, 32, 16, 7], ramp), [6, 38, 20, 3], ramp);
  slab(plinth, [6, 27, 20, 5], ramp).rect(13, 34, 6, 3, BRASS[3]).rect(14, 35, 4, 1, BRASS[1]);
  return plinth.outline(ramp[0]).stamp(figure, 0, 0);
}

function inPot(figure: Canvas): Canvas {
  const pot = column(column(new Canvas(32, 40), [10, 33, 12, 6], roof), [8, 30, 16, 3], roof);
  return pot.rect(9, 28, 14, 2, wood[1]).outline(roof[0]).stamp(figure, 0, 0);
}

export const pictures: Pictures = {
  'tiles/wyrm-statue': () => onPlinth(carved('vouivrale', BRASS), stone),
  'tiles/goat-statue': () => onPlinth(carved('cornebique', stone), stone),
  'tiles/ice-sculpture': () => onPlinth(carved('banquimorse', ICE), ICE),
  'tiles/topiary-bear': () => inPot(carved('dormousse', moss, 0.7)),
  'tiles/topiary-radish': () => inPot(carved('radinou', moss, 0.7)),
};
