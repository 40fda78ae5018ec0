import { median, percentile, spell, type Figure } from '../figures';
import { repeat, writePack } from '../madePacks';
import { FRAME_MS, withGame } from './probedGame';
import { scriptTimes } from './scriptTimes';

const PEOPLE = 50;
const LAPS = 3;
/** Right, down, left and up again: 20 cells at the usual pace. */
const LAP = { sides: ['right 8', 'down 2', 'left 8', 'up 2'], seconds: 4 };
const FRAMES = (LAPS * LAP.seconds * 1000) / FRAME_MS;
const OPENING_FRAMES = 240;
const ROUNDS = 3;
/** Beside the trigger. */
const START = { map: 'square', x: 14, y: 9, facing: 'right' } as const;

/** The screen shows all of it. Each W is someone, and they walk through grass, flowers and tall grass. */
const SQUARE = `
tttttttttttttttttttttttttttttt
t..*.......b......*........~~t
t.W.W.W.W.W.W.W.W.W........~~t
t....*.......www.....*.......t
t.W.W.W.W.W.W.W.W.........www.
t..........:::.....*......www.
t.W.W.W.W.W.W.W.W............t
t::::::::::::::::::::::::::::t
t....*.......................t
t.....f........T.......*..b..t
t.W.W.W.W.W.W.W.W.W..........t
t.......www.....*............t
t.W.W.W.W.W.W.W.W........*...t
t...*..........www...........t
t.W.W.W.W.W.W.W.W............t
t............*...............t
t............................t
tttttttttttttttttttttttttttttt`;

function squarePack(name: string, isPeopled: boolean, lap: string) {
  const grid = isPeopled ? SQUARE : SQUARE.replaceAll('W', '.');
  return writePack(`crowd-${name}`, {
    'pack.txt': '[pack]\nbase = exemple',
    'maps/square.txt': `[grid]${grid}\n${isPeopled ? '[person W]\nlook = farmer\nsay = Hello!' : ''}
[trigger T]\n${repeat(LAPS, () => lap)}\nsay = The end.`,
  });
}

/** From the step onto the trigger to the end of its scene. */
function sceneTimes(pack: string, wanted: RegExp) {
  return withGame(
    pack,
    async (game) => {
      const play = (frames: number, key?: string) =>
        game.page.evaluate(
          async ([count, milliseconds, code]) => {
            if (code)
              await probe.frame(milliseconds, [
                ['keydown', code],
                ['keyup', code],
              ]);
            for (let frame = 0; frame < count; frame++) await probe.frame(milliseconds);
          },
          [frames, FRAME_MS, key] as const,
        );
      await play(OPENING_FRAMES);
      const times = await scriptTimes(game, () => play(FRAMES, 'ArrowRight'));
      const told = await game.messages();
      if (!wanted.test(told) || told.includes('The end.'))
        throw new Error(`The scene went otherwise: ${told}`);
      return times;
    },
    (progress) => void (progress.hero = START),
  );
}

export async function crowd(): Promise<Figure[]> {
  const [walks, waits] = [LAP.sides.map((side) => `walk = W ${side}`).join('\n'), `wait = ${LAP.seconds}`];
  const scenes = [
    { pack: squarePack('walking', true, walks), wanted: new RegExp(`${PEOPLE} people walk`) },
    { pack: squarePack('standing', true, waits), wanted: /hurry/ },
    { pack: squarePack('nobody', false, waits), wanted: /hurry/ },
  ].map((scene) => ({ ...scene, rounds: [] as number[][] }));
  for (let round = 0; round < ROUNDS; round++)
    for (const { pack, wanted, rounds } of scenes) rounds.push(await sceneTimes(pack, wanted));
  const [walking, standing, nobody] = scenes.map(({ rounds }) => {
    const at = (percent: number) => median(rounds.map((times) => percentile(times, percent)));
    return { usual: at(50), slow: at(99), slowest: at(100) };
  });
  const spelt = ({ usual, slow, slowest }: typeof walking) =>
    `${spell(slow)} ms (median ${spell(usual)}, slowest ${spell(slowest)})`;
  const against = (what: string, baseline: typeof walking): Figure => ({
    what: `Script time a frame, 99th percentile, with ${PEOPLE} people walking, against ${what}`,
    value: walking.slow / baseline.slow,
    unit: '×',
    atMost: 2,
    detail: `${spelt(walking)} against ${spelt(baseline)}`,
  });
  return [against('the same standing still', standing), against('nobody on the map', nobody)];
}
