import { LOUDEST, type Settings } from '../../model/menu/Settings';
import { decodeRecording } from './recordings';
import type { Channel, Sound } from './sounds/Sound';
import { isSameTune, type Loudspeaker, type Programme } from './Soundtrack';
import { glide, Stream, type Source } from './Stream';
import { Mixer } from './synth/Mixer';
import { perform } from './synth/perform';
import { SAMPLE_RATE } from './synth/Tone';
import { Waves } from './synth/waves';
import { Tape } from './Tape';

const FADES = { tuneIn: 0.9, tuneOut: 0.7, sound: 0.03, volume: 0.25 } as const;
/** What is left of the music under a jingle. */
const DIP = 0.15;
/** The place that the player is in, and the one before. */
const BOOKMARKS = 2;

type Volumes = Pick<Settings, 'musicVolume' | 'effectsVolume'>;

/** A gain that moves only when asked for another level. */
class Fader {
  readonly node: GainNode;
  private level: number | undefined;

  constructor(context: AudioContext) {
    this.node = context.createGain();
    this.node.connect(context.destination);
  }

  set(level: number): void {
    if (this.level === undefined) this.node.gain.value = level;
    else if (level !== this.level) glide(this.node, level, FADES.volume);
    this.level = level;
  }
}

interface Device {
  readonly context: AudioContext;
  readonly music: Fader;
  readonly effects: Fader;
}

/** The ear hears equal ratios as equal steps, which a power comes near enough to. */
function levelOf(volume: number): number {
  return (volume / LOUDEST) ** 1.5;
}

/** Plays through Web Audio. What is asked within one frame is settled by `tick`, the last request winning. */
export class Speaker implements Loudspeaker {
  private readonly waves = new Waves();
  private readonly asked = new Map<Channel, Sound>();
  private readonly sounding = new Map<Channel, Stream>();
  private bookmarks: readonly (Programme & { readonly source: Source })[] = [];
  private device: Device | undefined;
  private wanted: Programme | undefined;
  private playing: { readonly programme: Programme; readonly stream: Stream } | undefined;
  private dipUntil = 0;

  constructor(
    private readonly openContext = (): AudioContext => new AudioContext({ sampleRate: SAMPLE_RATE }),
  ) {}

  /** Browsers allow sound only after an input. With no device the game goes on in silence. */
  wake(): void {
    try {
      if (!this.device) {
        const context = this.openContext();
        this.device = { context, music: new Fader(context), effects: new Fader(context) };
      }
      if (this.device.context.state !== 'running') this.device.context.resume().catch(console.warn);
    } catch (failure) {
      console.warn(failure);
    }
  }

  setHidden(isHidden: boolean): void {
    this.device?.context[isHidden ? 'suspend' : 'resume']().catch(console.warn);
  }

  playTune(programme: Programme | undefined): void {
    this.wanted = programme;
  }

  play(sound: Sound): void {
    this.asked.set(sound.channel, sound);
  }

  tick({ musicVolume, effectsVolume }: Volumes): void {
    const { device } = this;
    if (device?.context.state === 'running') {
      device.effects.set(levelOf(effectsVolume));
      if (effectsVolume > 0) for (const sound of this.asked.values()) this.startSound(sound, device);
      for (const stream of this.sounding.values()) stream.feed();
      device.music.set(levelOf(musicVolume) * (device.context.currentTime < this.dipUntil ? DIP : 1));
      this.changeTune(musicVolume > 0 ? this.wanted : undefined, device);
      this.playing?.stream.feed();
    }
    this.asked.clear();
  }

  private startSound({ channel, tones }: Sound, { context, effects }: Device): void {
    this.sounding.get(channel)?.stop(FADES.sound);
    this.sounding.set(channel, new Stream(context, new Mixer(tones, this.waves), effects.node));
    if (channel === 'jingle')
      this.dipUntil = context.currentTime + Math.max(...tones.map(({ at, seconds }) => at + seconds));
  }

  private changeTune(programme: Programme | undefined, { context, music }: Device): void {
    if (programme === this.playing?.programme) return;
    this.playing?.stream.stop(FADES.tuneOut);
    const fade = programme?.isBackground ? FADES.tuneIn : 0;
    this.playing = programme && {
      programme,
      stream: new Stream(context, this.sourceOf(programme, context), music.node, fade),
    };
  }

  private sourceOf(programme: Programme, context: AudioContext): Source {
    const { name, tune, isBackground } = programme;
    if (!isBackground) return this.fromTheTop(programme, context);
    const kept = this.bookmarks.find((mark) => mark.name === name && isSameTune(mark.tune, tune));
    const source = kept && !kept.source.isOver ? kept.source : this.fromTheTop(programme, context);
    const others = this.bookmarks.filter((mark) => mark.name !== name);
    this.bookmarks = [{ ...programme, source }, ...others].slice(0, BOOKMARKS);
    return source;
  }

  private fromTheTop({ tune: { score, recording } }: Programme, context: AudioContext): Source {
    const written = new Mixer(score ? perform(score) : [], this.waves);
    return recording ? new Tape(decodeRecording(context, recording), written) : written;
  }
}
