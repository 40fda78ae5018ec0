import { describe, expect, it } from 'vitest';
import { colours, TONES } from '../../../src/renderer/widgets/colours';
import { contrast, WCAG_AA } from './wcag';

describe('text contrast', () => {
  it.each(Object.entries(TONES))('white reads on a %s button', (_, { face }) => {
    expect(contrast(colours.white, face)).toBeGreaterThanOrEqual(WCAG_AA);
  });

  it.each(['ink', 'soft', 'red', 'green', 'blue'] as const)('%s reads on paper and parchment', (name) => {
    expect(contrast(colours.paper, colours[name])).toBeGreaterThanOrEqual(WCAG_AA);
    expect(contrast(colours.parchment, colours[name])).toBeGreaterThanOrEqual(WCAG_AA);
  });

  it.each(['paper', 'gold', 'mist'] as const)('%s reads on the dark', (name) => {
    expect(contrast(colours[name], colours.night)).toBeGreaterThanOrEqual(WCAG_AA);
  });
});
