import { expect, it } from 'vitest';
import { bout } from '../map/bout';

const DREAM = { 'maps/dream.txt': '[grid]\nY\n[spot Y]\n[arrival]\nsay = Dream.' };
const THERE_AND_BACK = 'warp = dream Y\nwarp = home X';

it('plays an arrival each time that a script comes back to its map', () => {
  const game = bout(`XT\n[arrival]\nsay = Home.\n[trigger T]\n${THERE_AND_BACK}\n${THERE_AND_BACK}`, DREAM);
  game.go('r');
  expect(game.said()).toEqual(['Dream.', 'Home.', 'Dream.', 'Home.']);
});

it('plays an arrival again inside itself once a flag has changed', () => {
  const arrival = `[arrival]\nif = dreamt\nsay = Awake.\nelse\nset = dreamt\n${THERE_AND_BACK}\nend`;
  const game = bout(`XT\n${arrival}\n[trigger T]\n${THERE_AND_BACK}`, DREAM);
  game.go('r');
  expect(game.said()).toEqual(['Dream.', 'Dream.', 'Awake.']);
});

it('ends when arrivals count through their flags, and warp twice at each turn', () => {
  const flags = Array.from({ length: 30 }, (_, rank) => `bit${rank}`);
  const count = flags.reduceRight(
    (carry, flag) => `if = ${flag}\nunset = ${flag}\n${carry}\nelse\nset = ${flag}\nend`,
    '',
  );
  const game = bout(
    `XT\n[arrival]\n${count}\n${THERE_AND_BACK}\n${THERE_AND_BACK}\n[trigger T]\n${THERE_AND_BACK}`,
    DREAM,
  );
  game.go('r');
  expect(game.model.isAtRest).toBe(true);
});
