import { onScreen, partsOf, textOf } from '../../support/onScreen';
import { Sprite } from 'pixi.js';
import { expect, it, vi } from 'vitest';
import { Canvas } from '../../../src/renderer/paint/Canvas';
import { SHEET } from '../../../src/renderer/views/region/RegionSheet';
import { game as contentOf } from '../../model/pack/sections/game';
import { shippedPack } from '../../support/packs';
import { regionGame } from '../../support/regionPack';

function paused(pack: Parameters<typeof onScreen>[0]) {
  const game = onScreen(pack, { language: 'fr', textSpeed: 'instant', reducedMotion: true });
  const { menu } = game.session;
  game.session.startNew(undefined, 'Lou');
  game.catchUp();
  game.press('Escape');
  const open = (word: string) => {
    menu.point(menu.pages.at(-1)!.entries.findIndex(({ label }) => 'word' in label && label.word === word));
    game.press('Enter');
  };
  return Object.assign(game, { open });
}

it('paints the land while the pause menu shows, so that the map opens at once', () => {
  const game = paused({ id: 'game', content: contentOf(regionGame()), problems: [], folders: [] });
  for (let frame = 0; frame < 45; frame++) game.frame();
  const painted = vi.spyOn(Canvas.prototype, 'pixel');
  game.open('region');
  expect([game.session.menu.subject?.kind, painted.mock.calls.length]).toEqual(['region', 0]);
  painted.mockRestore();
});

it('keeps the hero’s pin clear of the heading, wherever the hero is', async () => {
  const pack = await shippedPack('aventure');
  const game = paused(pack);
  for (const { maps } of pack.content.region!.places) {
    Object.assign(game.progress.hero, { map: maps[0] });
    game.open('region');
    const face = partsOf(game.screen.view.menu.root).find(
      (part) => part instanceof Sprite && part.texture.source.label === 'people/hero.png',
    );
    expect(face!.parent!.getBounds().y, maps[0]).toBeGreaterThan(SHEET.top + 2);
    game.press('Escape');
  }
});

it('tells the ways to find a creature in large letters, with room for their accents', async () => {
  const pack = await shippedPack('aventure');
  const game = paused(pack);
  const { name, types } = pack.content.species.get('bavenin')!;
  game.progress.seen.set('bavenin', { species: 'bavenin', name, types });
  game.open('catalogue');
  game.session.menu.point([...pack.content.species.keys()].indexOf('bavenin'));
  game.press('Enter');
  const ways = game.labels().find((label) => textOf(label).includes('\nÀ la pêche'))!;
  expect(ways['style']).toEqual({ colour: expect.any(Number), lineHeight: 16 });
});

it('moves the hero’s pin aside once a place shows just above it', async () => {
  const game = paused(await shippedPack('aventure'));
  Object.assign(game.progress.hero, { map: 'nodding' });
  const pinTop = () => {
    game.open('region');
    const { y } = partsOf(game.screen.view.menu.root)
      .find((part) => part instanceof Sprite && part.texture.source.label === 'people/hero.png')!
      .parent!.getBounds();
    game.press('Escape');
    return y;
  };
  const above = pinTop();
  game.progress.flags.add('second letter');
  expect(pinTop()).toBeGreaterThan(above + 16);
});
