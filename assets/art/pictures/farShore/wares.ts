// What the Far Shore's creatures hold, and what its shops sell.
import type { Pictures } from '../../../../src/renderer/paint/Canvas';
import { RAMPS } from '../../../../src/renderer/paint/palette';
import { item } from '../../itemPicture';
import { LAVENDER, WINE } from './ramps';

const { amber, blue, cream, gold, pink, red, sand, snow, stone, volt, water, wood } = RAMPS;

const BAROMETER = `
  .....sr......
  ....45543....
  ..445sss332..
  .44sseeesr32.
  .4sedeeedeq2.
  43seeeee1eq22
  43sdeee1ebq22
  43seee0eeeq21
  .3reeeeeddq2.
  .33reddddq21.
  ..332qqq221..
  ....22211....`;

const HOT_WATER_BOTTLE = `
  ....dcb....
  ...44332...
  ....432....
  .445443332.
  45443333322
  44323232322
  44332323222
  443ee3ed322
  443eeedd222
  4433edd3222
  43323d23221
  .333222221.
  ....2.1....`;

const JERSEY = `
  ...44d..c33...
  .44544dc33332.
  445444w3333322
  44434443332322
  dd.44443332.cb
  ...44433332...
  ...wwwwwwww...
  ...dddcccbb...
  ...44333322...
  ...43333322...
  ...22222211...`;

const NIGHTCAP = `
  .....44433....
  ....4543332...
  ...454s33232..
  ...443333.232.
  ..443333s2.22.
  ..4s333332.ed.
  .44333s3322dcb
  .4333333222.b.
  eeeeeddddccb..
  ddddcccccbbb..`;

const PAPERWEIGHT = `
  ....4554....
  ..45w54443..
  .4ww4dd4433.
  .4w4dedc332.
  454dd5scc332
  444dcssrb322
  4443cccb3322
  .4333cb3322.
  .3333322222.
  tsssssrrrrqq
  .rrrrqqqqpp.`;

const OPERA_GLASSES = `
  ..443....443..
  ..332....332..
  .ddcb4443dccb.
  .dccb.32.dcbb.
  ddccbb44ddccbb
  455443..455443
  4tws32..4tws32
  4ssr32..4ssr32
  .3222....3222.
  ............3.
  ............3.
  ............2.`;

const DECANTER = `
  .....tsr.....
  .....srq.....
  ....edddc....
  .....dcb.....
  ...ddeccbb...
  ..d4444443b..
  .d4w43s3332b.
  d4w433t33322b
  d443sttts322b
  d43333t33222b
  c33333s32221b
  .c333222221b.
  ..srrrrrqqq..`;

const SALTS = `
  .d...d...d.
  ..d...d.d..
  .d...d...d.
  ...tssrq...
  ....432....
  ..4554332..
  .45w443332.
  .45wwwww32.
  .44wccbw22.
  .44wwwww22.
  .433333221.
  ..2222211..`;

/** The wicker ball, with wings on its cap. */
const EXPRESS_BALL = `
  w.....ba.....w
  ww....b.....ww
  tww.dddccb.wwt
  .ttdedcdcbctt.
  .cddcdccbcbba.
  .bcbcbcbbbaba.
  ..aaaawtaaaa..
  ..3232sr2121..
  ..4543544342..
  ..4354334331..
  ...34334332...
  ....332321....
  ......21......`;

export const pictures: Pictures = {
  'items/barometer': item(BAROMETER, wood, cream, gold),
  'items/hot-water-bottle': item(HOT_WATER_BOTTLE, red, cream),
  'items/jersey': item(JERSEY, gold, red),
  'items/nightcap': item(NIGHTCAP, blue, snow, gold),
  'items/paperweight': item(PAPERWEIGHT, water, pink, amber),
  'items/opera-glasses': item(OPERA_GLASSES, gold, WINE, water),
  'items/potion-grand': item(DECANTER, LAVENDER, snow, gold),
  'items/salts': item(SALTS, volt, pink, stone),
  'items/ball-express': item(EXPRESS_BALL, sand, volt, snow),
};
