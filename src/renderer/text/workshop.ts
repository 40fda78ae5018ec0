import type { Finishability } from '../../model/analysis/finishability';
import { inLanguage, type Language } from '../../model/content/Text';
import {
  type Bulletin,
  type Caveat,
  type Receipt,
  type WorkshopNews,
  type WorkshopSubject,
} from '../../model/menu/workshop';
import type { Problem } from '../../model/pack/Problem';
import { citer, quote } from '../../model/pack/reading/quoting';
import { listed, sentences } from './counting';
import { ENTRY_WORDS } from './entryWords';
import { describeSize } from './fileSize';
import { describeLabel } from './labels';
import { describeLimit } from './limits';
import { MENU_WORDS } from './menuWords';
import { describeAdjustments } from './notices';
import { describeStuck } from './stuck';
import type { Voice } from './Voice';
import { WORKSHOP_WORDS } from './workshopWords';

/** How many of its problems a bulletin spells out. */
export const PROBLEMS_POSTED = 3;
export const KEYS_TOLD = ['overlay', 'tools', 'studio'] as const;
const NAMES_TOLD = 2;

export function describeWorkshopSubject(subject: WorkshopSubject, { language, keyFor }: Voice): string {
  const words = WORKSHOP_WORDS[language];
  const { pair, folder } = MENU_WORDS[language];
  switch (subject.kind) {
    case 'mods':
      return sentences(
        ENTRY_WORDS[language].mods,
        words.modsHelp,
        words.whilePlaying,
        ...KEYS_TOLD.map((command) => listed(keyFor(command), words.keys[command])),
      );
    case 'mod':
      return listed(inLanguage(subject.pack.name, language), pair(folder, subject.folder));
    case 'verdict':
      return sentences(inLanguage(subject.pack, language), ...describeVerdict(subject.verdict, language));
    case 'receipt':
      return describeReceipt(subject.receipt, language).join(' ').replaceAll('\n', ' ').trim();
    case 'tools':
      return words.tools;
    case 'toolList':
      return words.lists[subject.of];
  }
}

/** A sentence, then the path or the name that it is about. */
export function describeReceipt(receipt: Receipt, language: Language): readonly [string, string | undefined] {
  const words = WORKSHOP_WORDS[language];
  if (receipt.type === 'refused') {
    const { cause, name } = receipt.setback;
    return [`${words.setbacks[cause]} ${words.nothingWritten}`, name];
  }
  const caveats = (receipt.caveats ?? []).map((caveat) => describeCaveat(caveat, language));
  if (receipt.type === 'shared')
    return [[...caveats, words.shared(describeSize(receipt.size, language))].join('\n'), receipt.path];
  const done =
    receipt.type === 'exported' && caveats.length > 0 ? words.zipWritten : words.receipts[receipt.type];
  const notes = (receipt.notes ?? []).map(({ type, names }) => words.notes[type](someOf(names, language)));
  return [[...caveats, ...notes, done].join('\n'), receipt.path];
}

function describeCaveat(caveat: Caveat, language: Language): string {
  const { caveats, errors } = WORKSHOP_WORDS[language];
  if (caveat.type === 'errors') return caveats.errors(errors(caveat.count));
  if (caveat.type === 'unsigned') return caveats.unsigned;
  return caveats[caveat.type](someOf(caveat.names, language));
}

function someOf(names: readonly string[], language: Language): string {
  const told = names.slice(0, NAMES_TOLD).map({ en: quote, fr: citer }[language]);
  const untold = names.length - told.length;
  return `${listed(...told)}${untold > 0 ? ` ${WORKSHOP_WORDS[language].more(untold)}` : ''}`;
}

export function countProblems(problems: readonly Problem[], language: Language): string {
  const words = WORKSHOP_WORDS[language];
  const errors = problems.filter(({ severity }) => severity === 'error').length;
  const warnings = problems.length - errors;
  return listed(errors > 0 && words.errors(errors), warnings > 0 && words.warnings(warnings));
}

export function describeVerdict(verdict: Finishability | undefined, language: Language): readonly string[] {
  const words = WORKSHOP_WORDS[language];
  if (!verdict) return [words.checking];
  const { problems, finishable, deadEnds, limit, stuck } = verdict;
  const isSearched = finishable === 'yes' || deadEnds === 'found';
  return [
    problems.length > 0 ? `${countProblems(problems, language)}.` : words.noProblem,
    words.finishable[finishable],
    ...(isSearched ? [words.deadEnds[deadEnds]] : []),
    ...(limit ? [describeLimit(limit, language)] : []),
    ...(stuck ? [describeStuck(stuck, language)] : []),
  ];
}

/** What a bulletin says beside its heading and its problems. */
export function remarksOf({ adjustments, offersRestart }: Bulletin, voice: Voice): readonly string[] {
  return [
    ...describeAdjustments(adjustments, voice),
    ...(offersRestart ? [WORKSHOP_WORDS[voice.language].newGamesOnly] : []),
  ];
}

/** What the bulletin's key does, if anything. */
export function offerOf({ offersRestart, problems }: Bulletin, language: Language): string | undefined {
  const words = WORKSHOP_WORDS[language];
  if (offersRestart) return words.restart;
  return problems.length > 0 ? words.entries.seeProblems : undefined;
}

/** What has come on screen since `before`. */
export function describeWorkshopNews(
  { bulletin, overlay }: WorkshopNews,
  before: WorkshopNews,
  voice: Voice,
): string {
  const words = WORKSHOP_WORDS[voice.language];
  const flags =
    overlay && MENU_WORDS[voice.language].pair(words.lists.flags, listed(...overlay.flags) || words.noFlag);
  return sentences(
    bulletin && bulletin !== before.bulletin && describeBulletin(bulletin, voice),
    overlay && !before.overlay && sentences(words.keys.overlay, flags),
  );
}

function describeBulletin(bulletin: Bulletin, voice: Voice): string {
  const offer = offerOf(bulletin, voice.language);
  return sentences(
    WORKSHOP_WORDS[voice.language].bulletins[bulletin.state],
    countProblems(bulletin.problems, voice.language),
    ...bulletin.problems
      .slice(0, PROBLEMS_POSTED)
      .map((problem) => describeLabel({ kind: 'problem', problem }, voice)),
    ...remarksOf(bulletin, voice),
    offer && MENU_WORDS[voice.language].pair(voice.keyFor('offer'), offer),
  );
}
