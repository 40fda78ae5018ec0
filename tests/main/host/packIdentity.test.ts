import { cpSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { NO_FILE } from '../../../src/controller/Host';
import { DiskHost } from '../../../src/main/host/DiskHost';
import { givenId } from '../../../src/main/host/PackShelf';
import { disk } from '../support/disk';
import { saveText } from '../support/saves';
import { writeFiles } from '../support/scratch';

const story = (word: string, count = 8) =>
  Array.from({ length: count }, (_, line) => `say = ${word} ${line}`).join('\n');
const pack = (folder: string, id = '', text = story('Hello')) => ({
  [`${folder}/pack.txt`]: `[pack]\n${id && `id = ${id}`}`,
  [`${folder}/maps/a.txt`]: text,
});

/** `run` starts the game anew, on a pack's id or, with `./`, its path. A save is known by its number. */
function computer(files: Record<string, string>) {
  const { root, places } = disk(files);
  const run = (name: string) => {
    const given = name.startsWith('./') ? { folder: join(root, name) } : undefined;
    const [host, id] = [new DiskHost(places, { given }), given ? givenId(given) : name];
    return {
      saves: async () => (await host.readSlots(id)).map(({ text }) => JSON.parse(text!).steps).sort(),
      save: async (steps: number, slot = '1') =>
        expect(await host.writeSlot(id, slot, saveText(steps), NO_FILE)).toMatchObject({
          outcome: 'written',
        }),
    };
  };
  const at = (path: string) => join(root, path);
  const copy = (from: string, to: string) => cpSync(at(from), at(to), { recursive: true });
  const remove = (path: string) => rmSync(at(path), { recursive: true });
  return { root, run, at, copy, remove };
}

describe.each([
  ['with an id', 'mine'],
  ['with no id', ''],
])('a pack %s', (_, id) => {
  it('shares nothing with a copy in another folder of the same name', async () => {
    const { run } = computer({
      ...pack('alice/jeu', id),
      ...pack('bob/jeu', id),
      ...pack('home/packs/jeu', id),
    });
    await run('./alice/jeu').save(1);
    await run('./bob/jeu').save(2);
    const saves = ['./alice/jeu', './bob/jeu', 'user/jeu'].map((name) => run(name).saves());
    expect(await Promise.all(saves)).toEqual([[1], [2], []]);
  });

  it.each([
    ['user/jeu', './home/packs/jeu'],
    ['jeu', './data/jeu'],
  ])('has the same saves as %s and as %s', async (name, path) => {
    const { run } = computer(pack(path, id));
    await run(name).save(1);
    await run(path).save(2, '2');
    expect([await run(name).saves(), await run(path).saves()]).toEqual([
      [1, 2],
      [1, 2],
    ]);
  });

  it('keeps them when it is renamed, and leaves none to a new pack of its old name', async () => {
    const { run, at, root } = computer(pack('home/packs/jeu', id));
    await run('user/jeu').save(1);
    renameSync(at('home/packs/jeu'), at('home/packs/Mon île'));
    expect(await run('user/Mon île').saves()).toEqual([1]);
    writeFiles(root, pack('home/packs/jeu'));
    await run('user/jeu').save(2);
    expect([await run('user/Mon île').saves(), await run('user/jeu').saves()]).toEqual([[1], [2]]);
  });

  it.each([
    ['home/packs/renamed', []],
    ['far/away', [1]],
  ])('keeps them when it goes to %s, though a copy is opened first', async (path, ofTheCopy) => {
    const { run, at, copy, root } = computer(pack('home/packs/jeu', id));
    await run('user/jeu').save(1);
    copy('home/packs/jeu', 'home/packs/backup');
    writeFiles(root, { 'far/other.txt': '' });
    renameSync(at('home/packs/jeu'), at(path));
    expect([await run('user/backup').saves(), await run(`./${path}`).saves()]).toEqual([ofTheCopy, [1]]);
  });

  it('keeps them when it is edited on another disk', async () => {
    const { run, root, copy, remove } = computer(pack('stick/jeu', id));
    await run('./stick/jeu').save(1);
    copy('stick/jeu', 'home/packs/jeu');
    remove('stick');
    writeFiles(root, pack('home/packs/jeu', id, story('Hello', 12)));
    expect(await run('user/jeu').saves()).toEqual([1]);
  });

  it('keeps them when a later version is unzipped in its place', async () => {
    const { run, root, remove } = computer(pack('home/packs/jeu', id));
    await run('user/jeu').save(1);
    remove('home/packs/jeu');
    writeFiles(root, pack('home/packs/jeu', id, `${story('Hello', 4)}\n${story('More', 40)}`));
    expect(await run('user/jeu').saves()).toEqual([1]);
  });

  it('leaves none to another game put in its place', async () => {
    const { run, at, root } = computer(pack('home/packs/jeu', id));
    await run('user/jeu').save(1);
    renameSync(at('home/packs/jeu'), at('elsewhere'));
    writeFiles(root, pack('home/packs/jeu', 'other', story('Goodbye')));
    expect([await run('user/jeu').saves(), await run('./elsewhere').saves()]).toEqual([[], [1]]);
  });

  it('is still saved when its folder is renamed in the middle of a game', async () => {
    const { run, at } = computer(pack('work/jeu', id));
    const game = run('./work/jeu');
    await game.saves();
    renameSync(at('work/jeu'), at('work/final'));
    await game.save(1);
    expect([await game.saves(), await run('./work/final').saves()]).toEqual([[1], [1]]);
  });
});

it('knows a pack by its id, though all else has changed', async () => {
  const { run, root, remove } = computer(pack('a/jeu', 'mine'));
  await run('./a/jeu').save(1);
  remove('a');
  writeFiles(root, pack('b/suite', 'Mine', story('Other')));
  expect(await run('./b/suite').saves()).toEqual([1]);
});

it('writes nothing for a pack that is only opened', async () => {
  const { run, root } = computer(pack('a/jeu'));
  expect([await run('./a/jeu').saves(), readdirSync(root)]).toEqual([[], ['a']]);
});

describe('the saves of release 0.1.0', () => {
  const FORMER = { 'home/saves/user/jeu/1.json': saveText(1), 'home/saves/given/jeu/1.json': saveText(2) };

  it('by name and by path become one set, once', async () => {
    const { run } = computer({ ...pack('home/packs/jeu'), ...FORMER });
    expect(await run('user/jeu').saves()).toEqual([1]);
    for (const name of ['./home/packs/jeu', './home/packs/jeu', 'user/jeu'])
      expect(await run(name).saves()).toEqual([1, 2]);
  });

  it('that two given folders shared stay with both, and part from there', async () => {
    const { run } = computer({ ...pack('alice/jeu'), ...pack('bob/jeu'), ...FORMER });
    expect(await run('./bob/jeu').saves()).toEqual([2]);
    await run('./bob/jeu').save(3, '3');
    expect([await run('./alice/jeu').saves(), await run('./bob/jeu').saves()]).toEqual([[2], [2, 3]]);
  });
});
