import { describe, expect, it } from 'vitest';
import { SCENE_SOUNDS } from '../../../src/model/content/staging';
import { SCRIPT_SOUNDS } from '../../../src/renderer/audio/sounds/sceneSounds';
import { Soundtrack } from '../../../src/renderer/audio/Soundtrack';
import { Band } from '../../../src/renderer/audio/synth/Band';
import { SAMPLE_RATE } from '../../../src/renderer/audio/synth/Tone';
import { tuneOf } from '../../../src/renderer/audio/tuneOf';
import { sceneOnScreen } from '../../support/sceneOnScreen';
import { story } from '../../support/story';
import { peak } from './listening';

const JINGLE = {
  'music/jingle.txt': '[tune]\ntempo = 240\nmetre = 2/4\norder = A\n[part A]\nsquare = do5 mi5 sol5 do6',
};
const play = (script: string, keys = '>') =>
  story(`XT\n[trigger T]\n${script}`, { files: JINGLE }).press(keys);

function heardIn(script: string, keys?: string) {
  const { beats, content } = play(script, keys);
  const [tunes, sounds, once] = [[], [], []] as [unknown[], unknown[], unknown[]];
  const soundtrack = new Soundtrack({
    playTune: (programme) => tunes.push(programme?.name),
    playBed() {},
    play: (sound) => sounds.push(sound),
    playOnce: (tune) => once.push(tune && 'tune'),
  });
  soundtrack.open(content, beats[0].scene);
  for (const beat of beats) soundtrack.update({ kind: 'beat', beat });
  return { tunes, sounds, once };
}

it.each(SCENE_SOUNDS)('plays the sound %s', (name) => {
  expect(heardIn(`sound = ${name}`).sounds.at(-1)).toBe(SCRIPT_SOUNDS[name]);
});

it.each([
  ['music = cave', ['town', 'cave', 'town']],
  ['music = cave, stay', ['town', 'cave']],
  ['music = none\nmusic = usual', ['town', undefined, 'town']],
])('follows %j', (script, tunes) => expect(heardIn(script).tunes).toEqual(tunes));

it('brings a scene’s music back after its duel', () => {
  const { tunes } = heardIn('music = cave\nwild = Blob 2', '>*');
  expect(tunes).toEqual(['town', 'cave', 'wild', 'victory', 'cave', 'town']);
});

it('opens on a scene’s music, in a game that was closed during it', () => {
  const game = sceneOnScreen('music = cave\nwait = 9');
  game.pass(100);
  const { view } = game.reopened().screen;
  expect(tuneOf(view['scene']!, view.context.content)).toBe('cave');
});

it('lets one sound be heard before the next', () => {
  const game = sceneOnScreen('sound = knock\nsound = door');
  expect(game.heard).not.toContain('A door creaks.');
  game.pass(720);
  expect(game.heard).toContain('A door creaks.');
});

it('gives the hero footsteps in a scene', () => {
  const game = sceneOnScreen('wait = 0.1\nwalk = hero right 3');
  const cues: unknown[] = [];
  game.screen.view.context.cue = (cue) => cues.push(cue);
  game.pass(1000);
  expect(cues).toEqual([4, 5, 6].map((x) => ({ gait: 'step', cell: { x, y: 2 } })));
});

describe('a pack’s tune played as a sound', () => {
  const seconds = (band: Band, count: number) => peak(band.render(count * SAMPLE_RATE));
  const bandPlaying = (take: object) => {
    const band = new Band();
    band.obey({ type: 'levels', music: 1, effects: 1 });
    band.obey({ type: 'interlude', take: { id: 1, fadesIn: false, isRecorded: false, ...take } });
    return band;
  };

  it('leaves the music on, and stops for a duel', () => {
    expect(heardIn('sound = jingle')).toMatchObject({ tunes: ['town'], once: ['tune'] });
    expect(heardIn('sound = jingle\nwild = Blob 2').once).toEqual(['tune', undefined]);
  });

  it('plays once, though it is written to loop', () => {
    const band = bandPlaying({ score: play('sound = jingle').content.tunes.get('jingle')!.score });
    expect([seconds(band, 3) > 0.02, seconds(band, 1)]).toEqual([true, 0]);
  });

  it('plays once as a recording too', () => {
    const band = bandPlaying({ isRecorded: true });
    const side = () => new Float32Array(SAMPLE_RATE / 2).fill(0.5);
    band.obey({ type: 'recording', take: 1, samples: { left: side(), right: side() } });
    expect([seconds(band, 1) > 0.2, seconds(band, 1)]).toEqual([true, 0]);
  });
});
