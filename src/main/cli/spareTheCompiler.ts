import { setFlagsFromString } from 'node:v8';

/**
 * A check runs a great deal of code for a second or two. At its usual depth of inlining, V8 spends twice as long
 * compiling that code as running it, and on two cores the check waits for it.
 */
export function spareTheCompiler(): void {
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=200');
}
