import { afterEach, expect, it, vi } from 'vitest';
import { DUEL_SOUNDS } from '../../../src/renderer/audio/sounds/duelSounds';
import { Speaker } from '../../../src/renderer/audio/Speaker';
import { Band } from '../../../src/renderer/audio/synth/Band';
import { perform } from '../../../src/renderer/audio/synth/perform';
import { SAMPLE_RATE } from '../../../src/renderer/audio/synth/Tone';
import { shippedPack } from '../../support/packs';
import { render } from './listening';

const { tunes } = (await shippedPack('classique')).content;
const LOUD = { musicVolume: 10, effectsVolume: 10 };
/** As the audio thread asks for them. */
const SLICE = 128;

afterEach(() => void vi.restoreAllMocks());

const settled = () => new Promise(setImmediate);
const programme = (name: string, isBackground = false) => ({ name, tune: tunes.get(name)!, isBackground });
const written = (name: string, seconds: number) => [
  ...render(perform(tunes.get(name)!.score!), seconds).left,
];
const recorded = (name: string) => ({
  ...programme(name, true),
  tune: { ...tunes.get(name)!, recording: { pack: 'test', file: 'a.wav' } },
});
const loudest = (samples: number[]) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
const gap = (one: number[], other: number[]) => loudest(one.map((sample, at) => sample - other[at]));
const lengthOf = (seconds: number) => Math.floor((seconds * SAMPLE_RATE) / SLICE) * SLICE;

/** A speaker on a real band, whose volumes have settled. Orders are copied, as between threads. */
async function plugged(recording?: number[]) {
  const band = new Band();
  const context = {
    state: 'running',
    resume: async () => void (context.state = 'running'),
    suspend: async () => void (context.state = 'suspended'),
  };
  const port = { postMessage: (order, transfer) => band.obey(structuredClone(order, { transfer })) };
  const decode = async () => {
    if (!recording) throw new Error('Not a sound');
    return { left: Float32Array.from(recording), right: Float32Array.from(recording) };
  };
  const speaker = new Speaker(async () => ({ context, port, decode }) as never);
  speaker.wake();
  await settled();
  const hear = (seconds: number, volumes = LOUD) => {
    speaker.tick(volumes);
    return Array.from({ length: lengthOf(seconds) / SLICE }, () => [...band.render(SLICE).left]).flat();
  };
  hear(1);
  return { speaker, context, hear };
}

it('plays the very samples that the tests render', async () => {
  const { speaker, hear } = await plugged();
  speaker.playTune(programme('wild'));
  expect(gap(hear(1), written('wild', 1))).toBeLessThan(1e-5);
});

it("fades one tune into the next, takes up a place's where it left off, and any other from the top", async () => {
  const { speaker, hear } = await plugged();
  const afterFading = (name: string, isBackground: boolean) => {
    speaker.playTune(programme(name, isBackground));
    hear(2);
    return hear(0.2);
  };
  const [route, wild] = [afterFading('route', true), afterFading('wild', false)];
  expect(gap(wild, written('wild', 3).slice(lengthOf(2)))).toBeLessThan(0.001);
  expect(gap(afterFading('route', true), route)).toBeGreaterThan(0.05);
  expect(gap(afterFading('wild', false), wild)).toBeLessThan(0.001);
});

it('keeps the pace of a tune that comes back while it fades out', async () => {
  const { speaker, hear } = await plugged();
  for (const next of [programme('route', true), undefined, programme('route', true)]) {
    speaker.playTune(next);
    hear(0.1);
  }
  hear(2);
  const elapsed = 3 * lengthOf(0.1) + lengthOf(2);
  expect(gap(hear(0.2), written('route', 3).slice(elapsed))).toBeLessThan(0.001);
});

it('plays one sound of a channel, however many beats are skipped', async () => {
  const { speaker, hear } = await plugged();
  for (let beat = 0; beat < 20; beat++) speaker.play(DUEL_SOUNDS.hit);
  expect(gap(hear(0.01), [...render(DUEL_SOUNDS.hit.tones, 1).left])).toBeLessThan(1e-5);
  speaker.play(DUEL_SOUNDS.miss);
  hear(0.06);
  const miss = [...render(DUEL_SOUNDS.miss.tones, 1).left].slice(lengthOf(0.06));
  expect(gap(hear(0.05), miss)).toBeLessThan(0.001);
});

it('dips the music for as long as a jingle lasts', async () => {
  const { speaker, hear } = await plugged([1]);
  speaker.playTune(recorded('route'));
  hear(0);
  await settled();
  expect(hear(2).at(-1)).toBeCloseTo(0.5);
  speaker.play({ channel: 'jingle', tones: [{ at: 0, seconds: 1, wave: 'sine', hertz: 440, gain: 0 }] });
  expect(hear(0.9).at(-1)).toBeCloseTo(0.075);
  expect(hear(1).at(-1)).toBeCloseTo(0.5);
});

it('plays nothing when muted, and keeps no sound for after a suspension', async () => {
  const { speaker, hear } = await plugged();
  speaker.playTune(programme('wild'));
  speaker.play(DUEL_SOUNDS.hit);
  const muted = hear(0.1, { musicVolume: 0, effectsVolume: 0 });
  speaker.setHidden(true);
  speaker.play(DUEL_SOUNDS.hit);
  hear(0);
  speaker.setHidden(false);
  expect(loudest([...muted, ...hear(0.1, { ...LOUD, musicVolume: 0 })])).toBe(0);
});

it('stays asleep when the page was hidden while the device opened', async () => {
  const context = { suspend: vi.fn(async () => {}) };
  const speaker = new Speaker(async () => ({ context }) as never);
  speaker.wake();
  speaker.setHidden(true);
  await settled();
  expect(context.suspend).toHaveBeenCalledOnce();
});

it('is silent, and no more, without an audio device', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  const speaker = new Speaker(() => Promise.reject(new Error('No device')));
  speaker.wake();
  await settled();
  speaker.wake();
  speaker.playTune(programme('wild'));
  expect(() => speaker.tick(LOUD)).not.toThrow();
  expect(warn).toHaveBeenCalledOnce();
});

it('waits in silence for a recording, then loops it', async () => {
  const { speaker, hear } = await plugged([0.2, 0.4, 0.6]);
  speaker.playTune(recorded('route'));
  expect(loudest(hear(3))).toBe(0);
  await settled();
  expect(gap(hear(0.1).slice(0, 5), [0.1, 0.2, 0.3, 0.1, 0.2])).toBeLessThan(1e-5);
});

it.each([undefined, []])('falls back on the score when a recording gives %j', async (recording) => {
  const { speaker, hear } = await plugged(recording);
  speaker.playTune(recorded('route'));
  hear(3);
  await settled();
  expect(gap(hear(1), written('route', 1))).toBeLessThan(1e-4);
});

it('loops the weather at the effects’ volume, until it is told to stop', async () => {
  const { speaker, hear } = await plugged();
  const drip = { at: 0, wave: 'sine', hertz: 440, seconds: 0.05, gain: 0.1 } as const;
  speaker.playBed({ seconds: 0.1, tones: [drip] });
  hear(0.3);
  expect(loudest(hear(0.2))).toBeCloseTo(0.1, 1);
  const muted = { ...LOUD, effectsVolume: 0 };
  hear(0.2, muted);
  expect(loudest(hear(0.2, muted))).toBeLessThan(0.001);
  expect(loudest(hear(0.2))).toBeGreaterThan(0.05);
  speaker.playBed(undefined);
  hear(1.6);
  expect(loudest(hear(0.2))).toBe(0);
});
