import { describe, expect, it } from 'vitest';
import type { PageScene } from '../../../../src/model/menu/pages';
import { scrolledTo } from '../../../../src/renderer/views/menu/scrolling';

const page = (count: number, cursor: number, columns = 1): PageScene => ({
  subject: { kind: 'bag' },
  entries: Array.from({ length: count }, () => ({ label: { kind: 'text', text: 'entry' } })),
  columns,
  cursor,
});

describe('a list of which four rows show', () => {
  it('stays still while the cursor is in view, as under a hovering mouse', () => {
    expect([3, 4, 5, 6].map((cursor) => scrolledTo(page(20, cursor), 4, 3))).toEqual([3, 3, 3, 3]);
  });

  it('follows the cursor out of either end', () => {
    expect(scrolledTo(page(20, 7), 4, 3)).toBe(4);
    expect(scrolledTo(page(20, 2), 4, 3)).toBe(2);
  });

  it('leaves no gap when entries go', () => {
    expect(scrolledTo(page(6, 5), 4, 5)).toBe(2);
    expect(scrolledTo(page(0, 0), 4, 5)).toBe(0);
  });

  it('counts rows, not entries, in a grid', () => {
    expect(scrolledTo(page(31, 30, 5), 4, 0)).toBe(3);
  });
});
