import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { loadContent } from '../../../../src/model/pack/loadContent';
import { readScore } from '../../../../src/model/pack/music/readScore';
import { DRUMS, INSTRUMENTS } from '../../../../src/model/content/Tune';
import { perform } from '../../../../src/renderer/audio/synth/perform';
import { peak, render } from '../../../renderer/audio/listening';
import { BASE, folder } from '../classic/mod';
import { expectOnly, game, loadGame } from '../sections/game';

const TWO_FOUR = '[tune]\nmetre = 2/4\n';
const BAR = 'flute = C D E F';

function scoreOf(text: string) {
  return game({ 'music/air.txt': text }).tunes.get('air')!.score!;
}

/** Each as `step steps pitches`. */
function notesOf(bars: string) {
  const { notes } = scoreOf(`${TWO_FOUR}[part]\nflute = ${bars}`).body[0]!.voices[0]!;
  return notes.map(({ step, steps, sounds }) => `${step} ${steps} ${sounds}`);
}

describe('a tune', () => {
  it('names notes in either language, with middle C in octave 4', () => {
    expect(notesOf('do Ré5 fa#2 sib')).toEqual(['0 1 60', '1 1 74', '2 1 42', '3 1 70']);
    expect(notesOf('C d5 F♯2 Bb')).toEqual(notesOf('do re5 fa#2 si♭'));
  });

  it('holds notes across bar lines, rests, joins chords, shares steps and repeats bars', () => {
    expect(notesOf('C+E . - G | - (A B) (- C5) . | %')).toEqual([
      ...['0 1 60,64', '3 2 67', '5 0.5 69', '5.5 1 71', '6.5 0.5 72'],
      ...['9 0.5 69', '9.5 1 71', '10.5 0.5 72'],
    ]);
  });

  it('reads the same with dashes, outer bar lines, and spaces left out or added', () => {
    expect(notesOf('| C–– . || E + G... |')).toEqual(notesOf('C - - . | E+G . . .'));
  });

  it('may be written wholly in French', () => {
    const french =
      '[Air]\nmesure = 3/8\nboucle = non\nordre = a a\n[Partie A]\nflûte = do ré mi\nbatterie = boum tac toc';
    const english =
      '[tune]\nmetre = 3/8\nloop = no\norder = A, A\n[part A]\nflute = C D E\ndrums = boom tak tok';
    expect(scoreOf(french)).toEqual(scoreOf(english));
    expect(scoreOf(french)).toMatchObject({
      loops: false,
      stepsPerBar: 3,
      stepsPerBeat: 3,
      body: { length: 2 },
    });
  });

  it('gives the melody to its first line, goes on under the same key, and repeats the drums', () => {
    const lines = 'bell = C - - -\nflute = E - - - | %\nbell = D - - -\ndrums = . tss . .';
    const [part] = scoreOf(`${TWO_FOUR}[part]\n${lines}`).body;
    expect(part!.voices.map(({ instrument, notes }) => `${instrument} ${notes.length}`)).toEqual([
      'bell 2',
      'flute 2',
    ]);
    expect(part!.drums.map(({ step }) => step)).toEqual([1, 5]);
  });

  it('leaves its intro out of the loop', () => {
    const { intro, body } = scoreOf(`${TWO_FOUR}intro = I\n[part I]\n${BAR}\n[part A]\n${BAR} | %`);
    expect([intro, body].map((parts) => parts.map(({ bars }) => bars))).toEqual([[1], [2]]);
  });

  it.each([
    ['bar-length', '[part]\nflute = C D E F | ¦C D E', '4'],
    ['bad-note', '[part]\nflute = C ¦H E F', 'H'],
    ['bad-note', '[part]\nflute = ¦C8 D E F', 'C8'],
    ['bad-note', '[part]\nflute = ¦CDEF', 'CDEF'],
    ['bad-note', '[part]\nflute = C D E F¦+', '+'],
    ['unknown-word', '[part]\ndrums = ¦bom . . .', 'boom'],
    ['unknown-key', '[part]\n¦flut = C D E F', 'flute'],
    ['line-length', `[part]\n${BAR}\n¦bass = C - - - | %`, 'flute'],
    ['drum-length', `[part]\n${BAR} | % | %\n¦drums = tss . . . | %`, '3'],
    ['bad-brackets', '[part]\nflute = C ¦(D E F', '4'],
    ['bad-brackets', '[part]\nflute = C D E ¦(C C C C C)', '4'],
    ['chord-too-large', '[part]\nflute = ¦C+D+E+F+G . . .', '4'],
    ['nothing-to-repeat', '[part]\nflute = ¦% | C D E F', '%'],
    ['too-many-bars', `[part]\n${BAR}${' | %'.repeat(63)} | ¦%`, '64'],
    ['unknown-part', `order = ¦refrin\n[part refrain]\n${BAR}`, 'refrain'],
    ['unused-part', `order = A\n[part A]\n${BAR}\n[part ¦B]\n${BAR}`, 'B'],
    ['duplicate-section', `[part A]\n${BAR}\n[¦part a]\n${BAR}`, '3'],
    ['too-many-entries', `order = ${'A '.repeat(64)}¦A\n[part A]\n${BAR}`, '64'],
    ['out-of-range', `tempo = ¦900\n[part]\n${BAR}`, '240'],
  ])('reports %s alone, at its place', (code, text, wording) => {
    expectOnly(code, { 'music/air.txt': TWO_FOUR + text }, wording);
  });

  it('does not judge bars by a metre that it cannot read', () => {
    expectOnly('bad-metre', { 'music/air.txt': `[tune]\nmetre = ¦2/5\n[part]\n${BAR}` });
  });

  it('refuses to loop on silence', () => {
    expectOnly('silent-tune', { 'music/air.txt': `¦${TWO_FOUR}[part]\nflute = . . . .` });
  });

  it('gives a playable score or an error, whatever is written', () => {
    const lines = `${TWO_FOUR}tempo = 240\norder = A B\n[part A]\n${BAR} | %\ndrums = boom . tss+tak .\n[part B]\nharp = C7+E1 - (D E) .`;
    const scraps = fc.constantFrom(
      ...'|%()+-.=[]#\n 0/',
      'C',
      'none',
      '[part A]',
      'intro = B\n',
      'bass = ',
      '\u{1F3B5}',
    );
    const edits = fc.array(fc.tuple(fc.nat(lines.length), fc.nat(3), scraps), { maxLength: 3 });
    const outcomes = new Set<boolean>();
    fc.assert(
      fc.property(edits, (changes) => {
        const text = changes.reduce(
          (old, [at, cut, scrap]) => old.slice(0, at) + scrap + old.slice(at + cut),
          lines,
        );
        const severities: string[] = [];
        const source = { pack: 'game', file: 'air.txt', lines: text.split('\n') };
        const score = readScore(source, (_, { severity }) => severities.push(severity));
        outcomes.add(score === undefined);
        expect(score === undefined).toBe(severities.includes('error'));
        if (score) expect(peak(render(perform(score), 0.3))).toBeLessThan(1);
      }),
      { seed: 6, numRuns: 400 },
    );
    expect(outcomes.size).toBe(2);
  });

  it('is documented, with an example that loads', () => {
    const page = readFileSync(new URL('../../../../docs/music.md', import.meta.url), 'utf8');
    expect(scoreOf(/^```ini .*\n([^]*?)^```/m.exec(page)![1]!).body).toHaveLength(3);
    const words = [...INSTRUMENTS, ...DRUMS, ...game({}).tunes.keys()];
    expect(words.filter((word) => !page.includes(`\`${word}\``))).toEqual([]);
  });
});

describe("a pack's music", () => {
  const FILES = {
    'pack.txt': '[pack]\nbase = base\n[start]\nat = here X',
    'maps/here.txt': '[grid]\nX.\n[spot X]',
  };
  const withMedia = (media: string[], files = {}) =>
    loadContent([{ ...folder('game', { ...FILES, ...files }), media }, BASE]);

  it("adds to its base's, and replaces those of the same name", () => {
    const tune = `${TWO_FOUR}tempo = 77\n[part]\n${BAR}`;
    const { tunes } = game({ 'music/Town.txt': tune, 'Music/Fête au lac.txt': tune });
    expect(['town', 'fete-au-lac', 'cave'].map((name) => tunes.get(name)?.score?.tempo)).toEqual([
      77, 77, 110,
    ]);
  });

  it('may be a recording, behind which the replaced score stays', () => {
    const { content, problems } = withMedia([
      'music/Town.OGG',
      'music/new.mp3.mp3',
      'music/._new.mp3',
      'music/a.png',
    ]);
    expect(problems).toEqual([]);
    expect(content!.tunes.get('town')).toMatchObject({
      score: {},
      recording: { pack: 'game', file: 'music/Town.OGG' },
    });
    expect(content!.tunes.get('new')).toEqual({ recording: { pack: 'game', file: 'music/new.mp3.mp3' } });
    expect(content!.tunes.size).toBe(game({}).tunes.size + 1);
  });

  it('warns of two files of one name', () => {
    const { problems } = withMedia(['music/air.wav'], { 'music/air.txt': `${TWO_FOUR}[part]\n${BAR}` });
    expect(problems.map(({ file, code }) => `${file} ${code}`)).toEqual(['music/air.txt same-tune']);
  });

  it('offers the nearest name to a map or a trainer that names no tune, and still loads', () => {
    const map = '[map]\nmusic = ¦forrest\n[grid]\nX.\n[spot X]';
    const trainer = '[grid]\nXA\n[spot X]\n[trainer A]\nname = Al\nteam = Mulotin 3\nmusic = ¦leeder';
    expectOnly('unknown-tune', { 'maps/here.txt': map }, 'forest');
    expectOnly('unknown-tune', { 'maps/here.txt': trainer }, 'leader');
    expect(loadGame({ 'maps/here.txt': map.replace('¦', '') }).content?.maps.get('here')).toMatchObject({
      music: undefined,
    });
  });
});
