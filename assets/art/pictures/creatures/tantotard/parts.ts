import type { BodyPart } from '../../../../../src/renderer/paint/creature/source';
import { RAMPS, type Ramp } from '../../../../../src/renderer/paint/palette';

const { gold, volt } = RAMPS;
export const dusk: Ramp = ['#1c1240', '#38247c', '#5440b0', '#7864d8', '#a494f0', '#dcd4ff'];
export const sunset: Ramp = ['#481848', '#8c2c78', '#d04884', '#fc7c78', '#ffb070', '#ffe49c'];
export const night: Ramp = ['#100c30', '#181850', '#203080', '#3060b8', '#80d0f0', '#e0faff'];
export const hoar: Ramp = ['#3c3068', '#a8a0d0', '#d4d0ec', '#f8f4ff', '#ffffff', '#ffffff'];

/** A clock's dial, worn as a halo. */
export function dial(x: number, y: number, radius: number): BodyPart {
  const hours = Array.from({ length: 12 }, (_, hour) => (hour * Math.PI) / 6);
  const at = (angle: number, reach: number): string =>
    `${x + Math.sin(angle) * reach},${y - Math.cos(angle) * reach}`;
  const rays = hours.map(
    (angle) =>
      `B ${at(angle - 0.14, radius - 1)}! ${at(angle, radius + 4)}! ${at(angle + 0.14, radius - 1)}!`,
  );
  const ticks = hours.map((angle) => `T ${at(angle, radius - 3.4)},.7 ${at(angle, radius - 5)},.6`);
  return [
    gold,
    `E ${x},${y},${radius},${radius} + ${rays.join(' + ')}`,
    {
      flatTone: 3,
      fine: true,
      markings: [
        [gold, `E ${x},${y},${radius - 1.4},${radius - 1.4}`, 2],
        [gold, `E ${x},${y},${radius - 2.4},${radius - 2.4}`, 5],
        [gold, ticks.join(' + '), 1],
      ],
    },
  ];
}

/** The hourglass, with its waist at x, y and its sand heaped against its roof. */
export function hourglass(x: number, y: number): BodyPart[] {
  const moved = (shape: string): string =>
    shape.replace(
      /(?<= )(-?[\d.]+),(-?[\d.]+)/g,
      (_, across: string, down: string) => `${x + Number(across)},${y + Number(down)}`,
    );
  return [
    [
      night,
      moved(
        'B -12,-21! 12,-21! 13.4,-13 9,-5.4 3,0 9,5.4 13.4,13 12,21! -12,21! -13.4,13 -9,5.4 -3,0 -9,-5.4 -13.4,-13',
      ),
      {
        flatTone: 4,
        markings: [
          [
            night,
            moved(
              'B -11,-21! 11,-21! 12.4,-13 8,-5.8 2,0 8,5.8 12.4,13 11,21! -11,21! -12.4,13 -8,5.8 -2,0 -8,-5.8 -12.4,-13',
            ),
            1,
          ],
          [night, moved('E 0,16,10,8'), 2],
          [night, moved('E 0,19,7,5'), 3],
          [gold, moved('B -11,-21! 11,-21! 12,-13! 6,-11 0,-6! -6,-11 -12,-13! + T 0,-8,.9 0,5,.7'), 4],
          [gold, moved('B 5,-21! 11,-21! 12,-13! 6,-11 0,-6!'), 3],
          [
            gold,
            moved(
              'B 0,5! 2.4,10! 0,8.6! -2.4,10! + E -3.5,13.5,.7,.7 2.5,12.5,.7,.7 -0.5,15.5,.7,.7 5.5,16.5,.7,.7 -6.5,17.5,.7,.7',
            ),
            5,
          ],
          [night, moved('T -10,13,.7 -7,8,.7'), 5],
        ],
      },
    ],
    [
      gold,
      moved('T -16,-21,1.2 -16,21,1.2 + T 16,-21,1.2 16,21,1.2 + E -16,0,2.2,2.8 16,0,2.2,2.8'),
      { flatTone: 3, shadow: 0 },
    ],
    [
      gold,
      moved('T -17,-22,2.6 17,-22,2.6 + T -17,22,2.8 17,22,2.8'),
      { glossy: true, markings: [[volt, moved('E 0,22,2.2,1.6 -10,22,1.3,1.3 10,22,1.3,1.3'), 2]] },
    ],
  ];
}
