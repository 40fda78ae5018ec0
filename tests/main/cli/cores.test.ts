import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { playOnCores } from '../../../src/main/cli/cores/playOnCores';
import { runCli } from '../../../src/main/cli/runCli';
import { Terminal } from '../../../src/main/cli/Terminal';
import { arenaRoster, classicMap, classicPack, SACHA } from '../../support/packs';
import { cli } from '../support/cli';
import { scratch } from '../support/scratch';

const FILES = {
  'map.txt': classicMap('.7\n@.'),
  'player.txt': SACHA,
  'pokemons.txt': arenaRoster(2, 'Charge,50'),
  'trainers.txt': 'Ada\nMiaous, 5, 40; Leche, 1, 17, 40',
};

describe('on several cores', () => {
  it('simulate gives what it gives on one, even if the pack is edited meanwhile', async () => {
    const pack = scratch(FILES);
    const call = ['simulate', pack, '--json', '--duels', '260'];
    const alone = await cli(...call, '--cores', '1');
    expect(JSON.parse(alone.stdout).trainers[0].winRate).toSatisfy((rate: number) => rate > 0 && rate < 1);

    const written = { stdout: '', progress: '' };
    const edit = (text: string) => {
      written.progress += text;
      writeFileSync(join(pack, 'pack.txt'), '[pack]\nbase = nowhere');
    };
    const terminal = new Terminal(
      { write: (text) => (written.stdout += text) },
      { isTTY: true, write: edit },
    );
    await runCli([...call, '--cores', '2'], terminal, { LANG: 'C', HAUTES_HERBES_HOME: scratch() });
    expect(written).toEqual({ stdout: alone.stdout, progress: expect.stringContaining('░ 0%') });
  });

  it('a thread that fails ends the run with a message', async () => {
    const { content } = classicPack('.7\n@.');
    const plan = { kind: 'balance', seed: 1, duelsEach: 300, level: 'clever' } as const;
    await expect(playOnCores(plan, [{ content, folders: [] }], 2, () => undefined)).rejects.toMatchObject({
      exitCode: 1,
      words: { en: expect.stringContaining('did not load'), fr: expect.stringContaining('--cores 1') },
    });
  });
});

it('--cores takes one or more', async () => {
  expect(await cli('simulate', 'classique', '--cores', '0')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('from 1 to 256'),
  });
});
