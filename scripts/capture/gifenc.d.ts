// The library ships no types. These cover what is used of it.
declare module 'gifenc' {
  export type Palette = number[][];

  interface FrameOptions {
    readonly palette: Palette;
    /** In milliseconds. */
    readonly delay: number;
    readonly transparent: boolean;
    readonly transparentIndex: number;
    readonly dispose: number;
  }

  interface Encoder {
    writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array;
  }

  const gifenc: {
    GIFEncoder(): Encoder;
    quantize(rgba: Uint8Array, mostColours: number): Palette;
    nearestColorIndex(palette: Palette, colour: number[]): number;
  };
  export default gifenc;
}
