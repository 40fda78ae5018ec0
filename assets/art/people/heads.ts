import type { Layer } from './Layer';

export const FACE: Layer = {
  top: 4,
  down: `...ssssssss... ..ssssssssss.. .sssssssssssS. .sssssssssssS. .sssssssssssS. .sssssssssssS.
    .sssksssskssS. .SsskssssksSS. ..spsssssspS.. ...SSssssSS...`,
  left: `...ssssssss... ..ssssssssss.. .sssssssssssS. .sssssssssssS. .sssssssssssS. .sssssssssssS.
    .ssksssssSsS.. .ssksssssSSS.. .ssspsssSSS... ..SSssSSS.....`,
  up: `...ssssssss... ..ssssssssss.. .sssssssssssS. .sssssssssssS. .sssssssssssS. .sssssssssssS.
    .sssssssssssS. .SssssssssSSS. ..SSSSSSSSSS.. ....SSSSSS....`,
};

export const HAIR = {
  mop: {
    top: 2,
    down: `....HHHHhh.... ..HHIIHHhhhh.. .HHIHHHhhhhhd. .HHHHHhhhhhhd. .HHHhhHhhhhhd. dhhhhhdhhhhhdd
      dhhdhd..dhdhdd .dd........dd. ..d........d..`,
    left: `....HHHHhh.... ..HHIIHHHhhh.. .HHIHHHHhhhhd. .HHHHHHhhhhhd. HHHHhHHhhhhhdd hhhhhdhhhhhhdd
      .hdhd.dhhhhhdd .......dhhhdd. .......d..ddd. ..........dd..`,
    up: `....HHHHhh.... ..HHIIHHhhhh.. .HHIHHHHhhhhd. .HHHHHHhhhhhd. .HHHHHhhhhhhd. hHHhHHhhhhhhdd
      hhhhHhhhdhhddd .hhdhhhhdhhdd. ..hdhhdhddhd.. ...ddhdddd....`,
  },
  swept: {
    top: 1,
    down: `..HH.......... .HIIHHHHh..... HHHIIIHHHhh... .HHHHHIHHhhh.. HHHHHHHHhhhhd. .hHHhhhhhhhhd.
      hhhhhhhdddhhd. .hhhhd.....hd. .dhd.......dd. .d..........d.`,
    left: `HH............ .HIIHHHHh..... HHHIIIHHHhh... .HHHHHIHHhhh.. HHHHHHHHhhhhd. .hHHhhhhhhhhd.
      hhhhddhhhhhhd. .hd....hhhhhd. .......dhhhdd. .......d..dd.. ..........d...`,
    up: `..........HH.. .....HHHHIHHh. ...HHIIIHHHhhh ..HHIHHHHHhhh. .HHHHHHHhhhhhd .HHHHHhhhhhhd.
      .hHHhhhhhhhhd. .hhhhhhhhhhdd. .hhhhhhhhhddd. ..dhhhhhdddd.. ...dddddddd...`,
  },
  bob: {
    top: 2,
    down: `....HHHHhh.... ..HHIIHHhhhh.. .HHIHHHHhhhhd. .HIHHHHhhhhhd. HHHHHHhdhhhhdd HHHhhhd.dhhhdd
      Hhhdd.....dhdd hhd........ddd hh..........dd hh..........dd .hd........dd.`,
    left: `....HHHHhh.... ..HHIIHHHhhh.. .HHIHHHHhhhhd. .HIHHHHHhhhhd. HHHHHHHhhhhhdd hHhhhHHhhhhhdd
      .hd..dHhhhhhdd ......hhhhhhdd ......hhhhhhdd ......dhhhhddd .......dddddd.`,
    up: `....HHHHhh.... ..HHIIHHhhhh.. .HHIHHHHhhhhd. .HIHHHHhhhhhd. HHHHHHHhhhhhdd HHHHHHhhhhhhdd
      HHHHhHhhhhhhdd hHhHhhhhdhhhdd hhhhhhhhdhhddd hhdhhdhhdhdddd .dddddddddddd.`,
  },
  curls: {
    top: 1,
    down: `....HH.Hh..... ..HHIHHHhhh... .HHIHHIHhHhhd. .HIHHhHHhhhdd. HHHHhHHhhdhhdd HHhHHhhhhhhddd
      hHhhdhddhddhdd hhd........ddd .hd........dd.`,
    left: `....HH.Hh..... ..HHIHHHhhh... .HHIHHIHhHhhd. .HIHHhHHhhhdd. HHHHhHHhhdhhdd hHhHHhhhHhhddd
      .dhddhhhhhdhdd ......dhdhhddd .......dhhddd. .......d..dd..`,
    up: `....HH.Hh..... ..HHIHHHhhh... .HHIHHIHhHhhd. .HIHHhHHhhhdd. HHHHhHHhhdhhdd HHhHHhhHhhhddd
      hHhhHhhhhdhhdd hhhHhhdhhhhddd .hhhhdhhdhddd. ..dhdhddhddd.. ...dd.dd.d....`,
  },
  parted: {
    top: 3,
    down: `...HHHHhhhh... ..HIIHHhhhhh.. .HIHHHdhHhhhd. .HHHHd..dhhhd. .hhhd....dhhd. .hhd......dhd.
      .hd........dd. .d..........d.`,
    left: `...HHHHHhhh... ..HIIHHHhhhh.. .HIHHHHhhhhhd. .HHHHhHhhhhhd. .hd.dhhhhhhhd. ......dhhhhhd.
      .......dhhhdd. .......d..ddd. ..........dd..`,
    up: `...HHHHhhhh... ..HIIHHhhhhh.. .HIHHHHhhhhhd. .HHHHHhhhhhhd. .HHHHhhhhhhhd. .hHHhhhhhhhdd.
      .hhhhhhhhhddd. .dhhhhhhhdddd. ..dddddddddd..`,
  },
  balding: {
    top: 6,
    down: `.H..........h. HI..........hh HH.HH....HH.hd .H..........d.`,
    left: `..........HHh. ........HIHhhd ..HHH...HHhhhd ........Hhhhd. ..........hd..`,
    up: `.H..........h. HIH........hhh HHHHHHhhhhhhhd .HHHHhhhhhhhd. ..hhhhhhhhdd..`,
  },
  bun: {
    top: 1,
    down: `.....HIHh..... .....Hhhd..... ......dd......`,
    left: `.........HIh.. ........HHhhd. .........dhdd.`,
    up: `.....HIHh..... ....HIHhhd.... ....dHhhdd.... .....dddd.....`,
  },
  long: {
    top: 11,
    down: `hh..........dd hh..........dd Hhd........dhd Hh..........hd hd..........dd`,
    left: `.......hhhhhdd .......Hhhhhdd .......Hhhhhdd ........hhdhdd ........hhddd. .........dd...`,
    up: `hHhHhhhhdhhhdd hHhHhhhhdhhhdd hhhHhhhhdhhddd .hhhhdhhdhhdd. ..hhhdhhdhdd.. ...dhddhddd...`,
  },
  bunches: {
    top: 7,
    down: `.y..........y. Hy..........yh Hh..........hd Hh..........hd hd..........dd d............d`,
    left: `..........y... ..........yHh. ...........Hhd ...........Hhd ...........hd. ...........d..`,
    up: `.y..........y. Hy..........yh Hd..........hd Hd..........hd hd..........dd d............d`,
  },
  beard: {
    top: 11,
    down: `.h..........d. .HH.HHHHhh.hd. ..HHHhSShhhd.. ...HHHHhhhd... ....HHhhhd.... .....Hhhd.....`,
    left: `.......h...... HHHH..Hh...... .SHHHHhd...... .HHHhhd....... .HHhhd........ ..hd..........`,
  },
  moustache: {
    top: 11,
    down: `.............. ...HHHhHhhh... ..Hh......hd..`,
    left: `.............. HHHhh......... ....hd........`,
  },
} as const satisfies Record<string, Layer>;

export const EYEWEAR = {
  goggles: {
    top: 5,
    down: `.aAAqaaaAqaaa. .aqQqaaaqQqaa.`,
    left: `.Aqaaaaaaaaaa. .qQqaaaAAaaaa.`,
    up: `.aaaaaaaaaaaa. .aAAAaggaaaaa.`,
  },
  glasses: {
    top: 9,
    down: `...xxx..xxx... .xxwkwxxwkwxx. ...wkw..wkw...`,
    left: `.xxxx......... .xwkwxxx...... ..wkw.........`,
  },
} as const satisfies Record<string, Layer>;
