import { Canvas, grid, type Pictures } from '../../../../src/renderer/paint/Canvas';
import { INK, RAMPS, WHITE } from '../../../../src/renderer/paint/palette';

/** White emblems for buttons, named after the menu's words. */
// prettier-ignore
const EMBLEMS: Readonly<Record<string, string>> = {
  attacks: '..w...w.. .ww..ww.w .w..ww.ww ww..w..w. w..ww.ww. w..w..w.. ..ww.ww.. ..w..w... .....w...',
  creatures: '..ww.ww.. ..ww.ww.. w.......w ww.www.ww ..wwwww.. .wwwwwww. .wwwwwww. ..ww.ww..',
  items: '..wwwww.. ...w.w... ...w.w... ..w...w.. .w.....w. .wwwwwww. .ww.wwww. .wwwwwww. ..wwwww..',
  flee: '.....w... .....ww.. ww.wwwww. ...wwwwww ww.wwwww. .....ww.. .....w...',
  play: 'ww..... wwww... wwwwww. wwwwwww wwwwww. wwww... ww.....',
  sprout: '......www www..wwww wwww.www. .www.w... ...ww.... ....w.... ....w.... ..wwwww.. .wwwwwww.',
  book: 'www...www w..w.w..w w...w...w w.w.w.w.w w...w...w w.w.w.w.w w...w...w wwwwwwwww ...www...',
  bag: '...www... ..w...w.. .wwwwwww. wwwwwwwww wwww.wwww .w..w..w. wwww.wwww wwwwwwwww .wwwwwww.',
  chest: '.wwwwwww. wwwwwwwww wwwwwwwww ....w.... www.w.www www...www wwwwwwwww wwwwwwwww',
  quill: '......www ....wwwww ...www.ww ..www.ww. ..ww.www. ..w.www.. ..ww..... .w....... w.wwwwww.',
  folder: 'wwww..... wwwwwwww. w........ w.wwwwwww w.wwwwwww wwwwwwww. wwwwwwww.',
  cup: '..wwwww.. wwwwwwwww w.wwwww.w w.wwwww.w .wwwwwww. ...www... ....w.... ...www... ..wwwww..',
  sticks: 'ww.ww.ww ww.ww.ww ........ ww.ww.ww ww.ww.ww ww.ww.ww ww.ww.ww ww.ww.ww ww.ww.ww',
  puzzle: '...ww.... ...ww.... wwwwwww.. wwwwwww.. ..wwwwwww ..wwwwwww wwwwwww.. www..ww.. www..ww..',
  cog: '...www... .w.www.w. ..wwwww.. wwww.wwww www...www wwww.wwww ..wwwww.. .w.www.w. ...www...',
  house: '....w.... ...www... ..wwwww.. .wwwwwww. wwwwwwwww .wwwwwww. .ww...ww. .ww...ww. .ww...ww.',
  back: '..w...... .ww...... wwwwwww.. .wwwwwww. ..w....ww .......ww ......ww. ..wwwww..',
  tick: '.......ww ......www .....www. ww..www.. wwwwww... .wwww.... ..ww.....',
  cross: 'ww...ww www.www .wwwww. ..www.. .wwwww. www.www ww...ww',
  swap: '..w...ww. .www..ww. wwwww.ww. .ww...ww. .ww...ww. .ww...ww. .ww.wwwww .ww..www. .ww...w..',
  lens: '.wwww.... ww..ww... w....w... w....w... ww..ww... .wwwww... .....www. ......www .......ww',
  coins: '...wwwww. ..wwwwwww ...wwwww. .w....... wwwwww.w. .wwwww... w.....w.. wwwwwww.. .wwwww...',
  again: '..wwww..w .ww..wwww ww....www w....wwww w........ w........ ww.....w. .ww...ww. ..wwwww..',
  hourglass: 'wwwwwww .w...w. .wwwww. ..www.. ...w... ..w.w.. .w.w.w. .wwwww. wwwwwww',
  shield: '....w.... wwwwwwwww wwwww...w wwwww...w wwwww...w .wwww..w. .wwww..w. ..www.w.. ....w....',
  pin: '..wwwww.. .wwwwwww. .ww...ww. .ww...ww. .wwwwwww. ..wwwww.. ..wwwww.. ...www... ....w....',
  person: '...www... ..wwwww.. ..wwwww.. ...www... ......... ..wwwww.. .wwwwwww. wwwwwwwww wwwwwwwww',
  flag: 'wwwww.... wwwwwwwww wwwwwwww. wwwwwwwww w...wwww. w........ w........ w........ w........',
  globe: '..wwwww.. .w.w.w.w. w..w.w..w wwwwwwwww w..w.w..w wwwwwwwww w..w.w..w .w.w.w.w. ..wwwww..',
  note: '...wwwwww ...wwwwww ...w....w ...w....w ...w....w ...w..www .www.wwww wwww..ww. .ww......',
  speaker: '...w...w. ..ww....w wwww.w..w wwww..w.w wwww..w.w wwww.w..w ..ww....w ...w...w.',
  window: 'wwwwwwwww wwwww.w.w wwwwwwwww w.......w w.......w w.......w w.......w wwwwwwwww',
  corners: 'www...www ww.....ww w.w...w.w ......... ......... ......... w.w...w.w ww.....ww www...www',
  scroll: '.wwwwwww. w.wwwwwww ..w...ww. ..wwwwww. ..w...ww. ..wwwwww. ..w..www. wwwwwww.w .wwwwwww.',
  sun: '....w.... .w.....w. ...www... ..wwwww.. w.wwwww.w ..wwwww.. ...www... .w.....w. ....w....',
  moon: '..www.... .www..... wwww..... wwww..... wwww..... wwwww...w wwwwwwwww .wwwwwww. ..wwwww..',
  abacus: 'w.......w wwww.ww.w wwwwwwwww wwww.ww.w w.......w w.ww.wwww wwwwwwwww w.ww.wwww w.......w',
  bolt: '...www. ..www.. .www... wwwwwww ...www. ..www.. ..ww... .ww.... .w.....',
  keyboard: 'wwwwwwwww w.w.w.w.w wwwwwwwww w.w.w.w.w wwwwwwwww ww.....ww wwwwwwwww',
  gamepad: '.wwwwwww. ww.wwww.w w...wwwww ww.ww.www wwwwwwwww www...www ww.....ww',
  lock: '..www.. .w...w. .w...w. wwwwwww www.www www.www wwwwwww',
};

function rimmed(rows: string): Canvas {
  const inside = grid(rows, {}, RAMPS.gold);
  return new Canvas(inside.width + 2, inside.height + 2).stamp(inside, 1, 1).outline(INK);
}

export const pictures: Pictures = {
  ...Object.fromEntries(
    Object.entries(EMBLEMS).map(([name, rows]) => [`ui/emblems/${name}`, () => grid(rows, { w: WHITE })]),
  ),
  'ui/arrow-right': () => rimmed('4... 44.. 454. 4444 333. 33.. 2...'),
  'ui/arrow-left': () => rimmed('...4 ..44 .454 4444 .333 ..33 ...2'),
  'ui/arrow-up': () => rimmed('...4... ..454.. .44433. 3333332'),
  'ui/arrow-down': () => rimmed('4454443 .44333. ..332.. ...2...'),
  'ui/more': () => grid('3333333 .33332. ..332.. ...2...', {}, RAMPS.red),
};
