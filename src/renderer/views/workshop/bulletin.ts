import { Container, Sprite } from 'pixi.js';
import { AUTHOR_KEYS, type Bulletin } from '../../../model/menu/workshop';
import { countProblems, offerOf, PROBLEMS_POSTED, remarksOf } from '../../text/workshop';
import { WORKSHOP_WORDS } from '../../text/workshopWords';
import { colours, keyHint, Label, panel, textWidth, wrapWithin } from '../../widgets';
import { SCREEN, type ViewContext } from '../View';

const TOP = 4;
const PADDING = 8;
const WIDEST = SCREEN.width - 12;
const SMALL_LINE = 9;
const EMBLEMS = { broken: 'cross', waiting: 'hourglass', applied: 'tick', opened: 'lens' } as const;

/** What came of an edit, along the top of the screen. It takes no key from the game. */
export function drawBulletin(bulletin: Bulletin, context: ViewContext): Container {
  const { sprites, language } = context;
  const words = WORKSHOP_WORDS[language];
  const { state, problems } = bulletin;
  const heading = words.bulletins[state];
  const remarks = remarksOf(bulletin, context);
  const offer = offerOf(bulletin, language);
  const width = offer || remarks.length > 0 ? WIDEST : textWidth(heading) + 2 * PADDING + 15;
  const root: Container = new Container({ x: SCREEN.width - 6 - width, y: TOP });
  let y = 21;
  const write = (text: string, colour: number, most: number): void => {
    const lines = wrapWithin(text, width - 2 * PADDING, most, 'small');
    root.addChild(
      new Label(sprites, lines.join('\n'), { font: 'small', colour, lineHeight: SMALL_LINE }).at(PADDING, y),
    );
    y += lines.length * SMALL_LINE;
  };

  const emblem = root.addChild(
    new Sprite({ texture: sprites.get(`ui/emblems/${EMBLEMS[state]}`), tint: colours.gold }),
  );
  emblem.position.set(PADDING, 11 - Math.floor(emblem.height / 2));
  root.addChild(
    new Label(sprites, heading, { colour: colours.white, shadow: colours.midnight }).at(PADDING + 15, 6),
  );
  for (const { file, line, column, message } of problems.slice(0, PROBLEMS_POSTED)) {
    y += 2;
    write(`${file}:${line}:${column}`, colours.gold, 1);
    write(message[language], colours.paper, 2);
  }
  for (const remark of remarks) {
    y += 2;
    write(remark, colours.paper, 2);
  }
  if (offer) {
    root.addChild(keyHint(sprites, AUTHOR_KEYS.offer, offer, colours.gold)).position.set(PADDING, y + 1);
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
