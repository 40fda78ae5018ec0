import { duelOnScreen } from '../../../support/duelOnScreen';
import { describe, expect, it } from 'vitest';
import type { Beat } from '../../../../src/model/events';
import { know } from '../../../../src/model/creature/createCreature';
import { inflicts, shifts } from '../../../support/duelOf';

const TEAM = 'Sacha\nKangourex, 5, 46; Corne, 35, 35, 5\nElektor, 5, 40; Tonnerre, 1, 1, 15';
const RONFLEX = 'Ronflex, 5, 90; Repos, 2, 2, 10';
const plain = (texts: string[]) => texts.map((text) => text.replace(/\s/g, ' '));

describe('a status’s counter', () => {
  it('shows and tells the turns that the foe has left, once it has played', () => {
    const game = duelOnScreen('wild', { 'player.txt': TEAM, 'wild.txt': RONFLEX });
    game.progress.team[0].moves = [know(inflicts('poison', 3))];
    game.begin();
    expect(plain(game.press('Enter', 'Enter')).join(' ')).toContain('85 of 90 HP, Poison (2 turns)');
    expect(game.texts()).toContain('POISON 2');
  });

  it('is as right for the player’s creature, when that one plays last', () => {
    const files = { 'player.txt': TEAM, 'wild.txt': RONFLEX, 'pack.txt': 'speed order = yes' };
    const game = duelOnScreen('wild', files);
    Object.assign(game.progress.team[0], { speed: 1, status: { id: 'poison', turns: 3 } });
    game.begin();
    game.press('Enter', 'Enter');
    expect(game.texts()).toContain('POISON 2');
  });
});

it.each([
  ['en', 'In the duel'],
  ['fr', 'En duel'],
] as const)('marks and tells who is in the duel, status or not (%s)', (language, mark) => {
  const game = duelOnScreen('wild', { 'player.txt': TEAM }, { language });
  game.progress.team[0].status = { id: 'poison', turns: 3 };
  game.begin();
  expect(game.press('ArrowRight', 'Enter').at(-1)).not.toContain(mark);
  expect(game.texts()).toEqual(expect.arrayContaining([mark, '3']));
  expect(game.press('ArrowUp').at(-1)).toContain(`Kangourex, ${mark}, `);
});

it('tells the stat changes that the boxes show', () => {
  const game = duelOnScreen('wild', { 'player.txt': TEAM, 'wild.txt': RONFLEX });
  game.progress.team[0].moves = [know(shifts('foe', 'attack', -3))];
  game.begin();
  game.press('Enter', 'Enter');
  expect(game.texts()).toContain('ATK -3');
  expect(game.press('KeyE')[0]).toMatch(/46 HP, 1.other standing\. Opponent: .* 90 HP, Attack -3\.$/);
});

it('lists a whole team of six at once', () => {
  const names = ['Un', 'Deux', 'Trois', 'Quatre', 'Cinq', 'Six'];
  const team = names.map((name) => `${name}, 5, 20; Griffe, 1, 1, 9`).join('\n');
  const game = duelOnScreen('wild', { 'player.txt': `Sacha\n${team}` });
  game.begin();
  game.press('ArrowRight', 'Enter');
  expect(game.texts()).toEqual(expect.arrayContaining(names));
});

it('tells the moves of whoever may be sent in', () => {
  const game = duelOnScreen('wild', { 'player.txt': TEAM });
  game.begin();
  expect(game.press('ArrowRight', 'Enter').join(' ')).toMatch(/Elektor, .*Attacks: Tonnerre \(15\/15\)\./);
});

it.each([
  ['heals', 0, true],
  ['leaves alone, for its namesake on the bench,', 1, false],
])('an item %s the creature in the field', (_, creature, isAnimated) => {
  const twin = 'Pikachu, 7, 35; Griffe, 1, 1, 9';
  const game = duelOnScreen('wild', { 'player.txt': `Sacha\n${twin}\n${twin}\nBaie rouge, 10, 1` });
  for (const member of game.progress.team) member.hp = 5;
  game.begin();
  const { props } = game.screen.view['views'].get('duel')['stage'];
  const animated = new Map<Beat['event']['type'], boolean>();
  game.screen.view.addObserver({
    update: ({ beat }) => beat && animated.set(beat.event.type, props.children.length > 0),
  });
  game.session.act({ type: 'useItem', item: 0, creature });
  game.catchUp();
  expect([animated.get('usedItem'), animated.get('healed')]).toEqual([isAnimated, isAnimated]);
});

it('shows and tells the new move on a full page, beside the creature and the move it would forget', () => {
  const game = duelOnScreen('wild', {
    'species.txt': '[Mulotin]\ntypes = Normal\nmoves = Nudge, Zap 6',
    'moves.txt': '[Zap]\npower = 45\ncharges = 7',
    'player.txt': 'Sacha\nMulotin, 5, 60; Griffe, 50, 60, 9',
    'pack.txt': 'moves known = 1',
  });
  Object.assign(game.progress.team[0], { growth: 'species', experience: 69 });
  game.begin();
  expect(game.press('Enter', 'Enter')).toContain(
    'Mulotin wants to learn Zap. Zap, Charges: 7/7, Power 45. Which move should it forget?',
  );
  game.press('ArrowUp');
  expect(game.screen.view.menu.fillsScreen).toBe(true);
  expect(game.texts()).toEqual(expect.arrayContaining(['Speed', 'Power 45.', 'Deals 50 to 60 damage.']));
});
