// The studio's two bars: the tools above the map, and what is under the cursor below it.
import { Container, Rectangle, Sprite } from 'pixi.js';
import { inLanguage } from '../../../model/content/Text';
import type { StudioShortcut } from '../../../model/menu/workshop';
import { TOOLS, type StudioScene } from '../../../model/studio/StudioScene';
import { describeCell, describePress, nameTerrain } from '../../text/studio';
import { STUDIO_WORDS } from '../../text/studioWords';
import { countProblems } from '../../text/workshop';
import { button, colours, keyHint, Label, panel, Shapes, type ToneName } from '../../widgets';
import { SCREEN, type ViewContext } from '../View';
import { STUDIO_LOOKS } from './looks';
import { drawSwatch } from './swatches';

export const BARS = { top: 26, bottom: SCREEN.height - 26 } as const;

const KEY = { y: 3, width: 19, height: 19 } as const;
const TOOLS_LEFT = 27;
const PROBLEMS = new Rectangle(380, BARS.bottom, 100, 12);

/** Where each shortcut is clicked. */
export const BUTTONS: ReadonlyMap<StudioShortcut, Rectangle> = new Map([
  ['tools', new Rectangle(3, KEY.y, KEY.width, KEY.height)],
  ...TOOLS.map(
    (tool, rank) =>
      [tool, new Rectangle(TOOLS_LEFT + rank * (KEY.width + 2), KEY.y, KEY.width, KEY.height)] as const,
  ),
  ['palette', new Rectangle(199, KEY.y, 96, KEY.height)],
  ['maps', new Rectangle(298, KEY.y, 112, KEY.height)],
  ['undo', new Rectangle(414, KEY.y, KEY.width, KEY.height)],
  ['redo', new Rectangle(434, KEY.y, KEY.width, KEY.height)],
  ['studio', new Rectangle(458, KEY.y, KEY.width, KEY.height)],
  ['offer', PROBLEMS],
]);

function band(y: number, height: number, edge: number): Shapes {
  return new Shapes()
    .box(0, y, SCREEN.width, height, colours.night)
    .box(0, edge, SCREEN.width, 1, colours.midnight);
}

export function drawTools(scene: StudioScene, context: ViewContext): Container {
  const { sprites, language } = context;
  const root: Container = new Container({ children: [band(0, BARS.top, BARS.top - 1)] });
  const areaOf = (shortcut: StudioShortcut): Rectangle => BUTTONS.get(shortcut) ?? new Rectangle();
  const addKey = (shortcut: StudioShortcut, tone: ToneName, emblem: string, isOff = false): void => {
    const { x, y, width, height } = areaOf(shortcut);
    const selected = shortcut === scene.tool;
    const texture = sprites.get(`ui/emblems/${emblem}`);
    const mark = new Sprite({
      texture,
      x: x + ((width - texture.width) >> 1),
      y: y + ((height - 1 - texture.height) >> 1),
      alpha: isOff ? 0.45 : 1,
    });
    root.addChild(
      new Shapes().box(x - 1, y - 1, width + 2, height + 2, selected ? colours.gold : colours.night, 3),
    );
    root.addChild(
      button(sprites, x, y, width, height, '', { tone: isOff ? 'grey' : selected ? 'red' : tone }),
      mark,
    );
  };
  const addField = (shortcut: StudioShortcut, text: string, indent: number): void => {
    const { x, y, width, height } = areaOf(shortcut);
    const font = new Label(sprites, text).width > width - indent - 4 ? 'small' : 'big';
    const label = new Label(sprites, text, { font, maxWidth: width - indent - 4 });
    root.addChild(panel(sprites, x, y, width, height), label.at(x + indent, y + (font === 'big' ? 4 : 7)));
  };
  addKey('tools', 'pink', 'menu');
  for (const tool of TOOLS) addKey(tool, ...(STUDIO_LOOKS[tool] ?? ['blue', 'pencil']));
  addField('palette', nameTerrain(scene.brush, context), 22);
  root.addChild(
    drawSwatch(
      { of: 'terrain', sign: scene.brush },
      new Rectangle(areaOf('palette').x + 3, KEY.y + 2, 16, 14),
      context,
    ),
  );
  addField('maps', inLanguage(scene.map.name ?? scene.map.id, language), 17);
  root.addChild(
    new Sprite({
      texture: sprites.get('ui/emblems/globe'),
      x: areaOf('maps').x + 5,
      y: KEY.y + 4,
      tint: colours.blue,
    }),
  );
  addKey('undo', 'violet', 'back', !scene.canUndo);
  addKey('redo', 'violet', 'redo', !scene.canRedo);
  addKey('studio', 'green', 'play');
  return root;
}

/** What a button of the bar is called, with the key that does the same. */
function nameButton(shortcut: StudioShortcut, context: ViewContext): string {
  const { words, hints } = STUDIO_WORDS[context.language];
  const tool = TOOLS.find((one) => one === shortcut);
  if (tool) return `${words[tool]} (${TOOLS.indexOf(tool) + 1})`;
  if (shortcut === 'undo' || shortcut === 'redo')
    return `${words[shortcut]} (Ctrl+${shortcut === 'undo' ? 'Z' : 'Y'})`;
  if (shortcut === 'palette' || shortcut === 'maps') return words[shortcut];
  return shortcut === 'studio' ? words.playHere : shortcut === 'offer' ? words.problems : hints.menu;
}

export function drawStatus(
  scene: StudioScene,
  hovered: StudioShortcut | undefined,
  context: ViewContext,
): Container {
  const { sprites, language } = context;
  const words = STUDIO_WORDS[language];
  const root: Container = new Container({
    children: [band(BARS.bottom, SCREEN.height - BARS.bottom, BARS.bottom)],
  });
  const isFault = scene.disk !== 'saved' && scene.disk !== 'unsaved';
  const small = (text: string, colour: number, align?: 'right', maxWidth?: number): Label =>
    root.addChild(new Label(sprites, text, { font: 'small', colour, align, maxWidth }));
  const problems = small(countProblems(scene.problems, language), colours.amber, 'right').at(
    475,
    BARS.bottom + 4,
  );
  const right = 475 - (problems.width > 0 ? problems.width + 8 : 0);
  const disk = small(words.disk[scene.disk], isFault ? colours.gold : colours.mist, 'right').at(
    right,
    BARS.bottom + 4,
  );
  const told = hovered ? nameButton(hovered, context) : describeCell(scene, context);
  small(told, colours.paper, undefined, right - disk.width - 14).at(5, BARS.bottom + 4);
  return root;
}

export function drawHints(scene: StudioScene, context: ViewContext): Container {
  const { sprites, language, keyFor } = context;
  const { words, hints } = STUDIO_WORDS[language];
  const root: Container = new Container();
  let x = 4;
  for (const [keys, text] of [
    [keyFor('confirm'), describePress(scene, context)],
    [keyFor('back'), scene.gesture && scene.gesture.type !== 'stroke' ? hints.cancel : hints.menu],
    [keyFor('look'), words.palette],
    [keyFor('nextTool'), words[scene.tool]],
    [keyFor('undo'), words.undo],
    [keyFor('studio'), hints.play],
  ] as const) {
    const hint = root.addChild(keyHint(sprites, keys, text));
    hint.position.set(x, BARS.bottom + 13);
    x += Math.ceil(hint.width) + 8;
  }
  return root;
}
