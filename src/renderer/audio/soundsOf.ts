import { statusIn, type Content } from '../../model/content/Content';
import { groundAt } from '../../model/content/GameMap';
import type { Goods } from '../../model/content/Script';
import type { SceneSound } from '../../model/content/staging';
import { factorOf, isHeavy } from '../../model/duel/Hit';
import type { Beat, EventOf, GameEvent } from '../../model/events';
import type { MenuNews } from '../../model/menu/pages';
import { isFadedOut } from '../text/staging';
import { causeIn, hitIn, marksIn } from '../text/traits';
import { isBadge } from '../text/world';
import type { Cue, Footfall } from '../views/View';
import { cryOf } from './sounds/cry';
import { DUEL_SOUNDS, STATUS_SOUNDS } from './sounds/duelSounds';
import { CLEARING_SOUNDS, LAND_SOUNDS, SCRIPT_SOUNDS, STORY_SOUNDS } from './sounds/sceneSounds';
import { delayed, type Sound } from './sounds/Sound';
import { footstep, MENU_SOUNDS, WORLD_SOUNDS } from './sounds/worldSounds';

/** A creature cries once it is in sight, or once a jingle has had its say. */
const CRY_DELAYS = { sentOut: 0.4, joined: 0.8, parted: 1, evolved: 4.2 } as const;

export const CUE_SOUNDS: Readonly<Record<Cue, Sound>> = {
  letter: MENU_SOUNDS.letter,
  page: MENU_SOUNDS.page,
  encounter: WORLD_SOUNDS.encounter,
  door: WORLD_SOUNDS.door,
  throw: DUEL_SOUNDS.throw,
  wobble: DUEL_SOUNDS.wobble,
  caught: DUEL_SOUNDS.caught,
  brokeFree: DUEL_SOUNDS.brokeFree,
};

export const MENU_CAUSE_SOUNDS: Readonly<Partial<Record<MenuNews['cause'], Sound>>> = {
  opened: MENU_SOUNDS.opened,
  moved: MENU_SOUNDS.moved,
  choosing: MENU_SOUNDS.chosen,
  chosen: MENU_SOUNDS.chosen,
  refused: MENU_SOUNDS.refused,
  closed: MENU_SOUNDS.closed,
};

/** The events that always sound the same. */
const PLAIN = {
  bumped: WORLD_SOUNDS.bump,
  spotted: WORLD_SOUNDS.spotted,
  gave: WORLD_SOUNDS.handOver,
  renamed: STORY_SOUNDS.renamed,
  levelSet: DUEL_SOUNDS.level,
  moveForgotten: STORY_SOUNDS.forgotten,
  moveKnown: DUEL_SOUNDS.noEffect,
  hurt: LAND_SOUNDS.hurt,
  teamHealed: WORLD_SOUNDS.rest,
  tended: DUEL_SOUNDS.heal,
  heldChanged: WORLD_SOUNDS.handOver,
  repelStarted: WORLD_SOUNDS.spray,
  repelEnded: DUEL_SOUNDS.noEffect,
  journalChanged: WORLD_SOUNDS.journal,
  bought: WORLD_SOUNDS.coins,
  sold: WORLD_SOUNDS.coins,
  refused: MENU_SOUNDS.refused,
  withdrew: DUEL_SOUNDS.withdraw,
  missed: DUEL_SOUNDS.miss,
  healed: DUEL_SOUNDS.heal,
  statusFailed: DUEL_SOUNDS.noEffect,
  statusEnded: DUEL_SOUNDS.recover,
  guarded: DUEL_SOUNDS.guard,
  usedUp: DUEL_SOUNDS.usedUp,
  chainStopped: DUEL_SOUNDS.noEffect,
  weatherStarted: DUEL_SOUNDS.weather,
  usedItem: DUEL_SOUNDS.useItem,
  experienceGained: DUEL_SOUNDS.experience,
  levelledUp: DUEL_SOUNDS.level,
  moveLearnt: WORLD_SOUNDS.item,
  stickToggled: WORLD_SOUNDS.stick,
  sticksTaken: WORLD_SOUNDS.sticksTaken,
} satisfies Partial<Record<GameEvent['type'], Sound>>;

const QUEST_SOUNDS = {
  begun: STORY_SOUNDS.questBegun,
  advanced: WORLD_SOUNDS.journal,
  done: WORLD_SOUNDS.success,
};

/** A cue of their animation, a change of tune or nothing at all is heard for these. */
type Silent =
  | ('stirred' | 'said' | 'asked' | 'teamChanged' | 'defeated' | 'gameWon' | 'arenaOpened' | 'nimOpened')
  | ('duelStarted' | 'turnStarted' | 'turnEnded' | 'acting' | 'ballThrown')
  | ('chose' | 'reordered' | 'hitsCounted' | 'weatherEnded')
  | ('marched' | 'faced' | 'paused' | 'effectPlayed' | 'musicChanged' | 'tinted' | 'exhibited')
  | ('moveOffered' | 'moveDeclined' | 'sorted');

function isPlain(event: GameEvent): event is EventOf<keyof typeof PLAIN> {
  return event.type in PLAIN;
}

export function footfallOn(id: string, { gait, cell }: Footfall, { maps }: Content): readonly Sound[] {
  if (gait !== 'step') return [WORLD_SOUNDS[gait]];
  const map = maps.get(id);
  return map ? [footstep(groundAt(map, cell).look, (cell.x + cell.y) % 2 === 0)] : [];
}

/** A tune is no sound: the soundtrack plays it. */
function scripted(sound: SceneSound): readonly Sound[] {
  if (sound.type === 'tune') return [];
  return [sound.type === 'cry' ? cryOf(sound.of) : SCRIPT_SOUNDS[sound.name]];
}

function gift(goods: Goods): Sound {
  if (goods.type === 'money') return WORLD_SOUNDS.coins;
  return isBadge(goods) ? WORLD_SOUNDS.badge : WORLD_SOUNDS.item;
}

function ailment(status: string, content: Content): Sound {
  return STATUS_SOUNDS[statusIn(content, status)?.look ?? 'poison'];
}

function blow(event: EventOf<'damaged'>, content: Content): Sound {
  if (event.amount === 0) return DUEL_SOUNDS.noEffect;
  if (event.cause === 'status') return ailment(event.status, content);
  const hit = hitIn(event);
  if (!hit) return DUEL_SOUNDS.hit;
  if (factorOf(hit, 'type') < 1) return DUEL_SOUNDS.weakHit;
  return isHeavy(hit) ? DUEL_SOUNDS.strongHit : DUEL_SOUNDS.hit;
}

/** A trait's plate rings over whatever the trait does. The weather, which is heard already, does not. */
export function soundsOf(beat: Beat, content: Content): readonly Sound[] {
  const mark = marksIn(beat.event, content).find(({ kind }) => kind !== 'weather');
  const sounds = ownSounds(beat, content);
  return mark ? [...sounds, DUEL_SOUNDS[mark.kind === 'item' ? 'heldItem' : 'ability']] : sounds;
}

function ownSounds({ event, scene }: Beat, content: Content): readonly Sound[] {
  if (isPlain(event)) return [PLAIN[event.type]];
  switch (event.type) {
    case 'walked':
      return scene.kind === 'map'
        ? footfallOn(scene.map, { gait: event.gait, cell: scene.hero }, content)
        : [];
    case 'entered':
      return event.by === 'warp' && !isFadedOut(scene) ? [WORLD_SOUNDS.warp] : [];
    case 'sounded':
      return scripted(event.sound);
    case 'cleared':
      return [CLEARING_SOUNDS[event.prop.look]];
    case 'timeChanged':
      return [scene.kind === 'map' && scene.hour?.isNight ? LAND_SOUNDS.nightfall : LAND_SOUNDS.daybreak];
    case 'questChanged':
      return [QUEST_SOUNDS[event.news]];
    case 'parted':
      return [STORY_SOUNDS.farewell, delayed(cryOf(event.creature), CRY_DELAYS.parted)];
    case 'received':
      return [gift(event.goods)];
    case 'joined':
      return [WORLD_SOUNDS.success, delayed(cryOf(event.creature), CRY_DELAYS.joined)];
    case 'evolved':
      return [DUEL_SOUNDS.evolution, delayed(cryOf(event.creature), CRY_DELAYS.evolved)];
    case 'picked': {
      const creature = scene.kind === 'arena' ? scene.roster[event.creature] : undefined;
      return creature ? [cryOf(creature)] : [];
    }
    case 'arenaEnded':
      return [event.ending === 'wins' ? WORLD_SOUNDS.badge : WORLD_SOUNDS.defeat];
    case 'nimEnded':
      return [event.winner === 'player' ? WORLD_SOUNDS.success : WORLD_SOUNDS.defeat];
    case 'sentOut':
      return scene.kind === 'duel' ? [delayed(cryOf(scene[event.side].creature), CRY_DELAYS.sentOut)] : [];
    case 'fainted':
      return scene.kind === 'duel' ? [cryOf(scene[event.side].creature, true), DUEL_SOUNDS.faint] : [];
    case 'attacked':
      return [event.harms ? DUEL_SOUNDS.attack : DUEL_SOUNDS.trick];
    case 'damaged':
      return [blow(event, content)];
    case 'statChanged':
      return [event.by === 0 ? DUEL_SOUNDS.noEffect : DUEL_SOUNDS[event.raising ? 'rise' : 'fall']];
    case 'blocked':
      return [causeIn(event) ? DUEL_SOUNDS.noEffect : ailment(event.status, content)];
    case 'statusGiven':
      return [ailment(event.status, content)];
    case 'duelEnded':
      if (scene.kind === 'duel' && scene.against === 'versus' && event.result !== 'drawn') return [];
      if (event.result === 'lost' || event.result === 'drawn') return [WORLD_SOUNDS.defeat];
      return event.result === 'fled' ? [DUEL_SOUNDS.flee] : [];
    default:
      event.type satisfies Silent;
      return [];
  }
}
