import { describe, expect, it } from 'vitest';
import { autoplay } from '../../../../src/model/analysis/autoplay';
import { loadContent } from '../../../../src/model/pack/loadContent';
import { BASE, namesOf, shipped } from './mod';

const { content, records, problems } = loadContent([shipped('classique'), BASE]);

describe('the shipped classic game', () => {
  it('has no problem, and the names of the original', () => {
    expect(problems).toEqual([]);
    expect(namesOf(content!.start.team)).toEqual(['Kangourex', 'Pikachu', 'Elektor', 'Dracaufeu']);
    expect(namesOf(records!.wild)).toEqual(
      expect.arrayContaining(['Miaous', 'Mewtwo', 'Ronflex', 'Chenipan']),
    );
  });

  it('dresses its trainers to suit their names', () => {
    const looks = content!.maps
      .get('map')!
      .things.flatMap((thing) => (thing.kind === 'person' ? thing.look : []));
    expect(looks).toEqual(['rival', 'king', 'granny', 'hiker', 'sailor', 'mystic']);
  });

  it.each([1, 2, 3])('is won by the bot with seed %i', (seed) => {
    expect(autoplay(content!, seed).stuck).toBeUndefined();
  });

  it('has twelve creatures in the arena, who use every status, and raise and lower both stats', () => {
    const effects = content!.roster.flatMap(({ moves }) => moves!.flatMap((move) => move.effects));
    const statuses = effects.flatMap((effect) => (effect.type === 'status' ? effect.status : []));
    const changes = effects.flatMap((effect) =>
      effect.type === 'stat' ? `${effect.stat} ${effect.target}` : [],
    );
    expect(content!.roster).toHaveLength(12);
    expect(new Set(statuses)).toEqual(new Set(content!.statuses.keys()));
    expect(new Set(changes).size).toBe(4);
  });
});
