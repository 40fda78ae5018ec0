import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { DiskHost } from '../../../src/main/host/DiskHost';
import { findPlaces } from '../../../src/main/places';
import type { Match } from '../../../src/model/versus/Match';
import { scratch } from '../../main/support/scratch';
import { authoring } from '../../support/author';
import { SHIPPED } from '../../support/packs';
import { atTitle, type keyboardAt } from '../../support/scenario';
import { playToVerdict } from '../../support/versus';

type Game = ReturnType<typeof keyboardAt>;

const RELEASED = new URL('../../fixtures/released/0.1.0/saves/aventure/3.json', import.meta.url);

const hostAt = (home: string) => new DiskHost(findPlaces({ HAUTES_HERBES_HOME: home }));
const matchIn = (game: Game) => game.model.mode as Match;

/** Each file's bytes, and when they were last written. */
function storedIn(folder: string) {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((path) => join(folder, path));
  const files = paths.filter((path) => statSync(path).isFile());
  return files.map((path) => [path, statSync(path).mtimeMs, readFileSync(path, 'latin1')]);
}

/** From the setup, gives player 1 the pack's first creatures. */
function pickTeam(game: Game, size: number) {
  game.chooseRank(0);
  game.choose('pickTeam');
  for (let rank = 0; rank < size; rank++) {
    game.choose('addCreature');
    game.chooseRank(rank);
  }
}

it.each(SHIPPED)('plays %s with no save, by a picked team against one of the pack', async (pack) => {
  const game = await atTitle(hostAt(scratch()), pack);
  game.choose('versus');
  pickTeam(game, 2);
  game.choose('ok', 'fight');
  expect(matchIn(game).player).toMatchObject({ name: 'Player 1', team: { length: 2 } });
  playToVerdict(game);
  game.choose('toTitle');
  expect(game.entries()).not.toContain('continue');
});

it('lets a picked creature hold an item, lead or leave, in a team of six at most', async () => {
  const game = await atTitle(hostAt(scratch()), 'aventure');
  const species = [...game.session.game.pack.content.species.keys()];
  game.choose('versus');
  pickTeam(game, 6);
  expect(game.entries()).not.toContain('addCreature');
  const onMember = (rank: number, action: string) => {
    game.session.menu.point(rank);
    game.press('Enter');
    game.choose(action);
  };
  onMember(2, 'holdItem');
  game.chooseRank(1);
  onMember(2, 'leadTeam');
  onMember(1, 'dropCreature');
  game.session.menu.point(6);
  game.press('ArrowRight', 'Escape');
  game.choose('fight');
  const { team } = matchIn(game).player;
  expect(team[0].level).toBe(55);
  expect(team.map((creature) => creature.species)).toEqual([2, 1, 3, 4, 5].map((rank) => species[rank]));
  expect(team.map(({ held }) => held?.use.type)).toEqual([
    'hold',
    undefined,
    undefined,
    undefined,
    undefined,
  ]);
});

it('takes healed teams from sound saves, and changes no stored byte however it is left', async () => {
  const save = JSON.parse(readFileSync(RELEASED, 'utf8'));
  const team = save.team.map((creature: object) => ({ ...creature, hp: 1 }));
  const home = scratch({
    'saves/aventure/1.json': JSON.stringify({ ...save, team, hero: { ...save.hero, map: 'gone' } }),
    'saves/aventure/2.json': '{"format": "hautes-',
    'saves/aventure/2.backup.json': JSON.stringify(save),
  });
  const before = await atTitle(hostAt(home), 'aventure');
  before.choose('arena');
  await before.session.close();

  const game = await atTitle(hostAt(home), 'aventure');
  const { session } = game;
  const stored = storedIn(home);
  expect(session.game.slots.filled).toHaveLength(3);
  game.choose('versus');
  expect(session.lobby.lineups.filter(({ origin }) => origin.kind === 'save')).toHaveLength(1);
  game.chooseRank(5);
  game.choose('fight');
  const { player } = matchIn(game);
  expect(player.name).toBe(save.heroName);
  expect(player.bag.length).toBeGreaterThan(0);
  expect(player.team.filter(({ hp, maxHp }) => hp === maxHp)).toHaveLength(team.length);

  game.press('KeyW', 'ArrowUp');
  await session.flush();
  expect(await session.close()).toBe(true);
  playToVerdict(game);
  await session.flush();
  game.choose('rematch');
  game.press('Escape');
  game.choose('toTitle', 'yes', 'versus', 'fight');
  session.game.halt();
  await session.settled();
  await session.game.slots.refresh();
  expect(storedIn(home)).toEqual(stored);
  expect(session.game.slots.saveIn('1')?.team[0].hp).toBe(1);
});

it('takes an edit of the pack at once in the setup, and after the duel in a duel', async () => {
  const game = await authoring();
  game.choose('versus');
  pickTeam(game, 1);
  await game.save({ 'pokemons.txt': 'Un\tNormal\t9\t9\t9\nCoup,9\n\nDeux\tNormal\t9\t9\t9\nCoup,9\n' });
  expect(game.page().subject).toMatchObject({ kind: 'versusPicking', size: 0 });
  game.choose('ok', 'fight');
  expect(await game.edit('player.txt', 'Sacha', 'Ondine')).toMatchObject({ state: 'waiting' });
  playToVerdict(game);
  game.choose('changeTeams');
  await game.until(() => game.workshop.news.bulletin?.state === 'applied');
  game.choose('fight');
  expect(matchIn(game).player.name).toBe('Ondine');
});
