import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { nearest } from '../../../../src/model/pack/nearest';
import { expectOnly, game, loadGame, sampleFiles } from './game';

const zap = (text: string) => game({ 'moves.txt': text }).moves.get('zap');

describe('the one syntax', () => {
  it.each([
    ['French words', '[Zap]\nPuissance = 1 000\nPRÉCISION = 92,5 %\ntype = électrik'],
    ['no spaces, and indentation', '  [ Zap ]\n\tpower=1000\n accuracy=92.5%\n type=Electric'],
    ['comments', '# a\n[Zap] # b\n# power = 3\npower = 1000\naccuracy = 92.5\ntype = Elec'],
    [
      'a spreadsheet’s quotes and cells',
      '[Zap];;\npower = 1000;;\n"accuracy = 92,5",,\nname = “Zap”\ntype = Elec,',
    ],
  ])('reads %s', (_, text) => {
    expect(zap(text)).toEqual(zap('[Zap]\npower = 1000\naccuracy = 92.5\ntype = Electric'));
  });

  it.each([
    ['name = A', 'A'],
    ['name.fr = F\nname.en = E', { fr: 'F', en: 'E' }],
    ['name = A\nname.en = E', { fr: 'A', en: 'E' }],
    ['nom.fr = F', { fr: 'F', en: 'Zap' }],
    ['name = None', 'None'],
  ])('reads the text %j', (lines, name) => expect(zap(`[Zap]\npower = 1\n${lines}`)?.name).toEqual(name));

  it.each([
    ['outside-section', '¦power = 1\ntype = Fire'],
    ['unclosed-title', '[Zap¦\npower = 1'],
    ['text-after-title', '[Zap] ¦strong\npower = 1'],
    ['empty-title', '[¦]\npower = 1'],
    ['unknown-key', '[Zap]\n¦pwoer = 1', 'power'],
    ['unknown-key', '[Zap]\n¦puisance = 1', 'puissance'],
    ['unknown-key', '[Zap]\n¦constructor = 1'],
    ['missing-equals', '[Zap]\npower: ¦40'],
    ['missing-equals', '[Zap]\nfoe attack ¦-4'],
    ['missing-value', '[Zap]\npower =¦'],
    ['duplicate-key', '[Zap]\npower = 1\n¦Puissance = 2'],
    ['duplicate-section', '[Zap]\npower = 1\n[¦ZAP]\npower = 2'],
    ['unknown-language', '[Zap]\npower = 1\nname.¦de = Blitz'],
    ['not-a-text', '[Zap]\n¦power.fr = 1'],
    ['not-a-number', '[Zap]\npower = ¦4O'],
    ['comment-in-text', '[Zap]\npower = 40\nname = Zip ¦# for now'],
    ['not-whole', '[Zap]\npower = ¦1,000'],
    ['out-of-range', '[Zap]\npower = 1\naccuracy = ¦101 %'],
    ['ambiguous-percent', '[Zap]\npower = 1\naccuracy = ¦0.9'],
    ['reversed-range', '[Zap]\ndamage = ¦9-3'],
  ])('tells of %s alone in %j', (code, text, wording?: string) =>
    expectOnly(code, { 'moves.txt': text }, wording),
  );

  it('reports the mistakes of every file in one run', () => {
    const { problems, content } = loadGame({
      'moves.txt': '[Zap]\npower = x\ntype = Fyre',
      'items.txt': '[Rock]\nuse = throw',
      'maps/here.txt': '[grid]\nX?\n[spot X]',
    });
    expect(problems).toHaveLength(4);
    expect(content).toBeUndefined();
  });

  it('gives up a section of prose, and says so', () => {
    const { problems } = loadGame({ 'moves.txt': `[Zap]\n${'Once upon a time\n'.repeat(500)}` });
    expect([problems.length, problems.at(-1)?.code]).toEqual([21, 'section-given-up']);
  });

  it('suggests only a word that is close', () => {
    expect(nearest('fier', ['Water', 'Fire'])).toBe('Fire');
    expect(nearest('banana', ['Water', 'Fire'])).toBeUndefined();
  });

  it('gives a game or a located error, however the sample is damaged', () => {
    const files = sampleFiles();
    const scrap = fc.constantFrom(
      '',
      '\n',
      '[',
      ']',
      '=',
      ',',
      '(',
      ' 0',
      '-',
      'end\n',
      'if = ',
      '.fr',
      'A',
      '😀',
    );
    const damage = fc.tuple(fc.constantFrom(...Object.keys(files)), fc.nat(9999), fc.nat(12), scrap);
    fc.assert(
      fc.property(fc.array(damage, { minLength: 1, maxLength: 6 }), (cuts) => {
        const damaged = { ...files };
        for (const [path, where, length, text] of cuts) {
          const at = where % damaged[path]!.length;
          damaged[path] = damaged[path]!.slice(0, at) + text + damaged[path]!.slice(at + length);
        }
        const { content, problems } = loadGame(damaged);
        expect(content === undefined).toBe(problems.some(({ severity }) => severity === 'error'));
        expect(problems.filter(({ line, column }) => !(line >= 1 && column >= 1))).toEqual([]);
      }),
      { seed: 4, numRuns: 40 },
    );
  }, 60_000);
});
