import { expect, it } from 'vitest';
import { lineupsOfPack } from '../../../src/model/versus/lineups';
import { onScreen } from '../../support/onScreen';
import { classicPack } from '../../support/packs';
import { matchOf } from '../../support/versus';

const pack = classicPack('@.', {
  'player.txt': 'Sacha\nPikachu, 7, 35; Griffe, 10, 12, 20; Tonnerre, 5, 5, 9\nAbra, 7, 9; Choc, 1, 1, 9',
});

function versus(language: 'en' | 'fr' = 'en') {
  const game = onScreen(pack, { language });
  game.session.startNew(matchOf({ team: lineupsOfPack(pack.content)[0].team }));
  game.catchUp();
  return game;
}

it('says and draws only that a player is ready, whatever they chose', () => {
  const [move, ...others] = [['KeyW'], ['KeyD'], ['KeyQ', 'KeyD']].map((keys) => {
    const game = versus();
    return { heard: game.press(...keys), texts: game.texts() };
  });
  expect(move.heard).toEqual(['Ada is ready, Take back: X.']);
  expect(move.texts).toContain('Ready!');
  expect(others).toEqual([move, move]);
});

it.each([
  ['en', /Bob chooses in secret; ↑: Griffe; →: Tonnerre/, /↑: Griffe.*10 to 12.*I then →: Switch to Abra/],
  ['fr', /Bob choisit en secret; ↑\s: Griffe/, /↑\s: Griffe.*10 à 12.*I puis →\s: Envoyer Abra/],
] as const)(
  'reads each player their keys, and on request all their choices, in %s',
  (language, brief, whole) => {
    const game = versus(language);
    expect(game.press('KeyE').join(' ')).toMatch(brief);
    expect(game.press('KeyP').join(' ')).toMatch(whole);
  },
);
