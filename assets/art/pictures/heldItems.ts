import type { Pictures } from '../../../src/renderer/paint/Canvas';
import { RAMPS } from '../../../src/renderer/paint/palette';
import { item } from '../itemPicture';

const { amber, autumn, cream, gold, moss, pink, red, slate, snow, stone, water, wood } = RAMPS;

const LUNCHBOX = `
  ....ddddcc....
  ....d....b....
  .455555444443.
  44544deec44332
  11111dwdb11111
  344433cb333322
  34333333433321
  34333ssdrr3321
  3433swsrrrq321
  3333ssrrrrq221
  33333rrrqq2221
  .222222222111.`;

const SLIPPER = `
  .........de...
  ........dwec..
  .......4cdcb..
  .ssr..454bb3..
  srqqr45443333.
  sqppp454343332
  4rqqr443333332
  44ssr434343322
  33333333333221
  dddddddcccccbb
  .bbbbbbbbbaaa.`;

const PINCUSHION = `
  ......ts......
  .ts...sr...ts.
  .src..d...csr.
  ...d..d...c...
  ...4d4d33c3...
  ..45c4c32b32..
  .4w5433332332.
  .4543433323322
  34433433323222
  34333333323221
  .333233322221.
  ..2222222111..
  ...bdddccba...`;

const THIMBLE = `
  ....4553....
  ...452432...
  ..45w45332..
  ..42542312..
  ..45443332..
  .4525423122.
  .4544433322.
  .4254243121.
  .4544433322.
  .3222222111.
  dewddddcccbb
  cddcccccbbba
  .bbbbbbaaaa.`;

const ALARM_CLOCK = `
  ..ts..rq..sr..
  .tssr.qq.ssrq.
  tssr.4443.rrqq
  .rq44eeed33qq.
  ..4eee1eed32..
  .4eeee1eeed22.
  .4eeee1eeed22.
  .4eeee111ed22.
  .3eeeeeeedc21.
  ..3deeeedc21..
  ..33dddcc221..
  ...22222211...
  ..rq......qq..`;

const UMBRELLA = `
  ......s......
  ....44ed3....
  ..445eedc32..
  .454eeddcc32.
  .544eeddcc32.
  4443edddcc221
  4333dddccb221
  33.2dc.cb2.11
  ......r......
  ......r......
  ......r......
  ...s..r......
  ...srrq......`;

const SUN_JAR = `
  ..stsrsrrq..
  .ssrsrrqrqq.
  ..qqqqqqpp..
  ..dedddccb..
  .dw223222cb.
  dw232242232b
  dw222554222b
  d2225w55422b
  d3445555443b
  d2224554422b
  d2222444222b
  c1232242231b
  .cbbbbbbbbb.`;

const CHILLI = `
  ...........dc.
  ..........dc..
  ........dddcb.
  .......dccccbb
  .......4c3b32.
  ......45433322
  ......4w433321
  .....45433322.
  ....454333221.
  4..4443332221.
  344433332221..
  .3333222211...
  ..2222111.....`;

const SAUCEPAN = `
  ............dc
  ...........dcb
  ..........dcb.
  ..455554.dcb..
  .4pqqqqq4rq...
  4pqrrssrr43...
  45qrsssr432...
  34555544322...
  45w44333221...
  45w44333221...
  45444333221...
  34443332221...
  .222222111....`;

const SKATE = `
  .eeeddc.......
  .454433.......
  .4543ww.......
  .454332.......
  .4543ww2......
  .454333w33....
  .44433333443..
  4443333333432.
  4333333333322.
  3222222222221.
  dddddcccccbbb.
  .tsr....tsr...
  .swq....swq...
  .rqq....rqq...`;

const MAGNIFIER = `
  ...4554.......
  .45eeed43.....
  .5ewwddd3.....
  4ewwddddc3....
  4ewddddcc2....
  4dddddccc2....
  3ddddccec2....
  .3dcccec2.....
  .33cccc232....
  ...2222.3sr...
  ........srrq..
  .........srrq.
  ..........srrq
  ...........qq.`;

const MALLET = `
  .45e55554d43.
  454d44444c332
  454d43344c332
  444d44433c322
  343c33333b321
  333c32233b221
  .22b22222a11.
  .....332.....
  .....542.....
  .....542.....
  .....srq.....
  .....rqp.....
  .....srq.....
  .....432.....`;

const HORSESHOE = `
  .4554....4543.
  .3443....4432.
  ..542....432..
  .5132....4132.
  .543......432.
  4532......4432
  5132......4132
  4542......4332
  44432....45322
  .413445554122.
  .334441443321.
  ..2333332221..
  ....222111....`;

const TEACUP = `
  ......44......
  .....44.......
  ......43......
  ..45555443....
  .4qrrsssrr3...
  .45qrrrrq42443
  .4554443332..2
  .4ddddcccb2..2
  .454443332222.
  ..44433322....
  455322222332..
  .3344433221...`;

const CRACKER = `
  ...........d..
  ..........dwd.
  ........qq.d..
  .......q......
  ......45q.....
  .....45433....
  ....ed43332...
  ...4ddcc321...
  ..4543cbb1....
  .ed43332b.....
  4ddcc321......
  333cbb1.......
  .232b.........
  ..1...........`;

export const pictures: Pictures = {
  'items/lunchbox': item(LUNCHBOX, water, stone, red),
  'items/slipper': item(SLIPPER, slate, cream, pink),
  'items/pincushion': item(PINCUSHION, red, snow, gold),
  'items/thimble': item(THIMBLE, stone, gold),
  'items/alarm-clock': item(ALARM_CLOCK, red, cream, gold),
  'items/umbrella': item(UMBRELLA, water, snow, wood),
  'items/sun-jar': item(SUN_JAR, gold, snow, red),
  'items/chilli': item(CHILLI, red, moss),
  'items/saucepan': item(SAUCEPAN, autumn, wood, stone),
  'items/skate': item(SKATE, pink, snow, gold),
  'items/magnifier': item(MAGNIFIER, gold, water, wood),
  'items/mallet': item(MALLET, wood, stone, red),
  'items/horseshoe': item(HORSESHOE, stone),
  'items/teacup': item(TEACUP, snow, water, amber),
  'items/cracker': item(CRACKER, red, gold, stone),
};
