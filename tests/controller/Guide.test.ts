import { expect, it } from 'vitest';
import { gridPack } from '../support/packs';
import { playing, scenario } from '../support/scenario';

type Game = ReturnType<typeof scenario>;

function lookAround(game: Game) {
  game.press('KeyE');
  return game.page().entries.map(({ label }) => label.landmark);
}

function walkTo(game: Game, what: string) {
  game.chooseRank(lookAround(game).findIndex((landmark) => landmark.what === what));
  for (let frame = 0; frame < 40; frame++) game.controller.carryOn();
}

const TOWN = `
  H.........
  ..........
  ..........
  ..........
  ......T..7
  "..@..T...`;

it('lists doors, people and grass, nearest first, and changes nothing by looking', () => {
  const game = scenario(TOWN);
  const before = game.session.game.snapshot();
  expect(lookAround(game).map(({ what, offset }) => [what, offset])).toEqual(
    expect.arrayContaining([
      ['hiding', { x: -3, y: 0 }],
      ['trainer', { x: 6, y: -1 }],
      ['door', expect.anything()],
    ]),
  );
  const steps = game.page().entries.map(({ label }) => label.landmark.steps);
  expect(steps).toEqual(steps.toSorted((one, other) => one - other));
  expect(game.session.game.snapshot()).toEqual(before);
});

it('walks round the trees to a trainer, and through a door', () => {
  const [duellist, visitor] = [scenario(TOWN), scenario(TOWN)];
  walkTo(duellist, 'trainer');
  walkTo(visitor, 'door');
  expect(duellist.opponent).toBe('MichMich');
  expect(visitor.progress.hero.map).not.toBe('map');
});

it('keeps out of the grass when there is a way round', () => {
  const game = scenario('@""".7\n......');
  expect(lookAround(game).find(({ what }) => what === 'trainer').steps).toBe(6);
});

it('leaves out what cannot be reached', () => {
  const game = playing(gridPack('[grid]\nX.t.A\n[spot X]\n[person A]\nsay = Hello'));
  expect(lookAround(game)).toEqual([]);
});

it('turns to a person and talks', () => {
  const game = playing(gridPack('[grid]\nX.t\ntAt\n[spot X]\n[person A]\nsay = Hello'));
  walkTo(game, 'person');
  expect(game.events('said')).toMatchObject([{ text: 'Hello' }]);
});

it.each(['ArrowLeft', 'Escape', 'KeyP', 'ShiftLeft'])('stops at %s, which does nothing else', (code) => {
  const game = scenario('@.......7\n.........');
  game.press('KeyE', 'Enter');
  game.controller.carryOn();
  game.press(code);
  game.controller.carryOn();
  expect([game.progress.steps, game.session.menu.subject]).toEqual([1, undefined]);
});
