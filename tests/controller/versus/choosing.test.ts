import { describe, expect, it } from 'vitest';
import { Gamepads } from '../../../src/controller/input/Gamepads';
import { lineupsOfPack } from '../../../src/model/versus/lineups';
import type { MenuNews } from '../../../src/model/menu/pages';
import { endsTheSame, readReplay } from '../../../src/model/save/replay';
import { SEATS } from '../../../src/model/versus/Match';
import { classicPack } from '../../support/packs';
import { playing } from '../../support/scenario';
import { matchOf, playToVerdict, seatOf } from '../../support/versus';

const SIX_MOVES = [1, 2, 3, 4, 5, 6]
  .map((damage) => `Coup ${'abcdef'[damage - 1]}, ${damage}, ${damage}, 9`)
  .join('; ');
const RESERVES = ['Abra', 'Onix', 'Mew', 'Nosferapti'].map((name) => `${name}, 7, 5; Griffe, 5, 5, 9`);
const pack = classicPack('@.', {
  'player.txt': ['Sacha', `Pikachu, 7, 20; ${SIX_MOVES}`, ...RESERVES, 'Baie rouge, 10, 2'].join('\n'),
});
const [{ team, bag }] = lineupsOfPack(pack.content);

function versus(match = matchOf({ team, bag })) {
  const game = playing(pack);
  game.session.startNew(match);
  return Object.assign(game, {
    states: () => SEATS.map((side) => seatOf(game.session, side).state),
    actions: () => game.session.game.replay()!.actions,
  });
}

describe('on one keyboard', () => {
  it('shows and sounds the same whichever move, switch or item is chosen', () => {
    const codes = [['KeyW'], ['KeyS', 'KeyA'], ['KeyQ', 'KeyD'], ['KeyQ', 'KeyS', 'KeyD'], ['KeyR', 'KeyW']];
    const runs = codes.map((keys) => {
      const game = versus(matchOf({ team: team.with(0, { ...team[0], hp: 9 }), bag }));
      const news: MenuNews[] = [];
      game.session.menu.addObserver({ update: (one) => news.push(one) });
      game.log.length = 0;
      game.press(...keys);
      const shown = JSON.stringify([news, game.log]);
      game.press('ArrowUp');
      return { shown, action: game.actions()[0] };
    });
    expect(runs.map(({ action }) => action)).toEqual([
      { type: 'attack', move: 0 },
      { type: 'attack', move: 5 },
      { type: 'switch', creature: 1 },
      { type: 'switch', creature: 4 },
      { type: 'useItem', item: 0, creature: 0 },
    ]);
    expect(new Set(runs.map(({ shown }) => shown)).size).toBe(1);
  });

  it('takes the choices in either order, lets one be taken back, and ignores a bluff', () => {
    const game = versus();
    game.press('ArrowUp', 'KeyK');
    expect(game.states()).toEqual(['choosing', 'choosing']);
    game.press('ArrowLeft', 'ArrowRight', 'KeyQ', 'KeyX', 'KeyD');
    expect(game.actions()).toMatchObject([{ move: 1 }, { type: 'attack', move: 2 }]);
  });

  it('refuses what cannot be played, and takes nothing while a turn is being shown', () => {
    const game = versus();
    game.press('KeyQ', 'KeyW');
    game.playback.playing = 'scene';
    game.press('ArrowUp');
    expect(game.states()).toEqual(['refused', 'choosing']);
  });

  it('keeps a key’s label through the turn in which its layout is learnt', () => {
    const game = versus();
    game.controller.keyDown({ code: 'KeyW', key: 'z' });
    expect(seatOf(game.session, 'player')).toMatchObject({
      state: 'ready',
      device: { inputs: { up: { letter: undefined } } },
    });
    game.press('ArrowUp');
    expect(seatOf(game.session, 'player').device.inputs.up).toEqual({ code: 'KeyW', letter: 'z' });
  });

  it('lists every choice on the pages of a sheet', () => {
    const game = versus();
    const pages = [1, 2, 3].map(
      () => (game.press('KeyP'), seatOf(game.session, 'foe').sheet?.choices.length),
    );
    expect(pages).toEqual([8, 3, undefined]);
  });

  it('asks only the side that has lost a creature, and both in secret when both have', () => {
    const single = versus(matchOf({ team }, { team: team.slice(1) }));
    single.press('KeyS', 'KeyA', 'ArrowUp');
    expect(single.states()).toEqual(['idle', 'choosing']);

    const [{ move }] = team[1].moves;
    const rash = {
      move: { ...move, effects: [{ type: 'rangeDamage', min: 5, max: 5, recoil: 100 } as const] },
    };
    const [, ...reserves] = team.map((creature) => ({ ...creature, moves: [rash] }));
    const double = versus(matchOf({ team: reserves.slice(0, 3) }));
    double.press('KeyW', 'ArrowUp', 'ArrowRight');
    expect(double.states()).toEqual(['choosing', 'ready']);
    double.press('KeyW');
    expect(double.model.scene()).toMatchObject({ player: { member: 1 }, foe: { member: 2 } });
    playToVerdict(double);
    expect(double.page().subject).toMatchObject({
      winner: undefined,
      score: { player: 0, foe: 0, draws: 1 },
    });
  });

  it('keeps a choice through the log and the pause, and the score through a rematch and a change of teams', () => {
    const game = versus();
    game.press('KeyW', 'KeyL');
    expect(game.page().subject.kind).toBe('duelLog');
    game.press('KeyL', 'Escape', 'Escape');
    expect(game.states()).toEqual(['ready', 'choosing']);
    for (const next of ['rematch', 'changeTeams']) {
      game.press('Escape');
      game.choose('giveUp');
      game.chooseRank(1);
      game.choose(next);
    }
    expect(game.page().subject).toEqual({ kind: 'versusSetup', score: { player: 2, foe: 0, draws: 0 } });
  });

  it('records a replay that needs no save', () => {
    const game = versus();
    game.session.startNew(game.model.mode);
    playToVerdict(game);
    const reading = readReplay(JSON.stringify(game.session.game.replay()));
    if (reading.state !== 'read') throw new Error(`The replay is ${reading.state}.`);
    const { replay } = reading;
    expect(endsTheSame(replay, pack.content)).toBe(true);
    expect(endsTheSame({ ...replay, actions: replay.actions.slice(0, -2) }, pack.content)).toBe(false);
  });
});

describe('with gamepads', () => {
  const BUTTON = { a: 0, b: 1, x: 2, start: 9, up: 12, down: 13, left: 14, right: 15 };

  function withPads(...indexes: number[]) {
    const game = versus();
    const gamepads = new Gamepads(game.controller);
    let plugged = indexes;
    const read = (pad?: number, held?: number) =>
      gamepads.read(
        plugged.map((index) => ({
          index,
          id: 'Pad',
          mapping: 'standard',
          axes: [0, 0],
          buttons: Array.from({ length: 17 }, (_, rank) => ({ pressed: index === pad && rank === held })),
        })),
      );
    read();
    return Object.assign(game, {
      pads: () => SEATS.map((side) => seatOf(game.session, side).device.pad),
      plug: (...others: number[]) => ((plugged = others), read()),
      tap(pad: number, ...names: (keyof typeof BUTTON)[]) {
        for (const name of names) for (const held of [BUTTON[name], undefined]) read(pad, held);
      },
    });
  }

  it('gives each pad one side, and a third none', () => {
    const game = withPads(0, 1, 2);
    game.tap(2, 'up');
    game.tap(1, 'a', 'up', 'up', 'b', 'x', 'right', 'left');
    expect(game.states()).toEqual(['choosing', 'ready']);
    game.tap(0, 'left');
    expect(game.actions()).toEqual([
      { type: 'attack', move: 2 },
      { type: 'switch', creature: 1 },
    ]);
  });

  it('plays to the verdict and a rematch with no key', () => {
    const game = withPads(0, 1);
    for (let press = 0; game.page().subject.kind === 'versusTurn'; press++)
      game.tap(press % 2, press % 4 < 2 ? 'up' : 'right');
    game.tap(1, 'right', 'a');
    expect(game.model.mode).not.toMatchObject({ score: { player: 0, foe: 0 } });
    expect(game.states()).toEqual(['choosing', 'choosing']);
  });

  it('falls back on the keyboard when a pad is unplugged, and lets another stand in', () => {
    const game = withPads(0, 1);
    game.plug(1);
    expect(game.pads()).toEqual([undefined, 2]);
    game.press('KeyW');
    expect(game.states()).toEqual(['ready', 'choosing']);
    game.plug(1, 3);
    expect(game.pads()).toEqual([4, 2]);
  });

  it('lets the setup give the only pad to player 2, or to nobody', () => {
    const game = withPads(0);
    const turnDevice = (rank: number) => {
      game.session.showTitle();
      game.choose('versus');
      game.chooseRank(rank);
      game.choose('fight');
      return game.pads();
    };
    expect(turnDevice(3)).toEqual([undefined, 1]);
    expect(turnDevice(3)).toEqual([undefined, undefined]);
  });

  it('swaps the sides’ pads from the pause, and remembers them when the window has lost the focus', () => {
    const game = withPads(0);
    game.tap(0, 'start', 'down', 'down', 'a');
    game.plug();
    game.plug(0);
    expect(game.pads()).toEqual([undefined, 1]);
  });
});
