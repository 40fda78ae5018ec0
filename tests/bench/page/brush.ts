import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { median, type Figure } from '../figures';
import { fieldPack } from './frames';
import { FRAME_MS, withGame, type ProbedGame } from './probedGame';
import type { Stroke } from './probe';
import { scriptTimes } from './scriptTimes';

const SIDE = 200;
const STROKES = 6;
const CELLS_A_STROKE = 20;
const FRAMES_A_REPEAT = 5;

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

/**
 * The first strokes go to and fro across the screen at a cell a frame, as a mouse does. The last goes on under a held
 * key, at the pace that it repeats, so that the map scrolls.
 */
function strokeOf(rank: number): Stroke[][] {
  const along = tap(rank % 2 === 0 ? 'ArrowRight' : 'ArrowLeft');
  const isLast = rank === STROKES - 1;
  const step: Stroke[][] = [along, ...Array(isLast ? FRAMES_A_REPEAT - 1 : 0).fill([])];
  const steps = Array<Stroke[][]>(CELLS_A_STROKE * (isLast ? 2 : 1)).fill(step);
  return [[...tap('ArrowDown'), ['keydown', 'Enter']], ...steps.flat(), [['keyup', 'Enter']]];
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
    await frames(game, [...Array(CELLS_A_STROKE / 2).fill(tap('ArrowLeft')), tap('ArrowUp'), tap('ArrowUp')]);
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
  const [first, ...rest] = strokes;
  return [
    {
      what: `From a key to its cell painted and drawn, on ${SIDE} × ${SIDE}, at the slowest`,
      value: Math.max(...rest),
      unit: ' ms',
      atMost: FRAME_MS,
      detail: `${rest.length} frames, ${painted} cells`,
    },
    {
      what: 'The same for the first cell after the studio opens',
      value: first,
      unit: ' ms',
      atMost: FRAME_MS,
      detail: 'its code has not run before',
    },
    {
      what: 'Reading the pack again and saving it, in the pause after a stroke',
      value: median(pauses),
      unit: ' ms',
      detail: `median of ${STROKES}`,
    },
  ];
}
