import type { Recording, Tune } from '../../model/content/Tune';
import { LOUDEST, type Settings } from '../../model/settings/Settings';
import type { Channel, Sound } from './sounds/Sound';
import type { Bed } from './sounds/weatherBeds';
import { isSameTune, type Loudspeaker, type Programme } from './Soundtrack';
import { silence, type Stereo } from './synth/Mixer';
import type { AudioOrder } from './synth/orders';

/** The place that the player is in, and the one before. */
const BOOKMARKS = 2;

type Volumes = Pick<Settings, 'musicVolume' | 'effectsVolume'>;

export interface AudioOutput {
  readonly context: Pick<AudioContext, 'state' | 'resume' | 'suspend'>;
  /** To the `Band`. */
  readonly port: { postMessage(order: AudioOrder, transfer?: Transferable[]): void };
  decode(recording: Recording): Promise<Stereo>;
}

/** The ear hears equal ratios as equal steps, which a power comes near enough to. */
function levelOf(volume: number): number {
  return (volume / LOUDEST) ** 1.5;
}

/** Gives the audio thread its orders. What is asked within one frame is settled by `tick`, the last request winning. */
export class Speaker implements Loudspeaker {
  private readonly asked = new Map<Channel, Sound>();
  private bookmarks: readonly (Programme & { readonly id: number })[] = [];
  private takes = 0;
  private opening: Promise<void> | undefined;
  private device: AudioOutput | undefined;
  private isHidden = false;
  private volumes: Volumes | undefined;
  private wanted: Programme | undefined;
  private playing: Programme | undefined;
  private interlude: { readonly tune: Tune | undefined } | undefined;
  private wantedBed: Bed | undefined;
  private playingBed: Bed | undefined;

  constructor(private readonly openDevice: () => Promise<AudioOutput>) {}

  /** Browsers allow sound only after an input. With no device the game goes on in silence. */
  wake(): void {
    this.opening ??= this.openDevice().then((device) => {
      this.device = device;
      this.setHidden(this.isHidden);
    }, console.warn);
    if (this.device?.context.state === 'suspended') this.setHidden(false);
  }

  setHidden(isHidden: boolean): void {
    this.isHidden = isHidden;
    this.device?.context[isHidden ? 'suspend' : 'resume']().catch(console.warn);
  }

  playTune(programme: Programme | undefined): void {
    this.wanted = programme;
  }

  playBed(bed: Bed | undefined): void {
    this.wantedBed = bed;
  }

  play(sound: Sound): void {
    this.asked.set(sound.channel, sound);
  }

  playOnce(tune: Tune | undefined): void {
    this.interlude = { tune };
  }

  tick(volumes: Volumes): void {
    const { device } = this;
    if (device?.context.state === 'running') {
      this.changeVolumes(volumes, device);
      if (volumes.effectsVolume > 0)
        for (const sound of this.asked.values()) device.port.postMessage({ type: 'sound', sound });
      if (this.interlude)
        this.startInterlude(volumes.effectsVolume > 0 ? this.interlude.tune : undefined, device);
      this.changeBed(volumes.effectsVolume > 0 ? this.wantedBed : undefined, device);
      this.changeTune(volumes.musicVolume > 0 ? this.wanted : undefined, device);
    }
    this.asked.clear();
    this.interlude = undefined;
  }

  private changeVolumes({ musicVolume, effectsVolume }: Volumes, { port }: AudioOutput): void {
    if (musicVolume === this.volumes?.musicVolume && effectsVolume === this.volumes.effectsVolume) return;
    this.volumes = { musicVolume, effectsVolume };
    port.postMessage({ type: 'levels', music: levelOf(musicVolume), effects: levelOf(effectsVolume) });
  }

  private changeBed(bed: Bed | undefined, { port }: AudioOutput): void {
    if (bed !== this.playingBed) port.postMessage({ type: 'bed', bed });
    this.playingBed = bed;
  }

  private changeTune(programme: Programme | undefined, device: AudioOutput): void {
    if (programme === this.playing) return;
    this.playing = programme;
    if (programme) this.startTune(programme, device);
    else device.port.postMessage({ type: 'tune', kept: this.bookmarks.map(({ id }) => id) });
  }

  private startInterlude(tune: Tune | undefined, device: AudioOutput): void {
    const id = ++this.takes;
    const take = tune && { id, score: tune.score, isRecorded: tune.recording !== undefined, fadesIn: false };
    device.port.postMessage({ type: 'interlude', take });
    if (tune?.recording) void sendRecording(tune.recording, id, device);
  }

  private startTune(programme: Programme, device: AudioOutput): void {
    const { name, tune, isBackground } = programme;
    const resumed = this.bookmarks.find(
      (mark) => isBackground && mark.name === name && isSameTune(mark.tune, tune),
    );
    const id = resumed?.id ?? ++this.takes;
    if (isBackground) {
      const others = this.bookmarks.filter((mark) => mark.name !== name);
      this.bookmarks = [{ ...programme, id }, ...others].slice(0, BOOKMARKS);
    }
    const take = { id, score: tune.score, isRecorded: tune.recording !== undefined, fadesIn: isBackground };
    device.port.postMessage({ type: 'tune', take, kept: this.bookmarks.map((mark) => mark.id) });
    if (tune.recording && !resumed) void sendRecording(tune.recording, id, device);
  }
}

async function sendRecording(
  recording: Recording,
  take: number,
  { port, decode }: AudioOutput,
): Promise<void> {
  const samples = await decode(recording).catch(() => silence(0));
  port.postMessage({ type: 'recording', take, samples }, [samples.left.buffer, samples.right.buffer]);
}
