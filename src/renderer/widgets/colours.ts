/** `soft`, `red`, `green` and `blue` read well on paper; `paper`, `gold` and `mist` on the night blues. */
export const colours = {
  ink: 0x261f3d,
  soft: 0x65506f,
  red: 0xa82a3c,
  green: 0x276b48,
  blue: 0x35588c,
  white: 0xffffff,
  paper: 0xfdf0d2,
  parchment: 0xf3d9ae,
  tan: 0xd6ab8a,
  gold: 0xffe58a,
  amber: 0xfcc452,
  mist: 0xcccef6,
  dusk: 0x584a80,
  night: 0x342b52,
  midnight: 0x1b1226,
  trough: 0x4d4d68,
} as const;

interface Tone {
  readonly deep: number;
  readonly shadow: number;
  readonly face: number;
  readonly light: number;
}

/** Every face carries white text at WCAG AA. */
export const TONES = {
  red: { deep: 0x7a1f3d, shadow: 0xa82c3f, face: 0xd04038, light: 0xf7824f },
  green: { deep: 0x1b4a42, shadow: 0x246545, face: 0x318444, light: 0x64b54e },
  amber: { deep: 0x6e3428, shadow: 0x924a22, face: 0xb15f1a, light: 0xf2b048 },
  blue: { deep: 0x283c68, shadow: 0x35588c, face: 0x4474aa, light: 0x68a0c8 },
  violet: { deep: 0x38306a, shadow: 0x524a96, face: 0x6e66b8, light: 0x9c9ade },
  teal: { deep: 0x154058, shadow: 0x186478, face: 0x1c7f92, light: 0x35c4cc },
  pink: { deep: 0x54204a, shadow: 0x8c3868, face: 0xb84c7e, light: 0xf29bb0 },
  grey: { deep: 0x35344e, shadow: 0x4d4d68, face: 0x66687f, light: 0x8a8ca0 },
} as const satisfies Record<string, Tone>;

export type ToneName = keyof typeof TONES;

/** `share` of the way from one colour to another. */
export function blend(from: number, to: number, share: number): number {
  const channel = (shift: number): number =>
    Math.round(((from >> shift) & 255) * (1 - share) + ((to >> shift) & 255) * share) << shift;
  return channel(16) | channel(8) | channel(0);
}
