declare module 'virtual:atlas' {
  /** Where each baked picture lies in atlas.png. */
  export const frames: readonly (readonly [
    name: string,
    x: number,
    y: number,
    width: number,
    height: number,
  ])[];
}
