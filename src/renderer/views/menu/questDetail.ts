import { Rectangle } from 'pixi.js';
import type { Text } from '../../../model/content/Text';
import type { EntryLabel } from '../../../model/menu/pages';
import type { QuestReport, QuestTally } from '../../../model/story/quests';
import { QUEST_WORDS } from '../../text/quests';
import { addressed } from '../../text/world';
import { Bar, colours, cursor, textWidth, TONES } from '../../widgets';
import { fitLabel, fitsSmall } from '../duel/lettering';
import { BODY } from './fullScreen';
import type { PageDrawing } from './PageDrawing';
import { drawBanner } from './plates';
import { heightOf, LEAF, leavesOf, MARGINS, type QuestBlock } from './questLeaves';

const DETAIL = { x: BODY.right - LEAF.width - 12, width: LEAF.width + 12 } as const;
const LEFT = DETAIL.x + 6;
const FOOT_TOP = BODY.top + BODY.height - 19;
const NAME_WIDTH = DETAIL.width - 32;

/** A bar and its figures, on a line 5 pixels high. */
export function drawTally(
  drawing: PageDrawing,
  { count, goal }: QuestTally,
  x: number,
  y: number,
  width: number,
): void {
  const figures = `${count}/${goal}`;
  const span = width - Math.max(20, textWidth(figures, 'small')) - 4;
  drawing.add(new Bar(count >= goal ? 'complete' : 'experience', span, count / goal), x, y);
  drawing.caption(figures, x + width, y, { align: 'right' });
}

function drawBlock(drawing: PageDrawing, block: QuestBlock, y: number): void {
  const { lines, tick, tally } = block;
  const x = LEFT + (tick ? MARGINS.task : MARGINS.paragraph);
  if (tick) drawing.panel(LEFT, y, LEAF.width, heightOf(block), 'inset');
  if (tick === 'open' || tick === 'done') {
    const isDone = tick === 'done';
    drawing
      .shapes()
      .box(LEFT + 5, y + 3, 13, 13, isDone ? TONES.green.deep : colours.soft, 2)
      .box(LEFT + 6, y + 4, 11, 11, isDone ? TONES.green.face : colours.white, 1);
    if (isDone) drawing.picture('ui/emblems/tick', LEFT + 7, y + 6);
  }
  const colour = tick === 'done' ? colours.soft : colours.ink;
  drawing.text(lines.join('\n'), x, y + MARGINS.top, { lineHeight: LEAF.line, colour });
  if (tally) drawTally(drawing, tally, x, y + heightOf(block) - 11, LEFT + LEAF.width - 7 - x);
}

/** For a quest that is only a name. */
function drawOrnament(drawing: PageDrawing): void {
  const centre = LEFT + LEAF.width / 2;
  drawing.picture('ui/halo', centre - 32, BODY.top + 74);
  drawing.picture('items/scroll', centre - 24, BODY.top + 82).scale.set(3);
}

/** Returns the x at which they start. */
function drawLeafArrows(drawing: PageDrawing, leaf: number, leaves: number): number {
  const { sprites } = drawing.context;
  const right = LEFT + LEAF.width - 14;
  const left = right - textWidth(`${leaves}/${leaves}`) - 22;
  drawing.add(cursor(sprites, left + 4, FOOT_TOP + 3, 'left'));
  drawing.add(cursor(sprites, right + 3, FOOT_TOP + 3, 'right'));
  drawing.text(`${leaf + 1}/${leaves}`, (left + right) / 2 + 7, FOOT_TOP + 3, { align: 'centre' });
  drawing.arrows = {
    left: new Rectangle(left - 4, FOOT_TOP, 20, 18),
    right: new Rectangle(right - 2, FOOT_TOP, 20, 18),
  };
  return left;
}

/** Whether it is done and how far it has got, as far as `right`. */
function drawState(drawing: PageDrawing, { isDone, tally }: QuestReport, right: number): void {
  const state = QUEST_WORDS[drawing.context.language].states[isDone ? 'done' : 'open'];
  const colour = isDone ? colours.green : colours.blue;
  const x = LEFT + 10 + drawing.caption(state, LEFT + 4, FOOT_TOP + 6, { colour }).width;
  drawing.shapes().box(LEFT + 2, FOOT_TOP - 1, LEAF.width - 4, 1, colours.tan);
  if (tally) drawTally(drawing, tally, x, FOOT_TOP + 6, right - 6 - x);
}

interface QuestLayout {
  readonly quest: QuestReport;
  readonly name: string;
  readonly leaves: readonly (readonly QuestBlock[])[];
  readonly leaf: number;
}

export function layOutQuest(
  { quest, heroName, turned }: Extract<EntryLabel, { kind: 'quest' }>,
  voice: PageDrawing['context'],
): QuestLayout {
  const say = (text: Text): string => addressed(text, heroName, voice);
  const name = say(quest.name);
  const leaves = leavesOf(quest, say, fitsSmall(name, NAME_WIDTH) ? undefined : name);
  return { quest, name, leaves, leaf: ((turned % leaves.length) + leaves.length) % leaves.length };
}

/** The right of the quests page: one leaf of the quest under the cursor. */
export function drawQuest(drawing: PageDrawing, { quest, name, leaves, leaf }: QuestLayout): void {
  const { x, width } = DETAIL;
  drawing.panel(x, BODY.top, width, BODY.height);
  drawBanner(drawing, x, BODY.top, width, quest.isDone ? 'green' : 'amber');
  drawing.picture(`ui/emblems/${quest.isDone ? 'tick' : 'scroll'}`, x + 9, BODY.top + 8);
  drawing.add(
    fitLabel(drawing.context.sprites, name, x + 24, BODY.top + 7, NAME_WIDTH, { colour: colours.white }),
  );
  const blocks = leaves[leaf] ?? [];
  if (blocks.length === 0) drawOrnament(drawing);
  let y = BODY.top + 26;
  for (const block of blocks) {
    drawBlock(drawing, block, y);
    y += heightOf(block) + LEAF.gap;
  }
  drawState(
    drawing,
    quest,
    leaves.length > 1 ? drawLeafArrows(drawing, leaf, leaves.length) : LEFT + LEAF.width,
  );
}
