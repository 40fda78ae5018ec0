import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { load, namesOf } from './mod';

it('loads the examples of docs/classic-files.md as one pack, with no problem', () => {
  const page = readFileSync(new URL('../../../../docs/classic-files.md', import.meta.url), 'utf8');
  const examples = [...page.matchAll(/```text (\S+)\n(.*?)```/gs)].map(([, file, text]) => [file, text]);
  const { records, problems } = load(Object.fromEntries(examples));
  expect(examples).toHaveLength(5);
  expect(problems).toEqual([]);
  expect(namesOf(records!.player!.team)).toEqual(['Braisel', 'Mulotin 2']);
  expect(records!.trainers.map(({ name }) => name)).toEqual(['Mamie Ortie', 'Le vieux marin']);
  expect(namesOf(records!.roster)).toEqual(['Radinou', 'Voltigrue']);
});
