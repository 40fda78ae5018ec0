import { afterEach, expect, it, vi } from 'vitest';
import { DUEL_SOUNDS } from '../../../src/renderer/audio/sounds/duelSounds';
import { Speaker } from '../../../src/renderer/audio/Speaker';
import { perform } from '../../../src/renderer/audio/synth/perform';
import { SAMPLE_RATE } from '../../../src/renderer/audio/synth/Tone';
import { Tape } from '../../../src/renderer/audio/Tape';
import { shippedPack } from '../../support/packs';
import { render } from './listening';

const { tunes } = (await shippedPack('classique')).content;
const LOUD = { musicVolume: 10, effectsVolume: 10 };

afterEach(() => void vi.restoreAllMocks());

function programme(name: string, isBackground = false) {
  return { name, tune: tunes.get(name)!, isBackground };
}

/** A speaker on a context that notes what is queued on it. */
function plugged() {
  const queued: { at: number; left: Float32Array; volume: { level: number } }[] = [];
  const gains: { level: number }[] = [];
  const context = {
    state: 'running',
    currentTime: 0,
    createGain() {
      const gain = { setTargetAtTime: (level: number) => (node.level = level) };
      const node = { context, gain, level: 1, connect() {}, disconnect() {} };
      gains.push(node);
      return node;
    },
    createBuffer: () => ({
      sides: [],
      copyToChannel(samples, side) {
        this.sides[side] = samples;
      },
    }),
    createBufferSource: () => ({
      connect(volume) {
        this.volume = volume;
      },
      start(at) {
        queued.push({ at, left: this.buffer.sides[0], volume: this.volume });
      },
    }),
  };
  const speaker = new Speaker(() => context as never);
  speaker.wake();
  const pass = (seconds: number, volumes = LOUD) => {
    for (let frame = 0; frame < seconds * 50; frame++, context.currentTime += 0.02) speaker.tick(volumes);
  };
  const heard = () => new Set(queued.map(({ volume }) => volume).filter(({ level }) => level > 0)).size;
  return { speaker, context, queued, gains, pass, heard };
}

it('queues the very samples that the tests render, end to end, a little at each frame', () => {
  const { speaker, queued, pass } = plugged();
  speaker.playTune(programme('wild'));
  speaker.tick(LOUD);
  expect(queued).toHaveLength(1);
  pass(1);
  const starts = queued.map(({ at }) => Math.round((at - queued[0]!.at) * SAMPLE_RATE));
  expect(starts).toEqual(queued.map(({ left }, rank) => rank * left.length));
  expect(queued.length).toBeLessThan(30);
  expect(queued[19]!.left).toEqual(render(perform(tunes.get('wild')!.score!), 2).left.slice(starts[19]));
});

it('goes on from the present after the page has stalled', () => {
  const { speaker, context, queued } = plugged();
  speaker.playTune(programme('wild'));
  speaker.tick(LOUD);
  context.currentTime = 60;
  speaker.tick(LOUD);
  expect(queued[1]!.at).toBeGreaterThan(60);
});

it("fades one tune into the next, and takes up a place's tune where it left off", () => {
  const { speaker, queued, pass, heard } = plugged();
  const firstSliceOf = (name: string, isBackground: boolean) => {
    const before = queued.length;
    speaker.playTune(programme(name, isBackground));
    pass(0.2);
    expect(heard()).toBe(1);
    return queued[before]!.left;
  };
  const [route, wild] = [firstSliceOf('route', true), firstSliceOf('wild', false)];
  expect(firstSliceOf('route', true)).not.toEqual(route);
  expect(firstSliceOf('wild', false)).toEqual(wild);
});

it('plays one sound of a channel, however many beats are skipped', () => {
  const { speaker, pass, heard, queued } = plugged();
  for (let beat = 0; beat < 20; beat++) speaker.play(DUEL_SOUNDS.hit);
  pass(0.02);
  expect(new Set(queued.map(({ volume }) => volume)).size).toBe(1);
  speaker.play(DUEL_SOUNDS.miss);
  pass(0.02);
  expect(heard()).toBe(1);
});

it('dips the music for as long as a jingle lasts', () => {
  const { speaker, gains, pass } = plugged();
  pass(0.02);
  speaker.play(DUEL_SOUNDS.level);
  pass(0.2);
  expect(gains[0]!.level).toBeLessThan(0.3);
  pass(1);
  expect(gains[0]!.level).toBe(1);
});

it('renders nothing when muted, and keeps no sound for after a suspension', () => {
  const { speaker, context, queued, pass } = plugged();
  speaker.playTune(programme('wild'));
  speaker.play(DUEL_SOUNDS.hit);
  pass(0.1, { musicVolume: 0, effectsVolume: 0 });
  context.state = 'suspended';
  speaker.play(DUEL_SOUNDS.hit);
  pass(0.1);
  context.state = 'running';
  pass(0.1, { ...LOUD, musicVolume: 0 });
  expect(queued).toEqual([]);
});

it('is silent, and no more, without an audio device', () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  const speaker = new Speaker(() => {
    throw new Error('No device');
  });
  speaker.wake();
  speaker.playTune(programme('wild'));
  expect(() => speaker.tick(LOUD)).not.toThrow();
  expect(warn).toHaveBeenCalledOnce();
});

it('loops a recording, and falls back on the score when it cannot be decoded', async () => {
  const stereo = (...samples: number[]) => ({
    left: Float32Array.from(samples),
    right: Float32Array.from(samples),
  });
  const spare = { isOver: false, render: () => stereo(9) };
  const decodings = [
    Promise.resolve(stereo(2, 4, 6)),
    Promise.resolve(stereo()),
    Promise.reject(new Error()),
  ];
  const [good, ...bad] = decodings.map((decoding) => new Tape(decoding, spare));
  expect(good!.isLoading).toBe(true);
  await Promise.allSettled(decodings);
  expect([good!.render(4), good!.render(2)]).toEqual([stereo(1, 2, 3, 1), stereo(2, 3)]);
  expect(bad.map((tape) => [tape.isLoading, tape.render(1)])).toEqual([
    [false, stereo(9)],
    [false, stereo(9)],
  ]);
});
