import { expect, it } from 'vitest';
import { createCreature } from '../../../src/model/creature/createCreature';
import { growAll } from '../../../src/model/creature/lessons';
import { Growth } from '../../../src/model/creature/Growth';
import { gridPack, packOf } from '../../support/packs';
import { playing, scenario } from '../../support/scenario';

it('gives experience for a win, and a level raises maximum HP and damage', () => {
  const game = scenario('.7"\n@..', { 'trainers.txt': 'MichMich\nMiaous, 12, 10; Leche, 1, 1, 40' });
  game.press('ArrowRight');
  game.attack();
  expect(game.events('experienceGained')).toMatchObject([{ amount: 87 }]);
  game.progress.beaten.clear();
  game.session.load(game.session.game.snapshot()!);
  game.press('ArrowLeft', 'ArrowRight');
  game.attack();
  expect(game.progress.team[0]).toMatchObject({ level: 8, experience: 84, maxHp: 37 });
  expect(game.progress.team[0].moves[0].move.effects).toEqual([{ type: 'rangeDamage', min: 11, max: 11 }]);
});

it('handles several levels at once, each once and in order', () => {
  const { content } = gridPack('X', {
    'pack.txt': '[rules]\nmoves known = 4',
    'species.txt': `[Small]\ntypes = Fire\nmoves = Nudge, Nap, Cinder, Squirt, Nettle 6\nevolves = Big 7
      [Big]\ntypes = Dragon\nhp = 100\nmoves = Nudge, Bonfire 8`,
  });
  const creature = createCreature({ species: 'small', name: 'Small', level: 5 }, content);
  const told: string[] = [];
  const emit = (event) => told.push([event.type, event.level ?? event.move?.en].join(' ').trim());
  const growth = new Growth(growAll([creature], [70 + 80 + 90], { content, emit }), () => undefined);
  growth.enter();
  growth.nextState({ type: 'forget', move: 1 });
  expect(growth.nextState({ type: 'leave' })).toMatchObject({ type: 'pop' });
  expect(told).toEqual([
    'experienceGained',
    ...['levelledUp 6', 'moveOffered Nettle', 'moveLearnt Nettle'],
    ...['levelledUp 7', 'evolved'],
    ...['levelledUp 8', 'moveOffered Bonfire', 'moveDeclined Bonfire'],
  ]);
  expect(creature).toMatchObject({
    name: 'Big',
    types: ['dragon'],
    level: 8,
    experience: 0,
    maxHp: 34,
    hp: 34,
  });
  expect(creature.moves.map(({ move }) => move.name.en)).toEqual(['Nudge', 'Nettle', 'Cinder', 'Squirt']);
});

it('enters each form of a double evolution in the catalogue, none of them as a catch', () => {
  const form = (name: string, more = '') => `[${name}]\ntypes = Normal\nmoves = Club\n${more}\n`;
  const game = playing(
    packOf({
      'pack.txt': 'goal = ending\n[start]\nat = home X\ngive = Egg 5\n[rules]\nexperience = 1000 %',
      'moves.txt': '[Club]\ndamage = 900-900',
      'species.txt':
        form('Egg', 'evolves = Chick 6') + form('Chick', 'evolves = Hen 7') + form('Hen') + form('Rat'),
      'maps/home.txt': '[grid]\nXT\n[spot X]\n[trigger T]\nwild = Rat 9\nending',
    }),
  );
  game.press('ArrowRight');
  game.attack();
  expect([...game.progress.caught]).toEqual(['egg', 'chick', 'hen']);
  expect(game.progress.seen.get('chick')).toMatchObject({ name: 'Chick' });
  expect(game.model.scene()).toMatchObject({ speciesCaught: 0 });
});
