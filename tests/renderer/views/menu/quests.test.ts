import { describe, expect, it } from 'vitest';
import type { Language } from '../../../../src/model/content/Text';
import type { Word } from '../../../../src/model/menu/pages';
import { onScreen } from '../../../support/onScreen';
import { gridPack } from '../../../support/packs';
import { ERRANDS, LONG_TALE, LONG_TASK, questPack, WIDEST_NICKNAME } from '../../../support/questPack';

function begin(pack = questPack(), language: Language = 'en') {
  const game = onScreen(pack, { language, textSpeed: 'instant', reducedMotion: true });
  const { session, screen } = game;
  session.startNew(undefined, 'Zoé');
  game.catchUp();
  const page = () => session.menu.pages.at(-1)!;
  const words = () => page().entries.map(({ label }) => label.kind === 'word' && label.word);
  return Object.assign(game, {
    page,
    words,
    /** The texts of the page that has the cursor. */
    read: () => game.labels(screen.view.menu.root.children.at(-1)).map((label) => label['shown'] as string),
    /** Gives what was announced. */
    open(word: Word) {
      session.menu.point(words().indexOf(word));
      return game.press('Enter');
    },
  });
}

function atQuests(language: Language = 'en') {
  const game = begin(questPack(), language);
  game.press('Enter', 'Escape');
  return Object.assign(game, { heard: game.open('quests').join('\n') });
}

describe('the pause menu', () => {
  it('has neither quests nor a time of day in a pack that has none', () => {
    const game = begin(gridPack('X.'));
    game.press('Escape');
    expect(game.words()).not.toContain('quests');
    expect(game.read()).not.toContain('Daytime');
  });

  it('shows all its entries at once, Storage and Quests included', () => {
    const game = begin();
    game.press('Escape');
    expect(game.read()).toEqual(expect.arrayContaining(['Resume', 'Storage', 'Quests', 'Title screen']));
  });

  it.each([
    [0, 'Daytime'],
    [18, 'Nearly night'],
    [20, 'Night'],
    [38, 'Nearly dawn'],
  ])('shows and tells the time after %i steps: %s', (stepsSkipped, hour) => {
    const game = begin();
    Object.assign(game.progress, { stepsSkipped });
    expect(game.press('Escape').join()).toContain(hour);
    expect(game.read()).toContain(hour);
  });
});

describe('the quests page', () => {
  it('says so while nothing has been asked', () => {
    const game = begin();
    game.press('Escape');
    expect(game.open('quests').join()).toContain('Nobody has asked anything of you yet.');
    expect(game.read()).toContain('Nobody has asked anything of you yet.');
  });

  it('shows the chosen quest with the hero’s name, its tasks and how far each has got', () => {
    expect(atQuests().read().join(' ').replaceAll('\n', ' ')).toMatch(
      /to Zoé for five shells\. Talk to Nina Pick up five shells 2\/5 Go back to Nina UNDER WAY 1\/3/,
    );
  });

  it('keeps those that are done under a heading, after the others', () => {
    const game = atQuests();
    game.press('ArrowUp');
    expect(game.read().join('|')).toMatch(/Count to 6\|2\/6\|DONE\|A good start\|Count to 1\|Count to 2/);
  });

  it('tells a screen reader the whole quest, in either language', () => {
    expect(atQuests().heard).toContain(
      "Nina's shells, under way, 1 of 3. Nina will lend her raft to Zoé for five shells. " +
        'Done: Talk to Nina. To do: Pick up five shells. 2 of 5. To do: Go back to Nina.',
    );
    expect(atQuests('fr').heard).toContain('Les coquillages de Nina, en cours, 1 sur 3. Nina prêtera');
    expect(atQuests().press('ArrowDown').join()).toContain(ERRANDS.at(-1));
  });

  it.each(['ArrowRight', 'Enter'])('loses no word of a long quest, whose leaves turn with %s', (key) => {
    const game = atQuests();
    game.press('ArrowDown');
    const first = game.read();
    const seen: string[] = [];
    do {
      const texts = game.read();
      seen.push(...texts.slice(texts.findLastIndex((text) => text.startsWith('The very long')) + 1));
      expect(game.press(key)).toEqual([]);
    } while (game.read().join() !== first.join());
    const prose = seen.filter((text) => !/^(\d+\/\d+|UNDER WAY)$/.test(text));
    expect(prose.join(' ').replaceAll('\n', ' ')).toBe([LONG_TALE, LONG_TASK, ...ERRANDS].join(' '));
  });

  it('turns back from the first leaf to the last, and has arrows for the mouse', () => {
    const game = atQuests();
    const { menu } = game.screen.view;
    expect(menu.clickAt(458, 230)).toBeUndefined();
    game.press('ArrowDown', 'ArrowLeft');
    expect(game.read()).toContain(ERRANDS.at(-1));
    expect(menu.clickAt(458, 230)).toBe('right');
    expect(menu.entryAt(60, 80)).toBe(1);
  });
});

describe('a script that asks which creature', () => {
  function asked() {
    const game = begin();
    game.session.act({ type: 'walk', direction: 'up' });
    game.session.act({ type: 'interact' });
    game.catchUp();
    return game;
  }

  it('shows the team, which cannot be left unanswered, and reaches the last of twelve', () => {
    const game = asked();
    game.press('Escape');
    expect(game.read()).toContain('Which creature?');
    game.press('ArrowUp', 'Enter');
    expect(game.progress.team[11].name).toBe(WIDEST_NICKNAME);
  });

  it('leaves a renamed creature its species, in its summary and in the catalogue', () => {
    const game = asked();
    game.press('Enter', 'Escape');
    expect(game.open('team').join()).toContain(`${WIDEST_NICKNAME}, Mulotin, Level 5`);
    game.press('Enter');
    game.open('summary');
    expect(game.read()).toEqual(expect.arrayContaining([WIDEST_NICKNAME, 'Species: Mulotin']));
    game.session.menu.replace();
    game.press('Escape');
    game.open('catalogue');
    expect(game.read()).toContain('001  Mulotin');
  });
});
