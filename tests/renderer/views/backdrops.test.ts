import { expect, it } from 'vitest';
import { version1EndingOf } from '../../../src/model/save/endings';
import { onScreen, partsOf } from '../../support/onScreen';
import { gridPack, shippedPack } from '../../support/packs';

function duelIn(setting: string) {
  const grid = '[grid]\nX\nA\n[spot X]\n[trainer A]\nname = Bo\nsight = 0\nteam = Mulot 5';
  const game = onScreen(
    gridPack(`[map]\nsetting = ${setting}\n${grid}`, {
      'species.txt': '[Mulot]\ntypes = Normal\nmoves = Scuffle',
    }),
  );
  game.press('Enter', 'Enter', 'Enter');
  return game;
}

it('duels on a backdrop of its own in each of the adventure’s three gyms', async () => {
  const { maps } = (await shippedPack('aventure')).content;
  const backdrops = ['leaf-gym', 'sea-gym', 'stone-gym'].flatMap((id) =>
    partsOf(duelIn(maps.get(id).setting).screen.root)
      .map((part) => part.texture?.source?.label)
      .filter((file) => file?.startsWith('backdrops/')),
  );
  expect(backdrops).toEqual(['backdrops/greenhouse.png', 'backdrops/icehouse.png', 'backdrops/quarry.png']);
});

it('ends a replay alike in any gym, as release 0.1.0 had only one', () => {
  const endingIn = (setting: string) => version1EndingOf(duelIn(setting).session.game.model!);
  expect(endingIn('serre')).toBe(endingIn('gym'));
  expect(endingIn('cave')).not.toBe(endingIn('gym'));
});
