import type { PageScene } from '../../../model/menu/pages';
import type { VersusSubject } from '../../../model/menu/versus';
import { describeSubject } from '../../text/menus';
import { BODY, fullScreen } from '../menu/fullScreen';
import type { DrawnPage, PageContext, PageDrawers } from '../View';
import { VERSUS_LOOKS } from './looks';

function plainPage(page: PageScene, context: PageContext): DrawnPage {
  const title = describeSubject(page.subject, context);
  const drawing = fullScreen(page, context, { look: VERSUS_LOOKS.versus, title });
  drawing.list({ x: 16, y: BODY.top, width: 448, rowHeight: 22, rows: 8, gap: 4 });
  return drawing;
}

export const versusPages: PageDrawers<VersusSubject['kind']> = {
  versusSetup: plainPage,
  versusTeams: plainPage,
  versusPicking: plainPage,
  versusCreatures: plainPage,
  versusHeld: plainPage,
  versusTurn: plainPage,
  versusGiveUp: plainPage,
  versusResult: plainPage,
};
