import type { IAction, Shortcut } from '../../model/actions';
import { duelsOf, flagsOf, landingBy, marksOf, middleOf, type DuelStep } from '../../model/author/inventory';
import { isNightAt, type DayCycle } from '../../model/content/daylight';
import type { GameMap } from '../../model/content/GameMap';
import type { CreatureSpec } from '../../model/content/tables';
import { inLanguage, type Text } from '../../model/content/Text';
import { sameCell, type Cell, type Spot } from '../../model/geometry';
import type { MenuEntry, Page } from '../../model/menu/MenuModel';
import type { EntryLabel, Word } from '../../model/menu/pages';
import type { ModelState } from '../../model/ModelState';
import type { Problem } from '../../model/pack/Problem';
import { clockOf } from '../../model/story/facts';
import { backEntry, offer, word, type AuthorMenus } from '../menus/Menus';
import { problemListPage } from './problemList';
import { receiptPage } from './receipts';

export interface Author {
  /** Of the pack's files as they are now. */
  readonly problems: readonly Problem[];
  restartHere(): void;
}

const MIDDLE: Text = { en: 'The middle', fr: 'Le milieu' };
const START: Text = { en: 'The start', fr: 'Le départ' };

function take(shortcut: Shortcut): IAction {
  return { type: 'shortcut', shortcut };
}

export function toolsPage(model: ModelState, author: Author, menus: AuthorMenus): Page {
  const { menu } = menus;
  const onMap = (text: Word, choose: () => void): MenuEntry =>
    offer({ kind: 'word', word: text }, take({ type: 'heal' }), menus, choose);
  const timeEntry = (cycle: DayCycle): MenuEntry => {
    const isNight = !isNightAt(cycle, clockOf(model.progress));
    return onMap(isNight ? 'toNight' : 'toDay', () => menus.act(take({ type: 'setTime', isNight })));
  };
  const { counters, rules } = model.content;
  const seeProblems = (): void => menu.open(problemListPage(model.content.name, author.problems, menus));
  return {
    read: () => ({
      subject: { kind: 'tools' },
      entries: [
        onMap('teleport', () => menu.open(mapsPage(model, menus))),
        onMap('healTeam', () => menus.act(take({ type: 'heal' }))),
        onMap('flags', () => menu.open(flagsPage(model, menus))),
        ...(counters.size > 0 ? [onMap('counters', () => menu.open(countersPage(model, menus)))] : []),
        ...(rules.day ? [timeEntry(rules.day)] : []),
        onMap('startDuel', () => menu.open(duelsPage(model, menus))),
        onMap('openStudio', () => menus.author?.openStudio(menus.game.pack.id)),
        onMap('restartHere', () => author.restartHere()),
        word('writeReplay', () => menus.whileWaiting(() => writeReplay(menus))),
        ...(author.problems.length > 0 ? [word('seeProblems', seeProblems)] : []),
        backEntry(menus),
      ],
    }),
  };
}

async function writeReplay(menus: AuthorMenus): Promise<void> {
  const path = await menus.authoring.writeReplay(JSON.stringify(menus.game.replay())).catch(() => undefined);
  if (path === undefined)
    menus.menu.open(receiptPage({ type: 'refused', setback: { cause: 'other' } }, menus));
  else menus.menu.open(receiptPage({ type: 'recorded', path }, menus, { own: 'replays' }));
}

function listPage(of: 'maps' | 'marks' | 'duels', entries: readonly MenuEntry[], cursor = 0): Page {
  return { cursor, read: () => ({ subject: { kind: 'toolList', of }, entries }) };
}

function mapsPage(model: ModelState, menus: AuthorMenus): Page {
  const maps = [...model.content.maps.values()];
  const entries = maps.map((map): MenuEntry => ({
    label: { kind: 'listed', name: map.name ?? map.id, details: [map.id, `${map.width}×${map.height}`] },
    choose: () => menus.menu.open(marksPage(map, model, menus)),
  }));
  return listPage(
    'maps',
    entries,
    maps.findIndex(({ id }) => id === model.progress.hero.map),
  );
}

function marksPage(map: GameMap, model: ModelState, menus: AuthorMenus): Page {
  const isFree = ({ x, y }: Cell): boolean =>
    !model.refusal(take({ type: 'teleport', to: { map: map.id, x, y } }));
  const entryFor = (name: Text, to: Spot | undefined, what?: Text): readonly MenuEntry[] => {
    if (!to) return [];
    const details = [...(what ? [what] : []), `${to.x} ${to.y}`];
    return [offer({ kind: 'listed', name, details }, take({ type: 'teleport', to }), menus)];
  };
  const marks = marksOf(map).flatMap(([mark, cells]) => {
    const what = whatStandsOn(map, cells);
    return entryFor(mark ?? what ?? map.id, landingBy(map, cells, isFree), mark && what);
  });
  const { spot } = model.content.start;
  const start = spot.map === map.id ? entryFor(START, spot) : [];
  return listPage('marks', [...entryFor(MIDDLE, middleOf(map, isFree)), ...start, ...marks]);
}

function whatStandsOn({ things }: GameMap, [first]: readonly Cell[]): Text | undefined {
  const thing = first && things.find((one) => sameCell(one, first));
  if (thing?.kind === 'person') return thing.name ?? thing.look;
  if (thing?.kind === 'item') return thing.stack.item.name;
  return thing?.kind === 'door' ? `→ ${thing.to.map}` : thing?.look;
}

function flagsPage(model: ModelState, menus: AuthorMenus): Page {
  const flags = [...new Set([...flagsOf(model.content), ...model.progress.flags])];
  const entryFor = (flag: string): MenuEntry => {
    const isSet = model.progress.flags.has(flag);
    return {
      label: { kind: 'flag', flag, isSet },
      choose: () => menus.actInPlace(take({ type: 'setFlag', flag, value: !isSet })),
    };
  };
  return { read: () => ({ subject: { kind: 'toolList', of: 'flags' }, entries: flags.map(entryFor) }) };
}

function countersPage(model: ModelState, menus: AuthorMenus): Page {
  const counters = [...model.content.counters].sort();
  const entryFor = (counter: string): MenuEntry => {
    const value = model.progress.counters.get(counter) ?? 0;
    return {
      label: { kind: 'counter', counter, value },
      adjust: (by) => menus.actInPlace(take({ type: 'setCounter', counter, value: value + by })),
    };
  };
  return { read: () => ({ subject: { kind: 'toolList', of: 'counters' }, entries: counters.map(entryFor) }) };
}

function duelsPage(model: ModelState, menus: AuthorMenus): Page {
  // All are blocked for one same reason, and asking for each would go through the whole pack each time.
  const blocked = model.refusal(take({ type: 'duel', duel: 0 }));
  const entries = duelsOf(model.content).map((step, duel): MenuEntry => ({
    label: labelOf(step),
    blocked,
    choose: () => menus.act(take({ type: 'duel', duel })),
  }));
  return listPage('duels', entries);
}

function labelOf(step: DuelStep): EntryLabel {
  if (step.type === 'duel')
    return { kind: 'listed', name: step.trainer.name, details: step.trainer.team.map(withLevel) };
  return {
    kind: 'listed',
    name: withLevel(step.creature),
    details: [{ en: 'wild', fr: 'sauvage' }, step.place.file],
  };
}

function withLevel({ name, level }: CreatureSpec): Text {
  return level === undefined
    ? name
    : { en: `${inLanguage(name, 'en')} ${level}`, fr: `${inLanguage(name, 'fr')} ${level}` };
}
