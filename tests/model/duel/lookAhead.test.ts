import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../../src/model/Random';
import { duelIn } from '../../support/duelIn';
import { berry } from '../../support/duelOf';

const FILES = {
  'traits.txt': `[Nettles]\non = being hit\nwhen = move is Fire\nfoe loses = 60
    [Fuse]\non = status\nloses = 100 %\n[Tickle]\nlook = boon\n[Wall]\nimmune to = Fire`,
  'moves.txt': `[Flame]\ntype = Fire\ndamage = 20\n[Tickle]\nstatus = Tickle\n[Crush]\ndamage = 200
    [Blaze]\ntype = Fire\ndamage = 60\n[Thump]\ndamage = 30`,
  'species.txt': `[Nettle]\ntypes = Grass\nability = Nettles\nmoves = Tap\n[Bomb]\ntypes = Normal\nability = Fuse\nmoves = Tap
    [Wall]\ntypes = Rock\nability = Wall\nmoves = Tap\n[Torch]\ntypes = Fire\nmoves = Blaze\n[Ox]\ntypes = Normal\nmoves = Thump`,
};
const NO_DICE = {
  between() {
    throw new Error('It looked at the dice.');
  },
};

const choices = ({ duel }) => [duel.suggest('clever', seededRandom(1)), duel.suggest('expert', NO_DICE)];
const attack = (move: number) => ({ type: 'attack', move });

describe('the expert, where the clever opponent is fooled,', () => {
  it('keeps clear of a move that an author’s trait punishes', () => {
    expect(choices(duelIn(FILES, 'Blob 50 (Flame, Tap)', 'Nettle 50'))).toEqual([attack(0), attack(1)]);
  });

  it('finds a harmless move that an author’s trait makes deadly', () => {
    expect(choices(duelIn(FILES, 'Blob 50 (Tap, Tickle)', 'Bomb 50'))).toEqual([attack(0), attack(1)]);
  });
});

it('switches to a creature that the foe cannot hurt', () => {
  const { duel } = duelIn(FILES, 'Blob 50 (Tap), Wall 50', 'Torch 50');
  expect(duel.suggest('expert', NO_DICE)).toEqual({ type: 'switch', creature: 1 });
});

it('uses an item that wins it the race', () => {
  const { duel, own } = duelIn(FILES, 'Blob 50 (Blaze)', 'Ox 50', { bag: [berry(100)] });
  own.hp = 20;
  expect(duel.suggest('expert', NO_DICE)).toEqual({ type: 'useItem', item: 0, creature: 0 });
});

it('chooses its replacement, where a quick opponent takes the next', () => {
  const sent = (level) => {
    const duel = duelIn(FILES, 'Torch 50', 'Blob 1, Blob 30, Wall 50', { level });
    duel.other.hp = 1;
    duel.attack();
    return duel.duel.scene().foe.member;
  };
  expect([sent('greedy'), sent('expert')]).toEqual([1, 2]);
});

describe('the expert sees only what a player would:', () => {
  const choice = (other: string, options = {}) =>
    duelIn(FILES, 'Blob 50 (Tap), Wall 50', other, options).duel.suggest('expert', NO_DICE);

  it('not the moves that the foe has yet to use, nor its reserves or its bag', () => {
    const usual = choice('Blob 50, Blob 1');
    expect(usual).toEqual(attack(0));
    expect(choice('Blob 50 (Blaze), Torch 99', { foeBag: [berry(100, 9)] })).toEqual(usual);
  });

  it('but a move once it has been used', () => {
    const duel = duelIn(FILES, 'Blob 50 (Tap), Wall 50', 'Blob 50 (Blaze)');
    duel.attack();
    expect(duel.duel.suggest('expert', NO_DICE)).toEqual({ type: 'switch', creature: 1 });
  });

  it('and not the choice of the turn', () => {
    const answers = [attack(0), { type: 'switch', creature: 1 }].map((action) => {
      const duel = duelIn(FILES, 'Blob 50, Wall 50', 'Blob 50 (Peck, Flame)', { level: 'expert' });
      duel.play(action);
      return duel.events('attacked').at(-1).move;
    });
    expect(answers).toEqual(['Flame', 'Flame']);
  });
});

it('leaves the real duel as it was', () => {
  const { duel, mine, theirs } = duelIn(FILES, 'Blob 50 (Flame, Tickle), Wall 50', 'Nettle 50, Bomb 50', {
    bag: [berry(9)],
  });
  const state = () => structuredClone([duel.scene(), mine, theirs, duel.prompt().bag]);
  const before = state();
  duel.suggest('expert', NO_DICE);
  expect(state()).toEqual(before);
});

it('stays in against a foe that keeps to a poor move, though it could know a better one', () => {
  const species = `${FILES['species.txt']}\n[Sloth]\ntypes = Normal\nmoves = Peck, Flame`;
  const files = { ...FILES, 'species.txt': species };
  const duel = duelIn(files, 'Blob 50 (Peck, Thump), Wall 50 (Peck)', 'Sloth 50 (Peck)');
  duel.own.hp = 10;
  const choice = () => duel.duel.suggest('expert', NO_DICE).type;
  expect([choice(), (duel.attack(), choice())]).toEqual(['switch', 'attack']);
});
