import { expect, it } from 'vitest';
import { DiskHost } from '../../src/main/host/DiskHost';
import { findPlaces } from '../../src/main/places';
import { scratch } from '../main/support/scratch';
import { atTitle } from '../support/scenario';

async function beingNamed() {
  const game = await atTitle(new DiskHost(findPlaces({ HAUTES_HERBES_HOME: scratch() })), 'exemple');
  game.choose('newGame', 'play');
  return Object.assign(game, {
    type: (text: string, kind: 'text' | 'draft' = 'text') => game.controller.type({ kind, text }),
    confirm: () => (game.press('Enter'), game.progress.heroName),
  });
}

it('leaves to the system every key that types, whatever it is bound to', async () => {
  const game = await beingNamed();
  const presses = [
    { code: 'KeyW', key: 'Z' },
    { code: 'Space', key: ' ' },
    { code: 'BracketLeft', key: 'Dead' },
    { code: 'KeyS', key: 'Process' },
    { code: 'Enter', key: 'Enter', isComposing: true },
    { code: 'ArrowDown', key: 'ArrowDown', isComposing: true },
  ];
  expect(presses.filter((press) => game.controller.keyDown(press))).toEqual([]);
  expect(game.page()).toMatchObject({ subject: { kind: 'naming' }, cursor: 0 });
});

it.each([
  ['an accent apart from its letter', 'Loi\u0308c', 'Loïc'],
  ['a spreadsheet’s cell', '\ufeff Anne\tLou\r\n', 'Anne Lou'],
  ['a mark that turns the line round', '\u202eZoé', 'Zoé'],
  ['a whole book', 'Longtemps, je marchais. '.repeat(50_000), 'Longtemps, j'],
])('takes a clean name from %s', async (_, pasted, name) => {
  const game = await beingNamed();
  game.type(pasted);
  expect(game.confirm()).toBe(name);
});

it('erases a letter with all its marks', async () => {
  const game = await beingNamed();
  game.type('Zo👍🏽');
  game.press('Backspace');
  game.type('é');
  expect(game.confirm()).toBe('Zoé');
});

it('shows what is being composed, and keeps only what it becomes', async () => {
  const game = await beingNamed();
  game.type('Lo');
  game.type('¨', 'draft');
  expect(game.page().subject).toMatchObject({ name: 'Lo¨' });
  game.type('ï');
  game.type('k', 'draft');
  game.type('');
  game.type('c');
  expect(game.confirm()).toBe('Loïc');
});
