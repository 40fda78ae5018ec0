import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { decodeBytes } from '../../../src/model/pack/reading/decodeFile';
import { PackDocument } from '../../../src/model/pack/PackDocument';
import { editableMaps } from '../../../src/model/studio/Studio';
import { SHIPPED, shippedPack } from '../../support/packs';
import { withShortTunes } from '../pack/classic/mod';
import { expectEditsToUndo, rank, savedAs, SAVINGS } from './anyEdits';
import { studioOf } from './studioOn';

describe.each(SHIPPED)('each map of %s', async (id) => {
  const { content, ...pack } = await shippedPack(id);
  const folders = pack.folders.map(withShortTunes);
  const maps = editableMaps(content);

  it.each(Object.keys(SAVINGS))(
    'saved %s, is the same bytes once opened, and once a tile is painted over and back',
    (saving) => {
      const saved = savedAs(folders, saving);
      const author = studioOf(saved);
      for (const { id: map, place, plain } of maps) {
        author.act({ type: 'goTo', map });
        expect(author.studio.draft.unwritten).toEqual([]);
        if (plain) continue;
        const bytes = saved[0].files.get(place.file)!;
        const painted = new PackDocument(bytes);
        const sign = painted.rows[1][1];
        painted.setCell({ x: 1, y: 1 }, sign === 'i' ? 's' : 'i');
        const [before, after] = [bytes, painted.toBytes()].map((one) => decodeBytes(one).split('\n'));
        expect([after.length, after.filter((line, at) => line !== before[at]).length]).toEqual([
          before.length,
          1,
        ]);
        const restored = new PackDocument(painted.toBytes());
        restored.setCell({ x: 1, y: 1 }, sign);
        expect(Buffer.from(restored.toBytes()).equals(bytes)).toBe(true);
      }
    },
  );

  it('is the same bytes once any edits are undone, and the edited bytes once they are redone', () => {
    if (id !== 'aventure') return expectEditsToUndo(folders, maps, { maxLength: 6, numRuns: 5 });
    // The soak tests take all its maps.
    const some = maps.filter((_, at) => at % 8 === 0);
    expectEditsToUndo(folders, some, { maxLength: 2, numRuns: 1 });
  });

  it('shows under the brush just what the game reads once it is written', () => {
    const author = studioOf(folders);
    const stroke = fc.record({
      map: fc.constantFrom(...maps),
      sign: rank,
      cells: fc.array(rank, { minLength: 2, maxLength: 5 }),
    });
    const property = fc.property(stroke, ({ map, sign, cells }) => {
      author.act({ type: 'goTo', map: map.id });
      const { palette } = author.studio.sheet;
      author.use('pencil', palette[sign % palette.length]);
      for (const [step, seed] of cells.entries()) {
        author.point([seed % map.width, Math.floor(seed / 7) % map.height]);
        if (step === 0) author.act({ type: 'press' });
      }
      const shown = author.studio.scene().map;
      author.act({ type: 'release' });
      author.act({ type: 'settle' });
      fc.pre(!author.refusal);
      const read = author.studio.draft.pack.content.maps.get(map.id)!;
      expect([shown.grounds, shown.props]).toEqual([read.grounds, read.props]);
    });
    fc.assert(property, { seed: 17, numRuns: id === 'aventure' ? 10 : 15 });
  });
});
