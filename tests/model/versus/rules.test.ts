import { describe, expect, it } from 'vitest';
import type { IAction } from '../../../src/model/actions';
import { createCreature } from '../../../src/model/creature/createCreature';
import { DIRECTIONS } from '../../../src/model/geometry';
import { pick, seededRandom } from '../../../src/model/Random';
import { Sitting } from '../../../src/model/save/Sitting';
import { holderOf, rebind, USUAL_BUTTONS, USUAL_KEYS } from '../../../src/model/settings/bindings';
import { COMMANDS } from '../../../src/model/settings/commands';
import { seatButtons, seatKeys } from '../../../src/model/settings/seatKeys';
import { codeOf } from '../../../src/model/versus/codes';
import { contendersOf } from '../../../src/model/versus/contenders';
import { lineupsOfPack, pickedLineup, type Lineup } from '../../../src/model/versus/lineups';
import { SEATS } from '../../../src/model/versus/Match';
import { classicPack } from '../../support/packs';
import { matchOf } from '../../support/versus';

const { content } = classicPack('@7', {
  'player.txt': 'Sacha\nPikachu, 7, 35; Griffe, 10, 10, 20\nBaie rouge, 10, 2\nPokeball, 40, 2',
  'trainers.txt': 'sacha\nMiaous, 5, 12; Leche, 50, 50, 40',
  'species.txt': '[Mossy]\ntypes = Grass\nmoves = Scuffle',
});
const [own, trainer] = lineupsOfPack(content);
const ATTACK = { type: 'attack', move: 0 } as const;

function contenders(player: Lineup, foe: Lineup, evensLevels = true, bringsBags = false) {
  return contendersOf({ player, foe }, { evensLevels, bringsBags }, content, 'fr');
}

function played(...actions: IAction[]) {
  const sitting = new Sitting(content, { seed: 1, mode: matchOf({ team: own.team }) }, 'test');
  for (const action of actions) sitting.act(action);
  return sitting.model;
}

describe('a versus', () => {
  it('takes as much from each side in easy mode', () => {
    expect(played({ type: 'setEasy', easy: true }, ATTACK, ATTACK).scene()).toMatchObject({
      player: { creature: { hp: 25 } },
      foe: { creature: { hp: 25 } },
    });
  });

  it('leaves the teams that it was given as they were', () => {
    const { mode } = played(ATTACK, ATTACK);
    expect(mode).toMatchObject({ player: { team: [{ hp: 35, moves: [{ chargesLeft: 20 }] }] } });
  });

  it('is won by the side that did not give up', () => {
    const score = { player: 0, foe: 1, draws: 0 };
    const model = played({ type: 'giveUp', side: 'player' });
    expect(model.prompt()).toMatchObject({ kind: 'versusResult', winner: 'foe', wasGivenUp: true, score });
    expect(model.refusal({ type: 'giveUp', side: 'foe' })).toBe('notNow');
  });
});

describe('evening levels', () => {
  it('grows a classic creature as the game would, up to the highest level', () => {
    const { player, foe } = contenders(own, trainer);
    expect(player.team).toEqual(own.team);
    expect(foe.team[0]).toMatchObject({ level: 7, hp: 14, maxHp: 14 });
    expect(foe.team[0].moves[0].move.effects).toMatchObject([{ min: 55, max: 55 }]);
    expect(contenders(own, trainer, false).foe.team).toEqual(trainer.team);
  });

  it('gives a species its stats of that level, which is 50 against a creature with no level, unlike a classic one', () => {
    const fighter = pickedLineup([{ candidate: content.roster[0].species }], 5, content);
    const { player, foe } = contenders(pickedLineup([{ candidate: 'mossy' }], 5, content), fighter);
    expect(player.team).toEqual([createCreature({ species: 'mossy', name: 'Mossy', level: 50 }, content)]);
    expect(foe.team).toEqual(fighter.team);
    expect(contenders(own, fighter).player.team).toEqual(own.team);
  });
});

it('tells two equal names apart, and numbers a side that has none', () => {
  expect(contenders(own, trainer)).toMatchObject({ player: { name: 'Sacha 1' }, foe: { name: 'sacha 2' } });
  expect(contenders(own, { ...own, name: '' }).foe.name).toBe('Joueur 2');
});

it('brings only remedies, and only when bags are brought', () => {
  expect(contenders(own, own, true, true).player.bag.map(({ item }) => item.id)).toEqual(['red berry']);
  expect(contenders(own, own).player.bag).toEqual([]);
});

it('gives any number of choices codes of which none begins another', () => {
  for (let total = 1; total <= 70; total++) {
    const codes = Array.from({ length: total }, (_, rank) => `${codeOf(rank, total).join(' ')} `).sort();
    expect(codes.filter((code, rank) => codes[rank + 1]?.startsWith(code))).toEqual([]);
  }
  expect([0, 1, 2, 3, 4, 5].map((rank) => codeOf(rank, 6).length)).toEqual([1, 1, 1, 2, 2, 2]);
});

describe('each side’s keys', () => {
  it('are the player’s own directions in the half where those lie', () => {
    const codes = { up: 'KeyI', down: 'KeyK', left: 'KeyJ', right: 'KeyL' };
    const keys = DIRECTIONS.reduce((all, way) => rebind(all, way, { code: codes[way] }), USUAL_KEYS);
    expect(seatKeys('foe', keys)).toMatchObject({ up: { code: 'KeyI' }, team: { code: 'KeyU' } });
    expect(seatKeys('player', keys).up).toEqual({ code: 'KeyW' });
  });

  it('never clash with each other or with a shared command, however the player has bound theirs', () => {
    const random = seededRandom(1);
    const places = [...[...'WASDQRFXCVEIOPKJUL'].map((letter) => `Key${letter}`), 'ArrowUp', 'ArrowLeft'];
    let [keys, buttons] = [USUAL_KEYS, USUAL_BUTTONS];
    for (let changes = 0; changes < 2000; changes++) {
      keys = rebind(keys, pick(random, COMMANDS), { code: pick(random, places) });
      buttons = rebind(buttons, pick(random, COMMANDS), random.between(0, 15));
      const all = SEATS.flatMap((side) => Object.values(seatKeys(side, keys)));
      const shared = [keys.confirm, keys.back, keys.log, keys.look];
      expect(new Set([...all, ...shared].map(({ code }) => code)).size).toBe(20);
      expect(new Set([...Object.values(seatButtons(buttons)), buttons.confirm, buttons.log]).size).toBe(11);
      expect(holderOf(buttons, seatButtons(buttons).pause)).toBeUndefined();
    }
  });
});
