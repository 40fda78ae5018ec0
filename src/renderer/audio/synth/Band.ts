import type { Channel, Sound } from '../sounds/Sound';
import type { Bed } from '../sounds/weatherBeds';
import { Fader } from './Fader';
import { Mixer, silence, type Source, type Stereo } from './Mixer';
import type { AudioOrder, Take } from './orders';
import { perform } from './perform';
import { Tape } from './Tape';
import { SAMPLE_RATE, type Tone } from './Tone';
import { Waves } from './waves';

const FADES = { tuneIn: 0.9, tuneOut: 0.7, sound: 0.03, bed: 0.8, volume: 0.25 } as const;
/** What is left of the music under a jingle or an interlude. */
const DIP = 0.15;

interface Track {
  readonly source: Source;
  readonly fader: Fader;
}

function isHeard({ source, fader }: Track): boolean {
  return !source.isOver && !fader.isShut;
}

function mixOf(tracks: Iterable<Track>, count: number): Stereo {
  const mix = silence(count);
  for (const track of tracks) if (isHeard(track)) track.fader.pour(track.source.render(count), mix);
  return mix;
}

function* looped({ seconds, tones }: Bed): Generator<Tone> {
  for (let start = 0; tones.length > 0; start += seconds)
    for (const tone of tones) yield { ...tone, at: start + tone.at };
}

/** Plays all that is heard. It runs on the audio thread, so a slow frame never stalls it, nor it a frame. */
export class Band {
  private readonly waves = new Waves();
  private readonly faders = { music: new Fader(0), effects: new Fader(0) };
  private readonly tunes = new Map<number, Track>();
  private sounds: readonly (Track & { readonly channel: Channel })[] = [];
  private beds: readonly Track[] = [];
  /** The last is playing, and any other is fading out. */
  private interludes: readonly (Track & { readonly id: number })[] = [];
  private kept: readonly number[] = [];
  private musicLevel = 0;
  private dippedSamples = 0;

  obey(order: AudioOrder): void {
    switch (order.type) {
      case 'levels':
        this.musicLevel = order.music;
        return this.faders.effects.glide(order.effects, FADES.sound);
      case 'sound':
        return this.startSound(order.sound);
      case 'bed':
        return this.changeBed(order.bed);
      case 'tune':
        this.kept = order.kept;
        return this.changeTune(order.take);
      case 'interlude':
        return this.changeInterlude(order.take);
      case 'recording': {
        const { source } =
          this.tunes.get(order.take) ?? this.interludes.find(({ id }) => id === order.take) ?? {};
        if (source instanceof Tape) source.load(order.samples);
      }
    }
  }

  /** The next `count` samples. */
  render(count: number): Stereo {
    const { music, effects } = this.faders;
    const mix = silence(count);
    const isDipped = this.dippedSamples > 0 || this.interludes.some(isHeard);
    music.glide(this.musicLevel * (isDipped ? DIP : 1), FADES.volume);
    music.pour(mixOf(this.tunes.values(), count), mix);
    effects.pour(mixOf([...this.sounds, ...this.beds, ...this.interludes], count), mix);
    this.dippedSamples -= count;
    for (const [id, tune] of this.tunes) if (!isHeard(tune) && !this.kept.includes(id)) this.tunes.delete(id);
    return mix;
  }

  private startSound({ channel, tones }: Sound): void {
    for (const sound of this.sounds) if (sound.channel === channel) sound.fader.glide(0, FADES.sound);
    const started = { channel, source: new Mixer(tones, this.waves), fader: new Fader(1) };
    this.sounds = [...this.sounds.filter(isHeard), started];
    if (channel === 'jingle')
      this.dippedSamples = SAMPLE_RATE * Math.max(...tones.map(({ at, seconds }) => at + seconds));
  }

  /** A bed swells by itself, so it needs no fading in. */
  private changeBed(bed: Bed | undefined): void {
    for (const { fader } of this.beds) fader.glide(0, FADES.bed);
    const started = bed ? [{ source: new Mixer(looped(bed), this.waves), fader: new Fader(1) }] : [];
    this.beds = [...this.beds.filter(isHeard), ...started];
  }

  private changeInterlude(take: Take | undefined): void {
    for (const { fader } of this.interludes) fader.glide(0, FADES.volume);
    const started = take ? [{ ...this.fromTheTop(take, true), id: take.id }] : [];
    this.interludes = [...this.interludes.filter(isHeard), ...started];
  }

  private changeTune(take: Take | undefined): void {
    for (const { fader } of this.tunes.values()) fader.glide(0, FADES.tuneOut);
    if (!take) return;
    const before = this.tunes.get(take.id);
    // A recording is over only if it could not be decoded, and is not sent twice.
    const tune = before && (take.isRecorded || !before.source.isOver) ? before : this.fromTheTop(take);
    tune.fader.glide(1, FADES.tuneIn);
    this.tunes.set(take.id, tune);
  }

  private fromTheTop({ score, isRecorded, fadesIn }: Take, isOnce = false): Track {
    const written = new Mixer(score ? perform(isOnce ? { ...score, loops: false } : score) : [], this.waves);
    return { source: isRecorded ? new Tape(written, !isOnce) : written, fader: new Fader(fadesIn ? 0 : 1) };
  }
}
