import { DRUMS, INSTRUMENTS, type Instrument, type TunePart } from '../../content/Tune';
import type { Report } from '../Problem';
import { Fields, type Schema } from '../sections/Fields';
import type { Section } from '../sections/readSections';
import { oneOf } from '../sections/values';
import { tuneComplaints } from './complaints';
import { pitch, readBars } from './readBars';

const SCHEMA: Schema<Instrument | 'drums'> = {
  flute: 'list',
  accordion: 'list',
  square: 'list',
  horn: 'list',
  harp: 'list',
  bell: 'list',
  strings: 'list',
  bass: 'list',
  drums: 'list',
};

export function readPart(section: Section, stepsPerBar: number | undefined, report: Report): TunePart {
  const fields = new Fields(section.title, SCHEMA, report);
  fields.add(section);
  const lines = INSTRUMENTS.flatMap((instrument) => {
    const key = fields.written(instrument);
    return key
      ? [{ instrument, key, ...readBars(fields.versions(instrument), stepsPerBar, pitch, report) }]
      : [];
  }).sort((one, other) => one.key.place.line - other.key.place.line);
  const drums = readBars(fields.versions('drums'), stepsPerBar, oneOf(DRUMS), report);
  const [melody] = lines;
  const { bars } = melody ?? drums;
  for (const line of lines) {
    if (melody && bars > 0 && line.bars > 0 && line.bars !== bars)
      report(line.key.place, tuneComplaints.lineLength(line.bars, melody.key.text, bars));
  }
  const drumKey = fields.written('drums');
  const rounds = drums.bars > 0 ? bars / drums.bars : 0;
  if (drumKey && !Number.isInteger(rounds))
    report(drumKey.place, tuneComplaints.drumLength(drums.bars, bars));
  return {
    bars,
    voices: lines.map(({ instrument, onsets }) => ({ instrument, notes: onsets })),
    drums: Array.from({ length: rounds }, (_, round) => round * drums.bars * (stepsPerBar ?? 0)).flatMap(
      (start) => drums.onsets.map((stroke) => ({ ...stroke, step: start + stroke.step })),
    ),
  };
}
