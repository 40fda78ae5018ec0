// What `simulate` and `tournament` share: their options, and their line of progress. Other reports take some of them.
import { availableParallelism } from 'node:os';
import type { RunTerms } from '../../model/analysis/Schedule';
import type { Translated } from '../../model/content/Text';
import { bar } from './reportCells';
import { EXIT, JSON_OPTION, Refusal, USUAL_SEED, type Call } from './Subcommand';

const USUAL_DUELS = { clever: 200, expert: 10 } as const;
const MOST_DUELS = 1_000_000;
const MOST_CORES = 256;

export const FORMAT_OPTIONS: Readonly<Record<string, Translated>> = {
  ...JSON_OPTION,
  '--csv': { en: 'print CSV, for a spreadsheet', fr: 'écrit du CSV, pour un tableur' },
};

export const CORES_OPTION: Readonly<Record<string, Translated>> = {
  '--cores <N>': { en: 'cores to use (all of them)', fr: 'cœurs à utiliser (tous)' },
};

export const RUN_OPTIONS: Readonly<Record<string, Translated>> = {
  '--duels <N>': {
    en: `duels for each match-up (${USUAL_DUELS.clever}, or ${USUAL_DUELS.expert} with --expert)`,
    fr: `duels par affrontement (${USUAL_DUELS.clever}, ou ${USUAL_DUELS.expert} avec --expert)`,
  },
  '--expert': {
    en: 'play with the opponent that looks ahead, which is far slower',
    fr: 'joue avec l’adversaire qui anticipe, bien plus lent',
  },
  ...CORES_OPTION,
  ...FORMAT_OPTIONS,
};

export interface RunOptions {
  readonly terms: RunTerms;
  readonly cores: number;
  readonly format: 'text' | 'json' | 'csv';
}

export function formatOf(call: Call): RunOptions['format'] {
  if (call.flag('json') && call.flag('csv')) {
    throw new Refusal(EXIT.wrongCall, {
      en: 'Choose --json or --csv, not both.',
      fr: 'Choisissez --json ou --csv, pas les deux.',
    });
  }
  return call.flag('json') ? 'json' : call.flag('csv') ? 'csv' : 'text';
}

export function coresOf(call: Call): number {
  return call.integer('cores', 1, MOST_CORES) ?? availableParallelism();
}

export function runOptionsOf(call: Call): RunOptions {
  const format = formatOf(call);
  const level = call.flag('expert') ? 'expert' : 'clever';
  const duelsEach = call.integer('duels', 1, MOST_DUELS) ?? USUAL_DUELS[level];
  return {
    terms: { seed: call.seed ?? USUAL_SEED, duelsEach, level },
    cores: coresOf(call),
    format,
  };
}

/** Shows an empty bar at once, and draws it again at each whole per cent. */
export function startProgress({ terminal }: Pick<Call, 'terminal'>): (share: number) => void {
  let shown = -1;
  const show = (share: number): void => {
    const done = Math.floor(share * 100);
    if (done !== shown) terminal.progress(`${bar(share)} ${done}%`);
    shown = done;
  };
  show(0);
  return show;
}
