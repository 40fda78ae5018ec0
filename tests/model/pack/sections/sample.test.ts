import { describe, expect, it } from 'vitest';
import { autoplay } from '../../../../src/model/analysis/autoplay';
import { loadContent } from '../../../../src/model/pack/loadContent';
import { BASE, folder } from '../classic/mod';
import { sampleFiles } from './game';

describe('the sample game', () => {
  const { content, problems } = loadContent([folder('exemple', sampleFiles()), BASE]);

  it('loads without a warning', () => expect(problems).toEqual([]));

  it.each([1, 2, 3])(
    'is played to its ending with seed %i',
    (seed) => {
      const { model, stuck } = autoplay(content!, seed);
      expect(stuck).toBeUndefined();
      expect(model.progress.flags).toContain('bell is back');
    },
    60_000,
  );
});
