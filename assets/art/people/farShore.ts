// What the walkers of the Far Shore wear.
import { round } from './hats';
import type { Layer } from './Layer';

export const FAR_SHORE_HATS = {
  souwester: {
    top: 1,
    down: `.....TTtt..... ...TQTTtttu... ...TTTttttu... ..yYYyyyyyoo.. .TTTTTtttttuu. TTtuuuuuuuutuu Tu..........uv u............v`,
    left: `.....TTtt..... ...TQTTtttu... ...TTTttttu... T.yYYyyyyyoo.. TTTTTTtttttuu. .uuuuuttttttuu ........uuttuu ..........uuuv`,
    up: `.....TTtt..... ...TQTTtttu... ...TTTttttu... ..yYYyyyyyoo.. .TTTTTtttttuu. TTTTTtttttuuuu TTTttttttuuuuv .ttttttuuuuuv. ...uuuuuvvv...`,
  },
  topper: round(
    1,
    `..TTttttuuuv.. ...Ttttuuww... ...Ttttuuww... ...GGggggff... tTTTttttuuuuuv .uuuuuuuvvvvv.`,
  ),
  peaked: {
    top: 2,
    down: `..TTTTTttttu.. .TTTTTtttttuu. .ttttuGguuuuv. ..rrrrgfrrrr.. ..xxxxxxxxxx.. ...kkkkkkkk...`,
    left: `.TTTTTTtttt... .TTTTTtttttuu. .Gtttuuuuuuuv. ..rrrrrrrrrr.. xxxxxx........ kkkk..........`,
    up: `..TTTTTttttu.. .TTTTTtttttuu. .ttttuuuuuuuv. ..rrrrrrrrrr..`,
  },
  kepi: {
    top: 1,
    down: `...TTttuuuv... ...GGggggff... ...ttuwwuuv... ..tttuwkuuvv.. ..GGGggggfff.. ..xxxxxxxxxx.. ...kkkkkkkk...`,
    left: `...TTttuuuv... ...GGggggff... ...wttuuuuv... ..twttuuuuvv.. ..GGGggggfff.. xxxxxx........ kkkk..........`,
    up: `...TTttuuuv... ...GGggggff... ...tttuuuuv... ..ttttuuuuvv.. ..GGGggggfff.. ..ttuuuuuvvv..`,
  },
  envelope: {
    top: 1,
    down: `.TTTTTTTttttu. .TuTTTTTttvuu. .TTuuTTttvvuu. .tttturRvuuuu. .tttttrruuuuu. ..vvvvvvvvvv..`,
    left: `....TTtu...... ...TTTttu..... ..rTTTtttu.... ..rTTttttuu... .tttttttuuuuu. ..vvvvvvvvvv..`,
    up: `.TTTTTTTttRru. .TTTTTTTttrru. .TTvvvvvttuuu. .tttttttuuuuu. .ttvvvvuuuuuu. ..vvvvvvvvvv..`,
  },
  bowler: round(2, `....TTttu..... ...TTtttuuv... ...Ttttuuuv... ...yyyyoooo... .tTtttuuuuuvv.`),
  racing: {
    top: 2,
    down: `....TTyott.... ..TTTTyotttu.. .TTTTtyottuuu. .ttyyyyyyyouu. ...yyyyoooo...`,
    left: `....yyyooo.... ..yTTTTtttto.. yTTTTTttttuuu. .ytttttuuuuuu. ..o...........`,
    up: `....TTyott.... ..TTTTyotttu.. .TTTTtyottuuu. .tttttoouuuuu.`,
  },
  nightcap: round(
    1,
    `.....TTtttu... ...TTTttttuuu. ..TTTttttuvuuu .TTttttttuuvuv wwwwwwwwWWWWww .WWWWWWWWWW.wW`,
  ),
  veiled: {
    top: 2,
    down: `....TTTttt.... ...TTTttttu... ...yyyyyooo... TTTTTTtttttuuu wuuuuuuuuuuvvW wW..........WW wW..........WW wW..........WW wW..........WW wwW........WWW .wwW......WWW. ..wwwW..WWWW.. ....wwwWWW....`,
    left: `....TTTttt.... ...TTTttttu... ...yyyyyooo... TTTTTTtttttuuu wuuuuuuuuuuvvW w......wwwWwWW w......wwwWwWW w......wwwWwWW w......wwwWwWW w......wwWwWWW .w....wwwWWWW. ..w..wwwWWWW.. ...wwwwWWW....`,
    up: `....TTTttt.... ...TTTttttu... ...yyyyyooo... TTTTTTtttttuuu wuuuuuuuuuuvvW wwwWwwwwWwwWWW wwwWwwwwWwwWWW wwwWwwwwWwwWWW wwwWwwwwWwWWWW wwwwWwwWwwWWWW .wwwWwwWwWWWW. ..wwwwwWWWWW.. ....WWWWWW....`,
  },
  bathing: {
    top: 2,
    down: `....TTtttw.... ..TTTttttwgw.. .TTTttttttwuv. .TTtttttuuuuv. .ttuuuuuuuuvv. .tu........uv.`,
    left: `....TTtttu.... ..TTTtttwuuv.. .TTTtttwgwuuv. .TTtttttwuuuv. .tuuuuttuuuvv. .......uuuvvv. ........uvvv..`,
    up: `....wTtttu.... ..Twgwtttuuv.. .TTTwtttttuuv. .TTttttttuuuv. .ttttttuuuuvv. .tttuuuuuuvvv. ..uuuuuvvvvv..`,
  },
  poppy: {
    top: 2,
    down: `........RR.... .......RRkr... ........rr....`,
    left: `......RR...... .....RRkr..... ......rr......`,
    up: `..RR.......... .RRkr......... ..rr..........`,
  },
} as const satisfies Record<string, Layer>;

export const FAR_SHORE_GEAR = {
  gavel: {
    top: 13,
    down: 'AgAa.......... AgAa.......... agaa.......... .A............ .A............',
    left: '.AgAa......... .AgAa......... .agaa......... ...A.......... ....A.........',
    up: '..........AgAa ..........AgAa ..........agaa ............A. ............A.',
  },
  plait: {
    top: 12,
    down: '...........Hh. ............Hh ...........hd. ............g. ............hd',
    left: '..........Hh.. ...........Hh. ............gh .............h',
    up: '......Hh...... ......hHd..... ......Hhd..... ......gf...... ......hd......',
  },
  cloak: {
    top: 14,
    down: '.YYy......yoo. YYyyg....gyooo Yyyo......oooo yyo........ooo yo..........oo yo..........oo gf..........ff',
    left: '......YYyo.... .....gYyyoo... .......yyooo.. ........yyoo.. ........yyooo. ........yoooo. ........ggfff.',
    up: '.YYYyyyyyyooo. YYYyyyyyyyoooo YYyyygGgfyoooo Yyyyyygfyyoooo yyyoygGgfooooo yyyoyyyyyooooo ggggggggffffff',
  },
  whiskers: {
    top: 9,
    down: '...HH....Hh... .............. .............. ...IIHHHHhh... ..IHh....Hhh.. ..Hh......hh.. ..H........h..',
    left: '..HHH......... .............. .............. IIHHh......... ..HHh......... ...Hh......... ...h..........',
  },
  satchel: {
    top: 14,
    down: '...a.......... ....aa........ ......aa...... ........aww... ........AAAa.. ........Agaa..',
    left: '......a....... .......a...... ........a..... ........ww.... .......AAAa... .......Agaa...',
    up: '..........a... ........aa.... ......aa...... ...wwa........ ..AAAa........ ..Aaaa........',
  },
  shutEyes: {
    top: 10,
    down: '....s....s.... ...kk....kk...',
    left: '...s.......... ..kk..........',
  },
  ring: round(17, '.GGGGGggggggf. .ggggggffffff.'),
} as const satisfies Record<string, Layer>;
