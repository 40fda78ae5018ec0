import type { Census } from '../../model/analysis/census';
import type { Finishability } from '../../model/analysis/finishability';
import type { Language } from '../../model/content/Text';
import type { Problem } from '../../model/pack/Problem';
import { describeLimit } from '../../renderer/text/limits';
import { describeStuck } from '../../renderer/text/stuck';
import { alignColumns } from './columns';

/** What `check` found in one PATH. */
export interface Verdict extends Finishability {
  readonly path: string;
  readonly census?: Census;
  /** The problems that are counted, but were too many to keep. */
  readonly unlisted?: Readonly<Record<Problem['severity'], number>>;
}

const en = {
  clean: (path: string): string => `${path}: no problem found.`,
  counts: (path: string, errors: number, warnings: number): string =>
    `${path}: ${errors} error${errors === 1 ? '' : 's'}, ${warnings} warning${warnings === 1 ? '' : 's'}.`,
  finishable: 'Can it be finished?',
  trapped: 'Can a player get stuck for good?',
  traps: { none: 'no', found: 'yes', unknown: 'unknown' },
  answers: { yes: 'yes', no: 'no', unknown: 'unknown' },
  mendFirst: 'The pack was not searched. Mend the errors, then check again.',
  columns: [
    'Pack',
    'Errors',
    'Warnings',
    'Finishable',
    'Dead ends',
    'Maps',
    'Creatures',
    'Trainers',
    'First problem',
  ],
  unlisted: (path: string, count: number): string =>
    `${path}: and ${count} more. Check it alone to see them all.`,
  limited: '(past a limit: check it alone)',
  deadEnds: { none: 'none', found: 'found', unknown: 'unknown' },
  total: (sound: number, all: number): string => `Without errors: ${sound} of ${all}.`,
};

const fr: typeof en = {
  clean: (path) => `${path} : aucun problème.`,
  counts: (path, errors, warnings) =>
    `${path} : ${errors} erreur${errors > 1 ? 's' : ''}, ${warnings} avertissement${warnings > 1 ? 's' : ''}.`,
  finishable: 'Peut-on le terminer ?',
  trapped: 'Un joueur peut-il se bloquer pour de bon ?',
  traps: { none: 'non', found: 'oui', unknown: 'on ne sait pas' },
  answers: { yes: 'oui', no: 'non', unknown: 'on ne sait pas' },
  mendFirst: 'Le pack n’a pas été exploré. Corrigez les erreurs, puis relancez check.',
  columns: [
    'Pack',
    'Erreurs',
    'Avertissements',
    'Terminable',
    'Impasses',
    'Cartes',
    'Créatures',
    'Dresseurs',
    'Premier problème',
  ],
  unlisted: (path, count) => `${path} : et ${count} de plus. Vérifiez-le seul pour tout voir.`,
  limited: '(limite dépassée : vérifiez-le seul)',
  deadEnds: { none: 'aucune', found: 'oui', unknown: 'on ne sait pas' },
  total: (sound, all) => `Sans erreur : ${sound} sur ${all}.`,
};

const WORDING = { en, fr };

export function only(
  severity: Problem['severity'],
  { problems }: Pick<Verdict, 'problems'>,
): readonly Problem[] {
  return problems.filter((problem) => problem.severity === severity);
}

export function countOf(severity: Problem['severity'], verdict: Verdict): number {
  return only(severity, verdict).length + (verdict.unlisted?.[severity] ?? 0);
}

/** What follows a pack's problems, if some are not shown. */
export function describeUnlisted({ path, unlisted }: Verdict, language: Language): string | undefined {
  const count = unlisted ? unlisted.error + unlisted.warning : 0;
  return count > 0 ? WORDING[language].unlisted(path, count) : undefined;
}

export function firstProblemOf(verdict: Verdict): Problem | undefined {
  return only('error', verdict)[0] ?? only('warning', verdict)[0];
}

export function summarise(verdict: Verdict, language: Language): string {
  const words = WORDING[language];
  const [errors, warnings] = [only('error', verdict).length, only('warning', verdict).length];
  const counts =
    errors + warnings === 0 ? words.clean(verdict.path) : words.counts(verdict.path, errors, warnings);
  const { finishable, deadEnds, limit, stuck } = verdict;
  const isUnsearched = errors > 0 && finishable === 'unknown';
  return [
    counts,
    `${words.finishable} ${words.answers[finishable]}`,
    ...(isUnsearched ? [words.mendFirst] : []),
    // In a game that cannot be finished, the question has no point.
    ...(isUnsearched || finishable === 'no' ? [] : [`${words.trapped} ${words.traps[deadEnds]}`]),
    ...(limit ? [describeLimit(limit, language)] : []),
    ...(stuck ? [describeStuck(stuck, language)] : []),
  ].join('\n');
}

/** One row a pack, for a teacher with a whole class's folders. */
export function tabulate(verdicts: readonly Verdict[], language: Language): readonly string[] {
  const words = WORDING[language];
  const rows = verdicts.map((verdict) => {
    const { maps, creatures, trainers } = verdict.census ?? {};
    const first = firstProblemOf(verdict);
    return [
      verdict.path,
      String(countOf('error', verdict)),
      String(countOf('warning', verdict)),
      words.answers[verdict.finishable],
      words.deadEnds[verdict.deadEnds],
      ...[maps, creatures, trainers].map((count) => String(count ?? '')),
      first
        ? `${first.file === '.' ? '' : `${first.file}:${first.line} `}${first.code}`
        : verdict.limit
          ? words.limited
          : '',
    ];
  });
  const lines = alignColumns(words.columns, rows);
  const sound = verdicts.filter((verdict) => only('error', verdict).length === 0);
  return [...lines, '', words.total(sound.length, verdicts.length)];
}
