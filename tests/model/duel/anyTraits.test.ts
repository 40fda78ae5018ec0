import fc from 'fast-check';
import { expect, it } from 'vitest';
import { playDuel } from '../../../src/model/analysis/playDuel';
import { evenEncounter, partyOf } from '../../../src/model/analysis/evenEncounter';
import { copyFight } from '../../../src/model/duel/lookAhead/imagine';
import { forecastsOf } from '../../../src/model/duel/outlook';
import { traitsOf } from '../../../src/model/duel/traits';
import { loadContent } from '../../../src/model/pack/loadContent';
import { pick, seededRandom } from '../../../src/model/Random';
import { endsTheSame, readReplay, record } from '../../../src/model/save/replay';
import { Sitting } from '../../../src/model/save/Sitting';
import { beatsOf, reopened } from '../../support/sittings';
import { BASE, folder } from '../pack/classic/mod';

// Packs are drawn as text, so that the readers are under test too.
const NAMES = ['A', 'B', 'C', 'D'];
const name = fc.constantFrom(...NAMES);
const oneOf = (list: string) => fc.constantFrom(...list.split('|'));
const line = (key: string, value: fc.Arbitrary<unknown>) => value.map((one) => `${key} = ${one}`);
const lines = (...parts: fc.Arbitrary<string>[]) => fc.tuple(...parts).map((all) => all.join('\n'));
const maybe = (part: fc.Arbitrary<string>) => fc.oneof(fc.constant(''), part);
const some = (parts: fc.Arbitrary<string>[], least = 1) =>
  fc.subarray(parts, { minLength: least, maxLength: 3 }).chain((chosen) => lines(...chosen));
const table = (prefix: string, body: fc.Arbitrary<string>) =>
  lines(...NAMES.map((title) => body.map((text) => `[${prefix}${title}]\n${text}`)));

const share = oneOf('1|7|10 %|50 %|100 %');
const trait = name.map((one) => `Trait${one}`);
const type = oneOf('Fire|Water|Ghost|Normal');
const blow = lines(
  oneOf('power = 40|power = 500\nspecial = yes|damage = 0-9|damage = 1'),
  some(
    [line('hits', oneOf('2-5|10')), line('recoil', oneOf('25 %|100 %')), line('drain', oneOf('50 %|100 %'))],
    0,
  ),
);
const EFFECTS = [
  blow,
  line('status', fc.oneof(trait, oneOf('Sleep|Drain'))),
  line('self status', trait),
  line('weather', trait),
  line('heal', share),
  line('special attack', oneOf('+300 %|-9')),
  line('foe speed', oneOf('-100 %|+5')),
];
const when = line(
  'when',
  oneOf(
    'hp below 50 %|foe hp is full|move is Fire|move is special|weather is any|status is none|not first turn',
  ),
);
const usedUp = maybe(fc.constant('used up = yes'));
const reaction = lines(
  line('on', oneOf('coming in|turn|hitting|being hit|immunity|status|knockout|fainting|leaving')),
  maybe(when),
  some([...EFFECTS, line('loses', share), line('foe loses', share), oneOf('cure = yes')]),
  maybe(line('type', type)),
  maybe(oneOf('chance = 50 %')),
  usedUp,
);
const standing = lines(
  fc.oneof(when, fc.constant('when = hp above 0')),
  some([
    ...['damage', 'damage taken', 'defence', 'speed'].map((of) => line(`${of} factor`, oneOf('0|0.5|10'))),
    line('immune to', fc.oneof(type, trait, oneOf('recoil|stat drops'))),
    oneOf('endures = yes|priority = 1|block chance = 100 %|ends when hit = yes'),
  ]),
  usedUp,
);
const member = fc.tuple(
  name,
  fc.integer({ min: 1, max: 30 }),
  maybe(name.map((one) => ` holding Item${one}`)),
);
const team = fc
  .array(member, { minLength: 1, maxLength: 3 })
  .map((all) => all.map(([kind, level, held]) => `Kind${kind} ${level}${held}`));
const moves = fc.uniqueArray(name, { minLength: 1 }).map((all) => all.map((one) => `Move${one}`).join());

const packs = (skills: string) =>
  fc.record({
    'traits.txt': table(
      'Trait',
      fc
        .array(fc.oneof(reaction, reaction, standing, standing, oneOf('on = being hit\ndamage = 1')), {
          minLength: 1,
          maxLength: 3,
        })
        .map((rules) => rules.join('\n\n')),
    ),
    'moves.txt': table(
      'Move',
      lines(fc.oneof(blow, some(EFFECTS)), line('type', type), line('priority', oneOf('0|0|1|-1'))),
    ),
    'items.txt': table('Item', lines(fc.constant('use = hold'), line('trait', trait))),
    'species.txt': table('Kind', lines(line('types', type), line('ability', trait), line('moves', moves))),
    'pack.txt': lines(
      fc.constant('[pack]\nbase = base\n[rules]\ncritical chance = 10 %'),
      line('speed order', oneOf('yes|no')),
      fc.constant('[start]\nat = here X\ngive = Potion\ngive = Waking feather'),
      team.map((all) => all.map((one) => `give = ${one}`).join('\n')),
    ),
    'maps/here.txt': lines(
      maybe(trait.map((one) => `[map]\nweather = ${one}`)),
      fc.constant('[grid]\nX.T\n[spot X]\n[trainer T]\nname = T\nfacing = left\nsight = 1\nitems = Potion'),
      line('skill', oneOf(skills)),
      line('team', team),
    ),
  });

/** Walks up to the trainer, and gives the game with its luck and the beats so far. */
function duelOf(files: Record<string, string>, seed: number) {
  const folders = [folder('game', files), BASE];
  const { content, problems } = loadContent(folders);
  expect(problems.filter(({ severity }) => severity === 'error')).toEqual([]);
  const sitting = new Sitting(content, { seed }, 'test');
  const random = seededRandom(seed);
  const opening = beatsOf(sitting, { type: 'walk', direction: 'right' });
  const choose = () =>
    pick(
      random,
      sitting.model.offers().filter(({ blocked }) => !blocked),
    ).action;
  return { folders, sitting, opening, choose, isOn: () => sitting.model.prompt().kind === 'duel' };
}

it('ends every duel, with health within its bounds and no fallen creature out when a choice is asked', () => {
  const seen = new Set<string>();
  const property = fc.property(packs('random|greedy|clever'), fc.nat(), (files, seed) => {
    const { sitting, opening, choose, isOn } = duelOf(files, seed);
    const beats = [...opening];
    for (let actions = 0; isOn() && actions < 400; actions++) {
      const { foe } = sitting.model.scene();
      expect(foe.creature.hp).toBeGreaterThan(0);
      beats.push(...beatsOf(sitting, choose()));
    }
    expect(isOn()).toBe(false);
    const figures = beats.flatMap(({ event, scene }) => {
      seen.add(event.type);
      const sides = scene.kind === 'duel' ? [scene.player, scene.foe] : [];
      return sides.flatMap(({ creature: { hp, maxHp }, stats }) => [
        hp,
        maxHp - hp,
        event.amount ?? 0,
        ...Object.values(stats),
      ]);
    });
    expect(figures.filter((figure) => !Number.isSafeInteger(figure) || figure < 0)).toEqual([]);
  });
  fc.assert(property, { seed: 14, numRuns: 150 });
  const rare = ['chainStopped', 'guarded', 'usedUp', 'reordered', 'weatherEnded', 'hitsCounted', 'blocked'];
  expect(rare.filter((type) => !seen.has(type))).toEqual([]);
});

it.each([
  ['random|greedy|clever', 25, 12],
  ['expert', 3, 3],
])('resumes a duel saved at any turn as its twin, and replays it, against %s', (skills, numRuns, turns) => {
  const property = fc.property(packs(skills), fc.nat(), (files, seed) => {
    const { folders, sitting, choose, isOn } = duelOf(files, seed);
    for (let turn = 0; isOn() && turn < turns; turn++) {
      const twin = reopened(sitting);
      const action = choose();
      expect(twin.adjustments).toEqual([]);
      expect(beatsOf(twin, action)).toEqual(beatsOf(sitting, action));
    }
    const { replay } = readReplay(JSON.stringify(record(folders, sitting)));
    expect(endsTheSame(replay, sitting.model.content)).toBe(true);
  });
  fc.assert(property, { seed: 41, numRuns });
});

it('gives by its short cuts what the long way gives: allowed actions, traits and forecasts', () => {
  const property = fc.property(
    packs('random'),
    fc.constantFrom('wild', 'versus'),
    fc.nat(),
    (files, against, seed) => {
      const { content } = loadContent([folder('game', files), BASE]);
      const { team } = content.maps.get('here').things.find(({ challenge }) => challenge).challenge.trainer;
      const bag = ['potion', 'bitter herb', 'wicker ball', 'waking feather'].map((id) => ({
        item: content.items.get(id),
        count: 1,
      }));
      const player = (duel, random) => {
        expect(duel.allowed()).toEqual(duel.actions().filter((action) => !duel.refusal(action)));
        const fresh = copyFight(duel.fight, duel.fight.context);
        const [kept, anew] = [duel.fight, fresh].map(({ player, foe }) =>
          [player, foe].map(({ own, other }) => [
            traitsOf(own.active),
            forecastsOf(own.active, other.active),
          ]),
        );
        expect(kept).toEqual(anew);
        return pick(random, duel.allowed());
      };
      const encounter = evenEncounter(partyOf({ team, bag }, content), partyOf({ team, bag: [] }, content));
      playDuel({ ...encounter, against }, { content, random: seededRandom(seed), player });
    },
  );
  fc.assert(property, { seed: 7, numRuns: 30 });
});
