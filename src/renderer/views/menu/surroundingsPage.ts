import type { Sight } from '../../../model/map/sights';
import type { PageOf } from '../../../model/menu/pages';
import { bearingsOf, nameSight, SIGHT_WORDS } from '../../text/sights';
import { colours } from '../../widgets';
import { fitLabel } from '../duel/lettering';
import { plated } from '../hud/plated';
import { cameraOn } from '../map/camera';
import { SCREEN, type DrawnPage, type PageContext } from '../View';
import { commandHint } from './commandHint';
import { drawTile } from './optionsPage';
import { PageDrawing, type EntryDrawer } from './PageDrawing';
import { hintFor } from './plates';
import type { Look } from './wordButton';

/** It stops short of the middle of the screen. */
const BOX = { margin: 6, y: 6, width: 222, headHeight: 25 } as const;
const ROW = { height: 22, gap: 3, most: 8 } as const;
const SCROLL_ROOM = 9;
const ARROWS = { up: '↑', down: '↓', left: '←', right: '→' } as const;

const LOOKS: Readonly<Record<Sight['what'], Look>> = {
  door: ['pink', 'house'],
  exit: ['teal', 'flag'],
  person: ['blue', 'person'],
  trainer: ['red', 'attacks'],
  item: ['amber', 'bag'],
  sign: ['violet', 'book'],
  thing: ['violet', 'lens'],
  scenery: ['grey', 'lens'],
  plate: ['violet', 'pin'],
  hiding: ['grey', 'creatures'],
  jump: ['teal', 'flee'],
};

function landmarkRow(drawing: PageDrawing): EntryDrawer {
  return (entry, area, selected) => {
    if (entry.label.kind !== 'landmark') return false;
    const { landmark } = entry.label;
    const bearings = bearingsOf(landmark);
    // The tile already tells what kind of thing has that name.
    const name = nameSight(landmark.name ? { ...landmark, what: 'person' } : landmark, drawing.context);
    drawing.card(entry, area, selected);
    const isGrass = landmark.what === 'hiding' && landmark.look === 'tallGrass';
    drawTile(drawing, isGrass ? ['green', 'sprout'] : LOOKS[landmark.what], area.x + 4, area.y + 3);
    drawing.add(fitLabel(drawing.context.sprites, name, area.x + 23, area.y + 6, area.width - 49));
    bearings.forEach(({ direction, cells }, rank) => {
      const y = area.y + 12 - bearings.length * 4 + rank * 8;
      drawing.caption(`${cells} ${ARROWS[direction]}`, area.right - 5, y, { align: 'right' });
    });
    return true;
  };
}

/** The box takes the half of the screen where the hero is not. */
function leftOfBox({ scene, content }: PageContext): number {
  if (scene?.kind !== 'map') return BOX.margin;
  const map = content.maps.get(scene.map);
  const isHeroLeft = map !== undefined && scene.hero.x < cameraOn(scene.hero, map).x;
  return isHeroLeft ? SCREEN.width - BOX.margin - BOX.width : BOX.margin;
}

export function surroundingsPage(page: PageOf<'surroundings'>, context: PageContext): DrawnPage {
  const drawing = new PageDrawing(page, context);
  const words = SIGHT_WORDS[context.language];
  const rows = Math.min(ROW.most, page.entries.length);
  const left = leftOfBox(context);
  const top = BOX.y + BOX.headHeight;
  const width = BOX.width - 14 - (page.entries.length > rows ? SCROLL_ROOM : 0);
  drawing.panel(left, BOX.y, BOX.width, BOX.headHeight + (rows || 2) * (ROW.height + ROW.gap) + 4, 'dark');
  drawing.picture('ui/emblems/lens', left + 9, BOX.y + 9).tint = colours.gold;
  drawing.text(words.around, left + 24, BOX.y + 8, { colour: colours.gold, shadow: colours.midnight });
  if (rows === 0)
    drawing.text(words.nothing, left + 9, top + 2, { colour: colours.paper, maxWidth: width, lines: 2 });
  drawing.list(
    { x: left + 7, y: top, width, rowHeight: ROW.height, rows, gap: ROW.gap },
    landmarkRow(drawing),
  );
  const go = rows > 0 ? [commandHint(context, 'confirm', words.go)] : [];
  drawing.add(plated([...go, hintFor(drawing, 'back')]), left, SCREEN.height - 24);
  return drawing;
}
