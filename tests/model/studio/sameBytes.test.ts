import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { decodeBytes } from '../../../src/model/pack/reading/decodeFile';
import type { PackFolder } from '../../../src/model/pack/PackFolder';
import { PackDocument } from '../../../src/model/pack/PackDocument';
import { changesBetween } from '../../../src/model/studio/FileChange';
import { editableMaps } from '../../../src/model/studio/Studio';
import { TOOLS } from '../../../src/model/studio/StudioScene';
import { SHIPPED, shippedPack } from '../../support/packs';
import { withShortTunes } from '../pack/classic/mod';
import { studioOf } from './studioOn';

type Author = ReturnType<typeof studioOf>;

const SAVINGS: Record<string, (text: string) => Uint8Array> = {
  'as shipped': (text) => Buffer.from(text),
  'by Notepad': (text) => Buffer.from(`\ufeff${text.trimEnd().replaceAll('\n', '\r\n')}`),
  'in UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'in Windows-1252': (text) => Buffer.from(text.replace(/[^\0-\xff]/g, '?'), 'latin1'),
};

function savedAs([own, ...bases]: readonly PackFolder[], saving: string) {
  const files = new Map([...own.files].map(([path, bytes]) => [path, SAVINGS[saving](decodeBytes(bytes))]));
  return [{ ...own, files }, ...bases];
}

const rank = fc.nat(9999);
const margin = fc.integer({ min: -1, max: 2 });
const deed = fc.record({
  kind: fc.nat(12),
  sign: rank,
  from: rank,
  to: rank,
  by: fc.tuple(margin, margin, margin, margin),
});

/** One use of a tool, or one edit of a form. Things are aimed at, since chance would seldom meet one. */
function play(
  author: Author,
  {
    kind,
    sign,
    from,
    to,
    by: [north, south, west, east],
  }: typeof deed extends fc.Arbitrary<infer T> ? T : never,
) {
  const { map, palette } = author.studio.sheet;
  const cellOf = (seed: number) => ({
    map: map.id,
    x: seed % map.width,
    y: Math.floor(seed / 7) % map.height,
  });
  const thing = map.things[from % map.things.length];
  const at = kind === 6 || kind > 10 ? { ...cellOf(from), x: thing?.x ?? 0, y: thing?.y ?? 0 } : cellOf(from);
  const file = { map: map.id };
  if (kind < TOOLS.length) {
    author.use(TOOLS[kind], palette[sign % palette.length]).drag([at.x, at.y], [cellOf(to).x, cellOf(to).y]);
    if (TOOLS[kind] === 'door' || TOOLS[kind] === 'copy') author.drag([cellOf(sign).x, cellOf(sign).y]);
  } else if (kind === 8) author.edit({ type: 'place', at, kind: 'sign', lines: [['say', 'Œuf, # « é »']] });
  else if (kind === 9) author.edit({ type: 'resize', map: map.id, by: { north, south, west, east } });
  else if (kind === 10 && !map.plain)
    author.edit({
      type: 'write',
      changes: [{ type: 'setValue', file, title: 'map', key: 'name', value: 'Ż' }],
    });
  else author.edit({ type: 'remove', at });
}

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
    let edited = 0;
    const deeds = fc.array(deed, { minLength: 1, maxLength: id === 'aventure' ? 2 : 6 });
    for (const [seed, { id: map }] of maps.entries()) {
      const property = fc.property(fc.constantFrom(...Object.keys(SAVINGS)), deeds, (saving, played) => {
        const saved = savedAs(folders, saving);
        const author = studioOf(saved, map);
        for (const one of played) play(author, one);
        const reached = author.own;
        edited += Number(author.studio.draft.canUndo);
        for (let left = 20; author.studio.draft.canUndo && left > 0; left--) author.act({ type: 'undo' });
        expect(changesBetween(saved[0].files, author.own)).toEqual([]);
        for (let left = 20; author.studio.draft.canRedo && left > 0; left--) author.act({ type: 'redo' });
        expect(changesBetween(reached, author.own)).toEqual([]);
      });
      fc.assert(property, { seed, numRuns: id === 'aventure' ? 1 : 5 });
    }
    expect(edited).toBeGreaterThan(maps.length / 2);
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
