import type { Content } from '../../model/content/Content';
import type { Tune } from '../../model/content/Tune';
import type { Beat, DuelResult } from '../../model/events';
import type { MenuNews } from '../../model/menu/pages';
import type { Observer } from '../../model/Observable';
import type { Scene } from '../../model/scenes';
import type { Shown } from '../views/GameView';
import type { Cue, Footfall } from '../views/View';
import { cryOf } from './sounds/cry';
import type { Sound } from './sounds/Sound';
import { WEATHER_BEDS, type Bed } from './sounds/weatherBeds';
import { CUE_SOUNDS, footfallOn, MENU_CAUSE_SOUNDS, soundsOf } from './soundsOf';
import { tuneOf } from './tuneOf';

export interface Programme {
  readonly name: string;
  readonly tune: Tune;
  /** A place's tune fades in, and takes up where it left off. Any other starts at once, from the top. */
  readonly isBackground: boolean;
}

export interface Loudspeaker {
  /** Told only of changes. */
  playTune(programme: Programme | undefined): void;
  /** The weather. Told only of changes too. */
  playBed(bed: Bed | undefined): void;
  play(sound: Sound): void;
  /** Plays a tune through once, while the music dips. Another takes its place, and none stops it. */
  playOnce(tune: Tune | undefined): void;
}

/** Reading a pack again makes new objects of tunes that have not changed. A recording may have, unseen. */
export function isSameTune(one: Tune, other: Tune): boolean {
  return one === other || (!one.recording && JSON.stringify(one) === JSON.stringify(other));
}

function weatherOf(scene: Scene, { maps }: Content): string | undefined {
  if (scene.kind === 'map') return maps.get(scene.map)?.weather;
  return scene.kind === 'duel' ? scene.weather?.id : undefined;
}

/** Follows what is on screen, and decides what is heard. */
export class Soundtrack implements Observer<Shown> {
  private content: Content | undefined;
  private playing: Programme | undefined;
  private bed: Bed | undefined;
  private map: string | undefined;
  private hasInterlude = false;
  /** The scene of a duel does not tell that it is over. */
  private result: DuelResult | undefined;

  constructor(private readonly speaker: Loudspeaker) {}

  /** A game comes on screen, or with no scene the title does. */
  open(content: Content, scene: Scene | undefined): void {
    this.content = content;
    this.playOnce(undefined);
    if (scene) return this.follow(scene, content);
    this.change('title', false);
    this.changeBed(undefined);
  }

  update(shown: Shown): void {
    if (shown.kind === 'menus') this.soundMenus(shown.news);
    else if (shown.kind === 'beat' && this.content) this.soundBeat(shown.beat, this.content);
  }

  cue(moment: Cue | Footfall): void {
    const { map, content, speaker } = this;
    if (typeof moment === 'string') speaker.play(CUE_SOUNDS[moment]);
    else if (map !== undefined && content)
      for (const sound of footfallOn(map, moment, content)) speaker.play(sound);
  }

  private soundBeat(beat: Beat, content: Content): void {
    const { event, scene } = beat;
    if (event.type === 'duelStarted') this.result = undefined;
    if (event.type === 'duelEnded') this.result = event.result;
    this.follow(scene, content);
    if (event.type === 'sounded' && event.sound.type === 'tune')
      this.playOnce(content.tunes.get(event.sound.name));
    for (const sound of soundsOf(beat, content)) this.speaker.play(sound);
  }

  private soundMenus({ cause, pages }: MenuNews): void {
    const sound = MENU_CAUSE_SOUNDS[cause];
    if (sound) this.speaker.play(sound);
    const subject = pages.at(-1)?.subject;
    if (cause === 'opened' && subject?.kind === 'summary') this.speaker.play(cryOf(subject.creature));
  }

  private follow(scene: Scene, content: Content): void {
    if (scene.kind !== 'duel') this.result = undefined;
    if (scene.kind === 'map') this.map = scene.map;
    else this.playOnce(undefined);
    const isBackground = scene.kind === 'map' ? scene.music === undefined : scene.kind === 'arena';
    this.change(tuneOf(scene, content, this.result), isBackground);
    const weather = weatherOf(scene, content);
    const look = weather === undefined ? undefined : content.traits.get(weather)?.weatherLook;
    this.changeBed(look && WEATHER_BEDS[look]);
  }

  private playOnce(tune: Tune | undefined): void {
    if (tune || this.hasInterlude) this.speaker.playOnce(tune);
    this.hasInterlude = tune !== undefined;
  }

  private changeBed(bed: Bed | undefined): void {
    if (bed !== this.bed) this.speaker.playBed(bed);
    this.bed = bed;
  }

  private change(name: string | undefined, isBackground: boolean): void {
    const tune = name === undefined ? undefined : this.content?.tunes.get(name);
    const before = this.playing;
    this.playing = name !== undefined && tune ? { name, tune, isBackground } : undefined;
    const goesOn = before && tune ? before.name === name && isSameTune(before.tune, tune) : !before && !tune;
    if (!goesOn) this.speaker.playTune(this.playing);
  }
}
