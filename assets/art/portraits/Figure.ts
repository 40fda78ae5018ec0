import type { Marking, BodyPart, PixelPatch } from '../../../src/renderer/paint/creature/source';
import type { Colouring } from '../people/colouring';

/** Something worn or carried, in its owner's colours. */
export type Piece = (colours: Colouring) => readonly BodyPart[];

export interface Hairdo {
  readonly behind?: Piece;
  readonly front: Piece;
}

export interface Outfit {
  /** Painted on the torso. */
  readonly pattern: (colours: Colouring) => readonly Marking[];
  /** Hangs from the torso, over the legs. */
  readonly skirt?: Piece;
  readonly sleeves: 'short' | 'long' | 'wide';
}

export type Arm = readonly [elbowX: number, elbowY: number, handX: number, handY: number];

/** A person on 64×96, facing left. The head is centred on 31,27, and the shoulders are at y = 45. */
export interface Figure {
  readonly build: 'child' | 'slim' | 'stout';
  readonly stance: 'apart' | 'together' | 'crossed';
  readonly legwear: 'trousers' | 'shorts' | 'boots' | 'bare';
  readonly outfit: Outfit;
  readonly hair: Hairdo;
  /** The far arm, on the left of the picture, then the near one. */
  readonly arms: readonly [Arm, Arm];
  readonly behind?: Piece;
  /** Over the shoulders. */
  readonly collar?: Piece;
  /** Over the hair: beard and hat. */
  readonly worn?: readonly Piece[];
  /** Over everything but the hands. */
  readonly held?: Piece;
  readonly face: readonly PixelPatch[];
}
