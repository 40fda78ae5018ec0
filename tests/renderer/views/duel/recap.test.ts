import { duelOnScreen } from '../../../support/duelOnScreen';
import { describe, expect, it } from 'vitest';
import type { Language } from '../../../../src/model/content/Text';
import { know } from '../../../../src/model/creature/createCreature';
import type { Creature } from '../../../../src/model/creature/Creature';
import { textWidth } from '../../../../src/renderer/widgets';
import { inflicts, range, shifts } from '../../../support/duelOf';
import { textOf } from '../../../support/onScreen';

const TEAM = 'Sacha\nKangourex, 5, 46; Coup de corne, 39, 39, 5\nElektor, 5, 40; Tonnerre, 1, 1, 15';
const RONFLEX = 'Ronflex, 5, 90; Repos, 2, 2, 10';
const MIAOUS = 'Miaous, 5, 1; Leche, 1, 1, 40';
const POISONED = { status: { id: 'poison', turns: 3 } };
const ATTACK = { type: 'attack', move: 0 } as const;

function duel(language: Language, foes: string, own: Partial<Creature> = {}) {
  const game = duelOnScreen(
    'trainer',
    { 'player.txt': TEAM, 'trainers.txt': `MichMich\n${foes}` },
    { language },
  );
  Object.assign(game.progress.team[0], own);
  game.begin();
  const labels = () => game.labels(game.screen.view['views'].get('duel')['messages'].root).toReversed();
  return {
    play(action = ATTACK) {
      game.session.act(action);
      game.catchUp();
      return this;
    },
    /** The player's, then the opponent's. */
    lines: () => labels().map((label) => textOf(label).replace(/\s/g, ' ')),
    areLarge: () => labels().map((label) => label.width > textWidth(textOf(label), 'small')),
  };
}

describe.each([
  ['en', 0],
  ['fr', 1],
] as const)('the recap of a turn, in large letters (%s)', (language, column) => {
  const expectLines = (game: ReturnType<typeof duel>, ...lines: string[][]) => {
    expect(game.lines()).toEqual(lines.map((line) => line[column]));
    expect(game.areLarge()).toEqual([true, true]);
  };
  const REPOS = ['Ronflex: Repos, -2 HP', 'Ronflex : Repos, -2 PV'];

  it('has both blows', () => {
    const blow = ['Kangourex: Coup de corne, -39 HP', 'Kangourex : Coup de corne, -39 PV'];
    expectLines(duel(language, RONFLEX).play(), blow, REPOS);
  });

  it('has a switch on the player’s line', () => {
    const game = duel(language, RONFLEX).play({ type: 'switch', creature: 1 });
    expectLines(game, ['Elektor replaces Kangourex', 'Elektor remplace Kangourex'], REPOS);
  });

  it('says who was knocked out, and who came next', () => {
    expectLines(
      duel(language, `${MIAOUS}\n${RONFLEX}`).play(),
      ['Coup de corne: knocks out Miaous', 'Coup de corne : met Miaous K.-O.'],
      ['Ronflex replaces Miaous', 'Ronflex remplace Miaous'],
    );
  });

  it('has the damage of a status, apart from that of the move', () => {
    const line = ['Kangourex (Poison -5): 39 damage', 'Kangourex (Poison -5) : 39 dégâts'];
    expectLines(duel(language, RONFLEX, POISONED).play(), line, REPOS);
  });

  it('puts a knockout by a status down to that status', () => {
    expectLines(
      duel(language, `${MIAOUS}\n${RONFLEX}`, { moves: [know(inflicts('poison', 3))] }).play(),
      ['Kangourex: Move, inflicts Poison', 'Kangourex : Move, inflige Poison'],
      ['Miaous faints (Poison), next: Ronflex', 'Miaous K.-O. (Poison), puis Ronflex'],
    );
  });
});

it('keeps a status’s damage with its bearer, who leaves', () => {
  const game = duel('en', RONFLEX, POISONED).play({ type: 'switch', creature: 1 });
  expect(game.lines()[0]).toBe('Elektor replaces Kangourex (-5 HP)');
});

it('tells the player’s own knockout by a status', () => {
  const game = duel('en', RONFLEX, { ...POISONED, hp: 1 }).play();
  expect(game.play({ type: 'switch', creature: 1 }).lines()[0]).toMatch(/^Kangourex faints \(Poison\)/);
});

it('tells exhaustion, and a knockout by it', () => {
  const game = duel('en', 'Miaous, 5, 2; Leche, 1, 1, 400\nAbra, 5, 2; Leche, 1, 1, 400', {
    hp: 200,
    maxHp: 200,
    moves: [know(shifts('self', 'speed', 1))],
  });
  for (let turn = 1; turn <= 100; turn++) game.play();
  expect(game.lines()[1]).toBe('Miaous (exhaustion -1): Leche, -1 HP');
  expect(game.play().lines()[1]).toMatch(/^Miaous faints \(exhaustion\)/);
});

it.each([
  [shifts('self', 'speed', 2), 'Kangourex: Move, speed +2'],
  [shifts('foe', 'speed', -2), 'Kangourex: Move, Ronflex’s speed -2'],
])('says on which side an effect fell', (move, line) => {
  expect(
    duel('en', RONFLEX, { moves: [know(move)] })
      .play()
      .lines()[0],
  ).toBe(line);
});

describe('with very long names', () => {
  const name = 'Grand Chambellan des Marais';
  const storm = range(3, 3, { name: 'Tempête de feuilles mortes' });
  const effects = [storm, inflicts('poison', 3), shifts('foe', 'defence', -2)].flatMap(
    (move) => move.effects,
  );
  const own = { name, moves: [know({ ...storm, effects })] };

  it('leaves out what matters least', () => {
    const game = duel('fr', RONFLEX, own);
    expect(game.areLarge()).toEqual([true, true]);
    expect(game.play().lines()[0]).toBe('Tempête de feuilles mortes : -3 PV');
    expect(game.areLarge()).toEqual([true, true]);
  });

  it('has both halves in small letters, and whole, rather than lose a knockout', () => {
    const game = duel('fr', `${name}, 5, 1; Leche, 1, 1, 40\n${RONFLEX}`, own).play();
    expect(game.lines()[0]).toMatch(/met Grand Chambellan des Marais K\.-O\.$/);
    expect(game.areLarge()).toEqual([false, false]);
  });
});
