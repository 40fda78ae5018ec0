// Release 0.1.0's adventure ended at the tea party. Its players' saves go on into the second half.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import type { IAction } from '../../src/model/actions';
import { Bot } from '../../src/model/analysis/bot/Bot';
import type { Content } from '../../src/model/content/Content';
import { inLanguage } from '../../src/model/content/Text';
import type { ModelState } from '../../src/model/ModelState';
import { seededRandom } from '../../src/model/Random';
import { readSave } from '../../src/model/save/readSave';
import type { Save } from '../../src/model/save/schema';
import { Sitting } from '../../src/model/save/Sitting';
import { shippedPack } from '../support/packs';
import { WHOLE_GAME_LIMIT, withQuickTrainers } from '../support/quickTrainers';
import { firstAdventure } from '../support/releasedPacks';
import { throughFile, TIMES } from '../support/sittings';

const SAVES = new URL('../fixtures/released/0.1.0/saves/aventure/', import.meta.url);
const [EARLY, AT_THE_SPRING] = ['1.json', '3.json'].map(
  (file): Save => readSave(readFileSync(new URL(file, SAVES), 'utf8')).save,
);
const MOST_ACTIONS = 100_000;
const CELLS_SEARCHED = 6_000_000;
const today = withQuickTrainers((await shippedPack('aventure')).content);

function open(save: Save, content: Content = today): Sitting {
  const game = new Sitting(content, { save }, 'test');
  expect(game.adjustments).toEqual([]);
  return game;
}

/** The bot would not play a game that is won, so it thinks on a twin that is not. */
function playUntil(game: Sitting, isThere: (model: ModelState) => boolean): void {
  const twin = open({ ...game.save(TIMES), stage: 'playing' }, game.model.content).model;
  const plan: Iterator<IAction> = new Bot(twin, seededRandom(1), CELLS_SEARCHED).play();
  for (let count = 0; !isThere(game.model); count++) {
    const { done, value: action } = plan.next();
    if (done || count > MOST_ACTIONS) throw new Error(`The bot is stuck in ${twin.progress.hero.map}.`);
    twin.nextState(action);
    game.model.nextState(action);
  }
}

const isAtCredits = (model: ModelState): boolean => model.scene().kind === 'victory';
const journalOf = ({ model }: Sitting): string => inLanguage(model.progress.journal!, 'en');

function expectRealEnding(game: Sitting): void {
  playUntil(game, isAtCredits);
  const { progress } = game.model;
  expect([progress.hero.map, progress.flags.has('thursday came')]).toEqual(['clock-square', true]);
  expect(game.model.scene().credits).toContainEqual(expect.objectContaining({ en: 'The Late Letter' }));
}

describe('a save of the adventure of 0.1.0', { timeout: WHOLE_GAME_LIMIT }, () => {
  it('from its first minutes gets the second letter', () => {
    const game = open(EARLY);
    playUntil(game, ({ progress }) => progress.flags.has('second letter'));
    expect(game.model.progress.stage).toBe('playing');
  });

  it('from the Spring rolls no credits before the real ending', () => expectRealEnding(open(AT_THE_SPRING)));

  it('that is finished is told where to go, and rolls the credits again at the real ending', () => {
    const first = open(AT_THE_SPRING, firstAdventure());
    playUntil(first, isAtCredits);
    first.act({ type: 'leave' });
    const finished = throughFile(first.save(TIMES));
    expect(finished).toMatchObject({ stage: 'won', flags: expect.arrayContaining(['delivered']) });

    const game = open(finished);
    expect(game.model.isAtRest).toBe(true);
    expect(journalOf(game)).toContain('Visit the Wyrm at the Spring');
    playUntil(game, ({ progress }) => progress.flags.has('cupboard news'));
    expect(journalOf(game)).toContain('the other cupboard');
    expectRealEnding(game);
  });
});
