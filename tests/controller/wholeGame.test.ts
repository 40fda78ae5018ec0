import { expect, it } from 'vitest';
import { DiskHost } from '../../src/main/host/DiskHost';
import { findPlaces } from '../../src/main/places';
import type { IAction } from '../../src/model/actions';
import { autoplay } from '../../src/model/analysis/autoplay';
import { isRemedy } from '../../src/model/creature/care';
import { endsTheSame, readReplay } from '../../src/model/save/replay';
import { scratch, writeFiles } from '../main/support/scratch';
import { atTitle } from '../support/scenario';

const ARROWS = { up: 'ArrowUp', down: 'ArrowDown', left: 'ArrowLeft', right: 'ArrowRight' };
const newHost = () => new DiskHost(findPlaces({ HAUTES_HERBES_HOME: scratch() }));

/** Presses the keys that a player would, to get an action. */
function byKeys(game, action: IAction) {
  const inDuel = game.model.prompt().kind === 'duel';
  const shown = (rank: number) =>
    game.progress.bag
      .slice(0, rank)
      .filter(({ item }) => !inDuel || isRemedy(item) || item.use.type === 'ball').length;
  const choose = (tab: string, ...ranks: number[]) => {
    game.choose(tab);
    ranks.forEach((rank) => game.chooseRank(rank));
  };
  if (action.type === 'walk') game.press(ARROWS[action.direction]);
  else if (action.type === 'interact') game.press('Enter');
  else if (action.type === 'flee') game.choose('flee');
  else if (action.type === 'attack') choose('attacks', action.move);
  else if (action.type === 'lastResort')
    choose('attacks', game.progress.team[game.model.prompt().active].moves.length);
  else if (action.type === 'throwBall') choose('items', shown(action.item));
  else if (action.type === 'switch' && game.model.prompt().mustReplace) game.chooseRank(action.creature);
  else if (action.type === 'switch') choose('creatures', action.creature);
  else if (action.type === 'useItem' && inDuel) choose('items', shown(action.item), action.creature);
  else if (action.type === 'useItem') {
    game.press('Escape');
    choose('bag', action.item, action.creature);
    game.press('Escape', 'Escape');
  } else throw new Error(`No keys are known for ${action.type}.`);
}

it('plays the classic game from title to victory by keypress, and its replay verifies', async () => {
  const game = await atTitle(newHost(), 'classique', 11);
  const { content } = game.session.game.pack;
  game.choose('newGame', 'play');
  for (const action of autoplay(content, 11).actions) byKeys(game, action);
  expect(game.model.scene()).toMatchObject({ kind: 'victory', trainersBeaten: 6 });
  const { replay } = readReplay(JSON.stringify(game.session.game.replay()));
  expect(endsTheSame(replay, content)).toBe(true);
  expect(endsTheSame({ ...replay, actions: replay.actions.slice(0, -1) }, content)).toBe(false);
  await game.chooseAndWait('toTitle', 'continue');
  expect(game.progress.stage).toBe('won');
});

it('shows a faulty pack’s problems over the title, and plays it once mended', async () => {
  const folder = scratch({ 'player.txt': 'Sacha\nPikachu, 7; Griffe, 1, 2, 3' });
  const host = new DiskHost(findPlaces({ HAUTES_HERBES_HOME: scratch() }), { given: { folder } });
  const { id } = (await host.listPacks()).find(({ origin }) => origin === 'given')!;
  const game = await atTitle(host, id);
  expect(game.page().entries[0].label).toMatchObject({ problem: { file: 'player.txt', line: 2 } });
  writeFiles(folder, { 'player.txt': 'Zoé\nPikachu, 7, 9; Griffe, 1, 2, 3' });
  await game.chooseAndWait('retry', 'newGame', 'play');
  expect(game.progress.heroName).toBe('Zoé');
});
