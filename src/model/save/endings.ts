import { isGym } from '../content/terrain';
import type { ModelState } from '../ModelState';
import { hashText } from '../Random';
import { SAVE_FORMAT } from './schema';
import { standingOf } from './takeSave';

export function longDigest(text: string): string {
  return [hashText(text), hashText(`salt${text}`)].map((word) => word.toString(16).padStart(8, '0')).join('');
}

/** A replay's ending. It names each fact, so that it stays the same whatever saves and scenes come to hold. */
export function endingOf(model: ModelState): string {
  const standing = standingOf(model.progress);
  const { hero, team, storage, bag, money, steps, stage, random } = standing;
  const { flags, beaten, wildGone, itemsTaken, caught, counters, stepsSkipped } = standing;
  const scene = model.scene();
  const creatures = [
    ...team,
    ...storage,
    ...(scene.kind === 'duel' ? [scene.player.creature, scene.foe.creature] : []),
    ...(scene.kind === 'arena' ? scene.roster : []),
  ];
  return longDigest(
    JSON.stringify([
      [hero.map, hero.x, hero.y, hero.facing, money, steps, stage, random],
      [flags, beaten, wildGone, itemsTaken, caught].map((ids) => ids.toSorted()),
      bag.map(({ item, count }) => [item.id, count]),
      creatures.map(({ species, level, experience, hp, status, moves, held }) => [
        [species, level, experience, hp, status?.id, status?.turns],
        moves.map(({ move, chargesLeft }) => [move.name, chargesLeft]),
        ...(held ? [held.id] : []),
      ]),
      [model.prompt().kind, scene.kind === 'nim' && scene.sticks],
      ...(counters ? [counters.toSorted()] : []),
      ...(stepsSkipped ? [stepsSkipped] : []),
    ]),
  );
}

const VERSION_1_KEYS: ReadonlySet<string> = new Set(
  `format version savedAt secondsPlayed place heroName hero refuge team storage bag money flags beaten wildGone
  itemsTaken seen caught people journal steps moments stage easy random map x y facing fr en species name types level
  experience growth hp maxHp attack defence speed moves move chargesLeft status id turns type charges accuracy effects
  min max power chance target stat by amount value percent item count about picture price use kind follower absent
  moved remaining trainers wild against setting trainer turn player foe creature member stats standing look prize
  music roster wins losses winsNeeded lossesAllowed ending opponent sticks winner credits trainersBeaten speciesCaught`.split(
    /\s+/,
  ),
);

/** It had one backdrop for all gyms, and counted the starting team as caught. Neither is part of how a game ends. */
function version1SceneOf(model: ModelState): object {
  const scene = model.scene();
  if (scene.kind === 'duel' && isGym(scene.setting)) return { ...scene, setting: 'gym' };
  return scene.kind === 'victory' ? { ...scene, speciesCaught: model.progress.caught.size } : scene;
}

/** Version 1 hashed the whole save and the whole scene, so this leaves out each key that they have gained since. */
export function version1EndingOf(model: ModelState): string {
  const { progress, content } = model;
  const place = content.maps.get(progress.hero.map)?.name;
  const save = {
    format: SAVE_FORMAT,
    version: 1,
    savedAt: 0,
    secondsPlayed: 0,
    place,
    ...standingOf(progress),
  };
  return longDigest(
    JSON.stringify([save, version1SceneOf(model)], (key, value: unknown) =>
      /^\d*$/.test(key) || VERSION_1_KEYS.has(key) ? value : undefined,
    ),
  );
}
