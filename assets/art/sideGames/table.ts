import { Canvas, grid, sheet } from '../../../src/renderer/paint/Canvas';
import { hash, noise } from '../../../src/renderer/paint/noise';
import { INK, RAMPS, type Ramp } from '../../../src/renderer/paint/palette';
import { modelled } from './modelled';

const { wood, pine, gold, sand, red, snow, slate, cream, fire, volt, pink } = RAMPS;
/** The picture begins at y = 120, to leave room for what stands on the table. */
const FAR_EDGE = 26;
const CLOTH = { x: 8, y: 42, width: 464, height: 71 };
const PLANK = 15;

export function table(): Canvas {
  const top = new Canvas(480, 120).shade((x, y) => {
    if (y < FAR_EDGE) return undefined;
    const across = (y - FAR_EDGE) % PLANK;
    if (across === 0) return y === FAR_EDGE ? wood[0] : wood[2];
    return across === 1 || noise(x / 40, y / 1.2) > 0.76 ? wood[4] : wood[3];
  });
  const { x, y, width, height } = CLOTH;
  top.rect(x + 1, y + 2, width, height, INK, 0.35).rect(x, y, width, height, pine[0]);
  top.rect(x + 1, y + 1, width - 2, height - 2, pine[2]);
  top.rect(x + 3, y + 3, width - 6, height - 6, gold[2]).rect(x + 4, y + 4, width - 8, height - 8, pine[2]);
  top.ellipse(240, y + height / 2, 215, 30, (column, row) =>
    hash(column, row) > 0.04 ? '#226050' : undefined,
  );
  const teapot = modelled(44, 34, [
    [slate, 'T 12,22,3 6,18,2 3,11,1.4 + T 31,13,1.3 40,14,1.3 39,23,1.3 32,26,1.3'],
    [snow, 'E 22,21,13,11', { glossy: true, markings: [[slate, 'T 8,20,2 22,23,2 36,20,2']] }],
    [slate, 'E 22,10,7,2.6 22,6,2.2'],
  ]);
  const cup = modelled(24, 16, [
    [snow, 'E 11,12,10,2.6 + T 16,5,0.9 21,6,0.9 16,10,0.9'],
    [
      snow,
      'B 4,3! 18,3! 16,10 11,12 6,10',
      {
        markings: [
          [wood, 'E 11,3.6,6,1.3', 2],
          [slate, 'L 4,7 18,7', 3],
        ],
      },
    ],
  ]);
  top.ellipse(141, 35, 16, 3, INK, 0.3).stamp(teapot, 118, 3).stamp(cup, 164, 24);
  const candle = modelled(20, 38, [
    [gold, 'E 10,33,8,3'],
    [cream, 'B 7,15! 13,16! 13,33! 7,33!'],
    [fire, 'B 10,3! 13,10 10,14 7,10', { flatTone: 4, shadow: 0 }],
  ]);
  return top.stamp(candle, 2, 2);
}

function stick(head: Ramp, shaft: Ramp): Canvas {
  const tip = grid('..000.. .04430. 0454320 0443320 0433220 0333220 0332210 .02210.', {}, head);
  const stem = grid(`${'.04320. '.repeat(37)} .03220. ..000..`, {}, shaft);
  return new Canvas(9, 48).stamp(stem, 1, 8).stamp(tip, 1, 0);
}

/** Frames of 9×48: at rest, chosen by the player, chosen by the opponent, and the mark of a gone one. */
export function sticks(): Canvas {
  const mark = new Canvas(9, 48).rect(3, 45, 3, 2, pine[1]);
  return sheet([stick(red, sand), stick(gold, volt), stick(snow, pink), mark]);
}

/** A white glove that points down at the opponent's sticks. */
export function glove(): Canvas {
  return modelled(22, 30, [
    [
      snow,
      'T 7,12,2.4 7,26,1.9 + E 11,12,7,6 + T 12,14,2 12,19,1.8 + T 16,13,2 16,18,1.8',
      { markings: [[-2, 'L 9,16 9,20 + L 14,16 14,19']] },
    ],
    [gold, 'T 7,4,2.4 15,4,2.4'],
  ]);
}
