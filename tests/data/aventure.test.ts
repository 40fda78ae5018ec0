import { existsSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { autoplay } from '../../src/model/analysis/autoplay';
import { balanceFrom, balanceSchedule } from '../../src/model/analysis/balance';
import { foresee } from '../../src/model/analysis/bot/foresee';
import { finishabilityOf } from '../../src/model/analysis/finishability';
import { oneMovePlayer } from '../../src/model/analysis/oneMovePlayer';
import { playDuel } from '../../src/model/analysis/playDuel';
import { playSchedule } from '../../src/model/analysis/Schedule';
import { groundAt, isInside, propAt } from '../../src/model/content/GameMap';
import { allScripts, stepsOf } from '../../src/model/content/scripts';
import { copyOf } from '../../src/model/creature/Creature';
import { ModelState } from '../../src/model/ModelState';
import { newProgress } from '../../src/model/Progress';
import { seededRandom } from '../../src/model/Random';
import { trainerEncounter } from '../../src/model/story/deeds';
import { holds } from '../../src/model/story/facts';
import { shippedPack } from '../support/packs';
import { WHOLE_GAME_LIMIT, withQuickTrainers } from '../support/quickTrainers';
import { FIRST_ADVENTURE } from '../support/releasedPacks';
import { LEADERS, meetLeaders } from './meetLeaders';

vi.setConfig({ testTimeout: WHOLE_GAME_LIMIT });

const { content, problems, folders } = await shippedPack('aventure');
const quick = withQuickTrainers(content);
const species = [...content.species.values()];
const maps = [...content.maps.values()];
const things = maps.flatMap((map) => map.things);
const steps = allScripts(content).flatMap(stepsOf);

describe('the content', () => {
  it('has 62 species that cover the 18 types, each with a catalogue entry', () => {
    expect(species.filter(({ about }) => about)).toHaveLength(62);
    expect(new Set(species.flatMap(({ types }) => types)).size).toBe(18);
  });

  it('lets every species be caught, or grown from one that is', () => {
    const entries = maps.flatMap(({ wilds }) => wilds).flatMap(({ entries }) => entries);
    const legends = steps.filter(({ type }) => type === 'wildDuel');
    const found = new Set([...entries, ...legends].map(({ creature }) => creature.species));
    for (const id of found) found.add(content.species.get(id).evolution?.into ?? id);
    expect(species.filter(({ id }) => !found.has(id))).toEqual([]);
  });

  it('calls each building by the name of the place inside', () => {
    const names = maps.flatMap((map) =>
      map.things.flatMap((door) => {
        if (door.kind !== 'door') return [];
        const building = map.things.find(
          ({ kind, x, y, width, height }) =>
            kind === 'object' && door.x >= x && door.x < x + width && door.y >= y && door.y < y + height,
        );
        return building ? [[building.name, content.maps.get(door.to.map).name]] : [];
      }),
    );
    expect(names.length).toBeGreaterThanOrEqual(18);
    for (const [outside, inside] of names) expect(outside).toEqual(inside);
  });

  it('has 120 moves that are learnt, 60 items, 80 trainers and 60 maps, at least', () => {
    const learnt = new Set(species.flatMap(({ learns }) => learns.map(({ move }) => move)));
    expect(learnt.size).toBeGreaterThanOrEqual(120);
    expect(content.items.size).toBeGreaterThanOrEqual(60);
    expect(things.filter(({ challenge }) => challenge).length).toBeGreaterThanOrEqual(80);
    expect(maps.length).toBeGreaterThanOrEqual(60);
  });

  it('has someone walk in a scene on 12 maps of the first release, at least', () => {
    const staged = new Set(steps.flatMap((step) => (step.type === 'walk' ? [step.map] : [])));
    const first = readdirSync(join(FIRST_ADVENTURE, 'maps')).map((file) => basename(file, '.txt'));
    expect(first.filter((map) => staged.has(map)).length).toBeGreaterThanOrEqual(12);
  });

  it('gives each town of the Far Shore a setting and a tune that no other has', () => {
    const towns = ['drizzlewick', 'jumble', 'fullsteam', 'nodding'].map((id) => content.maps.get(id));
    expect(new Set(towns.map(({ ownSetting }) => ownSetting)).size).toBe(4);
    expect(new Set([...towns.map(({ music }) => music), 'town', 'shore']).size).toBe(6);
  });

  it.each([...folders[0].files])('says everything in both languages, in %s', (_, bytes) => {
    const text = new TextDecoder().decode(bytes);
    const keysIn = (language: string) => text.match(new RegExp(`\\w+(?=\\.${language} =)`, 'g'));
    expect(keysIn('en')).toEqual(keysIn('fr'));
    expect(text).not.toMatch(/^ *(say|narrate|ask|choice|journal|credit|about) =/m);
  });

  it('lends creatures whose names and moves are in both languages', () => {
    const names = content.roster.flatMap(({ name, moves }) => [name, ...moves.map((move) => move.name)]);
    expect(names).toContainEqual({ fr: 'Macarin', en: 'Puffinaut' });
    const known = new Set([...species, ...content.moves.values()].map(({ name }) => name));
    expect(names.filter((name) => !known.has(name))).toEqual([]);
  });

  it('hides no road behind the crown of a tree, which covers two rows', () => {
    const hidden = maps.flatMap((map) =>
      [...map.grounds.keys()]
        .map((rank) => ({ x: rank % map.width, y: Math.floor(rank / map.width) }))
        .filter((cell) => groundAt(map, cell).look === 'path')
        .filter(({ x, y }) =>
          [y + 1, y + 2].some(
            (below) => isInside(map, { x, y: below }) && propAt(map, { x, y: below })?.look === 'tree',
          ),
        )
        .map(({ x, y }) => `${map.id} ${x} ${y}`),
    );
    expect(hidden).toEqual([]);
  });

  it('gives each species an ability, and lets each item that is held, evolves, teaches or repels be bought or found', () => {
    expect(species.filter(({ ability }) => !ability)).toEqual([]);
    const offered = new Set([
      ...things.flatMap(({ stack }) => stack?.item.id ?? []),
      ...steps.flatMap((step) => (step.type === 'shop' ? step.stock.map(({ id }) => id) : [])),
      ...steps.flatMap((step) => (step.type === 'give' && step.goods.stack?.item.id) || []),
    ]);
    const wanted = [...content.items.values()].filter(({ use }) => /hold|evolve|teach|repel/.test(use.type));
    expect(wanted.filter(({ id }) => !offered.has(id))).toEqual([]);
    const held = wanted.filter(({ use }) => use.type === 'hold');
    expect(new Set(held.map(({ picture }) => picture)).size).toBe(held.length);
  });

  it('has six teams of six at one level, who hold items and know only what they could have learnt', () => {
    expect(content.teams.length).toBeGreaterThanOrEqual(6);
    expect(content.teams.filter(({ team }) => team.length !== 6)).toEqual([]);
    for (const { species: id, level, held, moves } of content.teams.flatMap(({ team }) => team)) {
      const learnt = content.species.get(id).learns.filter((one) => one.level <= level);
      expect([level, held], id).toEqual([35, expect.anything()]);
      expect(
        learnt.map(({ move }) => move),
        id,
      ).toEqual(expect.arrayContaining(moves));
    }
  });

  it('names only pictures that exist', () => {
    const isCreature = (look: string) => content.species.has(look);
    const pictures = [
      ...species.flatMap(({ id }) =>
        ['front', 'back', 'icon', 'follower'].map((pose) => `creatures/${id}-${pose}`),
      ),
      ...[...content.items.values()].map(({ picture }) => `items/${picture}`),
      ...things.flatMap(({ kind, look }) => {
        if (kind === 'person') return [`people/${look}`, `portraits/${look}`];
        return look && !isCreature(look) ? [`objects/${look}`] : [];
      }),
    ];
    expect(pictures.filter((name) => !existsSync(`assets/sprites/${name}.png`))).toEqual([]);
  });

  it('gives check nothing to report', () => {
    expect(problems).toEqual([]);
    expect(finishabilityOf(quick, folders, 1)).toMatchObject({
      finishable: 'yes',
      deadEnds: 'none',
      problems: [],
    });
  });
});

it('keeps a player who loses to the rival inside the post office, with the duel still to come', () => {
  const progress = newProgress(content, 1);
  const model = new ModelState(content, progress);
  model.start();
  progress.hero = { map: 'post-office', x: 9, y: 4, facing: 'up' };
  model.nextState({ type: 'interact' });
  model.nextState({ type: 'answer', choice: 0 });
  const walkOut = () => [1, 2, 3].forEach(() => model.nextState({ type: 'walk', direction: 'down' }));
  progress.team[0].hp = 1;
  progress.team[0].speed = 1;
  walkOut();
  while (!model.isAtRest) model.nextState({ type: 'attack', move: 0 });
  expect(progress.beaten.size).toBe(0);
  expect(progress.hero).toMatchObject({ map: 'post-office', x: 9, y: 4 });
  walkOut();
  expect(model.scene()).toMatchObject({ trainer: { name: 'Zéphyrin' } });
});

it('has no line that can take the journal back to an earlier one', () => {
  const story = [
    ...['Go to the post office', 'Leave the village', 'Have your team healed', 'Cross the meadows'],
    ...[
      'Beat Eglantine',
      'Cross the bridge',
      'Find Captain Maelle',
      'Find out why the',
      'Find the spectacles',
    ],
    ...['Beat Captain Maelle', 'Take the cliff road', 'Beat Bertha', 'Climb the pass', 'Beat the champion'],
    ...['Go up to the Spring', 'Go and see the other', 'Take the ferry', 'Land on the Far', 'Ask after the'],
    ...['Get the forecast', 'Beat Gale', 'Cross the orchards', 'See Auctioneer', 'Search the cider'],
    ...['Beat Auctioneer', 'Leave Great Jumble', 'Get the tickets', 'Beat Stationmaster', 'Catch the Grey'],
    ...[
      'Leave the tunnel',
      'Find out why Little',
      'Beat Apothecary',
      'Take the letter to',
      'Go into the Great',
    ],
    ...['Climb through', 'Zéphyrin is holding', 'Wind the Great', "It's Thursday"],
  ];
  const rankOf = (line) => story.findIndex((start) => line.en.startsWith(start));
  const linesOf = (script, facts) =>
    script.flatMap((step) => {
      if (step.type === 'if')
        return linesOf(holds(step.condition, facts) ? step.then : step.otherwise, facts);
      if (step.type === 'ask') return step.choices.flatMap((choice) => linesOf(choice.script, facts));
      return step.type === 'journal' ? [step.text] : [];
    });
  const scriptOf = ({ when, needs, locked, challenge, script = [] }, facts) => {
    if (!holds(when, facts)) return [];
    if (needs) return holds(needs, facts) ? [] : locked;
    return challenge && !facts.beaten.has(challenge.trainer.id) ? challenge.script : script;
  };
  const scriptsIn = (facts) => [
    ...maps.map(({ arrival }) => arrival),
    ...things.map((thing) => scriptOf(thing, facts)),
  ];
  const backwards = new Set<string>();
  const lookBack = (facts, journal) => {
    for (const line of linesOf(scriptsIn(facts).flat(), facts))
      if (rankOf(line) < rankOf(journal)) backwards.add(`${line.en} after ${journal.en}`);
  };
  const progress = newProgress(quick, 1);
  const model = new ModelState(quick, progress);
  const keeper = things.find(({ id }) => id === 'lighthouse/K').script;
  model.start();
  let checked;
  for (const action of autoplay(quick, 1).actions) {
    model.nextState(action);
    if (!model.isAtRest || progress.journal === checked) continue;
    checked = progress.journal;
    lookBack(progress, checked);
    // The bot may bring the spectacles before it is asked for them.
    const emptyHanded = { ...progress, bag: [] };
    if (checked.en.startsWith('Find Captain Maelle'))
      lookBack(foresee(keeper, emptyHanded, true)[0].facts, linesOf(keeper, emptyHanded)[0]);
  }
  expect(rankOf(checked)).toBeGreaterThanOrEqual(story.indexOf('Wind the Great'));
  expect([...backwards]).toEqual([]);
});

/** The bot draws its first companion, within its first few steps. */
function seedThatChooses(starter: string) {
  const opening = { actions: 150, cellsSearched: 100_000 };
  const seeds = Array.from({ length: 30 }, (_, rank) => rank + 1);
  return seeds.find((seed) => autoplay(content, seed, undefined, opening).model.progress.caught.has(starter));
}

const STARTERS = ['brasillon', 'radinou', 'ploufin'];
const GATES = new Map([
  ['meadow', 'late letter'],
  ['river', 'leaf badge'],
  ['cliff', 'tide badge'],
  ['pass', 'granite badge'],
  ['saltings', 'lavender letter'],
  ['orchard', 'rain badge'],
  ['ochres', 'gavel badge'],
  ['tunnel', 'whistle badge'],
  ['clock-square', 'poppy badge'],
]);

/** A whole game is slow, since the leaders look ahead: each is played once. */
const games = new Map();
function gameWith(starter: string) {
  if (games.has(starter)) return games.get(starter);
  const seed = seedThatChooses(starter);
  const firstBags = new Map<string, string[]>();
  let meetings;
  const run = autoplay(content, seed, (game) => {
    meetings = meetLeaders(game);
    game.addObserver({
      update() {
        const { hero, bag } = game.progress;
        if (!firstBags.has(hero.map))
          firstBags.set(
            hero.map,
            bag.map(({ item }) => item.id),
          );
      },
    });
  });
  return games.set(starter, { ...run, seed, firstBags, meetings }).get(starter);
}

it.each(STARTERS)('is won with %s, region by region and with no training', (starter) => {
  const { model, stuck, trainingDuels, firstBags } = gameWith(starter);
  expect([...model.progress.caught][0]).toBe(starter);
  expect({ stuck, trainingDuels }).toEqual({ stuck: undefined, trainingDuels: 0 });
  for (const [map, key] of GATES) expect(firstBags.get(map), map).toContain(key);
});

/** As in `simulate`, the leaders do not look ahead here. */
function ratesAgainst(meetings) {
  const noArena = { ...content, roster: [] };
  const plan = { kind: 'balance', seed: 1, duelsEach: 20, level: 'clever', meetings } as const;
  const tallies = playSchedule(balanceSchedule(plan, noArena), () => undefined);
  return balanceFrom(plan, noArena, tallies).trainers;
}

it('has leaders who lose to a player who thinks, and beat one who repeats the strongest move', () => {
  const meetings = STARTERS.flatMap((starter) => gameWith(starter).meetings);
  expect(meetings).toHaveLength(STARTERS.length * LEADERS.length);
  // Three teams are too few to judge one leader by: docs/adventure.md has that figure.
  const rates = ratesAgainst(meetings).map(({ winRate }) => winRate);
  const mean = rates.reduce((total, rate) => total + rate) / rates.length;
  expect([mean > 0.7, mean < 0.95], rates.join()).toEqual([true, true]);
  // Here they play as they do in the game.
  const how = { content, random: seededRandom(1), player: oneMovePlayer(content) };
  const oneMoveWins = meetings.filter(({ trainer, team }) => {
    const home = { setting: 'gym', heroName: '', player: { team: team.map(copyOf), bag: [] } } as const;
    return (
      playDuel(trainerEncounter(trainer, { ...home, givesExperience: false }, content), how).outcome === 'won'
    );
  });
  expect(oneMoveWins.length / meetings.length).toBeLessThan(1 / 3);
});

it('is won when shuffled, with another creature in the meadow', () => {
  const { model, stuck } = autoplay(quick, 1, undefined, undefined, { shuffle: '1234' });
  expect(stuck).toBeUndefined();
  expect(model.content.maps.get('meadow').wilds).not.toEqual(content.maps.get('meadow').wilds);
});
