import { Canvas, grid, type Pictures } from '../../../src/renderer/paint/Canvas';
import { INK, RAMPS, WHITE, type Ramp } from '../../../src/renderer/paint/palette';

const { amber, autumn, blue, cream, gold, moss, pink, red, sand, slate, snow, stone, volt, water, wood } =
  RAMPS;

function lettered(letters: string, ramp: Ramp): Record<string, string> {
  return Object.fromEntries([...letters].map((letter, rank) => [letter, ramp[rank + 1] ?? INK]));
}

/** Digits take the first ramp, `a` to `e` tones 1 to 5 of the second, `p` to `t` those of the third. */
function item(rows: string, first: Ramp, second = first, third = second): () => Canvas {
  const drawn = grid(rows, { ...lettered('abcde', second), ...lettered('pqrst', third), w: WHITE }, first);
  return () =>
    new Canvas(16, 16)
      .stamp(drawn, Math.floor((16 - drawn.width) / 2), Math.floor((16 - drawn.height) / 2))
      .outline(first[0]);
}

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
  'items/garnet': item(GARNET, red),
  'items/badge-leaf': item(LEAF_BADGE, gold, moss),
  'items/badge-sea': item(SEA_BADGE, gold, water),
  'items/badge-stone': item(STONE_BADGE, gold, stone, red),
  'ui/coin': item(COIN, gold),
};
