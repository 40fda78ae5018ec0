import { expect, it } from 'vitest';
import { onScreen, partsOf } from '../../../support/onScreen';
import { gridPack } from '../../../support/packs';

it('seats whoever starts Nim, one person after another', () => {
  const people = '[person A]\nlook = chef\nnim = random\n[person B]\nlook = granny\nnim = random';
  const game = onScreen(gridPack(`[grid]\nAXB\n[spot X]\n${people}`));
  const busts = () =>
    partsOf(game.screen.root)
      .map((part) => part['texture']?.source?.label ?? '')
      .filter((label) => label.startsWith('nim/busts'));
  game.press('Enter', 'Enter', 'ArrowLeft', 'Enter');
  expect(busts()).toEqual(['nim/busts/chef.png']);
  game.session.act({ type: 'leave' });
  game.catchUp();
  game.press('ArrowRight', 'Enter');
  expect(busts()).toEqual(['nim/busts/granny.png']);
});
