import { describe, expect, it } from 'vitest';
import type { Language } from '../../../src/model/content/Text';
import type { Hit } from '../../../src/model/duel/Hit';
import type { GameEvent } from '../../../src/model/events';
import type { DuelScene, Scene } from '../../../src/model/scenes';
import { describeDuelBeat } from '../../../src/renderer/text/duel';
import { explainHit } from '../../../src/renderer/text/sums';
import { load } from '../../model/pack/classic/mod';

const content = load({
  'pack.txt': '[pack]\nfeminine = Ortie',
  'statuses.txt': '[Hiccups]\nname.fr = Hoquet\ndamage = 1',
}).content!;
const voice = (language: Language, pack = content) => ({ language, content: pack, keyFor: String });
const plain = (text?: string) => text?.replace(/\s/g, ' ');

const WILD = {
  kind: 'duel',
  against: 'wild',
  heroName: 'Zoé',
  player: { creature: { name: 'Braisel' } },
  foe: { creature: { name: 'Ortie' } },
} as DuelScene;
const TRAINER: DuelScene = {
  ...WILD,
  against: 'trainer',
  trainer: { name: { fr: 'Mamie', en: 'Granny' }, look: 'granny' },
};
const ARENA: DuelScene = { ...WILD, against: 'arena' };

const tell = (event: GameEvent, scene: Scene = WILD, language: Language = 'en') =>
  plain(describeDuelBeat({ event, scene }, voice(language)));

const foe = { side: 'foe', name: 'Ortie' } as const;
const mine = { side: 'player', name: 'Braisel' } as const;
const grown = { member: 1, creature: { species: 'braisel', name: 'Braisel', types: [] } };
const ball = [...content.items.values()].find(({ use }) => use.type === 'ball')!;

const powerHit = (rest: Partial<Hit> = {}) =>
  ({
    source: { kind: 'power', inputs: { power: 50, attack: 49, defence: 65, level: 5 } },
    base: (50 * 49) / 157,
    factors: [],
    exact: (50 * 49) / 157,
    total: 16,
    ...rest,
  }) as Hit;
const times = (factors: object) => ({
  factors: Object.entries(factors).map(([cause, factor]) => ({ cause, factor })),
});
const struck = (hit: Hit) => ({ type: 'damaged', ...foe, cause: 'move', amount: hit.total, hit }) as const;

describe('the wording of a duel', () => {
  it('tells the foe from a namesake of the player’s', () => {
    expect(tell({ type: 'fainted', ...mine })).toBe('Braisel faints!');
    expect(tell({ type: 'fainted', ...foe })).toBe('Wild Ortie faints!');
    expect(tell({ type: 'fainted', ...foe }, TRAINER, 'fr')).toBe('L’Ortie adverse est K.-O. !');
  });

  it('brings the foe on in the way of each kind of duel', () => {
    const told = [WILD, TRAINER, ARENA].map((scene) => tell({ type: 'sentOut', ...foe }, scene));
    expect(told).toEqual(['A wild Ortie appears!', 'Granny sends out Ortie!', 'Ortie enters the arena!']);
  });

  it('says when a hit is critical, strong, weak or useless', () => {
    expect(tell(struck(powerHit()))).toBe('Wild Ortie loses 16 HP.');
    expect(tell(struck(powerHit({ ...times({ type: 2, critical: 1.5 }), total: 47 })))).toBe(
      'Critical hit! Very effective! Wild Ortie loses 47 HP.',
    );
    expect(tell(struck(powerHit({ ...times({ type: 0.5 }), total: 8 })), WILD, 'fr')).toBe(
      'Peu efficace… L’Ortie sauvage perd 8 PV.',
    );
    expect(tell(struck(powerHit({ ...times({ type: 0 }), total: 0 })))).toBe(
      'It has no effect on Wild Ortie.',
    );
  });

  it('names an invented status with no word that agrees with it', () => {
    const status = { ...mine, status: 'hiccups' };
    const events: GameEvent[] = [
      { type: 'statusGiven', ...status, turns: 1 },
      { type: 'damaged', ...status, cause: 'status', amount: 1 },
      { type: 'blocked', ...status },
      { type: 'statusFailed', ...status },
      { type: 'statusEnded', ...status },
    ];
    expect(events.map((event) => tell(event, WILD, 'fr'))).toEqual([
      'Braisel subit l’effet Hoquet (1 tour).',
      'Hoquet : Braisel perd 1 PV.',
      'Hoquet : Braisel ne peut pas attaquer !',
      'Braisel résiste à l’effet Hoquet.',
      'Braisel ne subit plus l’effet Hoquet.',
    ]);
  });

  it('gives the size of a stat change, or says that the stat is at its bound', () => {
    const change = { type: 'statChanged', ...mine, stat: 'defence', raising: false } as const;
    expect(tell({ ...change, by: -10 }, WILD, 'fr')).toBe('Braisel perd 10 en défense.');
    expect(tell({ ...change, by: 0 })).toBe('Braisel’s defence can go no lower.');
  });

  it('tells how a throw ends', () => {
    const thrown = { type: 'ballThrown', ...foe, item: { ...ball, name: 'Basket' }, wobbles: 2 } as const;
    expect(tell({ ...thrown, caught: true })).toBe('You throw the Basket! You caught Ortie!');
    expect(tell({ ...thrown, caught: false })).toBe('You throw the Basket! Ortie breaks free!');
  });

  it('says who uses an item', () => {
    const used = { type: 'usedItem', item: { ...ball, name: 'Potion' } } as const;
    expect(tell({ ...used, ...mine }, TRAINER)).toBe('You use Potion on Braisel.');
    expect(tell({ ...used, ...foe }, TRAINER, 'fr')).toBe('Mamie utilise une Potion sur Ortie.');
  });

  it('speaks of a prize only when there is one', () => {
    expect(tell({ type: 'duelEnded', result: 'won', prize: 0 }, TRAINER)).toBe('You beat Granny!');
    expect(tell({ type: 'duelEnded', result: 'won', prize: 30 }, TRAINER, 'fr')).toBe(
      'Tu as battu Mamie ! Tu gagnes 30 pièces.',
    );
  });

  it('names the member that grows, not the one in the field', () => {
    expect(tell({ type: 'experienceGained', ...grown, amount: 1 })).toBe('Braisel gains 1 experience point.');
    expect(tell({ type: 'moveLearnt', ...grown, move: 'Blaze', forgotten: 'Nudge' })).toBe(
      'Braisel forgets Nudge and learns Blaze!',
    );
  });

  it('has nothing to say of other beats', () => {
    expect(tell({ type: 'acting', side: 'foe' })).toBeUndefined();
    expect(tell({ type: 'refused', reason: 'notNow' })).toBeUndefined();
    expect(tell({ type: 'duelStarted' }, { kind: 'map' } as Scene)).toBeUndefined();
  });
});

describe('explaining a hit', () => {
  const explain = (hit: Hit, language: Language = 'en', pack = content) =>
    explainHit(hit, voice(language, pack)).map(plain);

  it('gives the formula, then its real numbers', () => {
    expect(explain(powerHit())).toEqual([
      'power × attack / (defence × 2.4 + 1)',
      '50 × 49 / (65 × 2.4 + 1) = 15.61',
      'Rounded: 16 HP',
    ]);
  });

  it('names each factor that counts, in French figures too', () => {
    const trait = { kind: 'status', id: 'burn', name: { en: 'Burn', fr: 'Brûlure' }, side: 'foe' } as const;
    const factors = [
      { cause: 'type', factor: 2 },
      { cause: 'status', factor: 0.75, trait },
    ] as const;
    expect(explain(powerHit({ factors, exact: 23.408, total: 23 }), 'fr')).toEqual([
      'puissance × attaque / (défense × 2,4 + 1)',
      '50 × 49 / (65 × 2,4 + 1) = 15,61',
      '15,61 × 2 (type) × 0,75 (Brûlure) = 23,41',
      'Arrondi : 23 PV',
    ]);
  });

  it('follows a pack’s own formula', () => {
    const pack = load({ 'pack.txt': '[rules]\ndamage = power + level' }).content!;
    expect(explain(powerHit({ base: 55, exact: 55, total: 55 }), 'en', pack)).toEqual([
      'power + level',
      '50 + 5 = 55',
      'Damage: 55 HP',
    ]);
  });

  it('does not call the least damage a rounding', () => {
    expect(explain(powerHit({ base: 0.2, exact: 0.2, total: 1 })).at(-1)).toBe('Kept within bounds: 1 HP');
  });

  it('gives the draw of a range move', () => {
    const hit = {
      source: { kind: 'range', min: 10, max: 15 },
      base: 12,
      factors: [],
      exact: 12,
      total: 12,
    } as const;
    expect(explain(hit)).toEqual(['Drawn from 10 to 15: 12', 'Damage: 12 HP']);
  });
});
