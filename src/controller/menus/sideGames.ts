import { NIM_LEVELS, type NimLevel } from '../../model/content/tables';
import type { Direction } from '../../model/geometry';
import type { MenuEntry, Page } from '../../model/menu/MenuModel';
import type { ModelState } from '../../model/ModelState';
import { MOST_STICKS } from '../../model/nim/Nim';
import type { ArenaScene, NimScene } from '../../model/scenes';
import { offer, stay, word, type Menus } from './Menus';
import { breakPage } from './pause';

const ARENA_COLUMNS = 4;

export function nimSetupPage(menus: Menus): Page {
  let sticks = menus.game.pack.content.rules.nimSticks;
  const usual: NimLevel = 'sometimes';
  const start = (level: NimLevel): void => menus.startNew({ type: 'nim', level, sticks });
  return {
    cursor: NIM_LEVELS.indexOf(usual),
    read: () => ({
      subject: { kind: 'nimSetup', level: usual },
      entries: [
        ...NIM_LEVELS.map((level): MenuEntry => ({
          label: { kind: 'nimLevel', level },
          choose: () => start(level),
        })),
        {
          label: { kind: 'number', of: 'sticks', value: sticks },
          adjust: (by) => (sticks = ((sticks - 1 + by + MOST_STICKS) % MOST_STICKS) + 1),
          choose: () => start(usual),
        },
      ],
    }),
  };
}

/** The buttons under a verdict. Whoever was tapping through the last messages must not lose it by that. */
export function resultPage(entries: readonly MenuEntry[]): Page {
  return {
    columns: entries.length,
    opensUnpointed: true,
    back: stay,
    read: () => ({ subject: { kind: 'result' }, entries }),
  };
}

/** A side game from the title can be played again; one in a story leads back to the map. */
function endPage({ mode }: ModelState, menus: Menus): Page {
  const leave = (): void => menus.act({ type: 'leave' });
  const entries =
    mode.type === 'adventure'
      ? [word('continue', leave)]
      : [word('playAgain', () => menus.startNew(mode)), word('toTitle', leave)];
  return resultPage(entries);
}

export function arenaPage({ roster, ending }: ArenaScene, model: ModelState, menus: Menus): Page {
  if (ending) return endPage(model, menus);
  const entries = roster.map((creature, rank) =>
    offer({ kind: 'creature', creature, moves: 'described' }, { type: 'pick', creature: rank }, menus),
  );
  return {
    columns: ARENA_COLUMNS,
    cursor: entries.findIndex(({ blocked }) => !blocked),
    back: () => menus.menu.open(breakPage(model, menus)),
    read: () => ({ subject: { kind: 'arenaPick' }, entries }),
  };
}

export function nimPage(opening: NimScene, model: ModelState, menus: Menus): Page {
  if (opening.winner) return endPage(model, menus);
  const left = opening.sticks.flatMap((stick, rank) => (stick === 'off' ? [] : [rank]));
  const button = opening.sticks.length;
  let lastStick = left[0] ?? 0;
  const neighbour = (cursor: number, direction: Direction): number => {
    if (cursor === button) return lastStick;
    lastStick = cursor;
    if (direction === 'up' || direction === 'down') return button;
    return left.at((left.indexOf(cursor) + (direction === 'left' ? -1 : 1)) % left.length) ?? cursor;
  };
  const take = { type: 'takeSticks' } as const;
  const play = (): void => (model.refusal(take) ? menus.actInPlace(take) : menus.act(take));
  const read: Page['read'] = () => {
    const scene = model.scene();
    const sticks = (scene.kind === 'nim' ? scene : opening).sticks.map((stick, rank) => {
      const toggle = { type: 'toggleStick', stick: rank } as const;
      return offer({ kind: 'stick', number: rank + 1, stick }, toggle, menus, () => menus.actInPlace(toggle));
    });
    // The button is never blocked: a wrong selection raises the game's alert.
    return {
      subject: { kind: 'nim' },
      entries: [...sticks, word('play', play)],
    };
  };
  return { cursor: lastStick, neighbour, read, back: () => menus.menu.open(breakPage(model, menus)) };
}
