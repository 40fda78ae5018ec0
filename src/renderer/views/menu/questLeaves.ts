// Cuts a quest's texts into leaves that each fit the page, so that none is ever shortened.
import type { Text } from '../../../model/content/Text';
import type { QuestReport, QuestTally } from '../../../model/story/quests';
import { wrap } from '../../widgets';

/** Lines that stay together: a paragraph or a task, or as much of one as a leaf holds. */
export interface QuestBlock {
  readonly lines: readonly string[];
  /** Absent in a paragraph. */
  readonly tick?: 'done' | 'open' | 'continued';
  readonly tally?: QuestTally;
}

export const LEAF = { width: 252, height: 162, line: 13, tally: 12, gap: 3 } as const;
/** Around a block's text. A task's box lies in its left margin. */
export const MARGINS = { top: 5, bottom: 2, paragraph: 4, task: 23, right: 5 } as const;

export function heightOf({ lines, tally }: QuestBlock): number {
  return MARGINS.top + lines.length * LEAF.line + (tally ? LEAF.tally : 0) + MARGINS.bottom;
}

function blocksOf(text: string, tick?: QuestBlock['tick'], tally?: QuestTally): readonly QuestBlock[] {
  const lines = wrap(text, LEAF.width - MARGINS.right - (tick ? MARGINS.task : MARGINS.paragraph));
  const most = Math.floor((LEAF.height - heightOf({ lines: [], tally })) / LEAF.line);
  const count = Math.ceil(lines.length / most);
  return Array.from({ length: count }, (_, rank) => ({
    lines: lines.slice(rank * most, (rank + 1) * most),
    tick: tick && rank > 0 ? 'continued' : tick,
    tally: rank === count - 1 ? tally : undefined,
  }));
}

/** Always at least one. A `longName`, which the banner cannot hold, comes first. */
export function leavesOf(
  { about, tasks }: QuestReport,
  say: (text: Text) => string,
  longName?: string,
): readonly (readonly QuestBlock[])[] {
  const blocks = [
    ...[longName, about && say(about)].flatMap((text) => (text ? blocksOf(text) : [])),
    ...tasks.flatMap(({ text, isDone, tally }) => blocksOf(say(text), isDone ? 'done' : 'open', tally)),
  ];
  const leaves: QuestBlock[][] = [[]];
  let used = 0;
  for (const block of blocks) {
    if (used + heightOf(block) > LEAF.height) {
      leaves.push([]);
      used = 0;
    }
    leaves.at(-1)?.push(block);
    used += heightOf(block) + LEAF.gap;
  }
  return leaves;
}
