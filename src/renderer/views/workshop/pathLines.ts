import { textWidth, wrap } from '../../widgets/measure';

/** A path in lines that break after a slash where they can. When it is too long, its start gives way. */
export function pathLines(
  path: string,
  width: number,
  most: number,
  font: 'big' | 'small',
): readonly string[] {
  const lines: string[] = [];
  for (const part of path.split(/(?<=[/\\])/)) {
    const longer = `${lines.at(-1) ?? ''}${part}`;
    if (textWidth(longer, font) <= width) lines.splice(-1, 1, longer);
    else lines.push(...wrap(part, width, font));
  }
  return lines.length <= most
    ? lines
    : ['…', ...lines.slice(lines.length - Math.max(1, most - 1))].slice(-most);
}
