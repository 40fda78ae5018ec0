declare module 'virtual:atlas' {
  type Frame = readonly [name: string, x: number, y: number, width: number, height: number];

  /** A PNG file beside the page, and where each baked picture lies in it. */
  export interface Sheet {
    readonly fileName: string;
    readonly width: number;
    readonly height: number;
    readonly frames: readonly Frame[];
  }

  export const titleSheet: Sheet;
  export const gameSheet: Sheet;
}
