import { describe, expect, it } from 'vitest';
import type { Language } from '../../../src/model/content/Text';
import type { Beat } from '../../../src/model/events';
import type { DuelScene } from '../../../src/model/scenes';
import { describeDuelBeat } from '../../../src/renderer/text/duel';
import { Narrator } from '../../../src/renderer/text/Narrator';
import { recapOf } from '../../../src/renderer/text/recap';
import { describeFighters } from '../../../src/renderer/text/spoken';
import { explainBeat } from '../../../src/renderer/text/sums';
import { describeItem, describeMove } from '../../../src/renderer/text/uses';
import { createCreature } from '../../../src/model/creature/createCreature';
import { Duel } from '../../../src/model/duel/Duel';
import { seededRandom } from '../../../src/model/Random';
import { game } from '../../model/pack/sections/game';

const plain = (text = '') => text.replace(/\s/g, ' ');
const IDLE = 'immune to = Ghost';

/** Ann has the trait `Own`, and Bob `Other`. At level 50 each has 110 HP and 55 in each stat. */
function turnOf(
  { own = IDLE, other = IDLE, move = 'damage = 10', foes = 'Bob 50', ...more },
  encounter = {},
) {
  const content = game({
    'species.txt': `[Ann]\ntypes = Normal\nmoves = Act\nability = Own\n[Bob]\ntypes = Normal\nmoves = Peck\nability = Other\ncatch rate = 50 %\n[Cy]\ntypes = Normal\nmoves = Peck`,
    'moves.txt': `[Act]\n${move}\n[Peck]\ndamage = 1`,
    'traits.txt': `[Own]\n${own}\n[Other]\nabout = It is odd.\n${other}\n[Glee]\nlook = boon\nspeed factor = 2`,
    'items.txt': '[Net]\nuse = ball\nvalue = 40\n[Charm]\nuse = hold\ntrait = Other',
    'teams.txt': `[A]\nteam = Ann 50\n[B]\nteam = ${foes}`,
    ...more,
  });
  const [player, foe] = content.teams.map(({ team }) => ({
    team: team.map((spec) => createCreature(spec, content)),
    bag: [],
  }));
  const beats: Beat<DuelScene>[] = [];
  const duel: Duel = new Duel(
    {
      content,
      random: seededRandom(1),
      emit: (event) => beats.push({ event, scene: duel.scene() } as Beat<DuelScene>),
    },
    {
      against: 'wild',
      setting: 'meadow',
      heroName: 'Alice',
      level: 'greedy',
      prize: 0,
      givesExperience: false,
      player,
      foe,
      ...encounter,
    },
  );
  duel.enter();
  const opening = beats.splice(0);
  duel.nextState({ type: 'attack', move: 0 });
  const voice = (language: Language = 'en') => ({ language, content, keyFor: String });
  return {
    content,
    voice,
    scene: duel.scene(),
    told: (language?: Language) =>
      [...opening, ...beats].flatMap((beat) => describeDuelBeat(beat, voice(language)) ?? []).map(plain),
    narrated: (narrator = new Narrator()) => beats.flatMap((beat) => narrator.tell(beat, voice())).map(plain),
    recap: (side: 'player' | 'foe') => plain(recapOf(beats, side, voice())[0]),
    sum: () =>
      explainBeat(
        beats.find(({ event }) => event.type === 'damaged')!,
        voice(),
      ).map(plain),
  };
}

describe('a trait is named', () => {
  it.each([
    [{ own: 'damage factor = 2' }, 'Own: a harder hit! Wild Bob loses 20 HP.'],
    [{ other: 'damage taken factor = 0.5' }, 'Other: a softer hit. Wild Bob loses 5 HP.'],
    [{ other: 'on = being hit\nfoe loses = 3' }, 'Other (Bob): Ann loses 3 HP.'],
    [{ other: 'priority = 1' }, 'Other: Wild Bob goes first!'],
    [
      { other: 'immune to = Fire', move: 'type = Fire\npower = 9' },
      'Other: Wild Bob is safe from Fire moves.',
    ],
    [{ own: 'block chance = 100 %' }, 'Own: Ann cannot attack!'],
    [{ own: 'on = coming in\nweather = Glee\nturns = 2' }, 'Own: Ann calls up Glee (2 turns).'],
    [{ move: 'weather = Glee\nturns = 1' }, 'The weather changes: no more Glee.'],
    [{ move: 'self status = Glee' }, 'Ann enjoys Glee (3 turns).'],
    [
      { other: 'endures = yes\nused up = yes', move: 'damage = 200', foes: 'Cy 50 holding Charm' },
      'Charm: Wild Cy has used it up.',
    ],
  ])('with %j', (pack, sentence) => {
    expect(turnOf(pack).told()).toContain(sentence);
  });
});

it('logs each hit of a move, but tells and recalls them as one', () => {
  const turn = turnOf({ move: 'damage = 10\nhits = 3\nrecoil = 10 %' });
  expect(turn.told().filter((line) => line === 'Wild Bob loses 10 HP.')).toHaveLength(3);
  expect(turn.narrated().slice(1, 5)).toEqual([
    'Ann uses Act!',
    '3 hits!',
    'Wild Bob loses 30 HP.',
    'Ann loses 3 HP to recoil.',
  ]);
  expect(turn.recap('player')).toBe('Ann (recoil -3): Act, -30 HP, 3 hits');
});

it('does not credit a move with what a trait did in its half', () => {
  expect(turnOf({ other: 'on = being hit\nstatus = Sleep' }).recap('player')).toBe('Ann: Act, -10 HP');
});

it('recalls a knockout by a move, though a trait then hurts the newcomer', () => {
  const pack = { other: 'on = coming in\nloses = 4', move: 'damage = 200', foes: 'Cy 50, Bob 50' };
  expect(turnOf(pack, { against: 'trainer' }).recap('player')).toBe('Ann: Act, -200 HP, knocks out Cy');
});

it('explains a special hit with every trait in it', () => {
  const turn = turnOf({
    own: 'special attack factor = 2\ndamage factor = 3',
    other: 'endures = yes',
    move: 'power = 133\nspecial = yes',
  });
  expect(turn.sum()).toEqual([
    'power × special attack / (special defence × 2.4 + 1)',
    'Counting special attack × 2 (Own)',
    '133 × 110 / (55 × 2.4 + 1) = 110',
    '110 × 3 (Own) = 330',
    'Cut to leave 1 HP (Other): 109 HP',
  ]);
});

it('names the two people of a versus, and neither “you” nor a foe', () => {
  const turn = turnOf({ move: 'damage = 200\npriority = 1' }, { against: 'versus', rivalName: 'Émile' });
  expect(turn.told()).toEqual([
    'Alice faces Émile!',
    'Émile sends out Bob!',
    'Alice sends out Ann!',
    'Turn 1',
    'Alice’s Ann uses Act!',
    'Émile’s Bob loses 200 HP.',
    'Émile’s Bob faints!',
    'Alice wins the duel!',
  ]);
  expect(turn.told('fr')).toContain('Ann d’Alice utilise Act !');
  expect(describeFighters(turn.scene, turn.voice())).toMatch(/^Alice: Ann.*Émile: Bob.*Ability: Other/);
});

it('describes all that a move does', () => {
  const move =
    'about = Fine.\npower = 9\nspecial = yes\nhits = 2-5\ndrain = 50 %\nrecoil = 10 %\npriority = -1';
  const { content, voice } = turnOf({
    move: `${move}\nfoe speed = -5\nstat chance = 30 %\nself status = Glee\nweather = Glee\nturns = 2`,
  });
  expect(plain(describeMove(content.moves.get('act')!, voice()))).toBe(
    'Special power 9. 2 to 5 hits. Recoil: 10% of the damage. Regains 50% of the damage. Foe’s speed -5 (30%). ' +
      'Glee for itself: 2 turns. Weather: Glee (2 turns). Priority -1. Fine.',
  );
});

it('gives a ball’s chance against the species that is there', () => {
  const { content, voice, scene } = turnOf({});
  const net = content.items.get('net')!;
  expect(describeItem(net, { ...voice(), scene })).toBe('Catches 20% of the time at full HP.');
  expect(describeItem(net, voice())).toBe('Catches most creatures 40% of the time at full HP.');
});
