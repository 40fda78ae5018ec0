import { expect, it } from 'vitest';
import type { MapScene } from '../../../src/model/scenes';
import { story } from '../../support/story';

const ISLE = { 'maps/isle.txt': '[grid]\nZ1\n[spot Z]\n[door 1]\nto = here X' };

function scene(lines: string, start?: string) {
  const game = story(`1XA\n..Y\n[person A]\n${lines}\n[spot Y]\n[door 1]\nto = isle Z`, {
    files: ISLE,
    start,
  });
  return game.press('>!');
}

/** A part of the scene as each line is said, and then at rest. */
function seen<K extends keyof MapScene>(game: ReturnType<typeof story>, key: K) {
  const spoken = game.beats.filter(({ event }) => event.type === 'said').map(({ scene }) => scene);
  return [...spoken, game.model.scene()].map((one) => (one as MapScene)[key]);
}

it.each([
  ['wait = 1', { type: 'paused', seconds: 1 }],
  ['attendre = 0,5 s', { type: 'paused', seconds: 0.5 }],
  ['wait = 2 seconds', { type: 'paused', seconds: 2 }],
  ['sound = bell', { sound: { type: 'builtIn', name: 'bell' } }],
  ['son = tonnerre', { sound: { type: 'builtIn', name: 'thunder' } }],
  ['sound = Blob', { sound: { type: 'cry', of: { species: 'blob' } } }],
  ['sound = victory', { sound: { type: 'tune', name: 'victory' } }],
  ['effect = smoke on Y', { effect: { name: 'smoke' }, cells: [{ x: 2, y: 1 }] }],
  ['effect = ! on A', { effect: { name: 'exclamation' }, cells: [{ x: 2, y: 0 }] }],
  ['effet = cœurs sur 0 1', { effect: { name: 'hearts' }, cells: [{ x: 0, y: 1 }] }],
  ['effect = quake', { cells: [{ x: 1, y: 0 }] }],
  ['walk = A to Y\neffect = dust on A', { cells: [{ x: 2, y: 1 }] }],
])('plays "%s" at once, for the views to take the time', (lines, event) => {
  const game = scene(lines);
  expect(game.beats.at(-1)!.event).toMatchObject(event);
  expect(game.model.isAtRest).toBe(true);
});

it('changes the music until the script ends', () => {
  const game = scene('music = trainer\nsay = a\nmusic = none\nsay = b\nmusic = usual\nsay = c\ntune = cave');
  expect(seen(game, 'music')).toEqual(['trainer', '', undefined, undefined]);
  expect(game.beats.at(-1)!.event.type).toBe('musicChanged');
});

it('keeps a tint through a warp, and ends it with the script', () => {
  const game = scene('tint = black 100 %\nwarp = isle Z\nsay = a\nteinte = #102030\nsay = b');
  expect(seen(game, 'tint')).toEqual([
    { colour: '#000000', strength: 100 },
    { colour: '#102030', strength: 40 },
    undefined,
  ]);
});

it('keeps what is to stay until the map is left', () => {
  const game = scene('tint = blue 20 %, stay\nmusique = cave reste\ntint = red');
  expect(game.model.scene()).toMatchObject({ tint: { colour: '#3060d0', strength: 20 }, music: 'cave' });
  expect(game.press('<>').model.scene()).toMatchObject({ map: 'here', tint: undefined, music: undefined });
});

it('lifts the tint of a scene that a defeat cuts short', () => {
  const game = scene('tint = black 100 %\nwild = Ogre 50', 'give = Blob 2').press('*');
  expect(game.beats.at(-1)).toMatchObject({ event: { type: 'defeated' }, scene: { tint: undefined } });
});

it('holds a picture up while lines are said, and puts it away for anything else', () => {
  const game = scene(
    'show = Blob\nsay = a\nwait = 1\nsay = b\ngive = Potion\nsay = c\nmontrer = Raft\nsay = d',
  );
  expect(seen(game, 'exhibit').map((one) => one?.type)).toEqual([
    'creature',
    'creature',
    undefined,
    'item',
    undefined,
  ]);
});

it("leaves a trainer's music to their duel", () => {
  const game = story('XB\n[trainer B]\nname = Bo\nteam = Blob 1\nmusic = leader\ntune = cave\nsay = a').press(
    '>!',
  );
  expect(seen(game, 'music')[0]).toBe('cave');
  expect(game.model.scene()).toMatchObject({ trainer: { music: 'leader' } });
});

it('does not let a rest lead back to a cell that a walk has turned the hero away from', () => {
  const game = story('X.T.\n[trigger T]\nheal\nwalk = hero left').press('>>');
  expect(game.progress.refuge.x).toBe(1);
});
