import type { AuthorMenus } from '../../src/controller/menus/Menus';
import type { Pack } from '../../src/controller/Shelf';
import { toolsPage } from '../../src/controller/workshop/tools';
import type { Language } from '../../src/model/content/Text';
import { onScreen } from './onScreen';
import { browse, type Look } from './tour';

const MOST_LEAVES = 8;

/** For `questPack`. The pages that only a story brings: quests, a renamed creature, and the tools for counters and the night. */
export function tourStories(pack: Pack, language: Language, look: Look) {
  const game = onScreen(pack, { language, textSpeed: 'instant', reducedMotion: true });
  const { session } = game;
  const { menu } = session;
  const browsePause = () => {
    game.press('Escape');
    browse(game, look);
  };
  session.startNew(undefined, 'Maximilienne');
  game.catchUp();
  browsePause();
  menu.replace();
  game.press('Enter');
  session.act({ type: 'walk', direction: 'up' });
  session.act({ type: 'interact' });
  game.catchUp();
  look(game);
  game.press('Enter');
  const { team, storage, bag } = game.progress;
  Object.assign(team[0], { level: 100, status: { id: 'paralysie', turns: 3 }, held: bag[0].item });
  storage.unshift({ ...team[0] });
  browsePause();
  menu.point(
    menu.pages[0].entries.findIndex(({ label }) => label.kind === 'word' && label.word === 'quests'),
  );
  menu.choose();
  for (const rank of menu.pages[1].entries.keys()) {
    menu.point(rank);
    for (let leaf = 0; leaf < MOST_LEAVES; leaf++) {
      game.press('ArrowRight');
      look(game);
    }
  }
  const author = { problems: [], restartHere() {} };
  menu.replace(toolsPage(session.game.model!, author, session as AuthorMenus));
  browse(game, look);
}
