import type { PageDrawers } from '../View';
import { drawBag } from './pages/bag';
import { drawForget } from './pages/forget';
import { drawLog } from './pages/log';
import { drawMoves } from './pages/moves';
import { drawTabs } from './pages/tabs';
import { drawTeam } from './pages/team';

export const duelPages: PageDrawers<
  'duelTabs' | 'duelMoves' | 'duelTeam' | 'duelBag' | 'duelLog' | 'forget'
> = {
  duelTabs: drawTabs,
  duelMoves: drawMoves,
  duelTeam: drawTeam,
  duelBag: drawBag,
  duelLog: drawLog,
  forget: drawForget,
};
