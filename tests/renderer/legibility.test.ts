import { describe, expect, it, vi } from 'vitest';
import { LANGUAGES } from '../../src/model/content/Text';
import { onScreen, partsOf, textOf } from '../support/onScreen';
import { colourAt } from '../support/contrast';
import { shippedPack } from '../support/packs';
import { questPack } from '../support/questPack';
import { WHOLE_GAME_LIMIT, withQuickTrainers } from '../support/quickTrainers';
import { tourFullTeam, tourGame, tourPacks, tourSideGames, tourTitle, type Game } from '../support/tour';
import { tourRegion } from '../support/tourRegion';
import { tourStories } from '../support/tourStories';
import { tourVersus } from '../support/tourVersus';
import { contrast, WCAG_AA } from './widgets/wcag';
import { colours, Label, Shapes } from '../../src/renderer/widgets';

const faults = vi.hoisted(() => new Set<string>());

// These two are the only ways in which a text loses its end.
vi.mock('../../src/renderer/widgets/measure', async (original) => {
  const real = await original<typeof import('../../src/renderer/widgets/measure')>();
  const shorten: typeof real.shorten = (text, width, font) => {
    if (real.textWidth(text, font) > width) faults.add(`cut to ${width}: ${text}`);
    return real.shorten(text, width, font);
  };
  const wrapWithin: typeof real.wrapWithin = (text, width, most, font) => {
    if (real.wrap(text, width, font).length > most) faults.add(`cut to ${most} lines of ${width}: ${text}`);
    return real.wrapWithin(text, width, most, font);
  };
  return { ...real, shorten, wrapWithin };
});

// The ground holds no text, and is slow to paint.
vi.mock('../../src/renderer/views/map/picture/paintChunk', async (original) => ({
  ...(await original<object>()),
  paintChunk: () => [],
}));

const inspected = new Set<string>();

/** The labels of the page that has the cursor, else of the whole screen. */
function inspect(game: Game) {
  const { root, view } = game.screen;
  // Pages are drawn only when a frame needs them.
  view.menu.tick(0);
  const labels = game
    .labels(view.menu.root.children.at(-1) ?? root)
    .filter((label) => label.pieces.length > 0 && label.getGlobalAlpha(false) === 1);
  for (const label of labels) {
    const text = textOf(label);
    const face = label.pieces.at(-1)!;
    const { x, y } = label.getGlobalPosition();
    if (
      inspected.size ===
      inspected.add(`${text.replace(/\d/g, '0')} ${x} ${y} ${face.tint} ${game.session.menu.subject?.kind}`)
        .size
    )
      continue;
    const { left, right } = label.getBounds();
    if (left < 0 || right > 481) faults.add(`off the screen: ${text}`);
    const neighbour = labels.find(
      (other) =>
        other !== label &&
        Math.abs(other.getGlobalPosition().y - y) < 5 &&
        other.getBounds().left < right - 1 &&
        other.getBounds().right - 1 > left,
    );
    if (neighbour) faults.add(`overlap: ${[text, textOf(neighbour)].sort().join(' | ')}`);
    const parts = partsOf(root);
    const below = parts.slice(0, parts.indexOf(label)).filter((part) => !(part instanceof Label));
    for (const end of [left + 1.5, right - 2.5]) {
      const ground = label['style'].outline ?? colourAt(below, { x: end, y: y + 2.5 });
      if (ground !== undefined && contrast(face.tint, ground) < WCAG_AA)
        faults.add(`faint: ${text} (#${face.tint.toString(16)} on #${ground.toString(16)})`);
    }
  }
}

describe.each(LANGUAGES)('in %s, every text fits its box and meets WCAG AA', (language) => {
  it.each([
    ['the title and the options', 'aventure', tourTitle],
    ['the packs and the mods', 'aventure', tourPacks],
    ['the arena and Nim', 'classique', tourSideGames],
    ['the arena and Nim', 'aventure', tourSideGames],
    ['Versus', 'aventure', tourVersus],
    ['the longest names', 'aventure', tourFullTeam],
    ['the region, haunts and moves to relearn', 'aventure', tourRegion],
    ['quests, nicknames and the author’s tools', 'quests', tourStories],
    ['a whole game', 'classique', tourGame],
    ['a whole game', 'exemple', tourGame],
    ['a whole game', 'aventure', tourGame],
  ] as const)('with %s, in %s', { timeout: WHOLE_GAME_LIMIT }, async (_, id, tour) => {
    faults.clear();
    inspected.clear();
    const pack = id === 'quests' ? questPack() : await shippedPack(id);
    await tour({ ...pack, content: withQuickTrainers(pack.content) }, language, inspect);
    expect(inspected.size).toBeGreaterThan(50);
    expect([...faults]).toEqual([]);
  });
});

it('notices a text that is cut, faint or over another', async () => {
  const game = onScreen(await shippedPack('classique'));
  const sprites = game.labels()[0]['sprites'];
  game.screen.view.menu.root.children[0].addChild(
    new Shapes().box(0, 0, 200, 40, colours.paper),
    new Label(sprites, 'Pale', { colour: colours.tan }).at(4, 4),
    new Label(sprites, 'Too long', { maxWidth: 30 }).at(14, 4),
  );
  inspect(game);
  expect([...faults].slice(-3)).toEqual([
    'cut to 30: Too long',
    'overlap: Pale | Too long',
    'faint: Pale (#d6ab8a on #fdf0d2)',
  ]);
});
