import { duelOnScreen } from '../support/duelOnScreen';
import { describe, expect, it } from 'vitest';
import { levelProgress } from '../../src/model/creature/levels';
import { explainHit } from '../../src/renderer/text/sums';
import { describeLabel } from '../../src/renderer/text/labels';
import { describeMove, describeUse } from '../../src/renderer/text/uses';
import { Bar } from '../../src/renderer/widgets';
import { ball, creature, duelOf, pecker, PLAIN, range, shifts } from '../support/duelOf';
import { partsOf } from '../support/onScreen';

const voice = { language: 'en', content: PLAIN, keyFor: String } as const;

function withExperience(level: number, experience: number) {
  const game = duelOnScreen('wild', { 'player.txt': `Sacha\nPikachu, ${level}, 35; Griffe, 1, 1, 9` });
  game.progress.team[0].experience = experience;
  /** The pixels of the experience bar that are filled, and those that could be. */
  const bar = () => {
    const shown = partsOf(game.screen.root).find(
      (part) => part instanceof Bar && part['kind'] === 'experience',
    );
    return [parseInt(shown['drawn']), shown['span'] - 2];
  };
  const openSummary = () => game.press('Escape', 'ArrowDown', 'Enter', 'Enter', 'Enter').join(' ');
  return { game, bar, openSummary };
}

describe('experience', () => {
  it('is 5 short of level 12, with a bar nearly full, at 125 of 130', () => {
    const { game, bar, openSummary } = withExperience(11, 125);
    expect(openSummary()).toContain('Next level in 5\u00a0EXP');
    expect(game.texts()).toContain('NEXT LEVEL IN 5\u00a0EXP');
    expect(bar()).toEqual([123, 128]);
  });

  it('has no next level at the top, and a full bar', () => {
    const { game, bar, openSummary } = withExperience(100, 40);
    expect(openSummary()).toMatch(/Speed \d+, Top level/);
    expect(game.texts()).toContain('TOP LEVEL');
    expect(bar()).toEqual([128, 128]);
  });

  it('has the same full bar in a duel', () => {
    const { game, bar } = withExperience(100, 40);
    game.begin();
    expect(bar()).toEqual([84, 84]);
  });

  it('does not exist for a creature of the arena', () => {
    expect(levelProgress(pecker({ level: undefined }))).toBeUndefined();
  });
});

describe('the figures of a move or an item are those of the rules', () => {
  it('gives no accuracy to a move that cannot miss', () => {
    const strict = { ...voice, content: { ...PLAIN, rules: { ...PLAIN.rules, accuracy: true } } };
    const told = (target: string) => describeMove({ ...shifts(target, 'speed', 5), accuracy: 80 }, strict);
    expect(told('foe')).toContain('Accuracy 80%');
    expect(told('self')).not.toContain('Accuracy');
  });

  it('writes every fraction with a comma in French', () => {
    const content = { ...PLAIN, rules: { ...PLAIN.rules, accuracy: true } };
    const french = { ...voice, language: 'fr', content } as const;
    const share = { value: 12.5, percent: true };
    const effects = [
      { type: 'status', status: 'poison', turns: 2, chance: 33.3 },
      { type: 'stat', target: 'self', stat: 'speed', by: share },
      { type: 'heal', amount: share },
    ] as const;
    const told = [
      describeMove({ name: 'Move', accuracy: 99.999, effects }, french),
      describeUse(ball(7.5).item, french),
    ];
    expect(told.join(' ').match(/\d+[.,]\d+/g)).toEqual(['33,3', '12,5', '12,5', '99,999', '7,5']);
  });

  it('never promises a catch more than every time', () => {
    expect([40, 250].map((value) => describeUse(ball(value).item, voice))).toEqual([
      'Catches 40% of the time at full HP.',
      'Catches 100% of the time at full HP.',
    ]);
  });

  it('expects no damage of a move that deals none', () => {
    const move = shifts('self', 'speed', 5);
    const forecast = duelOf(creature([move]), pecker())
      .duel.prompt()
      .forecast(move);
    expect(describeLabel({ kind: 'move', known: { move }, forecast }, voice)).not.toContain('damage');
  });

  it('explains a burnt creature’s blow with the sum that was made', () => {
    const duel = duelOf(creature([range(10)], { status: { id: 'brulure', turns: 3 } }), pecker());
    duel.attack();
    const { hit } = duel.events('damaged').find(({ cause }) => cause === 'move');
    expect(hit).toMatchObject({ exact: 7.5, total: 8 });
    expect(explainHit(hit, voice).slice(1)).toEqual(['10 × 0.75 (Burn) = 7.5', 'Rounded: 8 HP']);
  });
});
