import type { Layer } from './Layer';

export function round(top: number, rows: string): Layer {
  return { top, down: rows, left: rows, up: rows };
}

export const HATS = {
  straw: round(
    2,
    `....TTTTtt.... ....TTTttt.... ...rrrrrrrr... TTTTTTTTtttttt TTTTtttttttuuu ..uuuuuuuuuu..`,
  ),
  feathered: round(
    1,
    `...........Y.. .....TTtt.Yy.. ....TTtttuyo.. ...TTttttuo... ...aaaaaaaa... tTTTTtttttttuu .uuuuuuuuuvvv.`,
  ),
  bucket: round(
    2,
    `....TTTttt.... ...TTTttttu... ..TTTtttrwuu.. ..uuuuuuuuuv.. .TTTTttttttuu. TTtttttttttuuu`,
  ),
  pompom: round(
    1,
    `......rR...... ......rr...... ..wwwwwwwwWW.. .wwwwwwwwwWWW. ..WWWWWWWWWW.. ..yyyyyyyyoo..`,
  ),
  toque: round(
    1,
    `..www.www.wW.. .wwwwwwwwwwWW. .wwwWwwwWwWWW. ..WwWwwwWwWW.. ...wwwwwwWW... ..wwwwwwwwWW.. ..WWWWWWWWWW..`,
  ),
  crown: round(1, `..G...GG...g.. ..Gg.rGgr.gf.. ..GGgrGgrggf.. ..GGGGggggff.. ..gqggRrgfqf..`),
  beret: round(1, `.......u...... ...TTTTttt.... .TTTTttttttu.. TTtttttttuuuu. .uuuuuuuuuvv..`),
  mortar: round(2, `....TTTTtt.... TTTTTTgttttttt ..uuuuuuuuuug. ..tttttuuuuvg. ..ttuuuuuuvvG.`),
  lamp: {
    top: 2,
    down: `....TTTttt.... ..TTTTaattuu.. .TTTTaQQatuuu. .TTttaQGatuuu. .tttttaatuuuu. TTTTtttttttuuu`,
    left: `....TTTttt.... ..aTTTttttuu.. QGaTTtttttuuu. QGaaaaaaaaaaa. .tatttttuuuuu. TTTTttttttuuuu`,
    up: `....TTTttt.... ..TTTTttttuu.. .TTTTtttttuuu. .aaaaaaaaaaaa. .ttttttttuuuu. TTtttttttuuuuu`,
  },
  helmet: {
    top: 1,
    down: `......Rr...... .....TRrt..... ...TTTrrttu... ..TQTTttttuu.. .TTTTtttttuuu. .TTtttttttuuu.
      TTTTTTttttuuuu .tu...tu...uv. .tu........uv. .u..........v.`,
    left: `.....RRRrr.... ....RrTtrrrr.. ...TTTttttrrr. ..TQTTttttuurr .TTTTtttttuuu. .TTtttttttuuu.
      TTTTTTttttuuuu .t.....ttuuuv. .......ttuuvv. ........uvvv..`,
    up: `......Rr...... .....TRrt..... ...TTTRrttu... ..TQTTRrttuu.. .TTTTtrrttuuu. .TTtttrrttuuu.
      TTTTTTttttuuuu .ttttttuuuuuv. .tttuuuuuuvvv. ..uuuuuvvvvv..`,
  },
  hood: {
    top: 1,
    down: `......Tt...... ....TTTttu.... ..TTTTttttuu.. .TTTttGgtttuu. .TTttuuuuttuu. TTtuv....vuuuv
      Ttu........uuv Ttv........vuv tu..........uv tu..........uv tu..........vv .tu........uv. ..tuu....uuv..`,
    left: `.........Ttu.. ....TTTTttuuv. ..TTTTttttuu.. .GTTttttttuuu. .gtuuttttttuu. .....vtttttuuv
      ......tttttuuv ......ttttuuuv ......ttttuuvv ......tttuuuv. ......ttuuuvv. .....ttuuuvv.. ....uuuvvv....`,
    up: `......Tt...... ....TTTttu.... ..TTTTttttuu.. .TTTTtutttuuu. .TTTttutttuuu. TTTtttutttuuuv
      TTttttuttuuuuv TtttttGguuuuuv ttttttgfuuuuvv tttttuuuuuuvvv tttuuuuuuuvvvv .uuuuuuuvvvvv. ..uuuvvvvvvv..`,
  },
  kerchief: {
    top: 2,
    down: `....TTTttt.... ..TTTTyYttuu.. .TTTtyYyotuuu. .Tttttyotuuuu. tuuuuuuuuuuvvu`,
    left: `....TTTttt.... ..YTTTttttuu.. .yYyTtttttuuu. .tyttttttuuuu. .uuuuuuuuuuvtu ............tu .............u`,
    up: `....TTTttt.... ..TTTTttttuu.. .TTTTtttttuuu. .Ttttttttuuuu. tuuuuuTtuuuvvu .....tuvu..... .....t..u.....`,
  },
  wreath: round(2, `..T...Tt...t.. .TtT.TwwtTtu.. TtwwTtwgutRru. .twgtu..utrru.`),
  band: {
    top: 6,
    down: `.TTTTtGgtttuu.`,
    left: `.GTTTtttttuutu ............tu .............u`,
    up: `.TTTttTttuuuu. .....tuu...... .....t..u.....`,
  },
  tricorn: round(
    1,
    `.....GGgg..... G...GttttG...g tG.Gttwwtug.gu ttGtttwwuuuguu .ttttttuuuuuv. ..uuuuuuuvvv..`,
  ),
} as const satisfies Record<string, Layer>;
