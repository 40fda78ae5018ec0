declare module 'virtual:atlas' {
  type Frame = readonly [name: string, x: number, y: number, width: number, height: number];

  /** The PNG files beside the page, and where each baked picture lies in them. */
  export const sheets: readonly { readonly fileName: string; readonly frames: readonly Frame[] }[];
}
