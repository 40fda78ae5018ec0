import { expect, it } from 'vitest';
import type { Language } from '../../../../src/model/content/Text';
import type { Progress } from '../../../../src/model/Progress';
import { onScreen } from '../../../support/onScreen';
import { classicPack } from '../../../support/packs';

function openCatalogue(prepare?: (progress: Progress) => void, language: Language = 'en') {
  const game = onScreen(classicPack('.7\n@.'), { language });
  game.press('Enter', 'Enter', 'Escape');
  prepare?.(game.progress);
  const { entries } = game.session.menu.pages.at(-1)!;
  game.controller.point(entries.findIndex(({ label }) => label.word === 'catalogue'));
  const heard = game.press('Enter').join(' ');
  return [heard, game.texts().join(' ')].map((text) => text.replace(/\s/g, ' '));
}

it('shows and speaks the player’s own creature, where the pack says nothing of its species', () => {
  for (const text of openCatalogue())
    expect(text).toContain('Yours is level 7, with 35 HP. It knows Griffe.');
});

it('still has something to say of one that the player no longer has', () => {
  const texts = openCatalogue(({ team }) => (team[0].species = 'raichu'));
  for (const text of texts) expect(text).toContain('You once had one in your care.');
});

it('gives the creature no gender in French', () => {
  for (const text of openCatalogue(undefined, 'fr'))
    expect(text).toContain('À tes côtés : niveau 7, 35 PV. Connaît Griffe.');
});
