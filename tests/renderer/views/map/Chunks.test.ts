import { shippedSprites } from '../../../support/onScreen';
import { expect, it, vi } from 'vitest';
import { Chunks } from '../../../../src/renderer/views/map/Chunks';
import type { Plot } from '../../../../src/renderer/views/map/land/Plot';
import { NOTHING_CAST } from '../../../../src/renderer/views/map/picture/paintChunk';
import { classicPack } from '../../../support/packs';

const FRAME = 1000 / 60;
/** Within one chunk, and near enough to its sides for its neighbours to be painted ahead. */
const HERE = { left: 3, right: 3, top: 3, bottom: 3 };
const FIRST_AHEAD = { left: -1, right: -1, top: -1, bottom: -1 };

function meadow() {
  const plot: { -readonly [K in keyof Plot]: Plot[K] } = { ground: 'grass', prop: 'none', setting: 'meadow' };
  const started = vi.fn(() => NOTHING_CAST);
  const sprites = shippedSprites(classicPack('.7\n@.').content);
  const chunks = new Chunks(sprites, { land: () => ({ ...plot }), castOver: started });
  chunks.cover(HERE);
  started.mockClear();
  return { chunks, plot, started };
}

it.each([
  [FRAME, [1, 1, 1, 2]],
  [3 * FRAME, [1, 2, 3, 3]],
])('paints a chunk ahead over three frames, or sooner if they are long: %d ms', (milliseconds, counts) => {
  const { chunks, started } = meadow();
  expect(counts.map(() => (chunks.paintAhead(HERE, milliseconds), started.mock.calls.length))).toEqual(
    counts,
  );
});

it('finishes a half-painted chunk that comes into view', () => {
  const { chunks, started } = meadow();
  chunks.paintAhead(HERE, FRAME);
  chunks.cover(FIRST_AHEAD);
  expect(started).toHaveBeenCalledOnce();
});

it.each([
  ['all of it', (chunks: Chunks) => chunks.outdate('dated')],
  ['a part', (chunks: Chunks) => chunks.outdateAround(FIRST_AHEAD)],
  ['a cell', (chunks: Chunks) => chunks.retouch(FIRST_AHEAD)],
])('starts a half-painted chunk again when the land changes: %s', (_, change) => {
  const { chunks, plot } = meadow();
  chunks.paintAhead(HERE, FRAME);
  plot.prop = 'rock';
  change(chunks);
  expect(chunks.cover(FIRST_AHEAD).filter(({ picture }) => picture === 'tiles/rock')).toHaveLength(64);
});
