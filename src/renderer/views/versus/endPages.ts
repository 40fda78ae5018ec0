import { Rectangle } from 'pixi.js';
import { UNPOINTED, type PageOf } from '../../../model/menu/pages';
import type { Side } from '../../../model/scenes';
import { rivalOf, SEATS, type MatchVerdict } from '../../../model/versus/Match';
import { describeSubject } from '../../text/menus';
import { describeGivingUp, describeWinner } from '../../text/versus';
import { VERSUS_WORDS } from '../../text/versusWords';
import { colours, creatureFront, keyHint, textWidth } from '../../widgets';
import { Confetti } from '../arena/Confetti';
import { onPodium } from '../arena/podium';
import { footer, FOOTER } from '../footer';
import { plated } from '../hud/plated';
import { PageDrawing } from '../menu/PageDrawing';
import { hintFor } from '../menu/plates';
import { SCREEN, type DrawnPage, type PageContext } from '../View';
import { drawBand, drawFitted, FRONT_SIDE } from './parts';

const CENTRE = SCREEN.width / 2;
const VERDICT = { x: 40, y: 8, width: 400, height: 50 } as const;
const CORNER = { fromCentre: 140, y: 170, plate: { y: 193, width: 170 } } as const;

export function giveUpPage(page: PageOf<'versusGiveUp'>, context: PageContext): DrawnPage {
  const drawing = new PageDrawing(page, context);
  const [width, top] = [240, 60];
  const x = CENTRE - width / 2;
  drawing.veil();
  drawing.panel(x - 10, top, width + 20, 150, 'dark');
  drawing.picture('ui/sign-question', CENTRE - 15, top - 13);
  drawing.text(describeSubject(page.subject, context), CENTRE, top + 28, {
    align: 'centre',
    colour: colours.gold,
  });
  page.entries.forEach((entry, rank) =>
    drawing.entry(
      entry,
      rank,
      new Rectangle(x, top + 50 + rank * 31, width, 25),
      ({ label }, area, selected) => {
        if (label.kind !== 'versus' || label.of !== 'quitter') return false;
        drawing.card(entry, area, selected);
        drawBand(drawing, label.side, label.name, { x: x + 5, y: area.y + 5, width: width - 10 });
        return true;
      },
    ),
  );
  return drawing;
}

function cornerOf(side: Side): number {
  return CENTRE + (side === 'player' ? -1 : 1) * CORNER.fromCentre;
}

/** The loser's creature stands in the shade. */
function drawLead(drawing: PageDrawing, side: Side, { contenders, winner }: MatchVerdict): void {
  const { sprites } = drawing.context;
  const [lead] = contenders[side].team;
  if (!lead) return;
  const front = creatureFront(sprites, lead);
  if (side === 'player') front.scale.x = -1;
  if (winner === rivalOf(side)) front.tint = colours.dusk;
  // The arena's red podium is the foe's.
  drawing.add(onPodium(sprites, rivalOf(side), front, FRONT_SIDE, FRONT_SIDE), cornerOf(side), CORNER.y);
}

function drawVerdict(drawing: PageDrawing, verdict: MatchVerdict): void {
  const { context } = drawing;
  const { x, y, width, height } = VERDICT;
  const [title, story] = [describeWinner(verdict, context), describeGivingUp(verdict, context)];
  const top = y + (story ? 7 : 15);
  const style = { align: 'centre', colour: verdict.winner ? colours.green : colours.blue } as const;
  drawing.panel(x, y, width, height, verdict.winner ? 'selected' : 'paper');
  if (2 * textWidth(title) <= width - 16) drawing.text(title, CENTRE, top, style).scale.set(2);
  else drawFitted(drawing, title, CENTRE, top + 5, width - 16, style);
  if (story) drawFitted(drawing, story, CENTRE, y + 33, width - 16, { align: 'centre' });
}

function drawScore(drawing: PageDrawing, { score }: MatchVerdict): void {
  const words = VERSUS_WORDS[drawing.context.language];
  const figures = `${score.player} - ${score.foe}`;
  const width = Math.max(100, 2 * textWidth(figures) + 20);
  const style = { align: 'centre', colour: colours.mist } as const;
  drawing.panel(CENTRE - width / 2, 104, width, score.draws > 0 ? 58 : 48, 'dark');
  drawing.caption(words.score, CENTRE, 112, style);
  drawing.text(figures, CENTRE, 123, { ...style, colour: colours.gold }).scale.set(2);
  if (score.draws > 0) drawing.caption(words.draws(score.draws), CENTRE, 149, style);
}

export function resultPage(page: PageOf<'versusResult'>, context: PageContext): DrawnPage {
  const drawing = new PageDrawing(page, context);
  const verdict = page.subject;
  const confetti = new Confetti();
  drawing.picture('arena/hall', 0, 0);
  for (const side of SEATS) drawLead(drawing, side, verdict);
  drawing.add(confetti).visible = verdict.winner !== undefined;
  const { y, width } = CORNER.plate;
  for (const side of SEATS)
    drawBand(drawing, side, verdict.contenders[side].name, { x: cornerOf(side) - width / 2, y, width });
  drawScore(drawing, verdict);
  drawVerdict(drawing, verdict);
  drawing.add(footer());
  drawing.list({ x: 16, y: 242, width: 448, rowHeight: 22, rows: 1, gap: 5 });
  if (context.focused) {
    const arrows = [context.keyFor('left'), context.keyFor('right')];
    const choose = keyHint(context.sprites, arrows, drawing.words.hints.choose);
    const hints = plated(page.cursor === UNPOINTED ? [choose] : [choose, hintFor(drawing, 'confirm')]);
    drawing.add(hints, CENTRE - hints.width / 2, FOOTER.y - hints.height - 3);
  }
  confetti.fall(0);
  const { root, areas } = drawing;
  return { root, areas, hidesBelow: true, fillsScreen: true, tick: (clock) => confetti.fall(clock) };
}
