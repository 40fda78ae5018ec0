import { expect, it } from 'vitest';
import { GROUND_LOOKS } from '../../../src/model/content/terrain';
import { cryOf } from '../../../src/renderer/audio/sounds/cry';
import { DUEL_SOUNDS, STATUS_SOUNDS } from '../../../src/renderer/audio/sounds/duelSounds';
import { LAND_SOUNDS, SCRIPT_SOUNDS, STORY_SOUNDS } from '../../../src/renderer/audio/sounds/sceneSounds';
import { blip, type Sound } from '../../../src/renderer/audio/sounds/Sound';
import { WEATHER_BEDS } from '../../../src/renderer/audio/sounds/weatherBeds';
import { footstep, MENU_SOUNDS, WORLD_SOUNDS } from '../../../src/renderer/audio/sounds/worldSounds';
import { KNEE } from '../../../src/renderer/audio/synth/Mixer';
import { game } from '../../model/pack/sections/game';
import { between, peak, quietest, render } from './listening';

const TYPES = [...game({}).types.keys(), 'a type of a mod'];

function faultsOf(samples: ReturnType<typeof render>) {
  const { left, isOver } = samples;
  const faults = {
    clips: !(peak(samples) < KNEE),
    silent: peak(samples) < 0.02,
    endless: !isOver,
    clicks: Math.max(Math.abs(left[0]!), Math.abs(left.at(-1)!)) > 0.005,
  };
  return Object.entries(faults).flatMap(([fault, isThere]) => (isThere ? [fault] : []));
}

it('plays every sound and cry cleanly, from silence to silence', () => {
  const sounds: [string, Sound][] = [
    ...[WORLD_SOUNDS, MENU_SOUNDS, DUEL_SOUNDS, STATUS_SOUNDS].flatMap(Object.entries),
    ...[SCRIPT_SOUNDS, LAND_SOUNDS, STORY_SOUNDS].flatMap(Object.entries),
    ...GROUND_LOOKS.map((ground) => [ground, footstep(ground, true)]),
    ...TYPES.flatMap((type) =>
      [true, false].map((faints) => [type, cryOf({ species: type, types: [type] }, faints)]),
    ),
    ['no type', cryOf({ species: '', types: [] })],
  ];
  expect(
    sounds.flatMap(([name, one]) => faultsOf(render(one.tones, 7)).map((fault) => `${name} ${fault}`)),
  ).toEqual([]);
});

it.each([
  ['clips', blip('sine', 60, 0.1, 2)],
  ['silent', blip('sine', 60, 0.1, 0)],
  ['endless', blip('sine', 60, 9, 0.01)],
  ['clicks', blip('sine', 61, 9, 0.5)],
])('would notice a sound that is at fault: %s', (fault, tone) => {
  expect(faultsOf(render([tone], 1))).toContain(fault);
});

it.each(Object.entries(WEATHER_BEDS))(
  'keeps the sound of %s low, with no gap as it loops',
  (_, { seconds, tones }) => {
    // The last four seconds, then the first two again.
    const seam = [...tones, ...tones.map((tone) => ({ ...tone, at: tone.at + seconds }))]
      .map((tone) => ({ ...tone, at: tone.at - seconds + 4 }))
      .filter(({ at }) => at >= 0);
    const heard = render(seam, 6);
    expect(peak(heard)).toBeLessThan(0.15);
    expect(quietest(between(heard.left, 3, 6))).toBeGreaterThan(0.001);
  },
);

it('gives each species a cry of its own, always the same', () => {
  const cry = (species: string, types = ['grass']) => JSON.stringify(cryOf({ species, types }));
  expect(new Set(Array.from({ length: 300 }, (_, rank) => cry(`species ${rank}`))).size).toBe(300);
  expect(cry('Évoli')).toBe(cry('evoli'));
  expect(new Set([['grass'], ['rock'], ['grass', 'rock']].map((types) => cry('radinou', types))).size).toBe(
    3,
  );
});
