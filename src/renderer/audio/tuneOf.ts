import type { Content } from '../../model/content/Content';
import type { GameMap } from '../../model/content/GameMap';
import { SILENCE } from '../../model/content/staging';
import type { Setting } from '../../model/content/terrain';
import type { DuelResult } from '../../model/events';
import type { DuelScene, Scene } from '../../model/scenes';

const BY_SETTING: Readonly<Record<Setting, string>> = {
  meadow: 'route',
  forest: 'forest',
  shore: 'shore',
  mountain: 'route',
  cave: 'cave',
  indoor: 'home',
  gym: 'gym',
  greenhouse: 'gym',
  icehouse: 'gym',
  quarry: 'gym',
};
const LEADER_LOOK = /^(leader|champion)/;

function mapTune({ music, setting, wilds }: GameMap): string {
  return (
    music ??
    (setting === 'meadow' && wilds.every(({ name }) => name !== undefined) ? 'town' : BY_SETTING[setting])
  );
}

function duelTune({ against, trainer }: DuelScene, result: DuelResult | undefined): string | undefined {
  // Between two people, one of them has won.
  if (result === 'lost' && against === 'versus') return 'victory';
  if (result) return result === 'won' || result === 'caught' ? 'victory' : undefined;
  if (against === 'wild') return 'wild';
  return trainer?.music ?? (LEADER_LOOK.test(trainer?.look ?? '') ? 'leader' : 'trainer');
}

/** The name of the tune for a scene, or nothing for silence. `result` is given once a duel has ended. */
export function tuneOf(scene: Scene, { maps }: Content, result?: DuelResult): string | undefined {
  switch (scene.kind) {
    case 'map': {
      if (scene.music !== undefined) return scene.music === SILENCE ? undefined : scene.music;
      const map = maps.get(scene.map);
      return map && mapTune(map);
    }
    case 'duel':
      return duelTune(scene, result);
    case 'arena':
      return 'gym';
    case 'nim':
      return 'nim';
    case 'victory':
      return 'ending';
  }
}
