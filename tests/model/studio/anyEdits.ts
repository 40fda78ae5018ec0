import fc from 'fast-check';
import { expect } from 'vitest';
import type { PackFolder } from '../../../src/model/pack/PackFolder';
import { decodeBytes } from '../../../src/model/pack/reading/decodeFile';
import { changesBetween } from '../../../src/model/studio/FileChange';
import { TOOLS } from '../../../src/model/studio/StudioScene';
import { studioOf } from './studioOn';

type Author = ReturnType<typeof studioOf>;

export const SAVINGS: Record<string, (text: string) => Uint8Array> = {
  'as shipped': (text) => Buffer.from(text),
  'by Notepad': (text) => Buffer.from(`\ufeff${text.trimEnd().replaceAll('\n', '\r\n')}`),
  'in UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'in Windows-1252': (text) => Buffer.from(text.replace(/[^\0-\xff]/g, '?'), 'latin1'),
};

export function savedAs([own, ...bases]: readonly PackFolder[], saving: string) {
  const files = new Map([...own.files].map(([path, bytes]) => [path, SAVINGS[saving](decodeBytes(bytes))]));
  return [{ ...own, files }, ...bases];
}

export const rank = fc.nat(9999);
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

/** Edits each map at random, then undoes and redoes it all. Each of those steps reads the whole pack again. */
export function expectEditsToUndo(
  folders: readonly PackFolder[],
  maps: readonly { id: string }[],
  { maxLength, numRuns }: { maxLength: number; numRuns: number },
) {
  let edited = 0;
  const deeds = fc.array(deed, { minLength: 1, maxLength });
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
    fc.assert(property, { seed, numRuns });
  }
  expect(edited).toBeGreaterThan(maps.length / 2);
}
