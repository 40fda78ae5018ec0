import { expect, it } from 'vitest';
import { readTunes } from '../../../../src/model/pack/music/readTunes';
import { ProblemList } from '../../../../src/model/pack/reading/ProblemList';
import { readFolder } from '../../../../src/model/pack/reading/readFolder';
import { shipped } from '../classic/mod';

it('reads a tune of base again when it is edited, and tells its mistakes each time', () => {
  const base = shipped('base');
  const text = new TextDecoder().decode(base.files.get('music/town.txt'));
  const readAt = (tempo: string) => {
    const files = new Map([['music/town.txt', Buffer.from(text.replace(/^tempo.*/m, `tempo = ${tempo}`))]]);
    const problems = new ProblemList([]);
    const tunes = readTunes([readFolder({ ...base, files }, problems)], problems.report);
    return [tunes.get('town')?.score?.tempo, problems.sorted().length];
  };
  expect(['90', '90', '100', 'fast', 'fast'].map(readAt)).toEqual([
    [90, 0],
    [90, 0],
    [100, 0],
    [undefined, 1],
    [undefined, 1],
  ]);
});
