import type { Layer } from './Layer';

/** One drawing for standing, then one for each step. */
export type Stride = readonly [Layer, Layer, Layer];

function facing(rows: string, left: string, top: number): Layer {
  return { top, down: rows, up: rows, left };
}

export const LEGS: Stride = [
  facing(
    '...Nnnnnnnn... ...Nnn..nnn... ...eee..eee... ...EEe..EEe...',
    '....Nnnnnn.... .....Nnnn..... .....eeee..... ....EEEee.....',
    19,
  ),
  facing(
    '...Nnnnnnnn... ...Nnnn.eee... ...Nnn........ ...EEe........',
    '....Nnnnnn.... ...NNnnnnn.... .EeNn...nnee.. ..EEe....ee...',
    19,
  ),
  facing(
    '...Nnnnnnnn... ...eee.Nnnn... ........Nnn... ........EEe...',
    '....Nnnnnn.... ...nnnNNNn.... .eenn...NnEe.. ..eee....EE...',
    19,
  ),
];

export const ARMS: Stride = [
  facing(
    '..C........c.. .CCb......bcc. .Ccb......bcb. .ssb......bSS.',
    '......DC...... .....bCCb..... .....bCcb..... ......ss......',
    15,
  ),
  facing(
    '..C........c.. .CCb......bcc. .SS.......bcb. ..........ss..',
    '......DC...... ......bCCb.... .......bCcs... ..S......ss...',
    15,
  ),
  facing(
    '..C........c.. .CCb......bcc. .Ccb.......SS. ..ss..........',
    '.....DCC...... ...bCCCb...... ..ssCcb....... ..ss......S...',
    15,
  ),
];

const PLAIN_BACK = '...CCCCcccc... ...CCCCCccc... ...CCCCcccc... ...CCCccccb...';

export const OUTFITS = {
  scarf: {
    top: 14,
    down: '...yYYYyyyo... ...oyyyyyoo... ...CCwwcyoc... ...CCwwcyoc... ...nnnnnnnn...',
    left: '...YYyyyoo.... ...yoCCccyyo.. ....wCCccc.yo. ....wCcccb.... ....nnnnnn....',
    up: '...yYYYyyyo... ...CoyyYooc... ...CCCyoccc... ...CCCyoccb... ...nnnnonnn...',
  },
  jacket: {
    top: 14,
    down: '...DCyyyyCc... ...CDCYyCcc... ...CCCYyccc... ...CCcyoccb... ...aaaGgaaa...',
    left: '....yDCCc..... ....yCCccc.... ....yCCccc.... ....oCcccb.... ....gaaaaa....',
    up: `${PLAIN_BACK} ...aaaaaaaa...`,
  },
  stripes: {
    top: 14,
    down: '...CCCSSccc... ...YYYyyyyo... ...CCCCcccc... ...YYyyyyoo... ...CCCCcccb...',
    left: '....CCCcc..... ....Yyyyyo.... ....CCCccc.... ....Yyyyoo.... ....CCcccb....',
    up: '...CCCCcccc... ...YYYyyyyo... ...CCCCcccc... ...YYyyyyoo... ...CCCCcccb...',
  },
  dungarees: {
    top: 14,
    down: '...CNyyyync... ...CNCyocnc... ...CgNNNngc... ...CNNnnnnb... ...NNNNnnnn...',
    left: '....yCNcc..... ....gCNccc.... ....NNNnnn.... ....NNnnnn.... ....NNnnnn....',
    up: '...CNyyyync... ...CCNyoncc... ...CCCNnccc... ...CCNNnncb... ...NNNNnnnn...',
  },
  dress: {
    top: 14,
    down: '...CYYSSyyc... ...CCYYyycc... ...CCCCcccc... ...yyyYyooo... ...CDCCcccb... ..CDCCCccccb.. ..YYYyyyyyoo..',
    left: '....YYycc..... ....CCCccc.... ....CCCccc.... ....yyyyoo.... ....DCCccb.... ...DCCCcccb... ...YYyyyyoo...',
    up: `...CYYYyyyc... ...CCCCCccc... ...CCCCcccc... ...yyYooYoo... ...CDCyyccb... ..CDCCCccccb.. ..YYYyyyyyoo..`,
  },
  apron: {
    top: 14,
    down: '...CwyyyyWc... ...CwwyoWWc... ...CwwwwwWc... ...WWWWWWWW... ...CwwwwwWb... ..CCwwwwwWcb.. ..ccWWWWWWbb..',
    left: '....yyCcc..... ....wCCccc.... ....wCCccc.... ....WWWWWWw... ...wwCCccbW... ...wwCCcccb... ...WWcccbbb...',
    up: '...CwyyyyWc... ...CCwCCWcc... ...CCCCcccc... ...WWwWWwWW... ...CDCwWccb... ..CDCCCccccb.. ..ccccccbbbb..',
  },
  coat: {
    top: 14,
    down: '...DDyYyyDc... ...CDbyobDc... ...CCDyoCcc... ...CCCyoccc... ...CCCaaccb... ..CCCcnnCccb.. ..Ccc....ccb..',
    left: '....yDDcc..... ....yDCccc.... ....yCCccc.... ....oCCccb.... ....aCCccb.... ....nCCcccb... ......ccccb...',
    up: `${PLAIN_BACK} ...CbbbbbbC... ..CCCCcbcccb.. ..CccccbcCbb..`,
  },
  robe: {
    top: 14,
    down: `...YYYyyyyo... ...CCYGgycc... ...CCCYyccc... ...CCCYyccc... ...CCCYyccb... ..CDCCYycccb..
      ..YYYyyyyyoo..`,
    left: `....YYyyo..... ....gCCccc.... ....YCCccc.... ....YCCccb.... ....YCCccb.... ...YCCCcccb...
      ...YYyyyyoo...`,
    up: `...YYYyyyyo... ...CCCCCccc... ...CCCCcccc... ...CCCCcccc... ...CCCCcccb... ..CDCCcCcccb..
      ..YYYyyyyyoo..`,
  },
  waistcoat: {
    top: 14,
    down: '...YYwrrwyo... ...YYywwyyo... ...YYyGyyyo... ...YyygyyGo... ...yyonnyoo...',
    left: '....ryyoo..... ....Yyyooo.... ....Yyyooo.... ....gyoooo.... ....yyoooo....',
    up: '...YYYyyyyo... ...YYyyyyyo... ...YYyyyyoo... ...yaaggaao... ...yyyoooo....',
  },
} as const satisfies Record<string, Layer>;

/** Worn over the arms. */
export const GEAR = {
  rucksack: {
    top: 13,
    down: '.RR........rr. .r.A......a.r. ...A......a... ...a......a...',
    left: '.........RRr.. .........rrr.. ........AAAAa. ........AAgAa. ........AAAaa. .........aaa..',
    up: '..RRRRrrrrrr.. ..rrarrrrarr.. ...AAAAAAAa... ...AaaggaAa... ...AAAAAAaa... ...AAAAAaaa... ....aaaaaa....',
  },
  cape: {
    top: 14,
    down: '.wwww....wwWW. wwkw......WkWW R............r R............r R............r Rr..........rr wW..........WW',
    left: '......wwwWW... .......wkWWW.. ........RRrr.. .........Rrr.. .........Rrrr. .........Rrrr. .........wwWW.',
    up: `.wwwwwwwwwwWW. wwkwwwkwwWWkWW .RRRRRrrrrrrr. .RRRrRrrrrrrr. .RRRrRrrrrrrr. RRRrRRrrrrrrrr
      wwwwwwwwwWWWWW`,
  },
  shawl: {
    top: 14,
    down: '..YYYy..yyyo.. .YYYyyGgyyooo. ..y..yyoo..o..',
    left: '....YYYyyo.... ...gYYyyyoo... ......yyoo....',
    up: '..YYYYyyyyyo.. .YYYYyyyyyooo. ...yyyyyooo... .....yooo.....',
  },
  pauldrons: {
    top: 14,
    down: '.TTt......ttu. TTtu......tuuv',
    left: '.....TTtu..... .....Ttuv.....',
    up: '.TTt......ttu. TTtu......tuuv',
  },
} as const satisfies Record<string, Layer>;
