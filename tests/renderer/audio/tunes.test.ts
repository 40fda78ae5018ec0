import { describe, expect, it } from 'vitest';
import { INSTRUMENTS } from '../../../src/model/content/Tune';
import { KNEE } from '../../../src/renderer/audio/synth/Mixer';
import { noteTones, perform } from '../../../src/renderer/audio/synth/perform';
import { hertzOf, SAMPLE_RATE, type Tone } from '../../../src/renderer/audio/synth/Tone';
import { game } from '../../model/pack/sections/game';
import { shippedPack } from '../../support/packs';
import { between, harshBars, peak, quietest, render, secondsOf, sharpest, strengthAt } from './listening';

const AUDIBLE = 0.01;
const CLICK = 0.002;

const { content } = await shippedPack('classique');
const SCORES = [...content.tunes].map(([name, { score }]) => [name, score!] as const);

function scoreOf(lines: string, header = '') {
  return game({ 'music/air.txt': `[tune]\nmetre = 2/4\ntempo = 120\n${header}\n[part]\n${lines}` }).tunes.get(
    'air',
  )!.score!;
}

/** A cymbal is all corners, and would hide a click. */
function* pitched(tones: Iterable<Tone>, from: number) {
  for (const tone of tones)
    if (tone.wave !== 'noise' && tone.at >= from) yield { ...tone, at: tone.at - from };
}

it('ships fourteen tunes', () => expect(SCORES).toHaveLength(14));

describe.each(SCORES)('%s', (_, score) => {
  const seam = secondsOf([...score.intro, ...score.body], score);

  it('neither clips nor falls silent, through to its second round', () => {
    const sound = render(perform(score), seam + 2);
    expect(sound.isOver).toBe(false);
    expect(peak(sound)).toBeLessThan(KNEE);
    expect(quietest(sound.left)).toBeGreaterThan(AUDIBLE);
  });

  it('loops with no click', () => {
    const { left } = render(pitched(perform(score), seam - 4), 4.1);
    expect(sharpest(between(left, 3.95, 4.05))).toBeLessThan(CLICK);
  });

  it('has two parts or more, each with a melody that agrees with its bass, a second voice and drums', () => {
    expect(new Set(score.body).size).toBeGreaterThan(1);
    for (const part of score.body) {
      expect(part.voices.map(({ instrument }) => instrument).slice(2)).toContain('bass');
      expect(part.drums).not.toEqual([]);
      expect(harshBars(part, score.stepsPerBar)).toEqual([]);
    }
  });
});

describe('the checks', () => {
  it('catch a tune that is too loud, which is still kept under full scale', () => {
    const din = scoreOf(INSTRUMENTS.map((name) => `${name} = C+C+C+C C+C+C+C C+C+C+C C+C+C+C`).join('\n'));
    expect(peak(render(perform(din), 1))).toSatisfy((most) => most > KNEE && most < 1);
  });

  it('catch a silence', () => {
    expect(quietest(render(perform(scoreOf('bass = C - - - | . . . .')), 2).left)).toBeLessThan(AUDIBLE);
  });

  it('catch a loop that cuts off a ringing note', () => {
    const { left } = render(perform(scoreOf('bell = C D E A\nbass = A2 - - -')), 1);
    expect(
      sharpest(Float32Array.from([...left, ...left]).subarray(SAMPLE_RATE - 50, SAMPLE_RATE + 50)),
    ).toBeGreaterThan(CLICK);
  });

  it('catch a wrong note', () => {
    expect(harshBars(scoreOf('flute = E - - - | F# - - -\nbass = C3 - - - | - - - -').body[0]!, 4)).toEqual([
      2,
    ]);
  });
});

describe('the synthesiser', () => {
  it.each(INSTRUMENTS)(
    'plays the %s in tune, with nothing folded back from its highest note',
    (instrument) => {
      const play = (pitch: number) =>
        render(noteTones(instrument, pitch, { at: 0, seconds: 1, gain: 0.2 }), 0.2).left;
      const [flat, right, sharp] = [68, 69, 70].map((pitch) => strengthAt(play(69), hertzOf(pitch)));
      expect(right).toBeGreaterThan(10 * Math.max(flat!, sharp!));
      const highest = play(107);
      for (const harmonic of [7, 9, 10])
        expect(strengthAt(highest, SAMPLE_RATE - harmonic * hertzOf(107))).toBeLessThan(1e-4);
    },
  );

  it('gives the same samples however they are sliced', () => {
    const [, score] = SCORES[0]!;
    expect(render(perform(score), 1, 63).left).toEqual(render(perform(score), 1).left);
  });

  it('lets the last note ring over the first of the next round', () => {
    const { left } = render(perform(scoreOf('bell = . . . A')), 1.2);
    expect(peak({ left: left.slice(0, 1000), right: left.slice(0, 1000) })).toBe(0);
    expect(strengthAt(between(left, 1, 1.2), 440)).toBeGreaterThan(AUDIBLE);
  });

  it('ends a tune that does not loop', () => {
    expect(render(perform(scoreOf('flute = C D E F', 'loop = no')), 4).isOver).toBe(true);
  });
});
