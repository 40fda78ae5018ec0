import type { Pack } from '../../src/controller/Shelf';
import { clausesIn } from '../../src/model/content/Condition';
import { destinationsIn } from '../../src/model/content/RegionMap';
import type { Language } from '../../src/model/content/Text';
import { createCreature } from '../../src/model/creature/createCreature';
import { noteSeen } from '../../src/model/Progress';
import { onScreen } from './onScreen';
import type { Look } from './tour';

/** Every place of the map, every haunt of every species, and every move that can be learnt again. */
export function tourRegion(pack: Pack, language: Language, look: Look) {
  const game = onScreen(pack, { language, textSpeed: 'instant', reducedMotion: true });
  const { content } = pack;
  const { menu } = game.session;
  const open = (word: string) => {
    menu.point(menu.pages.at(-1)!.entries.findIndex(({ label }) => 'word' in label && label.word === word));
    menu.choose();
  };
  const each = (visit: () => void) => {
    for (const rank of menu.pages.at(-1)!.entries.keys()) {
      menu.point(rank);
      visit();
    }
    menu.close();
  };
  const lookThrough = () => each(() => look(game));
  game.session.startNew(undefined, 'Lou');
  game.catchUp();
  const { progress } = game;
  const places = content.region!.places;
  for (const { fact } of places.flatMap(({ when }) => clausesIn(when)))
    if (fact.type === 'flag') progress.flags.add(fact.flag);
  game.press('Escape');
  for (const { landing } of destinationsIn(content.region)) {
    Object.assign(progress, { hero: { ...landing.to, facing: 'down' } });
    open('region');
    lookThrough();
  }
  for (const { id, name, types } of content.species.values()) {
    noteSeen(progress, { species: id, name, types });
    progress.team[0] = createCreature({ species: id, name, level: 100 }, content);
    open('team');
    menu.choose();
    open('relearn');
    lookThrough();
    menu.close();
  }
  open('catalogue');
  each(() => {
    menu.choose();
    look(game);
    lookThrough();
  });
}
