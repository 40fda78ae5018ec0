import { describe, expect, it } from 'vitest';
import type { DuelScene, MapScene } from '../../../src/model/scenes';
import { story } from '../../support/story';

const hour = (game: ReturnType<typeof story>) => (game.model.scene() as MapScene).hour;
const foes = (game: ReturnType<typeof story>) =>
  game.beats.flatMap(({ event, scene }) =>
    event.type === 'duelStarted' ? [(scene as DuelScene).foe.creature.name] : [],
  );

describe('the time of day', () => {
  const nights = (rules: string) => {
    const game = story('X.', { rules });
    return [...'><><><><><'].map((key) => (hour(game.press(key))?.isNight ? 'n' : 'd')).join('');
  };

  it('follows the steps, with a night of half the day length', () => {
    expect(nights('day length = 6')).toBe('ddnnndddnn');
    expect(nights('durée du jour = 5\ndurée de la nuit = 1')).toBe('dddnddddnd');
  });

  it('is off unless the pack sets a day length', () => {
    expect(hour(story('X.').press('><><'))).toBeUndefined();
  });

  it('does not pass while the hero stands or bumps', () => {
    const game = story('X', { rules: 'day length = 2' }).press('>>>');
    game.act({ type: 'wait' });
    expect(hour(game)!.isNight).toBe(false);
  });

  it('has a twilight over the last quarter of the day', () => {
    const game = story('X.', { rules: 'day length = 32' }).press('><'.repeat(6));
    expect([...'><><'].map((key) => hour(game.press(key))!.twilight)).toEqual([0.25, 0.5, 0.75, 0]);
  });

  it('brings people out at the very step of nightfall', () => {
    const game = story('X.A\n[person A]\nwhen = nuit\nsay = Boo.', { rules: 'day length = 2' }).press('>!');
    expect([game.said, game.events('timeChanged').length]).toEqual([['Boo.'], 1]);
  });

  it('is moved on by a script, to the start of the night or the day', () => {
    const map = 'AX.B\n[person A]\ntime = day\n[person B]\nheure = nuit\ntime = night';
    const game = story(map, { rules: 'day length = 100' }).press('>!');
    expect([hour(game)!.isNight, game.progress.stepsSkipped, game.progress.steps]).toEqual([true, 49, 1]);
    expect([hour(game.press('<!'))!.isNight, game.progress.stepsSkipped]).toEqual([false, 98]);
  });
});

describe('wild lists', () => {
  const list = (keys: string, creature: string) =>
    `[wild]\nchance = 100\n${keys}\ncreatures = ${creature} 1 (Tickle)\n`;
  const rules = 'day length = 4\nexperience = 0 %';

  it('give way to the one whose condition holds, wherever it is written', () => {
    const game = story(`Xwwww\n${list('', 'Blob')}${list('when = night', 'Ogre')}`, { rules });
    expect(foes(game.press('>*>*>*>*'))).toEqual(['Blob', 'Ogre', 'Ogre', 'Blob']);
  });

  it('are met on their own terrain, hiding or not, before any other', () => {
    const game = story(`Xws%.\n${list('when = day or night', 'Blob')}${list('terrain = Sand, %', 'Ogre')}`, {
      rules,
    });
    expect(foes(game.press('>*>*>*>'))).toEqual(['Blob', 'Ogre', 'Ogre']);
  });

  it('give way once a finite one is used up', () => {
    const game = story(`Xww\n${list('', 'Blob')}${list('when = has Mulotin\nfinite = yes', 'Ogre')}`, {
      rules,
    });
    expect(foes(game.press('>*>*'))).toEqual(['Ogre', 'Blob']);
  });

  describe('with a name', () => {
    const fishing = (keys = '') => `[wild fishing]\n${keys}\ncreatures = Blob 1\n`;

    it('are never met by walking, and are sure to bite for a script', () => {
      const game = story(`XwA\n${fishing()}[person A]\nwild = Fishing\nif = won\nsay = A catch!\nend`, {
        rules,
      });
      expect([foes(game.press('>>!*')), game.said]).toEqual([['Blob'], ['A catch!']]);
    });

    it('say so when nothing comes, which is no win', () => {
      const game = story(
        `XA\n${fishing('when = night')}[person A]\nwild = fishing\nif = not won\nsay = Pity.\nend`,
        { rules },
      );
      expect(game.press('>!').said).toEqual(['No creature shows up.', 'Pity.']);
    });

    it('run out, if finite', () => {
      const game = story(`XA\n${fishing('finite = yes')}[person A]\nwild = fishing`, { rules });
      expect(foes(game.press('>!*!'))).toEqual(['Blob']);
    });

    it("are those of the hero's map for a terrain, or of the map that is named", () => {
      const files = {
        'terrain.txt': '[Water]\nwild = fishing',
        'maps/lake.txt': '[grid]\n~\n[wild fishing]\ncreatures = Ogre 1',
      };
      const game = story(`AX~\n${fishing()}[person A]\nwild = lake fishing`, { rules, files });
      expect(foes(game.press('>!*<!'))).toEqual(['Blob', 'Ogre']);
    });
  });
});
