// The little picture of each look of place. Digits take the colour of its roofs.
import type { RegionPlace } from '../../../model/content/RegionMap';
import { Canvas, grid } from '../Canvas';
import { INK, RAMPS, type Ramp } from '../palette';

const { cream, stone, wood, gold, water, red } = RAMPS;

const ROOFS: Readonly<Record<RegionPlace['colour'], Ramp>> = {
  ...{ red, blue: RAMPS.slate, green: RAMPS.moss, yellow: gold, pink: RAMPS.pink, brown: wood, grey: stone },
  purple: ['#2e1c4e', '#53348a', '#7650b4', '#9a74d4', '#bc9cec', '#e0ccff'],
};

const LETTERS = {
  ...{ w: cream[4], v: cream[2], W: '#ffffff', k: INK, d: wood[1], b: wood[3], y: gold[3], Y: gold[5] },
  ...{ s: stone[4], t: stone[3], u: stone[2], q: water[2], Q: water[4], r: red[3] },
};

const HOUSE = '..4443.. .444333. 44433332 22222222 .wwwwwv. .wqwdwv. .wwwdwv.';
const HALL =
  '...y..... ..444432. .44443332 444433332 222222222 .wwwwwwv. .wqwqwqv. .wwwwwwv. .wqwdwqv. .wwwdwwv.';
const SPIRE = '..y.. ..4.. .443. .432. 44332 .wwv. .wkv. .wwv. .wwv. .wqv. .wwv. .wdv.';
const BEACON = '..r.. .rrr. .YYy. kkkkk .WWs. .rrr. .rrr. .WWs. WWWss rrrrr WWdss WWdss';
const HUT = '..443.. .44333. 4433332 .wwwwv. .wqwdv. bbbbbbb .d.d.d. .d.d.d.';
const BOAT = '...r.. ...W.. ..WW.. .WWWs. WWWWss ...d.. bbbbbb .dddd.';
const ENGINE = '.WW....... ..s..4443. .kk..4y43. 444444443. 333333332r .k.k..kk..';
const TOWER = `.....y..... .....y..... ....443.... ....443.... ...44332... ..4443322.. .444433322. 22222222222 .sssssssst.
  .ssyYYYyst. .syYYkYYyt. .syYYkYYyt. .syYYkkYyt. .syYYYYYyt. .ssyyyyyst. .uuuuuuuuu. ..sssssst.. ..sssqsst..
  ..sssqsst.. ..sssssst.. ..ssdddst.. .sssdddstt. .sssdddstt.`;
const CASTLE = `.......433...... .......43....... .......d........ .4....s.s.t...4. 443...sssst..443 432...ssqst..432
  sst...sssst..sst sqts.ssssstt.sqt sstsssssssttssst sstsssddddstssst sstsssddddstssst sstsssddddstssst`;
const MILL = `WW.......WW WWW.....WWW .WWd.4.dWW. ..Wbd4dbW.. ....4d3.... ..Wbd3dbW.. .WWdwwvdWW. WWWwwwvvWWW WW.wqwvv.WW
  ...wwwvv... ..wwwdvvv.. ..wwwdvvv..`;
const CAVE = `.....sst..... ...sssttuu... ..ssstttttu.. .sstbbbbbtuu. .sttbkkkbtuu. ssttbkkkbttuu stttbkkkbtuuu`;
const GREAT_TREE = `....4554..... ..45544433... .4554443433.. 445444333332. 444434333322. .4333333222.. ..3322b2221..
  .....bd...... .....bd...... ....bbdd.....`;
const LAKE = '...sssst.... .ssqqqqqtt.. sqqQQqqqqqt. sqqqqqQWqqqt .tqqQqqqqqu. ..ttuuuuuu..';
const SHIP = `.....WW.s...... .......rr...... .......kk...... ....WWWWWWWs... ....WqWqWqWs... 444444444444443
  .3W33W33W33332. ..22222222222..`;
const SPOT = '.WWW. W443s W433s W332s .sss.';

/** Drawings with the place of their top left corner, from the back forwards. */
const LOOKS: Readonly<Record<RegionPlace['look'], readonly (readonly [string, number, number])[]>> = {
  spot: [[SPOT, 0, 0]],
  village: [
    [HOUSE, 6, 0],
    [HOUSE, 0, 6],
    [HOUSE, 11, 7],
  ],
  town: [
    [SPIRE, 10, 0],
    [HOUSE, 2, 4],
    [HALL, 15, 4],
    [HOUSE, 0, 11],
    [HOUSE, 9, 12],
  ],
  port: [
    [BEACON, 17, 1],
    [HALL, 6, 0],
    [HOUSE, 0, 7],
    [HOUSE, 9, 9],
    [BOAT, 20, 12],
  ],
  stilts: [
    [HUT, 7, 0],
    [HUT, 0, 5],
    [HUT, 15, 4],
    [HUT, 8, 9],
  ],
  station: [
    [SPIRE, 9, 0],
    [HALL, 0, 4],
    [HALL, 14, 4],
    [ENGINE, 6, 13],
  ],
  castle: [[CASTLE, 0, 0]],
  tower: [[TOWER, 0, 0]],
  lighthouse: [[BEACON, 0, 0]],
  mill: [[MILL, 0, 0]],
  cave: [[CAVE, 0, 0]],
  forest: [[GREAT_TREE, 0, 0]],
  lake: [[LAKE, 0, 0]],
  ship: [[SHIP, 0, 0]],
};

type Landmark = Pick<RegionPlace, 'look' | 'colour'>;

/** The page asks for the size of each at every move of its cursor. */
const drawn = new Map<string, Canvas>();

/** It is to be centred on its cell, and not to be drawn on. */
export function landmarkOf(landmark: Landmark): Canvas {
  const key = `${landmark.look} ${landmark.colour}`;
  const picture = drawn.get(key) ?? drawLandmark(landmark);
  drawn.set(key, picture);
  return picture;
}

/** Each part has an outline of its own. */
function drawLandmark({ look, colour }: Landmark): Canvas {
  const parts = LOOKS[look].map(([rows, x, y]) => ({ x, y, drawing: grid(rows, LETTERS, ROOFS[colour]) }));
  const whole = new Canvas(
    Math.max(...parts.map(({ x, drawing }) => x + drawing.width)) + 2,
    Math.max(...parts.map(({ y, drawing }) => y + drawing.height)) + 2,
  );
  for (const { x, y, drawing } of parts)
    whole.stamp(new Canvas(drawing.width + 2, drawing.height + 2).stamp(drawing, 1, 1).outline(INK), x, y);
  return whole;
}
