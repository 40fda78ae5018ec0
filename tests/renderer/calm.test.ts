import { describe, expect, it, vi } from 'vitest';
import { onScreen, partsOf } from '../support/onScreen';
import { Sprite } from 'pixi.js';
import { Figure } from '../../src/renderer/views/duel/Figure';
import { classicPack } from '../support/packs';

type Game = ReturnType<typeof onScreen>;

const CALM = { reducedMotion: true, flashes: false };
const pack = classicPack('"7..\n@"""', {
  'player.txt': 'Sacha\nPikachu, 7, 35; Éclair, 4, 4, 20',
  'wild.txt': 'Miaous, 5, 8; Flamme, 1, 1, 40',
  'trainers.txt': 'Ada\nMiaous, 5, 8; Flamme, 1, 1, 40',
});

function picturesOf({ screen }: Game) {
  const sprites = partsOf(screen.root).filter((part) => part instanceof Sprite);
  return new Map(
    sprites.map((sprite) => [
      sprite,
      { ...sprite.getGlobalPosition(), picture: sprite.texture.source.label, frame: sprite.texture.uid },
    ]),
  );
}

/** The pictures that are elsewhere a moment later, or have turned to another frame. */
function movingIn(game: Game, milliseconds: number, byFrames = false) {
  const before = picturesOf(game);
  game.frame(milliseconds);
  return [...picturesOf(game)].flatMap(([sprite, { x, y, picture, frame }]) => {
    const then = before.get(sprite);
    return then?.picture === picture && (then.x !== x || then.y !== y || (byFrames && then.frame !== frame))
      ? [picture]
      : [];
  });
}

/** From the wipe to the knockout, by way of a thrown ball. */
function movingInDuel(choices: object) {
  const game = onScreen(pack, choices);
  const moving = new Set<string>();
  const play = () => {
    game.frame(1);
    for (let frames = 1; game.screen.playing !== 'nothing'; frames++) {
      if (frames % 150 === 0) game.screen.skip();
      const isInDuel = partsOf(game.screen.root).some((part) =>
        part.texture?.source?.label.startsWith('backdrops/'),
      );
      for (const picture of movingIn(game, 70)) if (isInDuel) moving.add(picture);
    }
  };
  game.press('Enter', 'Enter');
  game.progress.bag.push({
    item: { id: 'net', name: 'Net', price: 0, use: { type: 'ball', chance: 0 } },
    count: 1,
  });
  game.session.act({ type: 'walk', direction: 'up' });
  while (game.session.game.model!.isAtRest)
    for (const direction of ['down', 'up'] as const)
      if (game.session.game.model!.isAtRest) game.session.act({ type: 'walk', direction });
  play();
  for (const action of [
    { type: 'throwBall', item: game.progress.bag.length - 1 },
    { type: 'attack', move: 0 },
    { type: 'attack', move: 0 },
  ] as const) {
    game.session.act(action);
    play();
  }
  return [...moving];
}

describe.each([
  ['the title', () => {}],
  ['the map', (game: Game) => game.press('Enter', 'Enter')],
  ['the pause menu', (game: Game) => game.press('Enter', 'Enter', 'Escape')],
  ['a duel', (game: Game) => game.press('Enter', 'Enter', 'ArrowRight')],
  ['Nim', (game: Game) => game.session.startNew({ type: 'nim', level: 'random', sticks: 9 })],
])('%s, left alone', (_, reach) => {
  const moving = (choices: object) => {
    const game = onScreen(pack, choices);
    reach(game);
    game.catchUp();
    game.frame(600);
    return Array.from({ length: 8 }, () => movingIn(game, 190, true)).flat();
  };

  it('keeps still with reduced motion, and only then', () => {
    expect(moving(CALM)).toEqual([]);
    expect(moving({})).not.toEqual([]);
  });
});

it('plays a duel in fades alone with reduced motion, and lights nobody up without flashes', () => {
  const pose = vi.spyOn(Figure.prototype, 'pose');
  const glows = () => pose.mock.calls.filter(([stance]) => stance?.glow).length;
  expect(movingInDuel(CALM)).toEqual([]);
  expect(glows()).toBe(0);
  expect(movingInDuel({})).toEqual(
    expect.arrayContaining(['items/ball.png', expect.stringMatching(/^effects/)]),
  );
  expect(glows()).toBeGreaterThan(0);
});
