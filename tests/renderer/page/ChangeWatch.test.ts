import { onScreen } from '../../support/onScreen';
import { Container, Sprite, Texture, TextureSource } from 'pixi.js';
import { describe, expect, it } from 'vitest';
import { ChangeWatch } from '../../../src/renderer/page/ChangeWatch';
import { Shapes } from '../../../src/renderer/widgets';
import { shippedPack } from '../../support/packs';

const picture = () => new Texture({ source: new TextureSource({ width: 4, height: 4 }) });

function watchedScene() {
  const [sprite, shapes, group, root] = [
    new Sprite(picture()),
    new Shapes(),
    new Container(),
    new Container(),
  ];
  group.addChild(sprite, shapes.box(0, 0, 2, 2, 0xff0000));
  root.addChild(group);
  const watch = new ChangeWatch();
  watch.hasChanged(root);
  return { sprite, shapes, group, root, hasChanged: () => watch.hasChanged(root) };
}

it('follows a long motion to its end, and misses nothing that changed meanwhile', () => {
  const { sprite, group, hasChanged } = watchedScene();
  expect(Array.from({ length: 30 }, () => (group.x++, hasChanged()))).not.toContain(false);
  sprite.alpha = 0.5;
  expect([hasChanged(), hasChanged()]).toEqual([true, false]);
});

it.each<[string, (scene: ReturnType<typeof watchedScene>) => unknown]>([
  ['a move', ({ group }) => group.x++],
  ['a mirroring', ({ sprite }) => (sprite.scale.x = -1)],
  ['an anchor', ({ sprite }) => sprite.anchor.set(0.5)],
  ['a fade', ({ group }) => (group.alpha = 0.5)],
  ['a tint', ({ sprite }) => (sprite.tint = 0xff0000)],
  ['a hiding', ({ shapes }) => (shapes.visible = false)],
  ['a new order', ({ group, sprite }) => group.addChild(sprite)],
  ['a new depth', ({ sprite }) => (sprite.zIndex = 3)],
  ['another frame', ({ sprite }) => (sprite.texture = picture())],
  ['new pixels in a texture', ({ sprite }) => sprite.texture.source.update()],
  ['another shape', ({ shapes }) => shapes.box(2, 2, 1, 1, 0)],
  ['as many shapes, redrawn', ({ shapes }) => shapes.clear().box(0, 0, 2, 2, 0x00ff00)],
])('notices %s, once', (_, change) => {
  const scene = watchedScene();
  expect(scene.hasChanged()).toBe(false);
  change(scene);
  expect([scene.hasChanged(), scene.hasChanged()]).toEqual([true, false]);
});

it('ignores what moves unseen', () => {
  const { group, sprite, hasChanged } = watchedScene();
  group.visible = false;
  hasChanged();
  sprite.x++;
  expect(hasChanged()).toBe(false);
});

describe('in two seconds, or 120 frames', () => {
  it.each([
    ['the options', ['ArrowUp', 'Enter'], 0],
    ['the title’s animations', [], 30],
    ['the pause menu', ['Enter', 'Enter', 'Escape'], 10],
  ])('%s need few drawings', async (_, keys, most) => {
    const game = onScreen(await shippedPack('classique'));
    const watch = new ChangeWatch();
    const drawings = () =>
      Array.from({ length: 120 }, () => (game.frame(1000 / 60), watch.hasChanged(game.screen.root))).filter(
        Boolean,
      ).length;
    game.press(...keys);
    expect(drawings()).toBeGreaterThan(0);
    drawings();
    expect(drawings()).toBeLessThanOrEqual(most);
  });
});
