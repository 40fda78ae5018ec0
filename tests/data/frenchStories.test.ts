import { describe, expect, it } from 'vitest';
import { SCENE_EFFECTS, SCENE_SOUNDS } from '../../src/model/content/staging';
import { GROUND_LOOKS, PROP_LOOKS } from '../../src/model/content/terrain';
import { recognise, spells } from '../../src/model/pack/sections/vocabulary';
import { game } from '../model/pack/sections/game';
import { docPage, filesIn, recipes } from '../support/recipes';

const page = docPage('stories.fr.md');

function quoted(text: string) {
  return [...text.matchAll(/`([^`\n]+)`/g)].map(([, words]) => words);
}

/** What the first column of a page's tables quotes. */
function firstColumn(text: string) {
  return [...text.matchAll(/^\| (`[^|]*)/gm)].flatMap(([, cell]) => quoted(cell));
}

/** The page's examples as one pack, with the creatures of the recipes. `script` is added to its last person's. */
function load(script = '') {
  const files = filesIn(page);
  return game({
    ...files,
    'pack.txt': `[jeu]\nbase = base\n[départ]\nlieu = quai X\n${files['pack.txt']}`,
    'species.txt': recipes('fr')[0]['species.txt'],
    'maps/quai.txt': files['maps/quai.txt'].replace('donner = Serpe', `$&\n${script}`),
  });
}

describe('the French page on stories', () => {
  it('has examples that load as one pack', () => {
    expect(load().quests).toHaveLength(1);
  });

  it('has tables whose every line and condition can be written as it stands', () => {
    const [, conditions] = /^## Conditions([^]*?)^## /m.exec(page)!;
    const lines = firstColumn(page).filter((line) => / = /.test(line));
    const tests = firstColumn(conditions).map((condition) => `si = ${condition}\ndire = Oui.\nfin`);
    expect(Math.min(lines.length, tests.length)).toBeGreaterThan(12);
    load([...lines, 'duel = rival', ...tests].join('\n'));
  });

  it('lists every sound, effect and look, in French', () => {
    const listed = (title: string, words: readonly string[]) => {
      const written = quoted(new RegExp(`\\*\\*${title} :\\*\\*([^.]*)`).exec(page)![1]);
      expect(written.map((word) => recognise(word, words)).sort()).toEqual([...words].sort());
    };
    const spaced = (look: string) => look.replace(/[A-Z]/, ' $&').toLowerCase();
    listed('Sons', SCENE_SOUNDS);
    listed('Effets', SCENE_EFFECTS);
    listed('Apparences des sols', GROUND_LOOKS.map(spaced));
    listed("Apparences de ce qui s'y dresse", PROP_LOOKS.map(spaced));
  });

  it('has a twin for each verb, key and colour of the English page', () => {
    const english = docPage('stories.md');
    const keyOf = (line: string) => line.split(' = ')[0];
    const colours = quoted(/\*\*Colours:\*\*([^.]*)/.exec(english)![1]);
    const french = quoted(page).map(keyOf);
    const words = [...firstColumn(english).map(keyOf), ...colours];
    expect(words.filter((word) => !french.some((twin) => spells(twin, word)))).toEqual([]);
  });
});
