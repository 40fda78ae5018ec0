import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { PACKAGE_ROOT } from '../../../src/main/places';
import { inLanguage } from '../../../src/model/content/Text';
import { ENTRY_WORDS } from '../../../src/renderer/text/entryWords';
import { cli } from '../../main/support/cli';
import { authoring } from '../../support/author';
import { shippedPack } from '../../support/packs';
import { tutorial } from '../../support/tutorial';

const DOCS = join(PACKAGE_ROOT, 'docs');

describe.each([
  ['modding.md', 'en', 'sneezes'],
  ['modding.fr.md', 'fr', 'atchoum'],
] as const)('docs/%s', (page, language, status) => {
  const { text, snippets } = tutorial(page);

  it('gives a creature, a map, a trainer, a status and an ability, in a game that runs all along', async () => {
    const game = await authoring('exemple');
    const teleport = (x: number, y: number) =>
      game.session.act({
        type: 'shortcut',
        shortcut: { type: 'teleport', to: { map: 'village', x, y, facing: 'up' } },
      });
    game.session.startNew();
    teleport(18, 9);
    game.press('Enter', 'Enter');
    teleport(29, 14);

    const told = [];
    for (const { file, applyTo } of snippets) {
      const before = existsSync(join(game.folder, file)) ? game.read(file) : '';
      told.push(...(await game.save({ [file]: applyTo(before) })).problems.map(({ code }) => code));
    }
    // The mistake that it asks for, and the mark that comes before its trainer.
    expect(told).toEqual(['unknown-key', 'undescribed-mark']);

    game.press('ArrowRight', 'ArrowRight', 'ArrowRight');
    expect(game.place).toBe('clairiere 0 4');
    game.workshop.keyDown('F3');
    game.choose('startDuel');
    game.chooseRank(
      game.page().entries.findIndex(({ label }) => label.kind === 'listed' && label.name === 'Zoé'),
    );
    game.attack();
    expect(game.progress.team[0].status?.id).toBe(status);
    expect(game.model.scene().foe.ability).toMatch(/peppery|poivre/);

    cpSync(
      join(DOCS, 'pictures/modding/poivrelin-front.png'),
      join(game.folder, 'sprites/creatures/poivrelin-front.png'),
    );
    expect(JSON.parse((await cli('check', game.folder, '--json')).stdout)).toMatchObject({
      problems: [],
      finishable: 'yes',
    });
  });

  it('names menu entries that exist, and links to files that do', async () => {
    const packs = await Promise.all(['exemple', 'classique'].map(shippedPack));
    const known = [
      ...Object.values(ENTRY_WORDS[language]),
      ...packs.map(({ content }) => inLanguage(content.name, language)),
    ];
    const named = [...text.matchAll(/\*\*([^*]+)\*\*/g)].map(([, words]) => words);
    expect(named.filter((words) => !known.includes(words) && !/^(F\d|Zoé|Format →)/.test(words))).toEqual([]);
    const links = [...text.matchAll(/\]\(([^)#]+)/g)].map(([, path]) => path);
    expect(links.filter((path) => !existsSync(join(DOCS, path)))).toEqual([]);
  });
});
