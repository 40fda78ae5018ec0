import { loadingPage } from '../../src/controller/menus/saves';
import type { Pack } from '../../src/controller/Shelf';
import { DiskHost } from '../../src/main/host/DiskHost';
import { findPlaces } from '../../src/main/places';
import { autoplay } from '../../src/model/analysis/autoplay';
import { inLanguage, type Language, type Text } from '../../src/model/content/Text';
import { createCreature, know } from '../../src/model/creature/createCreature';
import type { Notice } from '../../src/model/menu/notices';
import { KINDS } from '../../src/model/save/outline/kinds';
import { OPTION_VALUES, OPTIONS } from '../../src/model/menu/options';
import { noteCaught } from '../../src/model/Progress';
import { textWidth } from '../../src/renderer/widgets';
import { scratch } from '../main/support/scratch';
import { onScreen } from './onScreen';

export type Game = ReturnType<typeof onScreen>;
/** Called on every screen of a tour. */
export type Look = (game: Game) => void;

const HERO = 'Maximilienne';
/** Texts are then whole and in their places from the first frame. */
const AT_ONCE = { textSpeed: 'instant', reducedMotion: true } as const;
const FRAMING = ['duelStarted', 'turnStarted', 'acting'];
const CLOSING = ['back', 'resume', 'ok', 'yes', 'no', 'retry', 'checkPack'];
const SLOT = {
  slot: 'auto',
  state: 'saved',
  save: { heroName: 'W'.repeat(12), team: [], secondsPlayed: 360_000, savedAt: 0 },
};
const ADJUSTMENTS = [
  { type: 'movedToSafety', lostMap: false },
  { type: 'refugeMoved' },
  { type: 'sceneChanged' },
  { type: 'linesSkipped' },
  ...KINDS.map((kind) => ({ type: 'gone', kind, name: 'A name that is really rather long' })),
];
const PLAIN_NOTICES =
  'saved overwrite overwriteDamaged notErased dropRun saveConflict saveDamaged useBackup saveNewer hostLost settingsDamaged settingsNewer';

/** Enough to come to the first duel. */
const OPENING = { actions: 400, cellsSearched: 1_000_000 };
const botGames = new Map<string, ReturnType<typeof autoplay>['actions']>();

/** The bot's game is the same in both languages, and slow to work out. */
function botActions({ id, content }: Pack) {
  if (!botGames.has(id)) botGames.set(id, autoplay(content, 1).actions);
  return botGames.get(id)!;
}

/** Puts the cursor on every entry, and opens every page that needs neither the game nor the host. */
export function browse(game: Game, look: Look, visited = new Set<string>()) {
  const { menu } = game.session;
  const depth = menu.pages.length;
  const { subject, entries, cursor } = menu.pages.at(-1)!;
  const isFirstVisit = !visited.has(subject.kind) || subject.kind === 'actions';
  visited.add(subject.kind);
  for (const [rank, { label }] of entries.entries()) {
    menu.point(rank);
    look(game);
    if (!isFirstVisit) return;
    if (label.kind === 'option' || (label.kind === 'word' && CLOSING.includes(label.word))) continue;
    const inert = { act() {}, actInPlace() {}, startNew() {}, load() {}, whileWaiting() {} };
    Object.assign(game.session, inert);
    menu.choose();
    for (const method of Object.keys(inert)) Reflect.deleteProperty(game.session, method);
    if (menu.pages.length > depth) browse(game, look, visited);
    while (menu.pages.length > depth) menu.close();
    if (menu.pages.length < depth) return;
  }
  if (entries.length === 0) look(game);
  menu.point(cursor);
}

/** Plays until the game asks something. */
function watch(game: Game, look: Look) {
  game.catchUp(() => look(game));
  look(game);
}

/** The pack's longest names, all at once: in the team, in storage and in the bag. */
function fillUp({ progress, session }: Game, language: Language) {
  const { content } = session.game.pack;
  const longestFirst = <T extends { name: Text }>(all: Iterable<T>) =>
    [...all].sort(
      (one, other) => textWidth(inLanguage(other.name, language)) - textWidth(inLanguage(one.name, language)),
    );
  const moves = longestFirst(content.moves.values());
  const [status] = longestFirst(content.statuses.values());
  const creatures = longestFirst(content.species.values()).map(({ id, name }, rank) => ({
    ...createCreature({ species: id, name, level: 100 }, content),
    ...(moves.length > 0 && {
      moves: [0, 1, 2, 3].map((slot) => know(moves[(rank * 4 + slot) % moves.length])),
    }),
    status: { id: status.id, turns: 3 },
  }));
  progress.team.unshift(...creatures);
  progress.storage.push(...progress.team.splice(content.rules.teamSize));
  for (const creature of creatures) noteCaught(progress, creature);
  progress.bag.splice(0, Infinity, ...[...content.items.values()].map((item) => ({ item, count: 99 })));
  Object.assign(progress, { money: 999_999 });
}

export function tourTitle(pack: Pack, language: Language, look: Look) {
  const game = onScreen(pack, { language });
  browse(game, look);
  const notices = [
    ...PLAIN_NOTICES.split(' ').map((type) => ({ type })),
    ...['diskFull', 'readOnly', 'other'].map((failure) => ({ type: 'saveFailed', failure })),
    ...['browserRefuses', 'browserFull'].flatMap((failure) => [
      { type: 'saveFailed', failure },
      { type: 'savesUnkept', failure },
      { type: 'quitUnsaved', fault: { type: 'saveFailed', failure } },
    ]),
    ...['saveGiven', 'notASave'].map((type) => ({ type, file: `${'m'.repeat(60)}-save.json` })),
    { type: 'useBackup', isMissing: true },
    ...['quitUnsaved', 'closeUnsaved'].map((type) => ({ type, fault: { type: 'hostLost' } })),
    { type: 'erase', slot: { ...SLOT, slot: 'before' } },
    { type: 'useOlder', unreadable: { slot: 'auto', state: 'newer' }, older: SLOT },
    ...['updatePack', 'removePack', 'saveOfOther'].map((type) => ({ type, pack: pack.content.name })),
    ...[0, 1, 2].map((page) => ({ type: 'adjusted', adjustments: ADJUSTMENTS, page })),
  ] as Notice[];
  for (const notice of notices) {
    game.session.tell(notice);
    look(game);
    game.session.menu.close();
  }
  game.press('ArrowUp', 'Enter');
  for (const option of OPTIONS.filter((other) => other !== 'language')) {
    for (const value of OPTION_VALUES[option]) {
      game.session.preferences.change({ [option]: value });
      look(game);
    }
  }
}

/** The pages that need the host: the list of packs, and the Mods screen. */
export async function tourPacks(pack: Pack, language: Language, look: Look) {
  const game = onScreen(pack, { language }, new DiskHost(findPlaces({ HAUTES_HERBES_HOME: scratch() })));
  const { menu } = game.session;
  for (const path of [['pack'], ['mods', 'pack']]) {
    game.session.showTitle();
    for (const name of path) {
      menu.point(
        menu.pages
          .at(-1)!
          .entries.findIndex(({ label }) => name === (label.kind === 'word' ? label.word : label.kind)),
      );
      menu.choose();
      await game.session.settled();
      game.catchUp();
      browse(game, look);
    }
  }
}

/** Keeps from the screen the steps, and the beats of a duel that would say nothing new. */
function skipRoutine({ screen: { view } }: Game) {
  const shown = new Set<string>();
  const show = view.update.bind(view);
  view.update = (beat) => {
    const { event, scene } = beat;
    const subject = JSON.stringify([event, scene.kind === 'duel' && scene.trainer?.name]).replace(
      /[\d.]+/g,
      '0',
    );
    const isNew = shown.size < shown.add(subject).size || FRAMING.includes(event.type);
    if (event.type !== 'walked' && (scene.kind !== 'duel' || isNew)) show(beat);
  };
}

/** The bot plays the pack. Each kind of page is browsed as it first comes, and every question. */
export function tourGame(pack: Pack, language: Language, look: Look) {
  const game = onScreen(pack, { language, ...AT_ONCE });
  const browsed = new Set<string>();
  game.session.startNew(undefined, HERO);
  skipRoutine(game);
  for (const action of [undefined, ...botActions(pack)]) {
    if (action) game.session.act(action);
    if (game.screen.playing === 'nothing') continue;
    watch(game, look);
    const { subject } = game.session.menu;
    const place = subject?.kind ?? `${game.progress.hero.map} ${JSON.stringify(game.progress.journal)}`;
    if (browsed.has(place)) continue;
    browsed.add(place);
    if (subject) browse(game, look);
    else if (game.session.game.model!.isAtRest)
      for (const key of ['KeyE', 'Escape']) {
        game.press(key);
        look(game);
        game.session.menu.replace();
      }
  }
}

/** The pause menu and a duel, with the longest names. */
export async function tourFullTeam(pack: Pack, language: Language, look: Look) {
  const game = onScreen(pack, { language, ...AT_ONCE });
  const { session } = game;
  const actions = [...autoplay(pack.content, 1, undefined, OPENING).actions];
  const playUntil = (kind: string) => {
    while (session.game.model!.prompt().kind !== kind) session.act(actions.shift()!);
    game.catchUp();
  };
  session.startNew(undefined, HERO);
  playUntil('duel');
  fillUp(game, language);
  session.act({ type: 'setEasy', easy: true });
  browse(game, look);
  while (session.game.model!.prompt().kind !== 'map') {
    session.act(session.game.model!.offers().find(({ blocked }) => !blocked)!.action);
    watch(game, look);
    if (session.menu.subject?.kind !== 'duelTabs') continue;
    game.press('KeyL');
    browse(game, look);
  }
  game.press('Escape');
  browse(game, look);
  await session.game.save('1');
  session.menu.open(loadingPage(session));
  browse(game, look);
}

export function tourSideGames(pack: Pack, language: Language, look: Look) {
  const game = onScreen(pack, { language, ...AT_ONCE });
  for (const mode of [{ type: 'arena' }, { type: 'nim', level: 'perfect', sticks: 9 }] as const) {
    const browsed = new Set<string>();
    game.session.startNew(mode);
    for (watch(game, look); game.session.menu.subject?.kind !== 'result'; watch(game, look)) {
      const { kind } = game.session.menu.subject!;
      if (browsed.size < browsed.add(kind).size) browse(game, look);
      const offers = game.session.game.model!.offers().filter(({ blocked }) => !blocked);
      game.session.act((offers.find(({ action }) => action.type === 'takeSticks') ?? offers[0]).action);
    }
  }
}
