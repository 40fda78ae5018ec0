// What the weather is drawn with. Veils are in a few steps of opacity, dithered where two meet.
import { Canvas, grid, sheet, type Pictures } from '../../../../src/renderer/paint/Canvas';
import { hash } from '../../../../src/renderer/paint/noise';
import { RAMPS, WHITE, type Colour } from '../../../../src/renderer/paint/palette';

const TURN = Math.PI * 2;
const TILE = 192;

/** `density` goes from 0 to 1. */
function veil(side: number, colour: Colour, most: number, density: (x: number, y: number) => number): Canvas {
  const picture = new Canvas(side, side);
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++) {
      const step = Math.floor(density(x, y) * 4 + ((x + y) % 2) * 0.3);
      picture.pixel(x, y, colour, (Math.min(4, step) / 4) * most);
    }
  }
  return picture;
}

/** Smooth noise that joins up with itself, with so many bumps across and down a tile. */
function tiled(x: number, y: number, across: number, down: number): number {
  const [u, v] = [(x * across) / TILE, (y * down) / TILE];
  const ease = (t: number): number => (1 - Math.cos((t % 1) * Math.PI)) / 2;
  const corner = (right: number, below: number): number =>
    hash((Math.floor(u) + right) % across, (Math.floor(v) + below) % down, across + down);
  const row = (below: number): number => corner(0, below) * (1 - ease(u)) + corner(1, below) * ease(u);
  return row(0) * (1 - ease(v)) + row(1) * ease(v);
}

/** A drop on its way down to the left, with a tail that fades. */
function streak(length: number): Canvas {
  const picture = new Canvas(length, length);
  for (let y = 0; y < length; y++) {
    const head = (y + 1) / length;
    picture.pixel(length / 2 + 1 - y / 3, y, RAMPS.water[head > 0.7 ? 5 : 4], 0.3 + head * 0.65);
  }
  return picture;
}

function splash(frame: number): Canvas {
  const picture = new Canvas(11, 11);
  const radius = 1.5 + frame * 1.2;
  for (let point = 0; point < 24; point++) {
    const angle = (point / 24) * TURN;
    picture.pixel(5.5 + Math.cos(angle) * radius, 7.5 + Math.sin(angle) * radius * 0.4, RAMPS.water[5]);
  }
  if (frame < 3) for (const side of [-1, 1]) picture.pixel(5 + side * (frame + 1), 4 - (frame % 2), WHITE);
  return new Canvas(11, 11).stamp(picture, 0, 0, 0.85 - frame * 0.17);
}

/** Shafts that fan out from beyond the top left corner, where all the game's light comes from. */
function beams(shift: number): Canvas {
  return veil(384, RAMPS.gold[5], 0.55, (x, y) => {
    const [angle, far] = [Math.atan2(y + 50, x + 20), Math.hypot(x, y) / 384];
    const shaft = Math.max(0, Math.sin(angle * 21 + shift) + 0.15);
    return Math.max(Math.min(1, shaft * 1.6) * (1.1 - far), 1.25 - far * 4);
  });
}

/** A line that runs to the left and ends in a curl. Each frame shows a later stretch of it. */
function gust(age: number): Canvas {
  const picture = new Canvas(56, 56);
  for (let along = Math.max(0, age * 1.6 - 0.55); along < Math.min(1, age * 1.6 + 0.1); along += 0.004) {
    const curl = Math.max(0, along - 0.55) / 0.45;
    const radius = 8 - curl * 4;
    const x = curl > 0 ? 11 - Math.sin(curl * TURN) * radius : 55 - along * 80;
    const y = curl > 0 ? 24 + Math.cos(curl * TURN) * radius : 32 + Math.sin((along / 0.55) * TURN) * 1.5;
    picture.pixel(x, y, WHITE);
  }
  const shadow = new Canvas(56, 56).shade((x, y) =>
    picture.opacityAt(x, y - 1) > 0 ? RAMPS.snow[1] : undefined,
  );
  return new Canvas(56, 56).stamp(shadow, 0, 0, 0.6).stamp(picture, 0, 0);
}

const SNOW = { w: WHITE, s: RAMPS.snow[2] };

export const pictures: Pictures = {
  'effects/rain-far': () => streak(8),
  'effects/rain-near': () => streak(15),
  'effects/rain-splash': () => sheet([0, 1, 2, 3].map(splash)),
  'effects/sunbeams': () => sheet([beams(0), beams(2.2)]),
  'effects/sand-haze': () =>
    veil(TILE, RAMPS.sand[3], 0.5, (x, y) => tiled(x, y, 2, 12) * 1.1 + tiled(x, y, 6, 48) * 0.45 - 0.45),
  'effects/sand-grain': () => grid('....... ....... ....... 5544.3. 221.... ....... .......', {}, RAMPS.sand),
  'effects/snow-far': () => grid('ww ws', SNOW),
  'effects/snow-near': () => grid('.ww. wwww wwws .ss.', SNOW),
  'effects/mist': () =>
    veil(TILE, RAMPS.snow[4], 0.44, (x, y) => tiled(x, y, 3, 6) * 1.2 + tiled(x, y, 8, 16) * 0.35 - 0.35),
  'effects/gust': () => sheet(Array.from({ length: 10 }, (_, frame) => gust(frame / 10))),
};
