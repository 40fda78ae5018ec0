import type { MenuEntry, Page } from '../../model/menu/MenuModel';
import { canShuffle } from '../../model/twists/shuffle';
import type { Twist } from '../../model/twists/Twists';
import { word, type Menus } from './Menus';
import { namingPage } from './naming';

/** It asks nothing of the games before it, which keep their own autosaves. */
export function newGamePage(menus: Menus): Page {
  const { game, menu } = menus;
  const { content } = game.pack;
  const offered: readonly Twist[] = [
    'hard',
    'farewell',
    ...(canShuffle(content) ? ['shuffle' as const] : []),
  ];
  const chosen = new Set<Twist>();
  let seed = game.suggestSeed();

  const begin = (name?: string): void =>
    menus.startNew(undefined, name, {
      hard: chosen.has('hard') || undefined,
      farewell: chosen.has('farewell') || undefined,
      shuffle: chosen.has('shuffle') ? seed : undefined,
    });
  const play = (): void =>
    content.start.askName ? menu.open(namingPage(content.start.name, menus, begin)) : begin();
  const switchOf = (twist: Twist): MenuEntry => {
    const toggle = (): void => {
      if (!chosen.delete(twist)) chosen.add(twist);
      menu.refresh();
    };
    return { label: { kind: 'twist', twist, isOn: chosen.has(twist) }, choose: toggle, adjust: toggle };
  };
  const setSeed = (typed: string): void => {
    seed = typed;
    menu.close();
    menu.refresh();
  };
  const seedEntry = (): MenuEntry => ({
    label: { kind: 'seed', seed },
    choose: () => menu.open(namingPage(seed, menus, setSeed, 'seed')),
  });
  return {
    read: () => ({
      subject: { kind: 'newGame' },
      entries: [
        word('play', play),
        ...offered.map(switchOf),
        ...(chosen.has('shuffle') ? [seedEntry()] : []),
      ],
    }),
  };
}
