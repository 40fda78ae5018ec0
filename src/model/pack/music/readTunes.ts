import type { Score, Tune } from '../../content/Tune';
import { nearest } from '../nearest';
import type { SourceFile } from '../PackFolder';
import type { PackLayer } from '../PackLayer';
import type { Report } from '../Problem';
import { hint } from '../sections/complaints';
import { toSlug } from '../sections/Phrase';
import type { Reader } from '../sections/values';
import { ROOT_PACK } from '../shippedPacks';
import { tuneComplaints } from './complaints';
import { readScore } from './readScore';

/** Windows hides the extension, so people type it a second time. */
const RECORDING = /^music\/([^/.][^/]*?)(\.(ogg|mp3|wav)){1,3}$/i;
const EXTENSION = /\.(ogg|mp3|wav|txt)$/i;

/** The name of the tune that one of a pack's audio files gives, if it gives any. */
export function recordingIn(file: string): string | undefined {
  return toSlug(RECORDING.exec(file)?.[1] ?? '') || undefined;
}

/** By file. Every pack lies on these, and they are a quarter of the work of reading a small one. */
const rootScores = new Map<string, { readonly text: string; readonly score?: Score }>();

/** A score with nothing to report is read again only when its text has changed. */
function readRootScore(source: SourceFile, report: Report): Score | undefined {
  const [known, text] = [rootScores.get(source.file), source.lines.join('\n')];
  if (known?.text === text) return known.score;
  let isClean = true;
  const score = readScore(source, (place, complaint) => {
    isClean = false;
    report(place, complaint);
  });
  if (isClean) rootScores.set(source.file, { text, score });
  return score;
}

/** Layers run from `base` up, and a mod's tune replaces its base's of the same name. */
export function readTunes(layers: readonly PackLayer[], report: Report): ReadonlyMap<string, Tune> {
  const tunes = new Map<string, Tune>();
  for (const { id: pack, scores, media } of layers) {
    const holders = new Map<string, string>();
    const keep = (name: string, file: string, tune: Tune): void => {
      const replaced = holders.get(name);
      if (replaced) report({ pack, file: replaced, line: 1, column: 1 }, tuneComplaints.twoFiles(file));
      holders.set(name, file);
      tunes.set(name, tune);
    };
    for (const [name, source] of scores)
      keep(toSlug(name), source.file, {
        score: (pack === ROOT_PACK ? readRootScore : readScore)(source, report),
      });
    for (const file of media.toSorted()) {
      const name = recordingIn(file);
      if (name) keep(name, file, { score: tunes.get(name)?.score, recording: { pack, file } });
    }
  }
  return tunes;
}

/** Reads the value of a `music` key, with or without the file's extension, and notes it in `named`. */
export function tuneNamed(tunes: ReadonlyMap<string, Tune>, named: Set<string>): Reader<string> {
  return ({ text, place }, report) => {
    const name = toSlug(text.replace(EXTENSION, ''));
    if (tunes.has(name)) return (named.add(name), name);
    const names = [...tunes.keys()];
    return void report(place, tuneComplaints.unknownTune(text, hint(nearest(name, names), names)));
  };
}
