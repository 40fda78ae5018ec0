// Dyeing works in OKLCH, whose lightness is the eye's. A picture's key tone becomes the dye, and every other tone
// keeps its place above or below it, so shading and outlines stay. As in the palette's ramps, lights lean yellow
// and shadows violet: that is what makes lava of red water.
import { toRgb } from './Canvas';
import { clamp } from './noise';
import type { Colour } from './palette';

/** Red in the lowest byte, as a pixel lies in memory, and no opacity. */
export type Packed = number;
export type Dye = (tone: Packed) => Packed;

type Triple = readonly [number, number, number];

/** Black and white leave room for shading. */
const LIGHTNESS = { outline: 0.2, darkest: 0.32, lightest: 0.955, highlight: 0.99 };
/** In degrees. Only the hues from red to yellow burn all the way. */
const HUES = { red: 15, yellow: 105, violet: 300, burn: 110, lean: 18 };
const COOL_SHADOW = 0.035;

export function pack(colour: Colour): Packed {
  const [red, green, blue] = toRgb(colour);
  return red | (green << 8) | (blue << 16);
}

export function unpack(tone: Packed): Colour {
  return `#${[0, 8, 16].map((shift) => ((tone >> shift) & 255).toString(16).padStart(2, '0')).join('')}`;
}

function toLch(tone: Packed): Triple {
  const linear = (shift: number): number => {
    const value = ((tone >> shift) & 255) / 255;
    return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  };
  const [red, green, blue] = [linear(0), linear(8), linear(16)];
  const long = Math.cbrt(0.41222 * red + 0.53633 * green + 0.05145 * blue);
  const medium = Math.cbrt(0.2119 * red + 0.6807 * green + 0.1074 * blue);
  const short = Math.cbrt(0.0883 * red + 0.28172 * green + 0.62998 * blue);
  const a = 1.978 * long - 2.42859 * medium + 0.45059 * short;
  const b = 0.0259 * long + 0.78277 * medium - 0.80867 * short;
  const lightness = 0.21045 * long + 0.79362 * medium - 0.00407 * short;
  return [lightness, Math.hypot(a, b), (Math.atan2(b, a) * 180) / Math.PI];
}

function fromLab(lightness: number, a: number, b: number): Packed {
  const long = (lightness + 0.39634 * a + 0.2158 * b) ** 3;
  const medium = (lightness - 0.10556 * a - 0.06385 * b) ** 3;
  const short = (lightness - 0.08948 * a - 1.29149 * b) ** 3;
  const byte = (linear: number): number => {
    const value = clamp(linear, 0, 1);
    return Math.round(255 * (value <= 0.0031308 ? value * 12.92 : 1.055 * value ** (1 / 2.4) - 0.055));
  };
  return (
    byte(4.07674 * long - 3.30771 * medium + 0.23097 * short) |
    (byte(-1.26844 * long + 2.60976 * medium - 0.34132 * short) << 8) |
    (byte(-0.0042 * long - 0.70342 * medium + 1.70761 * short) << 16)
  );
}

/** By the shorter way round, and by `most` degrees at most. */
function turn(hue: number, towards: number, most: number): number {
  return hue + clamp(((towards - hue + 900) % 360) - 180, -most, most);
}

function shadeOf([wanted, chroma, hue]: Triple, keyLightness: number, lightness: number): Packed {
  const { outline, darkest, lightest, highlight } = LIGHTNESS;
  const middle = clamp(wanted, darkest, lightest);
  const lab = (level: number, strength: number, angle: number, cool = 0): Packed => {
    const radians = (angle * Math.PI) / 180;
    return fromLab(level, strength * Math.cos(radians), strength * Math.sin(radians) - cool);
  };
  if (lightness >= keyLightness) {
    const up = Math.min(1, (lightness - keyLightness) / Math.max(0.3, highlight - keyLightness));
    const lean = hue > HUES.red && hue < HUES.yellow ? HUES.burn : HUES.lean;
    const reach = Math.min(highlight - middle, 0.42);
    return lab(middle + reach * up, chroma * (1 - 0.5 * up * up), turn(hue, HUES.yellow, lean * up * 0.8));
  }
  if (lightness <= outline) return lab(lightness, chroma * 0.3, hue, COOL_SHADOW);
  const down = (keyLightness - lightness) / (keyLightness - outline);
  const angle = turn(hue, HUES.violet, HUES.lean * down);
  return lab(middle - (middle - outline) * down, chroma * (1 - 0.7 * down), angle, COOL_SHADOW * down ** 0.5);
}

/** Turns the tones of a picture whose main one is `key` into tones of `colour`. Each is worked out once. */
export function dyeOf(key: Colour, colour: Colour): Dye {
  const [keyLightness] = toLch(pack(key));
  const wanted = toLch(pack(colour));
  const known = new Map<Packed, Packed>();
  // Most pixels are like the one before.
  let [last, dyed] = [-1, 0];
  return (tone) => {
    if (tone === last) return dyed;
    last = tone;
    if (!known.has(tone)) known.set(tone, shadeOf(wanted, keyLightness, toLch(tone)[0]));
    return (dyed = known.get(tone) ?? tone);
  };
}

export function mix(one: Packed, other: Packed, share: number): Packed {
  let mixed = 0;
  for (let shift = 0; shift < 24; shift += 8)
    mixed |= Math.round(((one >> shift) & 255) * (1 - share) + ((other >> shift) & 255) * share) << shift;
  return mixed;
}
