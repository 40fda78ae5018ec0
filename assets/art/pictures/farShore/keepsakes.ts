// The Far Shore's badges, and the things that its story and its quests turn on.
import type { Pictures } from '../../../../src/renderer/paint/Canvas';
import { RAMPS } from '../../../../src/renderer/paint/palette';
import { item } from '../../itemPicture';
import { BOTTLE_GREEN, COPPER, LAVENDER, WINE } from './ramps';

const { coal, cream, gold, moss, pink, red, sand, slate, snow, stone, water, wood } = RAMPS;

const RAIN_BADGE = `
  ....4554......
  ...5eeed354...
  .45ewweddde3..
  5eeeeedddddd3.
  4edddddddcccc2
  4dddccccccbbb2
  .3ccbbbbbbbb2.
  ..3222222222..
  ..s...s...s...
  .tsr.tsr.tsr..
  .srq.tsr.srq..
  .....srq......`;

const GAVEL_BADGE = `
  ....455554....
  ..45ddddcc33..
  .5dddtsdcccc3.
  .5ddtts4cccc3.
  5ddtts4rrcccb2
  4ddss4rrqccbb2
  4ddc4rrscccbb2
  4dcccrqcscbbb2
  4cccccccbsbbb2
  3cccccbbbbsba2
  .3ctsssrbbba2.
  .3cbbbbbbaaa2.
  ..32bbbaaa22..
  ....222222....`;

const WHISTLE_BADGE = `
  .....w..w.....
  ......w.w..w..
  ..........w...
  5555554.4443..
  4444444144433.
  .2223444dc3332
  ....444dwcb332
  ....443dccb322
  ....4333bb3222
  .....33333222.
  ......222221..`;

const POPPY_BADGE = `
  ...455..543...
  ..5ddd44dcc3..
  .5dedddbdccc3.
  5dedddcbccccb2
  4ddddcqqqcccb2
  4dccbqsrqpbbb2
  .4bbbqr4qpbb2.
  .4ddcqqqppcc2.
  4dddccpppcccb2
  4ddccccbccbbb2
  3dcccccbbbbba2
  .3cccbb2bbaa2.
  ..32222.2222..`;

const LAVENDER_LETTER = `
  ............2.
  ...........232
  5555555555232.
  53555555552243
  5535555555q343
  555355555q3443
  55553ddcq44443
  54443dccb34443
  54434ccbb43443
  543444ba444343
  53444444444433
  33333333333333`;

const MAILBAG = `
  ...ww.wdc....
  ..4wwwwwc43..
  ...4443332...
  ....qrrrq....
  ...4443332...
  ..445433332..
  .44443333322.
  .ccccccbbbbb.
  4443wwwww3322
  4433wdrdw3222
  4333wwwww2222
  .ccccbbbbbba.
  ..222222111..`;

const WINDING_KEY = `
  .4554....4543.
  453343..453332
  53..344443..32
  43..333333..22
  34333243232222
  .2222.432.221.
  ......432.....
  .....45432....
  ......432.....
  ......432.....
  .....45432....
  .....43.22....
  .....32.21....`;

const TICKET = `
  55555555545554
  54cccccc434443
  .4444444444c3.
  .4aa4a4a43c4c.
  54444444444c43
  54aaaa44434443
  33333333323332`;

const PARCEL = `
  ...dd..dc....
  ...d.dc.b....
  .5555cb55554.
  55555dc555543
  44444cb444432
  43333cb333332
  dddddccccccbb
  43333cb3www32
  43333cb3wqw32
  43333cb333322
  22222ba222221`;

const SHELL = `
  ....554554....
  ..5545w45443..
  .5w4545435433.
  55445454353432
  45534543534332
  .454353453432.
  ..4435343432..
  ...34343332...
  ....343332....
  ...44333322...
  ...33222221...`;

const APPLE = `
  ......q.dd..
  ......qddc..
  ..444.q.33..
  .45543233332
  45w544333332
  455443333322
  444433333322
  444333333222
  343333333221
  .3333333222.
  ..23322221..
  ...22..11...`;

const SOCK = `
  .....eeeddc
  .....dddccb
  .....444332
  .....eeddcb
  .....444332
  .....eeddcb
  .....444332
  ...44443332
  .ss44333srq
  tsr43333rrq
  srr33222qq.
  .qq221.....`;

const WEATHERCOCK = `
  ..dc..........
  .d45.....454..
  s4143...45.43.
  ..c43..443..3.
  ..4443443243..
  ..44333332..2.
  ...333222.....
  .....32.......
  ..s...r....s.s
  .sssssrrrrrrr.
  ..r...r....q.q
  ......r.......
  .....srq......`;

const ROD = `
  ..........54w.
  .........43.w.
  ........43..w.
  .......43...w.
  ......43....w.
  .....43....dc.
  ....43.....cb.
  ...43......ww.
  ..32ss......s.
  .21strq...s.s.
  21..rq.....s..
  1.............`;

const WADERS = `
  ...dc....dc..
  ...dc....dc..
  ..4554444332.
  ..44d3333d22.
  ..4433333322.
  ..4433113322.
  ..4432..4322.
  ..4532..4322.
  ..4432..4322.
  ..4432..4322.
  .44332.44322.
  qqqqqp.qqqqp.`;

const SECATEURS = `
  ...54....4..
  ..543...43..
  ..5432.432..
  ..4433432...
  ...44332....
  ....3ss2....
  ....dsrc....
  ...dc..cb...
  ..dc.33.cb..
  ..dc....cb..
  .dcb....ccb.
  .dcb....cbb.
  .cb......ba.`;

const PEG = `
  .54...43.
  .54...43.
  .543.443.
  ..43.43..
  ..44.43..
  .ddeddcb.
  .c4dcb3b.
  ..44143..
  ..54143..
  ..5...3..
  ..54143..
  ..44132..
  ...312...`;

export const pictures: Pictures = {
  'items/badge-rain': item(RAIN_BADGE, gold, snow, water),
  'items/badge-gavel': item(GAVEL_BADGE, gold, WINE, sand),
  'items/badge-whistle': item(WHISTLE_BADGE, gold, BOTTLE_GREEN, snow),
  'items/badge-poppy': item(POPPY_BADGE, gold, red, coal),
  'items/letter-lavender': item(LAVENDER_LETTER, LAVENDER, red, moss),
  'items/mailbag': item(MAILBAG, sand, slate, red),
  'items/winding-key': item(WINDING_KEY, gold),
  'items/ticket': item(TICKET, cream, red),
  'items/parcel': item(PARCEL, wood, cream, slate),
  'items/shell': item(SHELL, pink),
  'items/apple': item(APPLE, gold, moss, wood),
  'items/sock': item(SOCK, red, snow, gold),
  'items/weathercock': item(WEATHERCOCK, COPPER, red, stone),
  'items/rod': item(ROD, wood, red, stone),
  'items/waders': item(WADERS, moss, gold, wood),
  'items/secateurs': item(SECATEURS, stone, red, gold),
  'items/peg': item(PEG, wood, stone),
};
