import { Container, Sprite } from 'pixi.js';
import { shortPlace } from '../../text/problemPlace';
import type { Bulletin } from '../../../model/menu/workshop';
import { countProblems, offerOf, PROBLEMS_POSTED, remarksOf } from '../../text/workshop';
import { WORKSHOP_WORDS } from '../../text/workshopWords';
import { colours, keyHint, Label, panel, textWidth, wrapWithin, type LabelStyle } from '../../widgets';
import { SCREEN, type ViewContext } from '../View';

const MARGIN = 5;
const PADDING = 8;
const EMBLEM_ROOM = 15;
/** The title and the pause have their menu on the right. */
const WIDEST = { alone: SCREEN.width - 2 * MARGIN, besideMenu: 298 };
const LINE_HEIGHTS = { big: 14, small: 9 };
const MOST_LINES = 3;
const EMBLEMS = { broken: 'cross', waiting: 'hourglass', applied: 'tick', opened: 'lens' } as const;

/** What came of an edit, along the top of the screen. It takes no key from the game. */
export function drawBulletin(bulletin: Bulletin, context: ViewContext, isBesideMenu: boolean): Container {
  const { sprites, language } = context;
  const { state, problems } = bulletin;
  const heading = WORKSHOP_WORDS[language].bulletins[state];
  const remarks = remarksOf(bulletin, context);
  const offer = offerOf(bulletin, language);
  const widest = WIDEST[isBesideMenu ? 'besideMenu' : 'alone'];
  const width =
    offer || remarks.length > 0 ? widest : Math.min(widest, textWidth(heading) + 2 * PADDING + EMBLEM_ROOM);
  const root: Container = new Container({
    x: isBesideMenu ? MARGIN : SCREEN.width - MARGIN - width,
    y: MARGIN,
  });
  // One thing to say is said large.
  const font = problems.length + remarks.length > 1 ? 'small' : 'big';
  let y = 6;
  const write = (text: string, style: LabelStyle, x = PADDING): void => {
    const lineHeight = LINE_HEIGHTS[style.font ?? 'big'];
    const lines = wrapWithin(text, width - x - PADDING, MOST_LINES, style.font);
    root.addChild(new Label(sprites, lines.join('\n'), { ...style, lineHeight }).at(x, y));
    y += lines.length * lineHeight + 1;
  };

  const texture = sprites.get(`ui/emblems/${EMBLEMS[state]}`);
  root.addChild(
    new Sprite({ texture, tint: colours.gold, x: PADDING, y: 11 - Math.floor(texture.height / 2) }),
  );
  write(heading, { colour: colours.white, shadow: colours.midnight }, PADDING + EMBLEM_ROOM);
  for (const problem of problems.slice(0, PROBLEMS_POSTED)) {
    write(shortPlace(problem, language), { font, colour: colours.gold });
    write(problem.message[language], { font, colour: colours.mist });
  }
  for (const remark of remarks) write(remark, { font, colour: colours.mist });
  if (offer) {
    root
      .addChild(keyHint(sprites, context.keyFor('offer'), offer, colours.gold))
      .position.set(PADDING, y + 1);
    const count = new Label(sprites, countProblems(problems, language), {
      font: 'small',
      colour: colours.mist,
      align: 'right',
    });
    root.addChild(count.at(width - PADDING, y + 4));
    y += 17;
  }
  root.addChildAt(panel(sprites, 0, 0, width, y + 3, 'dark'), 0);
  return root;
}

/** What is left of a bulletin that offered a restart, for as long as the offer stands. */
export function drawRestartHint({ sprites, language, keyFor }: ViewContext): Container {
  const hint = keyHint(sprites, keyFor('offer'), WORKSHOP_WORDS[language].restart, colours.gold);
  const width = Math.ceil(hint.width) + 2 * PADDING;
  const root: Container = new Container({ x: Math.floor((SCREEN.width - width) / 2), y: MARGIN });
  root.addChild(panel(sprites, 0, 0, width, 23, 'dark'));
  root.addChild(hint).position.set(PADDING, 5);
  return root;
}
