import type { Spot } from '../../geometry';
import type { World } from '../../map/World';
import { Director } from '../../story/Director';
import { afterChanges, applyChange } from '../../story/facts';
import type { Deed } from './foresee';
import { imagine, type People } from './imagine';

const MOST_KEPT = 20_000;

interface Curtain {
  readonly to: Spot;
  readonly people: People;
}

/** Has the game's own director play a scene on a copy of the world, to see where it leaves the hero and the people. */
export class Rehearsals {
  /** A scene costs a search of its map, and every route past it asks again. */
  private readonly known = new Map<string, Curtain>();

  of(deeds: readonly Deed[], hero: Spot, people: People, world: World): Curtain {
    const { absent, locked = [], opened = [], cleared } = world.presence(hero.map);
    const setting = [[...absent], [...locked], [...opened].map(({ signs }) => signs), cleared?.length];
    const key = JSON.stringify([
      deeds.map(({ step }) => step.place),
      hero.map,
      hero.x,
      hero.y,
      hero.facing,
      [...people],
      setting,
    ]);
    if (this.known.size > MOST_KEPT) this.known.clear();
    const curtain = this.known.get(key) ?? rehearse(deeds, hero, people, world);
    this.known.set(key, curtain);
    return curtain;
  }
}

function rehearse(deeds: readonly Deed[], hero: Spot, people: People, world: World): Curtain {
  const { team, storage } = world.progress;
  const facts = { ...afterChanges([], world.progress), team: [...team], storage: [...storage] };
  const stage = imagine(world, { ...facts, hero: { facing: 'down', ...hero }, people });
  const director = new Director(stage);
  for (const change of deeds.flatMap(({ changes }) => changes)) {
    applyChange(change, stage.progress);
    stage.reconsider();
    if (change.type === 'warp') stage.moveHero(change.to);
    if (change.type === 'walk' || change.type === 'face') director.move(change);
  }
  director.finish();
  return { to: stage.progress.hero, people: stage.progress.people };
}
