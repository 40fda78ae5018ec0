import { openVersus } from '../../src/controller/versus/setup';
import type { Pack } from '../../src/controller/Shelf';
import type { Language } from '../../src/model/content/Text';
import { isRemedy } from '../../src/model/creature/care';
import { createCreature, know } from '../../src/model/creature/createCreature';
import type { Creature } from '../../src/model/creature/Creature';
import { onScreen } from './onScreen';
import type { Look } from './tour';
import { matchOf } from './versus';

/** Hurt creatures that know, between them, every move of a pack. */
function knowingEveryMove({ content }: Pack): Creature[] {
  const [moves, species] = [[...content.moves.values()], [...content.species.values()]];
  return Array.from({ length: Math.ceil(moves.length / 4) }, (_, rank) => {
    const { id, name } = species[rank % species.length];
    const creature = createCreature({ species: id, name, level: 100 }, content);
    return { ...creature, hp: creature.maxHp - 1, moves: moves.slice(rank * 4, rank * 4 + 4).map(know) };
  });
}

/** Every team, creature, held item and move of a pack, under the widest names. */
export function tourVersus(pack: Pack, language: Language, look: Look) {
  const game = onScreen(pack, { language, textSpeed: 'instant', reducedMotion: true });
  const { session } = game;
  const { menu } = session;
  const browseThenChoose = (chosen: number) => {
    for (const rank of menu.pages.at(-1)!.entries.keys()) {
      menu.point(rank);
      look(game);
    }
    menu.point(chosen);
    menu.choose();
  };
  const press = (...codes: string[]) => codes.forEach((code) => (game.press(code), look(game)));
  openVersus(session, { player: 12, foe: 10, draws: 2 });
  // A side, its own picks, a creature, that member, its held item.
  for (let pages = 0; pages < 7; pages++) browseThenChoose(0);

  const team = knowingEveryMove(pack);
  const bag = [...pack.content.items.values()].filter(isRemedy).map((item) => ({ item, count: 9 }));
  const sideFrom = (rank: number, name: string) => ({ name, team: team.slice(rank, rank + 6), bag });
  for (let rank = team.length - 2; rank > -2; rank -= 2) {
    session.startNew(
      matchOf(sideFrom(Math.max(0, rank), 'WWWWWWWWWWWW 1'), sideFrom(rank + 1, 'Maximilienne')),
    );
    press('KeyX', 'KeyF', 'KeyP');
  }
  press('KeyF', 'KeyP', 'KeyR', 'KeyW', 'KeyX', 'KeyK', 'KeyQ', 'KeyW', 'ArrowUp');
  press('Escape', 'ArrowDown', 'Enter', 'ArrowUp', 'Enter', 'ArrowRight');
}
