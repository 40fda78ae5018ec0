import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { median, spell, type Figure } from '../figures';
import { fieldPack } from './frames';
import { FRAME_MS, withGame, type ProbedGame } from './probedGame';
import type { Stroke } from './probe';
import { scriptTimes } from './scriptTimes';

const SIDE = 200;
const STROKES = 6;
const CELLS_A_STROKE = 20;

const tap = (code: string): Stroke[] => [
  ['keydown', code],
  ['keyup', code],
];

function frames(game: ProbedGame, strokes: readonly Stroke[][], milliseconds = FRAME_MS) {
  return game.page.evaluate(
    async ([all, step]) => {
      for (const each of all) await probe.frame(step, each);
    },
    [strokes, milliseconds] as const,
  );
}

/** Each frame brings one key, which paints one more cell, and draws it. The last one ends the stroke. */
function strokeOf(rank: number): Stroke[][] {
  const along = tap(rank % 2 === 0 ? 'ArrowRight' : 'ArrowLeft');
  return [
    [...tap('ArrowDown'), ['keydown', 'Enter']],
    ...Array<Stroke[]>(CELLS_A_STROKE).fill(along),
    [['keyup', 'Enter']],
  ];
}

export async function brush(): Promise<Figure[]> {
  const pack = fieldPack(SIDE, SIDE);
  const water = () => readFileSync(join(pack, 'maps', 'field.txt'), 'utf8').split('~').length;
  const before = water();
  const [strokes, pauses] = [[] as number[], [] as number[]];
  const measure = async (game: ProbedGame) => {
    const until = async (text: RegExp) => {
      while (!text.test(await game.text())) await frames(game, [[]]);
    };
    await game.page.evaluate(() => void (probe.isBlind = true));
    await frames(game, Array(60).fill([]));
    await frames(game, [tap('F5')]);
    await until(/Studio/);
    await frames(game, [tap('KeyE'), ...Array(3).fill(tap('ArrowRight')), tap('Enter')]);
    await until(/Water/);
    for (let rank = 0; rank < STROKES; rank++) {
      strokes.push(...(await scriptTimes(game, () => frames(game, strokeOf(rank)))));
      pauses.push(Math.max(...(await scriptTimes(game, () => frames(game, Array(40).fill([]))))));
    }
    await game.page.evaluate('flushBeforeClose()');
  };
  await withGame(
    pack,
    measure,
    (progress) => (progress.hero = { map: 'field', x: 100, y: 107, facing: 'down' }),
  );
  const painted = water() - before;
  if (painted < (STROKES * CELLS_A_STROKE) / 2) throw new Error(`The brush painted only ${painted} cells.`);
  return [
    {
      what: `From a key to its cell painted and drawn, on ${SIDE} × ${SIDE}, at the slowest`,
      value: Math.max(...strokes),
      unit: ' ms',
      atMost: FRAME_MS,
      detail: `${strokes.length} frames, ${painted} cells; median ${spell(median(strokes))} ms`,
    },
    {
      what: 'Reading the pack again and saving it, in the pause after a stroke',
      value: median(pauses),
      unit: ' ms',
      detail: `median of ${STROKES}`,
    },
  ];
}
