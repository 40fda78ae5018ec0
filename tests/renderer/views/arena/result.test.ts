import { onScreen } from '../../../support/onScreen';
import { describe, expect, it } from 'vitest';
import { arenaRoster, classicPack, gridPack } from '../../../support/packs';

const TAPS = Array<string>(60).fill('Enter');

function sideGame(mode: object, roster = arenaRoster(4, 'Blow,50')) {
  const game = onScreen(classicPack('.7\n@.', { 'pokemons.txt': roster }));
  game.session.startNew(mode);
  game.catchUp();
  return game;
}

describe('a verdict stays, however often Enter is tapped', () => {
  it('in the arena, until an arrow points at Play again', () => {
    const game = sideGame({ type: 'arena' });
    const { model } = game.session.game;
    expect(game.press(...TAPS).join(' ')).toMatch(/What will you do\? Choose with .+ or .+, then confirm/);
    expect(game.session.game.model).toBe(model);
    expect(game.texts()).toEqual(expect.arrayContaining(['Victory!', '2/2', 'Play again', 'Choose']));
    game.press('ArrowRight', 'Enter');
    expect(game.session.game.model.scene()).toMatchObject({ kind: 'arena', wins: 0 });
  });

  it('in Nim', () => {
    const game = sideGame({ type: 'nim', level: 'perfect', sticks: 1 });
    game.press('Enter', 'ArrowDown', ...TAPS);
    expect(game.texts()).toContain('You win!');
  });

  it('at the end of the game', () => {
    const game = onScreen(gridPack('[grid]\nXP\n[spot X]\n[person P]\nsay = Goodbye.\nending'));
    game.press('Enter', 'Enter', 'ArrowRight', ...TAPS);
    expect(game.texts()).toContain('Victory!');
    game.press('ArrowLeft', 'Enter');
    expect(game.session.game.model.isAtRest).toBe(true);
  });
});

it('shows in Nim what each key does from where the cursor is', () => {
  const game = sideGame({ type: 'nim', level: 'perfect', sticks: 9 });
  const hints = () =>
    game
      .labels(game.screen.view.menu.root)
      .map((label) => label['shown'])
      .join(' ');
  expect(hints()).toBe('← → Choose ENTER Select ↓ To the button ESC Pause');
  game.press('Enter');
  expect(hints()).toContain('ENTER Put back');
  game.press('ArrowDown');
  expect(hints()).toContain('ENTER Play ↑ To the sticks');
});

it('tells the moves of the fighter under the cursor', () => {
  const game = sideGame({ type: 'arena' }, arenaRoster(4, 'Blow,50\tPose,defense+,3'));
  expect(game.press('ArrowRight').join().replace(/\s/g, ' ')).toContain(
    'Attacks: Blow, Power 50. Pose, Defence +3. 2 of 4.',
  );
});
