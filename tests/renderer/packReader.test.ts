import { appendFileSync, cpSync, mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { openPack } from '../../src/controller/openPack';
import { readPreread, stampOf, writePreread } from '../../src/controller/preread';
import { DiskHost } from '../../src/main/host/DiskHost';
import { findPlaces } from '../../src/main/places';
import { packReader } from '../../src/renderer/packReader';
import { scratch } from '../main/support/scratch';

/** The shipped packs in a folder that may be edited, and a reader that has `aventure` from the build. */
async function installed() {
  const [places, data] = [findPlaces({}), scratch()];
  cpSync(places.data, data, { recursive: true });
  const host = new DiskHost({ ...places, data });
  const { content, folders } = await openPack(host, 'aventure');
  const preread = readPreread(writePreread({ stamp: await stampOf(folders), content: content! }))!;
  const read = packReader(host, { furnish: (_, readText) => readText() }, preread);
  return { data, content: content!, preread, read };
}

it('takes the build’s reading of untouched files, which is what reading them gives', async () => {
  const { content, preread, read } = await installed();
  expect((await read('aventure')).content).toBe(preread.content);
  const inputs = { power: 40, attack: 17, defence: 11, level: 5 };
  const plainly = ({ rules: { damage, ...rules }, ...rest }) => ({
    ...rest,
    rules,
    damage: [damage.evaluate(inputs), damage.spell()],
  });
  expect(plainly(preread.content)).toStrictEqual(plainly(content));
  expect((await read('classique')).content?.id).toBe('classique');
});

it.each<[string, (at: (path: string) => string) => void]>([
  ['a line is added', (at) => appendFileSync(at('aventure/pack.txt'), '# Edited.\n')],
  ['its base is edited', (at) => appendFileSync(at('base/moves.txt'), '# Edited.\n')],
  ['a file is renamed', (at) => renameSync(at('aventure/maps/wood.txt'), at('aventure/maps/wool.txt'))],
  ['a file cannot be read', (at) => writeFileSync(at('aventure/moves.docx'), '')],
  [
    'a picture is added',
    (at) => {
      mkdirSync(at('aventure/sprites'));
      writeFileSync(at('aventure/sprites/hero.png'), '');
    },
  ],
])('reads the files again once %s', async (_, edit) => {
  const { data, preread, read } = await installed();
  edit((path) => join(data, path));
  expect((await read('aventure')).content === preread.content).toBe(false);
});

it('has nothing from a build whose default pack had a problem', () => {
  expect(readPreread(writePreread(undefined))).toBeUndefined();
});
