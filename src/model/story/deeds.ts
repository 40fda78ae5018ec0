import { wayBack } from '../analysis/wayBack';
import type { Content } from '../content/Content';
import type { Goods } from '../content/Script';
import type { CreatureSpec, Trainer } from '../content/tables';
import type { Text } from '../content/Text';
import { createCreature } from '../creature/createCreature';
import { lookOf, restore, type Creature } from '../creature/Creature';
import type { Encounter } from '../duel/Encounter';
import { sameSpot } from '../geometry';
import type { Approach, Cause } from '../map/Approach';
import { landOn } from '../map/room';
import type { World } from '../map/World';
import { adopt } from '../Progress';
import { countInBag } from '../shop/bag';
import type { Facts } from './facts';

/** As much of it as the player has, if any. */
export function heldOf(goods: Goods, { money, bag }: Facts): Goods | undefined {
  if (goods.type === 'money') {
    const amount = Math.min(goods.amount, money);
    return amount > 0 ? { type: 'money', amount } : undefined;
  }
  const { item } = goods.stack;
  const count = Math.min(goods.stack.count, countInBag(bag, item.id));
  return count > 0 ? { type: 'items', stack: { item, count } } : undefined;
}

export function welcome(creature: Creature, world: World): void {
  const where = adopt(world.progress, creature, world.content.rules.teamSize);
  world.tell({ type: 'joined', creature: lookOf(creature), where });
}

export function seeOff(leavers: readonly Creature[], world: World, hasFallen?: true): void {
  for (const creature of leavers) {
    const look = lookOf(creature);
    if (creature.held) world.tell({ type: 'heldChanged', creature: look, taken: creature.held });
    world.tell({ type: 'parted', creature: look, hasFallen });
  }
}

export function heal(world: World): void {
  const { progress } = world;
  [...progress.team, ...progress.storage].forEach(restore);
  progress.refuge = progress.hero;
  world.emit({ type: 'teamHealed' });
}

export function costOfDefeat(money: number, { rules }: Content): number {
  return Math.min(money, Math.floor((money * rules.defeatCost) / 100));
}

export function sufferDefeat(world: World, approach: Approach, cause: Cause): void {
  const { progress, content } = world;
  const moneyLost = costOfDefeat(progress.money, content);
  progress.money -= moneyLost;
  progress.team.forEach(restore);
  world.sendEveryoneHome();
  world.overlay = {};
  landOn(approach.retreat(cause), world);
  world.emit({ type: 'entered', by: 'defeat' });
  world.emit({ type: 'defeated', moneyLost });
}

/** A hero who cannot do what a script asks is told why, and goes back to where they came from. */
export function turnBack(world: World, approach: Approach, why: Text): void {
  const { origin } = approach;
  world.emit({ type: 'said', text: why });
  if (!origin || sameSpot(origin, world.progress.hero)) return;
  approach.giveUpCell();
  landOn(wayBack(origin, world), world);
  world.emit({ type: 'entered', by: 'warp' });
}

type HomeGround = Pick<
  Encounter,
  'setting' | 'surroundings' | 'weather' | 'heroName' | 'player' | 'givesExperience'
>;

export function homeGround({ progress, here, hour }: World): HomeGround {
  const { setting, ownSetting, weather } = here.map;
  const surroundings = (ownSetting ?? hour) && { ownSetting, hour };
  return {
    setting,
    surroundings,
    weather,
    heroName: progress.heroName,
    player: progress,
    givesExperience: true,
  };
}

/** The team and the bag are made anew, so a trainer who won is whole for the rematch. */
export function trainerEncounter(trainer: Trainer, home: HomeGround, content: Content): Encounter {
  const { team, bag, prize } = trainer;
  const level = trainer.level === 'expert' && content.hasQuickTrainers ? 'clever' : trainer.level;
  const foe = {
    team: team.map((spec) => createCreature(content.recruit?.(spec) ?? spec, content)),
    bag: bag.filter(({ count }) => count > 0),
  };
  // A spread that comes first would take a seventh of a simulation's time.
  return { against: 'trainer', foe, trainer, level, prize, ...home };
}

export function wildEncounter(spec: CreatureSpec, home: HomeGround, content: Content): Encounter {
  const foe = { team: [createCreature(spec, content)], bag: [] };
  return { against: 'wild', foe, level: 'random', prize: 0, ...home };
}
