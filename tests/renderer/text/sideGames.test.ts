import { describe, expect, it } from 'vitest';
import type { Language, Text } from '../../../src/model/content/Text';
import type { Creature } from '../../../src/model/creature/Creature';
import type { GameEvent } from '../../../src/model/events';
import type { ArenaScene, NimScene, Scene } from '../../../src/model/scenes';
import { describeSideGameBeat } from '../../../src/renderer/text/sideGames';
import type { Voice } from '../../../src/renderer/text/Voice';

const tell = (event: GameEvent, scene: Scene, language: Language = 'en') =>
  describeSideGameBeat({ event, scene }, { language } as Voice)?.replace(/\s/g, ' ');

/** `|` stands on the table, `^` is selected, `.` is gone. */
const nim = (row: string, rest: Partial<NimScene> = {}): NimScene => ({
  kind: 'nim',
  level: 'perfect',
  turn: 'player',
  sticks: [...row].map((mark) => (mark === '|' ? 'on' : mark === '^' ? 'selected' : 'off')),
  ...rest,
});

describe('the wording of Nim', () => {
  it('opens with the rule and the count', () => {
    expect(tell({ type: 'nimOpened' }, nim('|||||'))).toBe(
      'Take 1 to 3 sticks. Take the last one to win! 5 sticks left.',
    );
  });

  it('tells selecting from putting back, and counts from one', () => {
    const toggle = { type: 'stickToggled', side: 'player', stick: 0 } as const;
    expect(tell(toggle, nim('^||'))).toBe('You select stick 1.');
    expect(tell(toggle, nim('|||'))).toBe('You put stick 1 back.');
    expect(tell({ ...toggle, side: 'foe' }, nim('^||'), 'fr')).toBe('Maître Nim choisit le bâtonnet 1.');
  });

  it('says how many were taken and how many are left, in the singular too', () => {
    const taken = { type: 'sticksTaken', side: 'player', sticks: [0, 1] } as const;
    expect(tell(taken, nim('..|'))).toBe('You take 2 sticks. 1 stick left.');
    expect(tell({ ...taken, side: 'foe', sticks: [0] }, nim('.||'), 'fr')).toBe(
      'Maître Nim prend 1 bâtonnet. Il reste 2 bâtonnets.',
    );
    expect(tell(taken, nim('..'))).toBe('You take 2 sticks.');
  });

  it('names the winner', () => {
    const lostTo = (opponent: NimScene['opponent']) =>
      tell({ type: 'nimEnded', winner: 'foe' }, nim('.', { winner: 'foe', opponent }));
    expect(tell({ type: 'nimEnded', winner: 'player' }, nim('.', { winner: 'player' }))).toBe('You win!');
    expect(lostTo(undefined)).toBe('Master Nim wins!');
    expect(lostTo({ look: 'granny', name: { en: 'Granny', fr: 'Mamie' } })).toBe('Granny wins!');
    expect(lostTo({ look: 'granny' })).toBe('Your opponent wins!');
  });

  it('leaves a refusal to the wording that all scenes share', () => {
    expect(tell({ type: 'refused', reason: 'oneToThree' }, nim('|||'))).toBeUndefined();
  });
});

describe('the wording of the arena', () => {
  const names: Text[] = ['Braisel', { en: 'Fieldmouse', fr: 'Mulot' }];
  const roster = names.map((name) => ({ name }) as Creature);
  const arena: ArenaScene = { kind: 'arena', roster, wins: 1, losses: 0, winsNeeded: 3, lossesAllowed: 2 };

  it('gives the score against both limits', () => {
    expect(tell({ type: 'arenaOpened' }, arena)).toBe('Wins: 1/3. Losses: 0/2.');
  });

  it('says who picked whom', () => {
    expect(tell({ type: 'picked', side: 'player', creature: 0 }, arena)).toBe('You choose Braisel!');
    expect(tell({ type: 'picked', side: 'foe', creature: 1 }, arena, 'fr')).toBe(
      'Ton adversaire choisit Mulot !',
    );
  });

  it.each([
    ['wins', /^Victory! .*cup/, /^Victoire ! .*coupe/],
    ['losses', /^Defeat… .*loss/, /^Défaite… .*de trop/],
    ['tooFew', /Fewer than two creatures/, /moins de deux créatures/],
  ] as const)('explains the ending by %s', (ending, english, french) => {
    expect(tell({ type: 'arenaEnded', ending }, arena)).toMatch(english);
    expect(tell({ type: 'arenaEnded', ending }, arena, 'fr')).toMatch(french);
  });
});
