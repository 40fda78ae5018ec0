import { expect, it } from 'vitest';
import { story } from '../../support/story';

const START = 'give = Mulotin 5, Mulotin 6, Potion x2, 100 coins';
const play = (lines: string) =>
  story(`XA\n..\n..\n[person A]\n${lines}`, { start: START, rules: 'day length = 400' }).press('>!');

it.each([
  ['add = n', 6],
  ['add = 2 n', 7],
  ['add = 2 to n', 7],
  ['ajouter = 2 à n', 7],
  ['add = n x2', 7],
  ['add = n - 2', 3],
  ['counter = n to 3', 3],
  ['compteur = n à 3', 3],
  ['counter = n to -1', -1],
  ['counter = n = -1', -1],
])('turns a counter of 5, by "%s", into %i', (line, total) => {
  expect(play(`counter = n 5\n${line}\nsay = {n}`).said).toEqual([String(total)]);
});

it.each([
  ['money >= 100', 'money > 100'],
  ['coins = 100', 'pièces != 100'],
  ['argent < 101', 'argent < 100'],
  ['Potion >= 2', 'Potion >= 3'],
  ['has Potion <= 2', 'has Potion <= 1'],
  ['Raft = 0', 'Raft < 0'],
  ['Mulotin = 2', 'Mulotin = 1'],
  ['has 2 Mulotin', 'has 3 Mulotin'],
  ['caught >= 1', 'caught >= 2'],
  ['5 <= n', '5 < n'],
  ['6 > n', '4 >= n'],
  ['has 5 n', 'has n x6'],
  ['time = day', 'heure = nuit'],
  ['chance 99,999 %', 'chance 0,001 %'],
])('holds "%s", and not "%s"', (truth, lie) => {
  const lines = `counter = n 5\nsay = {n}\nif = ${truth}\nsay = yes\nend\nif = ${lie}\nsay = no\nend`;
  expect(play(lines).said).toEqual(['5', 'yes']);
});

it.each([
  ['walk = the hero south 2', '0 2 down'],
  ['marcher = le héros 2 cases sud, vitesse 2,5', '0 2 down'],
  ['face = the hero north', '0 0 up'],
  ['regarder = le héros vers ouest', '0 0 left'],
])('leaves the hero, after "%s", at %s', (line, pose) => {
  expect(play(line).hero).toBe(pose);
});

it.each([
  ['fade = out', 'tint = black 100 %'],
  ['fondu = blanc', 'tint = white 100 %'],
  ['fade = out\nfade = in', 'tint = black 100 %\ntint = none'],
  ['marcher = A bas 1, vitesse 2,5', 'walk = A down, slow'],
  ['rename = first to Mulotin', 'level = first +0'],
])('plays "%s" as "%s"', (line, plain) => {
  const eventsOf = (lines: string) => play(lines).beats.map(({ event }) => event);
  expect(eventsOf(line)).toEqual(eventsOf(plain));
});
