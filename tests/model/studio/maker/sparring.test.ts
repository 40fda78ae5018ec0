import { expect, it } from 'vitest';
import { MOST_RIVALS, Sparring } from '../../../../src/model/studio/maker/Sparring';
import { draftOf, making, VOLE } from './making';

const kin = (name: string, stat: number) =>
  `[${name}]\ntypes = Normal\nmoves = Nudge\nhp = ${stat}\nattack = ${stat}\ndefence = ${stat}\n`;
const THREE = { 'species.txt': VOLE + kin('Gnat', 5) + kin('Fly', 20) + kin('Ogre', 300) };

function standingIn(files: Record<string, string>, rivals?: number) {
  const draft = draftOf(files);
  const sparring = new Sparring(draft.species(), draft.pack.content, 50);
  for (;;) {
    const standing = sparring.advance(rivals);
    if (standing) return standing;
  }
}

it('gives the share of wins, and whom it beats and fears, the most one-sided first', () => {
  const { share, beaten, beats, fears } = standingIn(THREE);
  expect([share, beaten]).toEqual([2 / 3, 2]);
  expect([beats, fears].map((some) => some.map(({ rival }) => rival.id))).toEqual([
    ['gnat', 'fly'],
    ['ogre'],
  ]);
});

it('gives neither side the advantage', () => {
  expect(standingIn({ 'species.txt': VOLE + kin('Twin', 50) }).share).toBeCloseTo(0.5, 0);
});

it('gives the same figures however its duels are shared among frames', () => {
  const files = { 'species.txt': VOLE + kin('Twin', 50) + kin('Cousin', 51) + kin('Niece', 49) };
  expect(standingIn(files, 1)).toEqual(standingIn(files));
});

it('meets nobody in a pack with no other species', () => {
  expect(standingIn({ 'species.txt': VOLE })).toMatchObject({ met: 0, others: 0, beats: [], fears: [] });
});

it('meets only a sample of a large pack', () => {
  const crowd = Array.from({ length: 200 }, (_, rank) => kin(`Gnat${rank}x`, 5));
  expect(standingIn({ 'species.txt': VOLE + crowd.join('') })).toMatchObject({
    met: MOST_RIVALS,
    others: 200,
  });
});

it('follows a change that is not written yet, and plays no duel again for a change of look', () => {
  const { maker } = making(THREE);
  maker.spar();
  maker.tweak({ type: 'look', parts: { tail: 'club' } });
  expect(maker.spar()).toBe(false);
  for (const stat of ['maxHp', 'attack', 'defence'] as const) maker.tweak({ type: 'stat', stat, value: 999 });
  expect(maker.isSparring).toBe(true);
  maker.spar();
  expect(maker.standing?.share).toBe(1);
});
