import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { version } from '../../../package.json';
import * as subcommands from '../../../src/main/cli/commands/all';
import { findPath, hostOptionsOf } from '../../../src/main/cli/findPack';
import { Terminal } from '../../../src/main/cli/Terminal';
import { cli, cliWith } from '../support/cli';
import { disk } from '../support/disk';

describe('the command line', () => {
  it('gives its version', async () => {
    expect(await cli('--version')).toEqual({ code: 0, stdout: `${version}\n`, stderr: '' });
  });

  it.each(Object.values(subcommands))('has help for $name in both languages', async ({ name, summary }) => {
    for (const language of ['fr', 'en'] as const) {
      const { code, stdout } = await cli(name, '--help', '--lang', language);
      expect(code).toBe(0);
      expect(stdout.replace(/\s+/g, ' ')).toContain(summary[language].replace(/\s+/g, ' '));
      expect(stdout).not.toContain('--browser');
    }
    expect((await cli('--help')).stdout).toContain(`\n  ${name} `);
  });

  it.each([
    [{ LANG: 'fr_CA.UTF-8' }, [], 'Utilisation'],
    [{ LANG: 'de_DE.UTF-8' }, [], 'Usage'],
    [{ LANG: 'fr_FR', LC_ALL: 'en_GB' }, [], 'Usage'],
    [{ LANG: 'en_GB' }, ['--lang=fr'], 'Utilisation'],
  ])('with %j and %j, says "%s"', async (environment, args, word) => {
    expect((await cliWith(environment, '--help', ...args)).stdout.startsWith(word)).toBe(true);
  });

  it.each([
    ['serve --prot 1', 'There is no option --prot. Did you mean “--port”?'],
    ['serve --port', '--port needs a value.'],
    ['serve --port 70000', '--port takes a whole number from 0 to 65535'],
    ['serve --seed 1.5', '--seed takes a whole number'],
    ['serve --lang de', '--lang takes fr or en'],
    ['serve a b', 'too many arguments'],
    ['serv classique', 'Did you mean “serve”?'],
    ['serv', 'Did you mean “serve”?'],
    ['serve clasique', 'Did you mean “classique”?'],
    ['serve nulle-part --lang fr', 'Aucun pack, dossier ou fichier ne s’appelle « nulle-part »'],
  ])('calls "%s" a wrong call', async (line, message) => {
    expect(await cli(...line.split(' '))).toEqual({
      code: 2,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });
});

describe('an argument', () => {
  const files = { 'data/classique/map.txt': '', 'home/packs/mod/map.txt': '', 'é/a.dat': '', 'é/b.txt': '' };

  it('names a shipped pack, a user’s, or a folder', async () => {
    const { root, places } = disk(files);
    expect(await hostOptionsOf({ args: ['classique'], places, seed: 4 })).toEqual({
      launch: { pack: 'classique', seed: 4 },
    });
    expect(await hostOptionsOf({ args: ['mod'], places })).toEqual({ launch: { pack: 'user/mod' } });
    expect(await hostOptionsOf({ args: [`${root}/é/`], places })).toEqual({
      launch: { pack: 'given/é' },
      given: { folder: join(root, 'é') },
    });
  });

  it('may name one file, which is then read alone', async () => {
    const { root, places } = disk(files);
    const { host, id } = await findPath(join(root, 'é', 'a.dat'), { places });
    expect(await host.readPack(id)).toMatchObject({
      lone: true,
      files: new Map([['a.dat', new Uint8Array()]]),
    });
  });
});

describe('the terminal', () => {
  function printed(text: string | string[]) {
    let written = '';
    const output = { write: (chunk: string) => (written += chunk) };
    new Terminal(output, output).print(text);
    return written;
  }

  it('spells out control characters, line breaks among them, and keeps accents and tabs', () => {
    expect(printed(['\x1b[2JZoé\r\x07\u202e\ta\nb', 'c'])).toBe(
      '\\u001b[2JZoé\\u000d\\u0007\\u202e\ta\\u000ab\nc\n',
    );
  });

  it('leaves the meaning of JSON alone', () => {
    const value = { name: '\x1b\x7f\x9b\u202e\\' };
    expect(JSON.parse(printed(JSON.stringify(value)))).toEqual(value);
  });
});
