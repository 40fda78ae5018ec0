// Characters that the fonts lack or draw badly. The last row stands on the baseline.

export const BIG_EXTRAS: Readonly<Record<string, string>> = {
  '\u00a0': '...',
  '\u202f': '..',
  '←': '...w..... ..ww..... .www..... wwwwwwwww wwwwwwwww .www..... ..ww..... ...w..... .........',
  '→': '.....w... .....ww.. .....www. wwwwwwwww wwwwwwwww .....www. .....ww.. .....w... .........',
  '↑': '...ww... ..wwww.. .wwwwww. wwwwwwww ...ww... ...ww... ...ww... ...ww... ...ww... ........',
  '↓': '...ww... ...ww... ...ww... ...ww... ...ww... wwwwwwww .wwwwww. ..wwww.. ...ww... ........',
  '♀': '.wwww. wwwwww ww..ww ww..ww wwwwww .wwww. ..ww.. wwwwww ..ww.. ..ww..',
  '♂': '.....wwww ......www .....wwww .wwwwww.w wwwwww... ww..ww... ww..ww... wwwwww... .wwww.... .........',
  '★': '....w.... ...www... ...www... wwwwwwwww .wwwwwww. ..wwwww.. ..wwwww.. .www.www. .w.....w. .........',
  '♥': '.ww...ww. wwww.wwww wwwwwwwww wwwwwwwww .wwwwwww. ..wwwww.. ...www... ....w.... .........',
  '♪': '...ww... ...wwww. ...wwwww ...ww.ww ...ww..w ...ww... .wwww... wwwww... wwwww... .www....',
  '∞': '.www...www. wwwww.wwwww ww..www..ww ww..www..ww wwwww.wwwww .www...www. ........... ...........',
  '≈': '.www..ww ww..www. ........ .www..ww ww..www. ........ ........',
  '½': '.ww.....ww.. www....ww... .ww....ww... .ww...ww.... .ww..ww.www. .....ww...ww ....ww...ww. ...ww...ww.. ...ww...wwww ............',
};

export const SMALL_EXTRAS: Readonly<Record<string, string>> = {
  '\u00a0': '.',
  '\u202f': '.',
  V: 'w...w w...w .w.w. .w.w. ..w..',
  '←': '..w... .w.... wwwwww .w.... ..w...',
  '→': '...w.. ....w. wwwwww ....w. ...w..',
  '↑': '..w.. .www. w.w.w ..w.. ..w..',
  '↓': '..w.. ..w.. w.w.w .www. ..w..',
  '♀': 'www w.w www .w. www .w.',
  '♂': '...ww ...ww www.. w.w.. www..',
  '★': '..w.. wwwww .www. .w.w. w...w',
  '♥': '.w.w. wwwww wwwww .www. ..w..',
  '♪': '..ww ..w. ..w. www. www.',
  '∞': '.w...w. w.w.w.w w..w..w .ww.ww. .......',
  '≈': '.w.w w.w. .... .w.w w.w.',
};
