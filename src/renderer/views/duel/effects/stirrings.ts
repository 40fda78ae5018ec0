import type { Setting } from '../../../../model/content/terrain';
import { SCREEN } from '../../View';
import type { Path } from './paths';
import type { Swarm } from './Swarms';

export const STIRRING_MILLISECONDS = 16_000;

/** Across the screen on the wind, sinking by `fall` pixels. */
function blown(top: number, band: number, fall: number): Path {
  return ({ age, luck }) => ({
    x: (1.05 - age * 1.1) * SCREEN.width,
    y: top + luck.y * band + age * fall + Math.sin(age * 22 + luck.x * 3) * 5,
  });
}

/** About one spot. */
function hovering(top: number, band: number, reach: number): Path {
  return ({ age, luck }) => ({
    x: ((1 + luck.x) * SCREEN.width) / 2 + Math.sin(age * 5 + luck.y * 9) * reach,
    y: top + luck.y * band - age * reach,
  });
}

/** In the strip of sky that no backdrop's hill or tree reaches. */
const starry: Path = ({ luck }) => ({ x: 200 + luck.x * 195, y: 13 + luck.y * 11 });

/** What stirs by itself in each kind of place. */
export const STIRRINGS: Readonly<Record<Setting, readonly Swarm[]>> = {
  meadow: [
    { picture: 'petal', path: blown(90, 70, 50), span: [0, 1], count: 6, life: 0.7, loops: 14 },
    { picture: 'butterfly', path: blown(140, 20, -30), span: [0, 1], loops: 60 },
  ],
  forest: [
    { picture: 'firefly', path: hovering(100, 70, 14), span: [0, 1], count: 22, life: 0.3 },
    { picture: 'leaf', path: blown(10, 30, 190), span: [0, 1], count: 2, life: 0.5, loops: 6 },
  ],
  shore: [{ picture: 'twinkle', path: hovering(88, 14, 0), span: [0, 1], count: 70, life: 0.06 }],
  mountain: [{ picture: 'flake', path: blown(50, 90, 90), span: [0, 1], count: 30, life: 0.5 }],
  cave: [{ picture: 'twinkle', path: hovering(100, 80, 6), span: [0, 1], count: 40, life: 0.12 }],
  indoor: [{ picture: 'firefly', path: hovering(110, 50, 8), span: [0, 1], count: 9, life: 0.3 }],
  gym: [{ picture: 'twinkle', path: hovering(68, 12, 0), span: [0, 1], count: 40, life: 0.03 }],
  greenhouse: [
    { picture: 'butterfly', path: blown(110, 30, -30), span: [0, 1], count: 2, life: 0.8, loops: 50 },
    { picture: 'firefly', path: hovering(100, 60, 8), span: [0, 1], count: 9, life: 0.3 },
  ],
  icehouse: [{ picture: 'twinkle', path: hovering(104, 90, 0), span: [0, 1], count: 60, life: 0.06 }],
  quarry: [{ picture: 'firefly', path: hovering(90, 70, 8), span: [0, 1], count: 12, life: 0.3 }],
};

const STARS: Swarm = { picture: 'twinkle', path: starry, span: [0, 1], count: 60, life: 0.25 };
const FIREFLIES: Swarm = {
  picture: 'firefly',
  path: hovering(140, 50, 14),
  span: [0, 1],
  count: 30,
  life: 0.3,
};

/** What takes its place after dark. */
export const NIGHT_STIRRINGS: Readonly<Partial<Record<Setting, readonly Swarm[]>>> = {
  meadow: [STARS, FIREFLIES],
  forest: [...STIRRINGS.forest, FIREFLIES],
  shore: [STARS, ...STIRRINGS.shore],
  mountain: [STARS, ...STIRRINGS.mountain],
};
