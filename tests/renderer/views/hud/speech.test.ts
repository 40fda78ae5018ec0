import { describe, expect, it } from 'vitest';
import type { Settings } from '../../../../src/model/settings/Settings';
import { SPEECH, splitQuestion, typeOut } from '../../../../src/renderer/views/hud/speech';
import { Timeline } from '../../../../src/renderer/views/Timeline';
import { textWidth } from '../../../../src/renderer/widgets/measure';

function speak(texts: string[], speed: Settings['textSpeed']) {
  const timeline = new Timeline();
  const box = { page: '', letters: 0, read: [] as string[] };
  for (const text of texts) {
    typeOut(timeline, text, speed, {
      startPage: (page) => Object.assign(box, { page, letters: 0 }),
      type: (letters) => Object.assign(box, { letters }),
      endPage: () => box.read.push(box.page),
    });
  }
  return { timeline, box };
}

/** Waits for each page and confirms it once. */
function readThrough(texts: string[], speed: Settings['textSpeed']) {
  const { timeline, box } = speak(texts, speed);
  let presses = 0;
  for (timeline.advance(60_000); !timeline.isIdle && presses < 100; timeline.advance(60_000)) {
    expect(box.letters).toBe(box.page.replaceAll('\n', '').length);
    timeline.skip();
    presses++;
  }
  return { pages: box.read, presses };
}

describe.each(['slow', 'normal', 'fast', 'instant'] as const)('dialogue at %s speed', (speed) => {
  it('shows two identical pages, one press each', () => {
    expect(readThrough(['Again.', 'Again.'], speed)).toEqual({ pages: ['Again.', 'Again.'], presses: 2 });
  });

  it('passes over empty pages', () => {
    expect(readThrough(['', 'Hello.', ' \n '], speed)).toEqual({ pages: ['Hello.'], presses: 1 });
  });

  it('fits a word of 200 letters in its box, page after page', () => {
    const { pages, presses } = readThrough(['W'.repeat(200)], speed);
    expect(presses).toBe(3);
    expect(pages.join('').replaceAll('\n', '')).toBe('W'.repeat(200));
    for (const lines of pages.map((page) => page.split('\n'))) {
      expect(lines.length).toBeLessThanOrEqual(SPEECH.lines);
      expect(Math.max(...lines.map((line) => textWidth(line)))).toBeLessThanOrEqual(SPEECH.textWidth);
    }
  });
});

describe('the typewriter', () => {
  const lettersAfter = (milliseconds: number, speed: Settings['textSpeed']) => {
    const { timeline, box } = speak(['a'.repeat(40)], speed);
    timeline.advance(milliseconds);
    return box.letters;
  };

  it('follows the text speed', () => {
    const speeds = ['slow', 'normal', 'fast', 'instant'] as const;
    expect(speeds.map((speed) => lettersAfter(200, speed))).toEqual([5, 10, 23, 40]);
  });

  it('finishes the page on a first press, and does not turn it', () => {
    const { timeline, box } = speak(['First.', 'Second.'], 'slow');
    timeline.advance(1);
    timeline.skip();
    expect(box).toMatchObject({ page: 'First.', letters: 6 });
    expect(timeline.isHeld).toBe(true);
  });
});

describe('a question', () => {
  it('stays whole beside its choices when it is short', () => {
    expect(splitQuestion('Tea or coffee?')).toEqual({ told: '', kept: ['Tea or coffee?'] });
  });

  it('loses no word however long it is, and keeps at most three lines', () => {
    for (let length = 1; length < 200; length += 7) {
      const words = Array.from({ length }, (_, rank) => `word${rank}`);
      const { told, kept } = splitQuestion(words.join(' '));
      expect([told, ...kept].join(' ').trim().split(/\s/)).toEqual(words);
      expect(kept.length).toBeLessThanOrEqual(3);
    }
  });
});
