import type { Content } from '../content/Content';
import type { Spot } from '../geometry';
import { ModelState } from '../ModelState';
import { newProgress, type Progress } from '../Progress';
import type { Save } from '../save/schema';
import { saveOf, standingOf, takeSave } from '../save/takeSave';

/** A new game, whose opening script has yet to run, on the spot where another stands. */
export function newGameAt({ hero, heroName }: Readonly<Progress>, content: Content, seed: number): Save {
  const progress = newProgress(content, seed, content.start.askName ? heroName : undefined);
  return takeSave({ ...progress, hero }, content, { savedAt: 0, secondsPlayed: 0 });
}

/** Far more than any opening asks of a player. */
const MOST_OPENING_ACTIONS = 2000;

function standingAt(spot: Spot, progress: Readonly<Progress>): Progress {
  const hero = { ...spot, facing: spot.facing ?? 'down' };
  return { ...progress, hero, cleared: spot.map === progress.hero.map ? progress.cleared : [] };
}

/** A new game on a spot. Its opening has been played by its first answers, so that the hero has what it gives. */
export function openedAt(spot: Spot, content: Content, seed: number): Save {
  const model = new ModelState(content, newProgress(content, seed));
  model.start();
  for (let played = 0; played < MOST_OPENING_ACTIONS && !model.isAtRest; played++) {
    const offers = model.offers().filter(({ blocked }) => !blocked);
    const offer = offers.find(({ action }) => action.type === 'leave') ?? offers[0];
    if (offer) model.nextState(offer.action);
  }
  return takeSave(standingAt(spot, model.progress), content, { savedAt: 0, secondsPlayed: 0 });
}

/** A game at rest, whose last save is given, with the hero on another spot. */
export function movedTo(spot: Spot, { progress, content }: ModelState, save: Save): Save {
  const { savedAt, secondsPlayed, lineage, leftovers } = save;
  return saveOf(
    standingOf(standingAt(spot, progress)),
    content,
    { savedAt, secondsPlayed },
    { lineage, leftovers },
  );
}
