import type { IAction } from '../../model/actions';
import { isRemedy } from '../../model/creature/care';
import { know } from '../../model/creature/createCreature';
import { isStanding, type Creature, type KnownMove } from '../../model/creature/Creature';
import type { Beat, GameEvent } from '../../model/events';
import { at } from '../../model/GameState';
import type { MenuEntry, Page } from '../../model/menu/MenuModel';
import type { Word } from '../../model/menu/pages';
import type { ModelState } from '../../model/ModelState';
import type { DuelPrompt } from '../../model/prompts';
import type { DuelScene } from '../../model/scenes';
import { backEntry, offer, stay, word, type Menus } from './Menus';
import { breakPage } from './pause';

const UNTOLD: ReadonlySet<GameEvent['type']> = new Set(['acting', 'turnEnded', 'refused']);

export function duelPage(duel: DuelPrompt, model: ModelState, menus: Menus): Page {
  const { menu } = menus;
  const switching = (creature: number): IAction => ({ type: 'switch', creature });
  if (duel.mustReplace) return { ...teamPage(duel, 'replace', switching, menus), back: stay };
  const flee = offer({ kind: 'word', word: 'flee' }, { type: 'flee' }, menus);
  const sideTab = (name: Word, page: () => Page): MenuEntry => ({
    ...word(name, () => menu.open(page())),
    blocked: flee.blocked === 'arenaRules' ? flee.blocked : undefined,
  });
  const entries = [
    word('attacks', () => menu.open(movesPage(duel, model, menus))),
    sideTab('creatures', () => teamPage(duel, 'switch', switching, menus)),
    sideTab('items', () => bagPage(duel, menus)),
    flee,
  ];
  return {
    columns: 2,
    back: () => menu.open(breakPage(model, menus)),
    read: () => ({ subject: { kind: 'duelTabs' }, entries }),
  };
}

/** On the remembered entry if it can be chosen, else on the first that can. */
function firstFree(entries: readonly MenuEntry[], remembered = 0): number {
  return entries[remembered] && !entries[remembered].blocked
    ? remembered
    : entries.findIndex(({ blocked }) => !blocked);
}

function movesPage(duel: DuelPrompt, model: ModelState, menus: Menus): Page {
  const creature = at(duel.team, duel.active);
  const entries = model.offers().flatMap(({ action }): MenuEntry[] => {
    if (action.type === 'wait') return [offer({ kind: 'word', word: 'wait' }, action, menus)];
    if (action.type !== 'attack' && action.type !== 'lastResort') return [];
    const known =
      action.type === 'attack'
        ? { ...at(creature.moves, action.move) }
        : know(model.content.rules.lastResort);
    return [
      offer({ kind: 'move', known, forecast: duel.forecast(known.move) }, action, menus, () => {
        if (action.type === 'attack') menus.lastMoves.set(creature, action.move);
        menus.act(action);
      }),
    ];
  });
  const cursor = firstFree(entries, menus.lastMoves.get(creature));
  return { columns: 2, cursor, read: () => ({ subject: { kind: 'duelMoves' }, entries }) };
}

function teamPage(
  { team, active }: DuelPrompt,
  purpose: 'switch' | 'replace' | 'item',
  actionOn: (creature: number) => IAction,
  menus: Menus,
): Page {
  const entries = team.map((creature, rank) =>
    offer(
      { kind: 'creature', creature, moves: 'named', isActive: rank === active && isStanding(creature) },
      actionOn(rank),
      menus,
    ),
  );
  const cursor = firstFree(entries, active);
  return { cursor, read: () => ({ subject: { kind: 'duelTeam', purpose }, entries }) };
}

function bagPage(duel: DuelPrompt, menus: Menus): Page {
  const entries = duel.bag.flatMap((stack, item): MenuEntry[] => {
    const label = { kind: 'item', stack } as const;
    if (stack.item.use.type === 'ball') return [offer(label, { type: 'throwBall', item }, menus)];
    const usedOn = (creature: number): IAction => ({ type: 'useItem', item, creature });
    return isRemedy(stack.item)
      ? [{ label, choose: () => menus.menu.open(teamPage(duel, 'item', usedOn, menus)) }]
      : [];
  });
  return { read: () => ({ subject: { kind: 'duelBag' }, entries }) };
}

export function logPage(menus: Menus): Page {
  const entries = menus.game.duelBeats
    .filter((beat): beat is Beat<DuelScene> => !UNTOLD.has(beat.event.type))
    .map((beat): MenuEntry => ({ label: { kind: 'beat', beat }, choose: backEntry(menus).choose }));
  const lastHit = entries.findLastIndex(({ label }) => label.kind === 'beat' && 'hit' in label.beat.event);
  return {
    cursor: lastHit < 0 ? entries.length - 1 : lastHit,
    read: () => ({ subject: { kind: 'duelLog' }, entries }),
  };
}

export function forgetPage(creature: Readonly<Creature>, offered: KnownMove, menus: Menus): Page {
  const entries = [
    ...creature.moves.map((known, rank) =>
      offer({ kind: 'move', known }, { type: 'forget', move: rank }, menus),
    ),
    offer({ kind: 'word', word: 'keepMoves' }, { type: 'leave' }, menus),
  ];
  // Someone who hurries through the messages must not lose a move by it.
  const keep = entries.length - 1;
  return {
    cursor: keep,
    back: () => menus.menu.point(keep),
    read: () => ({ subject: { kind: 'forget', creature, offered }, entries }),
  };
}
