/**
 * As `{ ...one, ...other }`. V8 gives a shape of its own to each object that a leading spread makes and new fields then
 * extend, and reading thousands of shapes is slow.
 */
export function merged<One extends object, const Other extends object>(one: One, other: Other): One & Other {
  return Object.assign({}, one, other);
}
