import { setFlagsFromString } from 'node:v8';

/** By V8's major version, some ten times the usual. It complains of a flag that it lacks, so a later one gets none. */
const FLAGS: Readonly<Record<string, string>> = {
  11: '--interrupt-budget=1000000',
  12: '--invocation-count-for-turbofan=30000',
};

/**
 * V8 optimises a function on a spare core once it has run a little. With a thread on every core none is spare, and each
 * thread has the same functions optimised again: for a class, that costs as much as the checks. So it is told to wait
 * for those that run a lot. From Node 24, V8 has a cheaper first step and needs no help.
 */
export function optimiseLater(): void {
  const flag = FLAGS[parseInt(process.versions.v8, 10)];
  if (flag) setFlagsFromString(flag);
}
