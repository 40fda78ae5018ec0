import { grid, type Pictures } from '../../../../src/renderer/paint/Canvas';
import { WHITE } from '../../../../src/renderer/paint/palette';

/** White emblems for the studio's tools. */
// prettier-ignore
const EMBLEMS: Readonly<Record<string, string>> = {
  pencil: '......ww. .....wwww ....w.www ...www.w. ..wwwww.. .wwwww... w.www.... w..w..... www......',
  rectangle: 'ww.www.ww ww.....ww ......... w.......w w.......w ......... ww.....ww ww.www.ww',
  fill: '...w..... ..w.w.... .w...w... w.....w.. wwwwwwww. wwwwwww.w .wwwww..w ..www..ww ...w...ww',
  pick: '......ww. ...w.wwww ....wwwww ...w.www. ..w...w.. .w...w.w. .www.w... wwww..... ww.......',
  copy: 'wwwwww... w....w... w........ w..wwwwww w..wwwwww ww.wwwwww ...wwwwww ...wwwwww ...wwwwww',
  paste: '..wwww... ww.ww.ww. w......w. w........ w..wwwwww w..w....w w..w....w ww.w....w ...wwwwww',
  door: '..wwwww.. .wwwwwww. .wwwwwww. .wwwwwww. .wwww.ww. .wwww.ww. .wwwwwww. .wwwwwww. wwwwwwwww',
  redo: '......w.. ......ww. ..wwwwwww .wwwwwww. ww....w.. ww....... .ww...... ..wwwww..',
  menu: 'wwwwwwwww wwwwwwwww ......... wwwwwwwww wwwwwwwww ......... wwwwwwwww wwwwwwwww',
  plus: '...ww... ...ww... ...ww... wwwwwwww wwwwwwww ...ww... ...ww... ...ww...',
  speech: '.wwwwwww. wwwwwwwww ww.w.w.ww wwwwwwwww .wwwwwww. ..www.... ..ww..... ..w......',
};

export const pictures: Pictures = Object.fromEntries(
  Object.entries(EMBLEMS).map(([name, rows]) => [`ui/emblems/${name}`, () => grid(rows, { w: WHITE })]),
);
