import type { MenuEntry, Page } from '../../model/menu/MenuModel';
import type { VersusTurnPrompt } from '../../model/prompts';
import type { Key } from '../../model/settings/bindings';
import { Ballot } from '../../model/versus/Ballot';
import { bySide, SEATS, type MatchVerdict } from '../../model/versus/Match';
import { backEntry, offer, word, type Menus } from '../menus/Menus';
import { optionsEntry } from '../menus/options';
import { resultPage } from '../menus/sideGames';
import { deviceOf, sharedInputs } from './seatInputs';
import { openVersus } from './setup';

/** Both players choose at once. The game hears of neither choice until both are made. */
export function turnPage(turn: VersusTurnPrompt, menus: Menus): Page {
  const { menu, game, devices } = menus;
  const { lastResort } = game.pack.content.rules;
  const ballots = bySide((side) => new Ballot(turn.sides[side], turn.choosers.includes(side), lastResort));
  // Where the layout is learnt key by key, a label that changed during the turn would show which key was pressed.
  const labels = new Map<string, Key>();
  const labelled = (key: Key): Key => {
    const label = labels.get(key.code) ?? devices.labelled(key);
    labels.set(key.code, label);
    return label;
  };
  return {
    back: () => menu.open(breakPage(turn, menus)),
    read() {
      const seats = bySide((side) => ({ ...ballots[side].scene, device: deviceOf(side, menus, labelled) }));
      return { subject: { kind: 'versusTurn', seats, ...sharedInputs(menus) }, entries: [] };
    },
    pressFor(side, command) {
      const cause = ballots[side].press(command);
      if (cause) menu.refresh(cause);
      if (SEATS.some((one) => ballots[one].isAwaited)) return;
      const [first, second] = turn.choosers.flatMap((one) => ballots[one].chosen ?? []);
      if (first && second) game.act(first);
      const last = second ?? first;
      if (last) menus.act(last);
    },
  };
}

function breakPage(turn: VersusTurnPrompt, menus: Menus): Page {
  const { menu, seats } = menus;
  const swapPads = (): void => {
    seats.swap();
    menu.close();
  };
  const entries = [
    word('resume', () => menu.close()),
    word('giveUp', () => menu.open(giveUpPage(turn, menus))),
    ...(seats.hasPads ? [word('swapPads', swapPads)] : []),
    optionsEntry(menus),
    word('toTitle', () => menus.saveAndQuit()),
  ];
  return { read: () => ({ subject: { kind: 'break' }, entries }) };
}

function giveUpPage({ sides }: VersusTurnPrompt, menus: Menus): Page {
  const quitters = SEATS.map((side): MenuEntry =>
    offer({ kind: 'versus', of: 'quitter', side, name: sides[side].name }, { type: 'giveUp', side }, menus),
  );
  const entries = [...quitters, backEntry(menus)];
  return { cursor: quitters.length, read: () => ({ subject: { kind: 'versusGiveUp' }, entries }) };
}

export function verdictPage(verdict: MatchVerdict, menus: Menus): Page {
  const { contenders, score } = verdict;
  const leave = (): void => menus.act({ type: 'leave' });
  const changeTeams = (): void => {
    leave();
    openVersus(menus, score);
  };
  const entries = [
    word('rematch', () => menus.startNew({ type: 'versus', ...contenders, score })),
    word('changeTeams', changeTeams),
    word('toTitle', leave),
  ];
  return { ...resultPage(entries), read: () => ({ subject: { ...verdict, kind: 'versusResult' }, entries }) };
}
