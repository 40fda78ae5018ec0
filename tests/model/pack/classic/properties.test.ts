import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LANGUAGES } from '../../../../src/model/content/Text';
import { load, PLAYER, ROSTER, type Files } from './mod';

const RUNS = { seed: 2013, numRuns: 100 };
const word = fc.stringMatching(/^[A-ZÉ][a-zéœ'.-]{0,6}$/);
const name = fc.array(word, { minLength: 1, maxLength: 3 }).map((words) => words.join(' '));
const numberedName = fc.oneof(
  name,
  fc.tuple(name, fc.nat(99)).map((parts) => parts.join(' ')),
);
const positive = fc.integer({ min: 1, max: 1_000_000 });
const attack = fc.record({ name: numberedName, min: fc.nat(500), spread: fc.nat(500), charges: fc.nat(99) });
const creature = fc.record({
  name: numberedName,
  level: positive,
  hp: positive,
  attacks: fc.array(attack, { minLength: 1, maxLength: 3 }),
});
const item = fc.record({ name: name.map((text) => `${text} ball`), value: fc.nat(100), count: positive });
const owner = fc.record({
  name: numberedName,
  team: fc.array(creature, { minLength: 1, maxLength: 3 }),
  bag: fc.array(item, { maxLength: 1 }),
});

const spell = (text: string) => (/\d/.test(text) ? `"${text}"` : text);

function expectSoundAnswer(files: Files) {
  const { content, problems } = load(files);
  expect(content === undefined).toBe(problems.some(({ severity }) => severity === 'error'));
  for (const { line, column, message, source } of problems) {
    expect(Math.min(line, column)).toBeGreaterThanOrEqual(1);
    if (source) expect(column).toBeLessThanOrEqual(source.length + 1);
    for (const language of LANGUAGES) expect(message[language]).not.toMatch(/undefined|NaN|\[object/);
  }
}

const everyFile = (bytes: string | Uint8Array): Files =>
  Object.fromEntries(
    ['player', 'wild', 'trainers', 'map', 'pokemons', 'species', 'maps/a'].map((role) => [
      `${role}.txt`,
      bytes,
    ]),
  );

describe('any classic file', () => {
  it('gives back the records that were printed into it', () => {
    const separator = fc.constantFrom(' ', ', ', ';', ' | ', ':', '\t');
    fc.assert(
      fc.property(fc.array(owner, { maxLength: 4 }), separator, fc.boolean(), (owners, gap, oneLine) => {
        const lines = owners.flatMap((one) => {
          const entries = [
            ...one.team.flatMap(({ name, level, hp, attacks }) => [
              [spell(name), level, hp],
              ...attacks.map(({ name, min, spread, charges }) => [spell(name), min, min + spread, charges]),
            ]),
            ...one.bag.map(({ name, value, count }) => [name, value, count]),
          ];
          return [spell(one.name), entries.map((entry) => entry.join(gap)).join(oneLine ? gap : '\n')];
        });
        expect(load({ 'trainers.txt': lines.join('\n') }).records?.trainers).toMatchObject(
          owners.map(({ name, team, bag }) => ({
            name,
            team: team.map(({ name, level, hp, attacks }) => ({
              name,
              level,
              stats: { maxHp: hp },
              moves: attacks.map(({ name, min, spread, charges }) => ({
                name,
                charges,
                effects: [{ min, max: min + spread }],
              })),
            })),
            bag: bag.map(({ name, value, count }) => ({ item: { name, use: { chance: value } }, count })),
          })),
        );
      }),
      RUNS,
    );
  });

  it('is answered with content or a located error, whatever its bytes', () => {
    fc.assert(
      fc.property(fc.uint8Array({ maxLength: 200 }), (bytes) => expectSoundAnswer(everyFile(bytes))),
      RUNS,
    );
  });

  it('is so answered whatever its words', () => {
    const piece = fc.constantFrom(
      ...'Miaous|Eau|poison|size|start|__proto__|0|1|7|-1|1.5|2000|"|“|»|#|/|,|;|:|\t| | |\n|\n'.split('|'),
    );
    const text = fc.array(piece, { maxLength: 60, size: 'max' }).map((pieces) => pieces.join(''));
    fc.assert(
      fc.property(text, (bytes) => expectSoundAnswer(everyFile(bytes))),
      RUNS,
    );
  });

  it('is so answered with any stretch cut out of it', () => {
    fc.assert(
      fc.property(fc.nat(120), fc.nat(12), (at, length) => {
        const cut = (text: string) => text.slice(0, at) + text.slice(at + length);
        expectSoundAnswer({ 'player.txt': cut(PLAYER), 'pokemons.txt': cut(ROSTER) });
      }),
      RUNS,
    );
  });

  it.each(['a ', '1 ', '" ', '“', 'a,1 '])(
    'is so answered when it is one endless line of %j',
    (piece) => {
      const line = piece.repeat(150_000);
      expectSoundAnswer({ 'trainers.txt': line, 'map.txt': line, 'pokemons.txt': `${line} 1 1 1\n${line}` });
    },
    60_000,
  );
});
