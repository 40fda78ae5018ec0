import type { PackLayer } from '../PackLayer';
import { overlook } from '../Problem';
import { readSections, type SectionLine } from '../sections/readSections';
import { spells } from '../sections/vocabulary';

/** The lines of one section of a layer's own pack.txt. */
export function linesUnder(layer: PackLayer, kind: 'pack' | 'start' | 'rules'): readonly SectionLine[] {
  const source = layer.tables.get('pack');
  const sections = source ? readSections(source, overlook) : [];
  return sections.filter(({ title }) => spells(title.text, kind)).flatMap(({ lines }) => lines);
}
