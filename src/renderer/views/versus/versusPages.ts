import type { VersusSubject } from '../../../model/menu/versus';
import type { PageDrawers } from '../View';
import { giveUpPage, resultPage } from './endPages';
import { creaturesPage, heldPage, pickingPage } from './pickingPages';
import { setupPage, teamsPage } from './setupPages';
import { turnPage } from './turnPage';

export const versusPages: PageDrawers<VersusSubject['kind']> = {
  versusSetup: setupPage,
  versusTeams: teamsPage,
  versusPicking: pickingPage,
  versusCreatures: creaturesPage,
  versusHeld: heldPage,
  versusTurn: turnPage,
  versusGiveUp: giveUpPage,
  versusResult: resultPage,
};
