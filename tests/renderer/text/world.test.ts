import { describe, expect, it } from 'vitest';
import type { Item } from '../../../src/model/content/tables';
import type { Language } from '../../../src/model/content/Text';
import type { GameEvent } from '../../../src/model/events';
import type { MapScene } from '../../../src/model/scenes';
import type { Voice } from '../../../src/renderer/text/Voice';
import { describeWorldBeat } from '../../../src/renderer/text/world';

const content = {
  nouns: new Map([['baie', { plural: 'Baies' }]]),
  maps: new Map([['village', { name: { en: 'The village', fr: 'Le village' } }]]),
};
const berry: Item = { id: 'berry', name: { en: 'Berry', fr: 'Baie' }, price: 5, use: { type: 'refill' } };
const creature = { species: 'braisel', name: 'Braisel', types: [] };

function tell(event: GameEvent, language: Language = 'en', heroName = 'Zoé') {
  const scene = { kind: 'map', map: 'village', heroName } as MapScene;
  return describeWorldBeat({ event, scene }, { language, content } as unknown as Voice)?.replace(/\s/g, ' ');
}

describe('the wording of the world', () => {
  it('names the speaker and the hero', () => {
    const said = { type: 'said', speaker: 'Rose', text: '{player}? {Player}!' } as const;
    expect(tell(said)).toBe('Rose: Zoé? Zoé!');
    expect(tell(said, 'fr')).toBe('Rose : Zoé? Zoé!');
  });

  it('takes the hero’s name as plain text', () => {
    expect(tell({ type: 'said', text: 'Hi {player}.' }, 'en', '$& {player}')).toBe('Hi $& {player}.');
  });

  it('names a place on entering it, but not on coming back from a duel', () => {
    expect(tell({ type: 'entered', by: 'door' }, 'fr')).toBe('Le village');
    expect(tell({ type: 'entered', by: 'back' })).toBeUndefined();
  });

  it('counts goods only when there are several', () => {
    const gift = (count: number) =>
      ({ type: 'received', goods: { type: 'items', stack: { item: berry, count } } }) as const;
    expect(tell(gift(1))).toBe('You get: Berry!');
    expect(tell(gift(3), 'fr')).toBe('Tu obtiens 3 Baies !');
  });

  it('agrees coins with their number, each language in its way', () => {
    const paid = (amount: number) => ({ type: 'gave', goods: { type: 'money', amount } }) as const;
    expect([0, 1, 2].map((amount) => tell(paid(amount)))).toEqual([
      'You hand over: 0 coins.',
      'You hand over: 1 coin.',
      'You hand over: 2 coins.',
    ]);
    expect([0, 2].map((amount) => tell(paid(amount), 'fr'))).toEqual([
      'Tu donnes 0 pièce.',
      'Tu donnes 2 pièces.',
    ]);
  });

  it('speaks of lost coins only when some were lost', () => {
    expect(tell({ type: 'defeated', moneyLost: 0 })).not.toContain('coin');
    expect(tell({ type: 'defeated', moneyLost: 40 })).toContain('You drop 40 coins');
  });

  it('tells what an item did', () => {
    expect(tell({ type: 'tended', item: berry, creature, hpGained: 7 })).toBe('Braisel regains 7 HP.');
    expect(tell({ type: 'tended', item: berry, creature, hpGained: 0 })).toContain('fully charged');
  });

  it('says where a new creature went, and why something was refused', () => {
    expect(tell({ type: 'joined', creature, where: 'storage' })).toContain('Braisel will wait in storage');
    expect(tell({ type: 'refused', reason: 'teamFull' }, 'fr')).toBe('Ton équipe est au complet.');
  });

  it('keeps quiet about steps and duels', () => {
    expect(tell({ type: 'stirred' })).toBeUndefined();
    expect(tell({ type: 'duelStarted' })).toBeUndefined();
  });
});
