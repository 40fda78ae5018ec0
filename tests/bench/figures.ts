/** One line of the report. A figure with no target is given for context. */
export interface Figure {
  what: string;
  value: number;
  unit: string;
  detail: string;
  atLeast?: number;
  atMost?: number;
}

/** A figure that could not be measured (NaN) misses its target too. */
export function isMet({ value, atLeast = -Infinity, atMost = Infinity }: Figure) {
  return value >= atLeast && value <= atMost;
}

export function spell(value: number) {
  return value.toLocaleString('en', { maximumSignificantDigits: 3 });
}

export function describeFigure(figure: Figure) {
  const { what, value, unit, detail, atLeast, atMost } = figure;
  const bound = atLeast ?? atMost;
  const target = `${atLeast === undefined ? 'at most' : 'at least'} ${spell(bound ?? 0)}${unit}`;
  const verdict = bound === undefined ? '' : isMet(figure) ? 'met' : 'MISSED';
  return [
    `${verdict.padEnd(7)}${what}: ${spell(value)}${unit}${bound === undefined ? '' : ` (${target})`}`,
    `       ${detail}`,
  ].join('\n');
}

export function percentile(values: number[], percent: number) {
  return values.toSorted((one, other) => one - other)[Math.ceil((values.length * percent) / 100) - 1] ?? NaN;
}

export const median = (values: number[]) => percentile(values, 50);
export const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** User and system time of all the process's threads, so that the collector and the compiler count. */
export function cpuSeconds({ user, system } = process.cpuUsage()) {
  return (user + system) / 1e6;
}
