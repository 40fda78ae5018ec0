// A scene in words, for those who cannot see it. It is brief, since the next thing to tell comes within a second.
import { HERO, PACES, SILENCE, type Exhibit, type SceneSound, type Tint } from '../../model/content/staging';
import { inLanguage } from '../../model/content/Text';
import type { EventOf, StagingEvent, Walked } from '../../model/events';
import { ahead, distance, nearestTo, sameCell, type Cell } from '../../model/geometry';
import { NAMED_COLOURS, COLOUR_NAMES } from '../../model/pack/story/readLight';
import type { MapScene, Pose, Scene } from '../../model/scenes';
import { toRgb } from '../paint/Canvas';
import { sentences } from './counting';
import { nameLook } from './looks';
import { SIGHT_WORDS } from './sights';
import { STAGING_WORDS } from './stagingWords';
import type { Voice } from './Voice';

/** More people than this are only counted. */
const MOST_NAMED = 2;
/** From this strength, nothing of the map can be made out. */
const OPAQUE = 95;

interface Figurant {
  readonly rank: number;
  readonly name: string;
  readonly pose: Pose;
}

/** Whether a script has tinted the map out of sight. */
export function isFadedOut(scene: Scene | undefined): boolean {
  return scene?.kind === 'map' && (scene.tint?.strength ?? 0) >= OPAQUE;
}

export function describeStaging(
  event: StagingEvent | EventOf<'cleared' | 'hurt' | 'timeChanged'>,
  scene: MapScene,
  voice: Voice,
): string | undefined {
  const words = STAGING_WORDS[voice.language];
  switch (event.type) {
    case 'marched':
      return describeMarch(event.walkers, scene, voice) || undefined;
    case 'faced':
      return describeTurns(event.who, scene, voice);
    case 'paused':
      return undefined;
    case 'sounded':
      return describeSound(event.sound, voice);
    case 'effectPlayed':
      return describeEffect(event, scene, voice);
    case 'musicChanged':
      return words.music[
        scene.music === undefined ? 'usual' : scene.music === SILENCE ? 'stopped' : 'changed'
      ];
    case 'tinted':
      if (!scene.tint) return words.untinted;
      return (isFadedOut(scene) ? words.fades : words.tints)(words.colours[nearestColour(scene.tint)]);
    case 'exhibited':
      return scene.exhibit && words.shown(nameExhibit(scene.exhibit, voice));
    case 'cleared': {
      const { name, look } = event.prop;
      return words.cleared(name ? inLanguage(name, voice.language) : nameLook(look, voice));
    }
    case 'hurt':
      return words.hurt(event.amount);
    case 'timeChanged':
      return sentences(scene.hour?.isNight ? words.nightfall : words.daybreak);
  }
}

function peopleIn(scene: MapScene, { content, language }: Voice): readonly Figurant[] {
  return (content.maps.get(scene.map)?.things ?? []).flatMap((thing, rank) => {
    if (thing.kind !== 'person' || scene.absent.has(rank)) return [];
    const own = thing.name ?? thing.challenge?.trainer.name;
    const name = own ? inLanguage(own, language) : SIGHT_WORDS[language].sights.person;
    return [{ rank, name, pose: scene.moved.get(rank) ?? thing }];
  });
}

/** Up or down, then across. Empty for the same cell. */
function describeOffset(from: Cell, to: Cell, { language }: Voice): string {
  const words = STAGING_WORDS[language];
  const [across, down] = [to.x - from.x, to.y - from.y];
  const upright = down === 0 ? '' : words.steps(Math.abs(down), words.ways[down < 0 ? 'up' : 'down']);
  const sideways =
    across === 0 ? '' : words.steps(Math.abs(across), words.ways[across < 0 ? 'left' : 'right']);
  return upright && sideways ? words.and(upright, sideways) : upright || sideways;
}

function describeMarch(walkers: readonly Walked[], scene: MapScene, voice: Voice): string {
  const words = STAGING_WORDS[voice.language];
  const trips = walkers.flatMap(({ who, path, pace }) => {
    const [from, to] = [path[0], path.at(-1)];
    return from && to && from !== to ? [{ who, from, to, isFast: pace >= PACES.fast }] : [];
  });
  const others = trips.filter(({ who }) => who !== HERO);
  const isCrowd = others.length > MOST_NAMED;
  const told = trips
    .filter(({ who }) => who === HERO || !isCrowd)
    .map(({ who, from, to, isFast }) => {
      const name = peopleIn(scene, voice).find(({ rank }) => rank === who)?.name;
      if (name && distance(to, scene.hero) === 1) return words.comes(isFast, name);
      return words.walks(describeOffset(from, to, voice), isFast, name);
    });
  const areComing = others.every(({ from, to }) => distance(to, scene.hero) < distance(from, scene.hero));
  return sentences(...told, isCrowd && (areComing ? words.manyCome : words.manyWalk)(others.length));
}

function describeTurns(who: readonly Walked['who'][], scene: MapScene, voice: Voice): string {
  const words = STAGING_WORDS[voice.language];
  const { hero } = scene;
  const people = peopleIn(scene, voice);
  const turned = people.filter(({ rank }) => who.includes(rank));
  const [faced] = people
    .filter(({ pose }) => isFacing(hero, pose))
    .sort((one, other) => distance(hero, one.pose) - distance(hero, other.pose));
  const own = faced ? words.turnsTo(faced.name) : words.turns(words.ways[hero.facing]);
  const theirs = turned.map(({ name, pose }) =>
    isFacing(pose, hero) ? words.turnsTo(words.you, name) : words.turns(words.ways[pose.facing], name),
  );
  return sentences(
    who.includes(HERO) && own,
    ...(turned.length > MOST_NAMED ? [words.manyTurn(turned.length)] : theirs),
  );
}

function isFacing(pose: Pose, cell: Cell): boolean {
  return sameCell(ahead(pose, pose.facing, distance(pose, cell)), cell);
}

function describeSound(sound: SceneSound, voice: Voice): string {
  const words = STAGING_WORDS[voice.language];
  if (sound.type === 'builtIn') return words.sounds[sound.name];
  return sound.type === 'cry'
    ? words.cries(inLanguage(sound.of.name, voice.language))
    : words.plays(spelt(sound.name));
}

function describeEffect({ effect, cells }: EventOf<'effectPlayed'>, scene: MapScene, voice: Voice): string {
  const words = STAGING_WORDS[voice.language];
  const name = effect.type === 'builtIn' ? words.effects[effect.name] : spelt(effect.name);
  const nearest = nearestTo(scene.hero, cells) ?? scene.hero;
  if (sameCell(nearest, scene.hero)) return words.on(name, words.you);
  const [first, ...others] = peopleIn(scene, voice).filter(({ pose }) =>
    cells.some((cell) => sameCell(cell, pose)),
  );
  if (!first) return words.away(name, describeOffset(scene.hero, nearest, voice));
  return words.on(name, others.length > 0 ? words.people(others.length + 1) : first.name);
}

function nameExhibit(exhibit: Exhibit, { language }: Voice): string {
  if (exhibit.type === 'picture') return spelt(exhibit.caption);
  return inLanguage(exhibit.type === 'item' ? exhibit.item.name : exhibit.look.name, language);
}

/** The name of an author's file, as words. */
function spelt(name: string): string {
  const words = name.slice(name.lastIndexOf('/') + 1).replace(/[-_]+/g, ' ');
  return words.replace(/^./u, (first) => first.toUpperCase());
}

function nearestColour({ colour }: Tint): keyof typeof NAMED_COLOURS {
  const own = toRgb(colour);
  const gap = (name: keyof typeof NAMED_COLOURS): number =>
    Math.hypot(...toRgb(NAMED_COLOURS[name]).map((value, channel) => value - (own[channel] ?? 0)));
  return COLOUR_NAMES.reduce((best, name) => (gap(name) < gap(best) ? name : best));
}
