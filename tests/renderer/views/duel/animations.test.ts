import { existsSync, readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { describe, expect, it } from 'vitest';
import { SETTINGS } from '../../../../src/model/content/terrain';
import * as attacks from '../../../../src/renderer/views/duel/effects/attacks';
import { chooseAttack } from '../../../../src/renderer/views/duel/effects/chooseAttack';
import * as conditions from '../../../../src/renderer/views/duel/effects/conditions';
import { STIRRINGS } from '../../../../src/renderer/views/duel/effects/stirrings';
import { SKIES } from '../../../../src/renderer/views/weather/skies';
import { load } from '../../../model/pack/classic/mod';

const { ATTACKS, PLAIN_BLOW, PLAIN_TRICK, SCRATCH } = attacks;
const content = load({ 'types.txt': '[Lava]\nlook = fire' }).content!;
const file = (name: string) => new URL(`../../../../assets/sprites/${name}.png`, import.meta.url);
const chosen = (move: string, moveType?: string, harms = true) =>
  chooseAttack({ type: 'attacked', side: 'player', name: 'Braisel', move, moveType, harms }, content);

describe('the duel’s animations', () => {
  it('give each of the 18 types its own set of pictures', () => {
    const types = [...load({}).content!.types.keys()];
    const sets = types.map((type) =>
      chosen('Move', type)
        .swarms.map(({ picture }) => picture)
        .join(),
    );
    expect(new Set(sets).size).toBe(18);
    expect(types.map((type) => chosen('Move', type))).not.toContain(PLAIN_BLOW);
  });

  it('lend an invented type the one that it names', () => {
    expect(chosen('Move', 'lava')).toBe(ATTACKS.get('fire'));
  });

  it('take an untyped move’s look from its name, and from nothing else', () => {
    expect(chosen('Éclair')).toBe(ATTACKS.get('electric'));
    expect(chosen("Jet d'eau")).toBe(ATTACKS.get('water'));
    expect(chosen('Griffe')).toBe(SCRATCH);
    expect(chosen('Coup de marteau')).toBe(PLAIN_BLOW);
    expect(chosen('Éclair', 'ice')).toBe(ATTACKS.get('ice'));
  });

  it('throw nothing at the foe for a harmless move', () => {
    expect(chosen('Warm-up', 'fire', false)).toBe(PLAIN_TRICK);
  });

  it('use only pictures that are rows of square frames', () => {
    const source = JSON.stringify([{ ...attacks }, [...ATTACKS], { ...conditions }, STIRRINGS, SKIES]);
    const names = new Set([...source.matchAll(/"picture":"(.+?)"/g)].map(([, name]) => name));
    expect(names.size).toBeGreaterThan(40);
    for (const name of names) {
      const { width, height } = PNG.sync.read(readFileSync(file(`effects/${name}`)));
      expect(width % height, name).toBe(0);
    }
  });

  it.each(SETTINGS)('have a backdrop for the setting %s', (setting) => {
    expect(existsSync(file(`backdrops/${setting}`))).toBe(true);
  });
});
