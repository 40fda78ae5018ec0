export const WCAG_AA = 4.5;

function luminance(colour: number) {
  const [red, green, blue] = [16, 8, 0].map((shift) => {
    const level = ((colour >> shift) & 255) / 255;
    return level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

export function contrast(one: number, other: number) {
  const [dark, light] = [one, other].map(luminance).sort((first, second) => first - second);
  return (light + 0.05) / (dark + 0.05);
}
