import { describe, expect, it } from 'vitest';
import { scenario } from '../support/scenario';

const FIELD = '....7\n.....\n.@...\n.....';
const RIGHT = { code: 'ArrowRight', key: 'ArrowRight' };

it.each([
  ['AZERTY Z', 'KeyW', 'z', 'map 1 1'],
  ['AZERTY Q', 'KeyA', 'q', 'map 0 2'],
  ['QWERTY W', 'KeyW', 'w', 'map 1 1'],
  ['QWERTY Z', 'KeyZ', 'z', 'map 1 1'],
  ['QWERTY Q', 'KeyQ', 'q', 'map 0 2'],
  ['S', 'KeyS', 's', 'map 1 3'],
  ['D', 'KeyD', 'd', 'map 2 2'],
])('walks with %s', (_, code, key, place) => {
  const game = scenario(FIELD);
  game.controller.keyDown({ code, key });
  expect(game.place).toBe(place);
});

describe('a held direction', () => {
  it('takes its first step at once, and the next when the screen has caught up', () => {
    const game = scenario(FIELD);
    game.controller.keyDown(RIGHT);
    game.controller.keyDown({ ...RIGHT, repeat: true });
    expect(game.place).toBe('map 2 2');
    game.controller.carryOn();
    expect(game.place).toBe('map 3 2');
  });

  it('is let go when the window loses focus', () => {
    const game = scenario(FIELD);
    game.controller.keyDown(RIGHT);
    game.controller.releaseAll();
    game.controller.carryOn();
    expect(game.place).toBe('map 2 2');
  });

  it('does not keep the player from pausing', () => {
    const game = scenario(FIELD);
    game.controller.keyDown(RIGHT);
    game.playback.playing = 'step';
    game.press('Escape');
    game.playback.playing = 'nothing';
    game.controller.carryOn();
    expect([game.place, game.page().subject.kind]).toEqual(['map 2 2', 'pause']);
  });
});

it('skips a scene on confirm, and drops other presses', () => {
  const game = scenario(FIELD);
  game.playback.playing = 'scene';
  game.press('ArrowRight', 'Escape', 'Space');
  expect([game.place, game.session.menu.subject, game.playback.skips]).toEqual(['map 1 2', undefined, 1]);
});

it('keeps asking for a replacement until a healthy one is picked', () => {
  const game = scenario('.7\n@.', {
    'player.txt': 'Sacha\nA, 1, 1; Griffe, 1, 1, 9\nB, 1, 9; Griffe, 1, 1, 9',
  });
  game.press('ArrowRight');
  game.attack();
  game.press('Escape', 'Escape', 'Escape', 'Escape', 'Escape');
  game.choose('A');
  expect(game.page().subject).toMatchObject({ kind: 'duelTeam', purpose: 'replace' });
  game.choose('B');
  expect(game.page().subject.kind).toBe('duelTabs');
});

it('opens the duel’s log on its last hit, with one key', () => {
  const game = scenario('.7\n@.');
  game.press('ArrowRight');
  game.attack();
  game.press('KeyL');
  expect(game.page().entries[game.page().cursor].label).toMatchObject({
    beat: { event: { side: 'player', hit: { total: 1 } } },
  });
  game.press('KeyL');
  expect(game.page().subject.kind).toBe('duelTabs');
});
