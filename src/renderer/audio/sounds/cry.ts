import { toId } from '../../../model/content/Text';
import type { CreatureLook } from '../../../model/creature/Creature';
import { hashText, seededRandom } from '../../../model/Random';
import { hertzOf, type Tone, type Wave } from '../synth/Tone';
import { puff, sound, type Sound } from './Sound';

/** How a type sounds: a wave, a usual pitch, a trill, and how much breath there is in it. */
interface Throat {
  readonly wave: Wave;
  readonly pitch: number;
  readonly trill: { readonly semitones: number; readonly hertz: number };
  readonly breath: number;
}

function throat(wave: Wave, pitch: number, semitones: number, hertz: number, breath: number): Throat {
  return { wave, pitch, trill: { semitones, hertz }, breath };
}

const PLAIN = throat('square', 74, 0.5, 11, 0.1);
const THROATS: ReadonlyMap<string, Throat> = new Map([
  ['normal', PLAIN],
  ['fire', throat('reed', 65, 1.2, 32, 0.6)],
  ['water', throat('sine', 73, 3, 15, 0.05)],
  ['electric', throat('square', 78, 3, 48, 0.25)],
  ['grass', throat('flute', 77, 0.8, 9, 0.25)],
  ['ice', throat('bell', 84, 0.4, 20, 0.2)],
  ['fighting', throat('horn', 60, 0.8, 22, 0.3)],
  ['poison', throat('reed', 61, 2.5, 12, 0.35)],
  ['ground', throat('triangle', 54, 1.5, 26, 0.45)],
  ['flying', throat('flute', 86, 2, 22, 0.1)],
  ['psychic', throat('sine', 79, 2, 6.5, 0)],
  ['bug', throat('string', 80, 1.5, 60, 0.2)],
  ['rock', throat('reed', 50, 2, 34, 0.55)],
  ['ghost', throat('flute', 69, 2.5, 5, 0.3)],
  ['dragon', throat('string', 54, 1.8, 28, 0.5)],
  ['dark', throat('string', 64, 1, 18, 0.35)],
  ['steel', throat('bell', 67, 1, 42, 0.15)],
  ['fairy', throat('bell', 85, 1.2, 13, 0)],
]);
const GAIN = 0.13;
const FAINTING = { semitones: -5, slide: -7, slowing: 1.3 } as const;

/** A type of a mod's own borrows the throat that its name happens upon. */
function throatOf(type: string | undefined): Throat {
  if (type === undefined) return PLAIN;
  return THROATS.get(type) ?? [...THROATS.values()][hashText(type) % THROATS.size] ?? PLAIN;
}

/** The species gives the melody, the first type the voice, and the last type the trill. */
export function cryOf(
  { species, types }: Pick<CreatureLook, 'species' | 'types'>,
  isFainting = false,
): Sound {
  const random = seededRandom(hashText(toId(species)));
  const { wave, pitch: usual, breath } = throatOf(types[0]);
  const vibrato = throatOf(types.at(-1)).trill;
  const pitch = usual + random.between(-4, 4) + (isFainting ? FAINTING.semitones : 0);
  const tones: Tone[] = [];
  let at = 0;
  for (let left = random.between(2, 4); left > 0; left--) {
    const milliseconds = left === 1 ? random.between(180, 320) : random.between(50, 130);
    const seconds = (milliseconds / 1000) * (isFainting ? FAINTING.slowing : 1);
    const hertz = hertzOf(pitch + random.between(-4, 6));
    const bend = random.between(-7, 7);
    const slide = isFainting && left === 1 ? FAINTING.slide : bend;
    const shape = { at, slide, attack: 0.012, decay: seconds * 1.4, release: 0.05 };
    tones.push({ ...shape, wave, hertz, seconds, vibrato, gain: GAIN, echo: 0.12 });
    if (breath > 0) tones.push(puff(hertz * 3, seconds, GAIN * breath * 0.6, shape));
    at += seconds + random.between(5, 45) / 1000;
  }
  return sound('cry', tones);
}
