import type { MenuEntry, Page } from '../../model/menu/MenuModel';
import type { Side } from '../../model/scenes';
import type { MatchTerms } from '../../model/versus/contenders';
import { candidatesOf, PICKED } from '../../model/versus/lineups';
import { NO_SCORE, SEATS, type VersusScore } from '../../model/versus/Match';
import { backEntry, word, type Menus } from '../menus/Menus';
import { pickingPage } from './picking';
import { deviceOf } from './seatInputs';

export function openVersus(menus: Menus, score = NO_SCORE): void {
  menus.lobby.reopen();
  menus.menu.open({
    columns: SEATS.length,
    read: () => ({ subject: { kind: 'versusSetup', score }, entries: setupEntries(score, menus) }),
  });
}

function setupEntries(score: VersusScore, menus: Menus): readonly MenuEntry[] {
  const { lobby, menu, seats, preferences } = menus;
  const contenders = lobby.contenders(preferences.settings.language);
  const inPlace = (change: () => void) => (): void => {
    change();
    menu.refresh();
  };
  const term = (of: 'levels' | 'bags', name: keyof MatchTerms): MenuEntry => ({
    label: { kind: 'versus', of, isOn: lobby.terms[name] },
    choose: inPlace(() => (lobby.terms = { ...lobby.terms, [name]: !lobby.terms[name] })),
  });
  const team = (side: Side): MenuEntry => ({
    label: {
      kind: 'versus',
      of: 'side',
      side,
      origin: lobby.lineupOf(side).origin,
      contender: contenders[side],
    },
    choose: () => menu.open(teamsPage(side, menus)),
  });
  const device = (side: Side): MenuEntry => ({
    label: { kind: 'versus', of: 'device', side, device: deviceOf(side, menus) },
    choose: inPlace(() => seats.turn(side)),
  });
  return [
    ...SEATS.map(team),
    ...SEATS.map(device),
    term('levels', 'evensLevels'),
    term('bags', 'bringsBags'),
    {
      ...word('fight', () => menus.startNew({ type: 'versus', ...contenders, score })),
      blocked: SEATS.some((side) => contenders[side].team.length === 0) ? 'noFighter' : undefined,
    },
    backEntry(menus),
  ];
}

function teamsPage(side: Side, menus: Menus): Page {
  const { lobby, menu } = menus;
  const settleOn = (id: string): void => {
    lobby.draftOf(side).wanted = id;
    menu.close();
  };
  const pick = (): void => {
    settleOn(PICKED);
    menu.open(pickingPage(side, menus));
  };
  const canPick = (): boolean => candidatesOf(lobby.content, 1).size > 0;
  return {
    cursor: lobby.lineups.indexOf(lobby.lineupOf(side)) + Number(canPick()),
    read: () => ({
      subject: { kind: 'versusTeams', side },
      entries: [
        ...(canPick() ? [word('pickTeam', pick)] : []),
        ...lobby.lineups.map(({ id, origin, name, team }): MenuEntry => ({
          label: { kind: 'versus', of: 'lineup', origin, name, team },
          choose: () => settleOn(id),
        })),
      ],
    }),
  };
}
