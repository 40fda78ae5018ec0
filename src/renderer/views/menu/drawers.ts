import type { PageSubject } from '../../../model/menu/pages';
import { arenaPages } from '../arena/arenaPages';
import { duelPages } from '../duel/duelPages';
import { makerPages } from '../maker/makerPages';
import { nimPages } from '../nim/nimPages';
import { regionPages } from '../region/regionPages';
import { studioPages } from '../studio/studioPages';
import { versusPages } from '../versus/versusPages';
import type { PageDrawers } from '../View';
import { modsPages } from '../workshop/modsPages';
import { reportPages } from '../workshop/reportPages';
import { toolPages } from '../workshop/toolPages';
import { bagPages } from './bagPages';
import { cataloguePage } from './cataloguePage';
import { choicePages } from './choicePages';
import { controlsPages } from './controlsPages';
import { namingPage } from './namingPage';
import { newGamePage } from './newGamePage';
import { optionsPage } from './optionsPage';
import { pausePage } from './pausePage';
import { problemsPage } from './problemsPage';
import { questsPage } from './questsPage';
import { relearnPage } from './relearnPage';
import { slotsPage } from './slotsPage';
import { summaryPage } from './summaryPage';
import { surroundingsPage } from './surroundingsPage';
import { teamPages } from './teamPages';
import { titlePages } from './titlePages';

export const DRAWERS: PageDrawers<PageSubject['kind']> = {
  ...titlePages,
  ...choicePages,
  ...controlsPages,
  ...teamPages,
  ...bagPages,
  ...regionPages,
  ...duelPages,
  ...nimPages,
  ...arenaPages,
  ...versusPages,
  ...modsPages,
  ...reportPages,
  ...toolPages,
  ...studioPages,
  ...makerPages,
  catalogue: cataloguePage,
  naming: namingPage,
  newGame: newGamePage,
  options: optionsPage,
  pause: pausePage,
  problems: problemsPage,
  quests: questsPage,
  relearn: relearnPage,
  slots: slotsPage,
  summary: summaryPage,
  surroundings: surroundingsPage,
};
