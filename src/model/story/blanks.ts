import type { Content } from '../content/Content';
import type { Text } from '../content/Text';
import type { Facts } from './facts';

/** A text with the value of each counter in place of its `{id}`. */
export function withCounts(text: Text, content: Content, { counters }: Pick<Facts, 'counters'>): Text {
  if (content.counters.size === 0) return text;
  const fill = (line: string): string =>
    line.replace(/\{([^{}]*)\}/g, (blank, id: string) =>
      content.counters.has(id) ? String(counters.get(id) ?? 0) : blank,
    );
  return typeof text === 'string' ? fill(text) : { fr: fill(text.fr), en: fill(text.en) };
}
