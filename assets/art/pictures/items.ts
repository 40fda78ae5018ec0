import type { Pictures } from '../../../src/renderer/paint/Canvas';
import { RAMPS } from '../../../src/renderer/paint/palette';
import { item } from '../itemPicture';

const { amber, blue, cream, gold, moss, pink, red, sand, slate, snow, stone, volt, water, wood } = RAMPS;

const BERRY = `
  ......b..ccd.
  ..dd..b.cddc.
  .cddcbbccbb..
  ..bb3ab33....
  ..344333332..
  .34w54333322.
  .34554333322.
  .33443333322.
  .33333333222.
  .23333332221.
  ..223322221..
  ...1222211...`;

const BRAMBLE = `
  ..dd.b.dd..
  .cddcbcddc.
  ..bbcbcbb..
  ..45324532.
  .343234324.
  45122451452
  43214321432
  22452145221
  .143214321.
  ..2145221..
  ...14321...
  ....221....`;

const PHIAL = `
  ...ssr...
  ...rrq...
  ..eeddc..
  ...dcb...
  ...dcb...
  ..decbb..
  .dwdccbb.
  d4w44443b
  d4533332b
  d4333322b
  c3333222b
  .c22221b.
  ..bbbbb..`;

const FLASK = `
  ....sssr....
  ....rrrq....
  ...eeeddc...
  ....dccb....
  ..ddeccbbb..
  .d44444433b.
  d4w433w3332b
  d4w333w3332b
  d433wwwww32b
  d43333w3322b
  c33333w3222b
  .c33322221b.
  ..c222211b..
  ...bbbbbb...`;

/** A wicker ball under an acorn cap. */
const BALL = `
  ......ba.....
  ......b......
  ...cdddccb...
  .cdeddcdcbcb.
  cddcdccbcbbba
  bcbcbcbbbabaa
  .aaaaarsaaaa.
  .32322qr2121.
  .45435443432.
  .43543343321.
  .35443433231.
  ..433433231..
  ...3323221...
  .....221.....`;

const FEATHER = `
  ..........bccd
  ........bccdwc
  ......34ccdwcb
  .....3444dwcb.
  ....34445w3cb.
  ....3445w332..
  ...3445w33....
  ...345w33322..
  ..345w33322...
  ..34w332......
  ..3w33222.....
  ..w222........
  .w............
  w.............`;

const HERB = `
  ......d......
  .....dwd.....
  ....dwrwd....
  .....cwc.....
  .45...c...54.
  .4454.2.4443.
  ..344323432..
  ...2232222...
  455...2...443
  34454.2.44432
  .23443234322.
  ...2232222...
  ......2......
  .....21......`;

const ELIXIR = `
  ....sr....
  ...stsr...
  ...rrqq...
  ....db....
  ...d44b...
  ..d4543b..
  .d4w4332b.
  d4w433w32b
  d4433www2b
  .d3333w2b.
  ..c3322b..
  ...c21b...
  ...srrq...
  ..ssrrqq..`;

const KEY = `
  ..4554........
  .453343.......
  453..332......
  43....32......
  43....32......
  343..432......
  .33444343.....
  ..2222.343....
  ........343...
  .........343..
  ........43243.
  .......432.232
  ........2.432.
  ..........32..`;

const LETTER = `
  44444444444443
  42555555555523
  44255555555243
  44425555552443
  444425dc524443
  44443dccb34443
  44434ccbb43443
  443444ba444343
  43444444444433
  22222222222222`;

const PEARL = `
  ....443443....
  ..4434434432..
  .443433334332.
  443332ddc23332
  43332dwwdc2332
  33232dwddc2232
  .2221cddcb122.
  ..1111ccb111..
  45544444444432
  .434434434332.
  ..3233232322..
  ....222221....`;

const NUGGET = `
  .....4554...w.
  ...4455w43.www
  ..455554433.w.
  .4w55443332...
  .45443333432..
  44433323454322
  43333224433322
  33343223333221
  23332223322211
  .222111222111.`;

const CHARM = `
  ...ccccb...
  ..c.....b..
  ..c.....b..
  ...c...b...
  ....cbb....
  ...45543...
  ..453r332..
  .453stsr32.
  .43rtwsrq2.
  .433ssrq32.
  .3333rq322.
  ..3333221..
  ...22211...
  ....cba....`;

const LEAF_BADGE = `
  ........455554
  .....4554eedd3
  ...445eeeddwc3
  ..45eeddddwcc3
  .45edddcdwccb2
  .4edcddcwccc2.
  45ddcddwbbbb2.
  4eddcdwccccb2.
  4dddcwccccb2..
  43ddwbbbbbb2..
  .3dwccccbb2...
  ..4cccbb22....
  .4322222......
  43............`;

const SEA_BADGE = `
  ......54......
  .....5ee3.....
  .....4ed3.....
  ....5eddc3....
  ...5ewddcc3...
  ..5ewdddccc3..
  .45eddwwwccb3.
  .4eddwccwwcb2.
  .4ddwcccccwb2.
  .4wwccbbcccw2.
  .4dccbbbbcbb2.
  ..3cbbbbbba2..
  ...33bbaa22...
  .....2222.....`;

const STONE_BADGE = `
  ....455554....
  ...5ssssss3...
  ..5ssswsrrr3..
  .5ssswwdrrrr3.
  5ssswwwddrrrq3
  4ssrwewdbrrqq2
  4srddddbbaqqq2
  4rrdddcbbaaqq2
  4rdddccbbbaaq2
  3dddcccbbbaaa2
  .3dcccbbbaaa2.
  ..3cccbbaaa2..
  ...3ccbaaa2...
  ....222222....`;

const POUCH = `
  ...45.44.43..
  ...3454332...
  ....34322....
  ....dddcbcd..
  ...44332b2.c.
  ..454433c22b.
  .45443333222.
  4544433333222
  44433ss333222
  4433stsr33222
  33333rq332221
  .33333332221.
  ..222222111..`;

const STONE = `
  .w...4554.....
  www.455w443...
  .w.455w44433..
  ..4554444333..
  .44544dd33332.
  .4444deec3332.
  4444dewecb3222
  4443ceecbb2222
  34333ccbb22221
  333333bb222211
  .333322222211.
  ..2222211111..`;

const SCROLL = `
  ..45555555543.
  .4555444444323
  .3433333332212
  ..2333333332..
  ..4555555554..
  ..45qqq5qq54..
  ..4555555554..
  ..45qq5qdc54..
  ..45555dccb4..
  ..34444ccba3..
  .45555555ba43.
  32344444444432
  .212222222222.`;

const SPRAY = `
  .ed........ssr
  eedd.ddcb.stsr
  .dc.eddcbbssrq
  ......cb...rq.
  .....decb.....
  ....dwdccb....
  ...dwddccbb...
  ..d4w444443b..
  ..d45335532b..
  ..d43355322b..
  ..d33533222b..
  ..c33332221b..
  ...bbbbbbbb...`;

const GARNET = `
  ..........w..
  ...44554.www.
  ..455w5433w..
  .4554544332..
  45w445443322.
  333444333111.
  .3344433211..
  ..33443211...
  ...343321....
  ....3421.....
  .....32......`;

const COIN = `
  ...4554...
  .45544443.
  .54333343.
  5433w43342
  5434543342
  4434433232
  4433323232
  .43333232.
  .33222222.
  ...2211...`;

export const pictures: Pictures = {
  'items/berry': item(BERRY, red, moss),
  'items/berry-dark': item(BRAMBLE, blue, moss),
  'items/potion': item(PHIAL, pink, snow, wood),
  'items/potion-big': item(FLASK, red, snow, wood),
  'items/feather': item(FEATHER, gold, red),
  'items/herb': item(HERB, moss, snow, gold),
  'items/elixir': item(ELIXIR, volt, snow, gold),
  'items/ball': item(BALL, sand, wood, moss),
  'items/ball-great': item(BALL, sand, slate, gold),
  'items/ball-rare': item(BALL, gold, blue, pink),
  'items/key': item(KEY, gold),
  'items/letter': item(LETTER, cream, red),
  'items/pearl': item(PEARL, pink, snow),
  'items/nugget': item(NUGGET, gold),
  'items/charm': item(CHARM, amber, red, volt),
  'items/pouch': item(POUCH, sand, red, moss),
  'items/stone': item(STONE, slate, volt),
  'items/scroll': item(SCROLL, cream, red, wood),
  'items/spray': item(SPRAY, moss, snow, red),
  'items/garnet': item(GARNET, red),
  'items/badge-leaf': item(LEAF_BADGE, gold, moss),
  'items/badge-sea': item(SEA_BADGE, gold, water),
  'items/badge-stone': item(STONE_BADGE, gold, stone, red),
  'ui/coin': item(COIN, gold),
};
