import { describe, expect, it } from 'vitest';
import { authoring } from '../../support/author';

/** The sample pack, in which the hero begins with two acorns if `hasStory`. */
async function withTools(hasStory: boolean) {
  const game = await authoring('exemple');
  if (hasStory) await game.edit('pack.txt', '[rules]', 'add = acorns 2\n[rules]\nday length = 100');
  game.session.startNew();
  game.workshop.keyDown('F3');
  return game;
}

describe('the author’s tools', () => {
  it('offer neither counters nor a night in a pack that has none', async () => {
    const game = await withTools(false);
    expect(game.entries().filter((name) => name === 'counters' || name === 'toNight')).toEqual([]);
    expect(game.model.refusal({ type: 'shortcut', shortcut: { type: 'setTime', isNight: true } })).toBe(
      'notNow',
    );
  });

  it('change a counter with left and right, and the overlay lists it', async () => {
    const game = await withTools(true);
    game.workshop.keyDown('F2');
    game.choose('counters');
    game.press('ArrowRight');
    expect(game.workshop.news.overlay).toEqual({ flags: ['acorns = 3'] });
    game.press(...Array(4).fill('ArrowLeft'));
    expect(game.page().entries[0].label).toEqual({ kind: 'counter', counter: 'acorns', value: -1 });
  });

  it('skip to the night, and then to the day', async () => {
    const game = await withTools(true);
    game.choose('toNight');
    expect(game.model.scene()).toMatchObject({ hour: { isNight: true } });
    game.workshop.keyDown('F3');
    game.choose('toDay');
    expect(game.model.scene()).toMatchObject({ hour: { isNight: false } });
    expect(game.events('timeChanged')).toHaveLength(2);
  });
});
