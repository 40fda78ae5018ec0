// V8 optimises a function on a spare core once it has run a little. A check runs a great deal of code for a second or
// two, and that would cost more than the check itself.
import { setFlagsFromString } from 'node:v8';

/** The flags that have it wait so many times longer. From V8 13, in Node 24, it has a cheaper first step and needs none. */
export function optimisingLater(times: number): readonly string[] {
  const flags: Readonly<Record<string, readonly string[]>> = {
    11: [`--interrupt-budget=${100_000 * times}`],
    12: [`--invocation-count-for-turbofan=${3000 * times}`],
  };
  return flags[parseInt(process.versions.v8, 10)] ?? [];
}

/** For a check in this process. */
export function spareTheCompiler(): void {
  for (const flag of [...optimisingLater(2), '--max-inlined-bytecode-size-cumulative=200'])
    setFlagsFromString(flag);
}
