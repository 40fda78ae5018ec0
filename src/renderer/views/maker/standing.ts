import { Rectangle } from 'pixi.js';
import { inLanguage } from '../../../model/content/Text';
import type { Rivalry } from '../../../model/studio/maker/Sparring';
import { describeTerms, gradeOf, type MakerScreen } from '../../text/maker';
import { MAKER_WORDS } from '../../text/makerWords';
import { colours, creatureIcon, TONES, type ToneName } from '../../widgets';
import { BODY } from '../menu/fullScreen';
import type { PageDrawing } from '../menu/PageDrawing';
import { drawGauge } from './parts';
import { STAGE } from './stage';

const STANDING = new Rectangle(STAGE.x, STAGE.bottom + 4, STAGE.width, BODY.height - STAGE.height - 4);

const GRADE_TONES: readonly ToneName[] = ['blue', 'teal', 'green', 'amber', 'red'];
const SCORE_WIDTH = 112;
const RIVALS = { x: STANDING.x + 124, width: 143, height: 28 } as const;

/** The first has its picture, and all three their names. */
function drawRivals(
  drawing: PageDrawing,
  side: 'beats' | 'fears',
  rivalries: readonly Rivalry[],
  y: number,
): void {
  const { sprites, language } = drawing.context;
  const words = MAKER_WORDS[language];
  const { x, width, height } = RIVALS;
  const [first] = rivalries;
  drawing.panel(x, y, width, height, 'well');
  const colour = TONES[side === 'beats' ? 'green' : 'red'].light;
  drawing.caption(words[side], x + 4, y + 11, { colour });
  if (!first) return void drawing.text(words.nobody, x + 66, y + 11, { font: 'small', colour: colours.mist });
  drawing.add(creatureIcon(sprites, { ...first.rival, species: first.rival.id }), x + 31, y - 3);
  rivalries.forEach(({ rival }, rank) => {
    const style = {
      font: 'small',
      colour: rank === 0 ? colours.white : colours.mist,
      maxWidth: width - 68,
    } as const;
    drawing.text(inLanguage(rival.name, language), x + 66, y + 15 - 4 * rivalries.length + 8 * rank, style);
  });
}

/** How it fares against the others. While the duels are played again, the last figures stay, paler. */
export function drawStanding(drawing: PageDrawing, { standing, isSparring }: MakerScreen): void {
  const { context } = drawing;
  const words = MAKER_WORDS[context.language];
  const { x, y, width, height } = STANDING;
  drawing.panel(x, y, width, height, 'dark');
  if (!standing?.met) {
    const style = { colour: colours.mist, align: 'centre', maxWidth: width - 24, lines: 2 } as const;
    return void drawing.text(
      standing ? words.alone : words.sparring,
      x + width / 2,
      y + (standing ? 18 : 27),
      style,
    );
  }
  const grade = gradeOf(standing);
  const left = x + 7;
  const bright = isSparring ? colours.mist : colours.gold;
  drawing.text(words.verdicts[grade] ?? '', left, y + 8, { colour: bright, shadow: colours.midnight });
  const gauge = new Rectangle(left, y + 22, SCORE_WIDTH, 8);
  drawGauge(drawing, gauge, standing.share, GRADE_TONES[grade] ?? 'green');
  drawing.shapes().box(left + SCORE_WIDTH / 2, gauge.y - 1, 1, gauge.height + 2, colours.paper);
  drawing.text(words.percent(standing.share), gauge.right, y + 8, {
    colour: isSparring ? colours.mist : colours.white,
    align: 'right',
  });
  const small = { font: 'small', colour: colours.mist, maxWidth: SCORE_WIDTH } as const;
  drawing.text(words.ofWins, gauge.right, y + 33, { ...small, align: 'right' });
  drawing.text(words.beaten(standing.beaten, standing.met), left, y + 44, {
    ...small,
    colour: colours.white,
  });
  drawing.text(describeTerms(standing, context), left, y + 53, small);
  drawRivals(drawing, 'beats', standing.beats, y + 4);
  drawRivals(drawing, 'fears', standing.fears, y + 34);
}
