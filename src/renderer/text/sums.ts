// What the log has to say about one of its lines: the sum behind a hit, or what the traits in it do.
import { FORMULA_NAMES, type FormulaInputs } from '../../model/content/Formula';
import { inLanguage } from '../../model/content/Text';
import { isBounded, type BlowSource, type Factor, type Hit } from '../../model/duel/Hit';
import type { Beat } from '../../model/events';
import type { DuelScene } from '../../model/scenes';
import { DECIMAL_MARKS, figure, listed } from './counting';
import { DUEL_WORDS } from './duelWords';
import { describeNotes, hitIn, markNote, marksIn, notesOn, weatherNotes, type TraitNote } from './traits';
import type { Voice } from './Voice';

/** One step or one trait a line. Nothing for a beat that speaks for itself. */
export function explainBeat(beat: Beat<DuelScene>, voice: Voice): readonly string[] {
  const hit = hitIn(beat.event);
  return hit ? explainHit(hit, voice) : notesIn(beat, voice).map((note) => describeNotes([note], voice));
}

function notesIn({ event, scene }: Beat<DuelScene>, voice: Voice): readonly TraitNote[] {
  if (event.type === 'sentOut') return notesOn(scene[event.side].creature, voice);
  const notes = marksIn(event, voice.content).map((mark) => markNote(mark, voice));
  if (event.type === 'weatherStarted') return [...notes, ...weatherNotes({ id: event.weather }, voice)];
  return notes;
}

/** The sum behind a blow, one step a line. */
export function explainHit(hit: Hit, voice: Voice): string[] {
  const { sums } = DUEL_WORDS[voice.language];
  const { source, base, factors, exact, total, enduredBy } = hit;
  const lines = explainBase(source, base, voice);
  if (factors.length > 0) {
    const terms = factors.map((factor) => termOf(factor, voice));
    lines.push(`${[figure(base, voice), ...terms].join(' × ')} = ${figure(exact, voice)}`);
  }
  if (enduredBy) return [...lines, sums.endured(inLanguage(enduredBy.name, voice.language), total)];
  if (exact === total) return [...lines, sums.total(total)];
  return [...lines, (isBounded(hit) ? sums.held : sums.rounded)(total)];
}

function explainBase(source: BlowSource, base: number, voice: Voice): string[] {
  const { sums, stats } = DUEL_WORDS[voice.language];
  if (source.kind === 'range') return [sums.roll(source.min, source.max, base)];
  const special = { attack: stats.specialAttack, defence: stats.specialDefence };
  const names = { ...sums.inputs, ...(source.isSpecial ? special : {}) };
  const counted = (source.statFactors ?? []).map(
    ({ stat, factor, trait }) => `${stats[stat]} × ${termOf({ cause: trait.kind, factor, trait }, voice)}`,
  );
  return [
    FORMULA_NAMES.reduce((text, name) => text.replaceAll(name, names[name]), spell(undefined, voice)),
    ...(counted.length > 0 ? [sums.counting(listed(...counted))] : []),
    `${spell(source.inputs, voice)} = ${figure(base, voice)}`,
  ];
}

function termOf({ factor, cause, trait }: Factor, voice: Voice): string {
  const causes: Partial<Record<Factor['cause'], string>> = DUEL_WORDS[voice.language].sums.causes;
  return `${figure(factor, voice)} (${inLanguage(trait?.name ?? causes[cause] ?? cause, voice.language)})`;
}

function spell(inputs: FormulaInputs | undefined, { content, language }: Voice): string {
  return content.rules.damage.spell(inputs).replaceAll('.', DECIMAL_MARKS[language]);
}
