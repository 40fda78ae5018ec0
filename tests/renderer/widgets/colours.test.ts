import { describe, expect, it } from 'vitest';
import { colours, TONES } from '../../../src/renderer/widgets/colours';

const WCAG_AA = 4.5;

function luminance(colour: number) {
  const [red, green, blue] = [16, 8, 0].map((shift) => {
    const level = ((colour >> shift) & 255) / 255;
    return level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red! + 0.7152 * green! + 0.0722 * blue!;
}

const contrast = (light: number, dark: number) => (luminance(light) + 0.05) / (luminance(dark) + 0.05);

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
