import { Canvas, grid, type Pictures } from '../../../../src/renderer/paint/Canvas';
import { WHITE, type Colour } from '../../../../src/renderer/paint/palette';

/** Face, shadow, and a 9×9 emblem. */
type Badge = readonly [Colour, Colour, string];

// prettier-ignore
const TYPES: Readonly<Record<string, Badge>> = {
  normal: ['#9a8f80', '#5c5354', '..wwwww.. .ww...ww. ww.....ww w...w...w w..www..w w...w...w ww.....ww .ww...ww. ..wwwww..'],
  fire: ['#e2503f', '#7a1f3d', '....w.... ...ww.... ...www.w. .w.wwwww. .wwwwwww. wwww.wwww www...www .ww...ww. ..ww.ww..'],
  water: ['#3784c6', '#1d3a6e', '....w.... ....w.... ...www... ..wwwww.. .wwwwwww. .w.wwwww. .w.wwwww. .ww..www. ..wwwww..'],
  grass: ['#4f9a45', '#245440', '.....wwww ...wwwwww ..wwww.ww .wwww.www .www.www. .ww.wwww. ..wwwww.. .w....... w........'],
  electric: ['#dc9a1c', '#8a4228', '....wwww. ...wwww.. ..wwww... .wwwwwww. ....www.. ...www... ...ww.... ..ww..... ..w......'],
  ice: ['#3aa9bd', '#155070', '...w.w... .w..w..w. ..w.w.w.. w..www..w .www.www. w..www..w ..w.w.w.. .w..w..w. ...w.w...'],
  fighting: ['#c4622f', '#6a2a30', '......... .w.w.w.w. .w.w.w.ww .wwwwwwww w....wwww wwww.wwww .wwwwwww. ..wwwww.. ..wwwww..'],
  poison: ['#9c54b4', '#54206a', '..wwwww.. .wwwwwww. wwwwwwwww w..www..w w..www..w wwww.wwww .wwwwwww. ..w.w.w.. ..w.w.w..'],
  ground: ['#b08040', '#5a362f', '......... ...w..... ..www..w. .wwwwwwww wwwwwwwww ......... www.wwwww ......... wwwwww.ww'],
  flying: ['#6f93d8', '#38447e', '.....wwww ..wwwwww. .wwwww... .wwwwwww. wwwww.... wwwwwww.. www...... wwww..... w........'],
  psychic: ['#dc5c90', '#7c2c5c', '....w.... .w.....w. ...www... .ww...ww. ww..w..ww w..www..w ww..w..ww .ww...ww. ...www...'],
  bug: ['#88a028', '#44581f', '.w.....w. ..w...w.. ...www... w.......w .www.www. .www.www. wwww.wwww .www.www. w.ww.ww.w'],
  rock: ['#94846a', '#4e4238', '......... ...wwww.. ..www.ww. .wwww.www .www.wwww w...w.www wwwww.www wwwwww.ww .wwwww.w.'],
  ghost: ['#6a58a4', '#30265a', '..wwwww.. .wwwwwww. ww.www.ww ww.www.ww wwwwwwwww wwww.wwww wwwwwwwww wwwwwwwww w.ww.ww.w'],
  dragon: ['#5060d0', '#262a70', 'w..w..... ww.ww.... .wwwwww.. .www.wwww wwwwwwwww wwww.w.w. wwww..... wwwwwww.. .www.....'],
  dark: ['#584064', '#1b1226', '..www.... .www...w. www...www www....w. www...... wwww..... wwwww...w .wwwwwww. ..wwwww..'],
  steel: ['#72869c', '#3a4460', '...www... .w.www.w. ..wwwww.. wwww.wwww www...www wwww.wwww ..wwwww.. .w.www.w. ...www...'],
  fairy: ['#dc78b8', '#84386c', '....w...w ....w.... ...www... ..wwwww.. wwwwwwwww ..wwwww.. ...www... ....w.... w...w....'],
};

// prettier-ignore
const STATUSES: Readonly<Record<string, Badge>> = {
  poison: ['#9c54b4', '#54206a', '......ww. .ww..w..w .ww..w..w ......ww. ..www.... .w.www... .wwwww... .wwwww.w. ..www....'],
  drainage: ['#4f9a45', '#245440', 'www...www wwww.wwww .www.www. ...www... ....w.... ...www... ..wwwww.. ..wwwww.. ...www...'],
  paralysie: ['#dc9a1c', '#8a4228', '..ww...ww .ww...ww. ww...ww.. wwww.wwww ..ww...ww .ww...ww. .w....w.. w....w... .........'],
  sommeil: ['#5c70b8', '#2c2c5e', '.....wwww .......w. ......w.. wwww.wwww ...w..... ..w...... .w....... w........ wwwww....'],
  confusion: ['#dc5c90', '#7c2c5c', '..wwwww.. .w.....w. w..www..w w.w...w.w w.w.w.w.w w.w..w..w w..w...w. .w..www.. ..w......'],
  boon: ['#2f9e8c', '#154058', '....w.... ....w.... ...www... wwwwwwwww .wwwwwww. ..wwwww.. ..wwwww.. .www.www. .w.....w.'],
  brulure: ['#e2503f', '#7a1f3d', '.w..w..w. .w.ww..w. ww.www.ww wwwwwwwww wwww.wwww www...www .ww...ww. ......... wwwwwwwww'],
};

// prettier-ignore
const TRAITS: Readonly<Record<string, Badge>> = {
  ability: ['#6e66b8', '#30265a', 'w...w...w ww.www.ww wwwwwwwww wwwwwwwww wwwwwwwww .wwwwwww. ......... .wwwwwww. .........'],
  'weather-rain': ['#4474aa', '#1a2040', '...www... .wwwwww.. wwwwwwwww wwwwwwwww ......... ..w..w..w .w..w..w. ......... w..w..w..'],
  'weather-sun': ['#e88f3a', '#8a4228', '....w.... .w.....w. ...www... ..wwwww.. w.wwwww.w ..wwwww.. ...www... .w.....w. ....w....'],
  'weather-sand': ['#b08040', '#5a362f', 'wwwwwww.w ......... .wwwwww.. w........ ..wwww.w. ......... .w.www... ......... ....w..w.'],
  'weather-snow': ['#5c9cd0', '#283c68', '....w.... .w.www.w. ..w.w.w.. .w.www.w. wwww.wwww .w.www.w. ..w.w.w.. .w.www.w. ....w....'],
  'weather-fog': ['#7c849c', '#3a4460', '......... .wwwww.ww ......... www.wwww. ......... .wwwwwwww ......... wwwww.ww. .........'],
  'weather-wind': ['#2f9e8c', '#154058', '...ww.... .....w... wwwww..w. ........w wwwwwwww. ......... .wwwww... ......w.. ....ww...'],
};

const TILE =
  '..111111111.. .11111111111. ' + '1111111111111 '.repeat(8) + '0111111111110 .01111111110. ..000000000..';

function drawBadge([face, shadow, emblem]: Badge): Canvas {
  return new Canvas(13, 13)
    .stamp(grid(TILE, { 0: shadow, 1: face }), 0, 0)
    .stamp(grid(emblem, { w: shadow }), 2, 3, 0.6)
    .stamp(grid(emblem, { w: WHITE }), 2, 2);
}

function named(folder: string, badges: Readonly<Record<string, Badge>>): Pictures {
  return Object.fromEntries(
    Object.entries(badges).map(([id, badge]) => [`${folder}/${id}`, () => drawBadge(badge)]),
  );
}

export const pictures: Pictures = {
  ...named('types', TYPES),
  ...named('statuses', STATUSES),
  ...named('ui', TRAITS),
};
