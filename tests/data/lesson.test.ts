import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { finishabilityOf } from '../../src/model/analysis/finishability';
import { PACKAGE_ROOT } from '../../src/main/places';
import { loadContent } from '../../src/model/pack/loadContent';
import { BASE, shipped } from '../model/pack/classic/mod';
import { tutorial } from '../support/tutorial';

/** As the studio writes the trainer of the lesson's third step. */
const TRAINER =
  '\n[trainer A]\nname = Trainer\nlook = boy\nteam = Mulotin 2\nsay = Halt!\nduel\nsay = Well played.\n';

describe.each(['teaching.md', 'teaching.fr.md'])('%s', (page) => {
  const { text } = tutorial(page);

  it('has a rule that is an error by itself, and then a game that can be won', () => {
    const blank = shipped('blank-game');
    let map = String(blank.files.get('maps/village.txt')).replace('X..', 'X.A') + TRAINER;
    const readings = [...text.matchAll(/^```diff \S+\n (.*)\n\+(.*)/gm)].map(([, above, line]) => {
      map = map.replace(`\n${above}\n`, `\n${above}\n${line}\n`);
      const folders = [
        { ...blank, files: new Map(blank.files).set('maps/village.txt', Buffer.from(map)) },
        BASE,
      ];
      const { content, problems } = loadContent(folders);
      return content ? finishabilityOf(content, folders, 1).finishable : problems[0].message.en;
    });
    expect(readings).toEqual([expect.stringContaining('champion'), 'yes']);
  });

  it('links to real files, which hold the names that it gives', () => {
    const links = [...text.matchAll(/\]\(([^)#]+)/g)].map(([, path]) => join(PACKAGE_ROOT, 'docs', path));
    expect(links.filter((path) => !existsSync(path))).toEqual([]);
    const steps = [...text.matchAll(/^\| \d +\| \[.*?\]\((.*?)\) +\|(.*)/gm)];
    expect(steps).toHaveLength(6);
    for (const [, path, said] of steps) {
      const source = readFileSync(join(PACKAGE_ROOT, 'docs', path), 'utf8');
      expect(source).toContain(`${/`(\w+)`/.exec(said)![1]}(`);
    }
  });
});
