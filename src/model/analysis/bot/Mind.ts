import { World } from '../../map/World';
import type { ModelState } from '../../ModelState';
import type { Random } from '../../Random';
import { Asked } from './Asked';
import { Goals } from './Goals';
import { Navigator } from './Navigator';
import { PromptAnswerer } from './PromptAnswerer';
import { Traveller } from './Traveller';

/** What the parts of one bot share. */
export interface Mind {
  readonly model: ModelState;
  readonly world: World;
  readonly random: Random;
  readonly asked: Asked;
  readonly goals: Goals;
  readonly navigator: Navigator;
  readonly answerer: PromptAnswerer;
  readonly traveller: Traveller;
}

export function mindFor(model: ModelState, random: Random, searchBudget: number): Mind {
  const world = new World(model.content, model.progress);
  const asked = new Asked(model.content);
  const goals = new Goals(world, asked);
  const navigator = new Navigator(world, random, searchBudget);
  const answerer = new PromptAnswerer(model, random, asked);
  const traveller = new Traveller(model, world, navigator, goals, answerer);
  return { model, world, random, asked, goals, navigator, answerer, traveller };
}
