import { USUAL_PACKS } from '../../../src/model/pack/shippedPacks';
import type { GameMap } from '../../../src/model/content/GameMap';
import { isGym } from '../../../src/model/content/terrain';
import { mean, median, percentile, spell, type Figure } from '../figures';
import { readPack, repeat, writePack } from '../madePacks';
import { FRAME_MS, withGame } from './probedGame';
import { scriptTimes } from './scriptTimes';
import { tourOf, walkTimes } from './walking';

const STEPS = 60;
const TOWN_STEPS = 200;
const ROUNDS = 3;
const DUEL_FRAMES = 3000;
const FRAMES_BETWEEN_KEYS = 8;

const FIELD = [
  'tttttttt..::..tttttttttttttttt',
  'ttt..*....::....f...ttt..ttttt',
  't..HHHHH..::..*....www.....ttt',
  't..HHHHH..::..A...wwwww..b..tt',
  't..HHHHH..::.......www......tt',
  't..HHHHH..::..----......*....t',
  '.....*....::.!......t.........',
  '::::::::::::::::::::::::::::::',
  '::::::::::::::::::::::::::::::',
  '...b......::....*.......o.....',
  't.....t...::...~~~~~.......*.t',
  't..www....::..~~~~~~~..f.....t',
  't.wwwww...::..~~~~~~~........t',
  't.wwwww...::...~~~~~....B....t',
  't..www..*.::.................t',
  'tt........::...*....t.......tt',
  'tt..f.....::............*..ttt',
  'ttt....t..::..b....t......tttt',
  'ttttt.....::.....ttttt..tttttt',
  'tttttttt..::..tttttttttttttttt',
];
const ROAD_ROW = 7;

/** The field repeated, houses and people included. A house that the edge would cut is left out. */
export function fieldPack(width: number, height: number) {
  const across = (row: string) => row.repeat(Math.ceil(width / row.length)).slice(0, width);
  const grid = repeat(height, (y) => across(FIELD[y % FIELD.length]));
  return writePack(`field-${width}`, {
    'pack.txt': '[pack]\nbase = exemple',
    'maps/field.txt': `[grid]\n${grid}\n
[object H]\nlook = house-red
[person A]\nlook = girl\nmovement = turn\nsay = Hello!
[person B]\nlook = farmer\nmovement = wander\nsay = Hello!`,
  });
}

export async function mapSize(): Promise<Figure[]> {
  const [small, large] = [fieldPack(30, 20), fieldPack(1000, 1000)];
  const { content } = await readPack(small);
  const tour = tourOf(content.maps.get('field')!, STEPS);
  const middle = { x: 16 * FIELD[0].length, y: 25 * FIELD.length };
  const walks = [
    { pack: small, walk: tour },
    { pack: large, walk: { ...tour, from: { x: middle.x + tour.from.x, y: middle.y + tour.from.y } } },
    {
      pack: large,
      walk: { ...tour, from: { ...middle, y: middle.y + ROAD_ROW }, route: Array(STEPS).fill('right') },
    },
  ].map((entry) => ({ ...entry, means: [] as number[] }));
  for (let round = 0; round < ROUNDS; round++)
    for (const { pack, walk, means } of walks) means.push(mean(await walkTimes(pack, content, walk)));
  const [onSmall, sameWalk, straightOn] = walks.map(({ means }) => median(means));
  const beside = (what: string, time: number): Figure => ({
    what: `Script time a frame on 1,000 × 1,000 against 30 × 20, ${what}`,
    value: time / onSmall,
    unit: '×',
    atMost: 1.2,
    detail: `${spell(time)} ms against ${spell(onSmall)} ms`,
  });
  return [beside('on the same walk', sameWalk), beside('straight on over new ground', straightOn)];
}

/** Six a side, with moves of every type and every kind of effect. */
const GREAT_DUEL = {
  'pack.txt': `[pack]\nbase = exemple\n[start]\nat = ring X\nask name = no
give = Braisel 30 (Bonfire, Tail lash, Cinder, Warm-up), Ploufin 30 (Breaker, Snowball, Mud pie, Nap)
give = Radinou 30 (Bramble, Creeping root, Toadstool, Glitter), Voltigrue 30, Cairnou 30, Chapardon 30
duel = ring B`,
  'maps/ring.txt': `[map]\nsetting = forest\n[grid]\nX.B\n[spot X]\n[trainer B]\nname = Rival\nlook = champion
skill = clever\nitems = Potion x2
team = Ampoulot 30 (Short circuit, Daydream, Lullaby), Tricotine 30 (Needle, Toadstool, Boo)
team = Cairnou 30 (Pebble, Clang, Hoof kick), Chapardon 30 (Sly trick, Hullabaloo, Glitter)
team = Voltigrue 30 (Draught, Crackle), Dormousse 30 (Bramble, Headlong rush)`,
};

/** Keys go in only while a menu shows, so that no animation is skipped. Each turn takes another move. */
function duelTimes() {
  return withGame(writePack('great-duel', GREAT_DUEL), (game) =>
    scriptTimes(game, () =>
      game.page.evaluate(
        async ([frames, milliseconds, pause]) => {
          const keys: string[] = [];
          let turns = 0;
          for (let frame = 0; frame < frames; frame++) {
            const entry = frame % pause === 0 ? document.querySelector('[aria-current]') : null;
            if (!entry && !turns && frame % pause === 0) keys.push('Enter');
            if (entry && keys.length === 0) {
              const isTurn = entry.textContent.startsWith('Attacks');
              keys.push('Enter', ...(isTurn ? [++turns % 2 ? 'ArrowRight' : 'ArrowDown', 'Enter'] : []));
            }
            const key = frame % pause === 0 ? keys.shift() : undefined;
            await probe.frame(
              milliseconds,
              key
                ? [
                    ['keydown', key],
                    ['keyup', key],
                  ]
                : [],
            );
          }
          if (turns < 5) throw new Error(`Only ${turns} turns were played.`);
        },
        [DUEL_FRAMES, FRAME_MS, FRAMES_BETWEEN_KEYS],
      ),
    ),
  );
}

function slowFrames(where: string, times: number[]): Figure {
  return {
    what: `Script time a frame, 99th percentile, in ${where}`,
    value: percentile(times, 99),
    unit: ' ms',
    atMost: FRAME_MS / 4,
    detail: `${times.length} frames; median ${spell(median(times))} ms, slowest ${spell(percentile(times, 100))} ms`,
  };
}

function bustleOf({ things, setting }: GameMap) {
  const isOutdoors = !['indoor', 'cave'].includes(setting) && !isGym(setting);
  return isOutdoors ? things.filter(({ kind }) => kind === 'person' || kind === 'object').length : 0;
}

export async function busiest(): Promise<Figure[]> {
  const pack = USUAL_PACKS[0];
  const { content } = await readPack(pack);
  const town = [...content.maps.values()].reduce((best, map) =>
    bustleOf(map) > bustleOf(best) ? map : best,
  );
  const times = await walkTimes(pack, content, tourOf(town, TOWN_STEPS));
  return [
    slowFrames(`the busiest town (${town.id}: ${bustleOf(town)} people and objects)`, times),
    slowFrames('a duel of six a side', await duelTimes()),
  ];
}
