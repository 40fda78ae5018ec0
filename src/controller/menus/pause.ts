import type { Item } from '../../model/content/tables';
import type { Content } from '../../model/content/Content';
import { allScripts, stepsOf } from '../../model/content/scripts';
import type { Page } from '../../model/menu/MenuModel';
import type { PageSubject } from '../../model/menu/pages';
import type { ModelState } from '../../model/ModelState';
import { withCounts } from '../../model/story/blanks';
import { cataloguePage } from './catalogue';
import { word, type Menus } from './Menus';
import { optionsEntry } from './options';
import { questsPage } from './quests';
import { regionPage } from './region';
import { openSaving } from './saves';
import { bagPage, storagePage, teamPage, usesStorage } from './team';

function hasShops(content: Content): boolean {
  return allScripts(content).some((script) => stepsOf(script).some(({ type }) => type === 'shop'));
}

function pauseSubject(model: ModelState, menus: Menus): PageSubject {
  const { content, progress } = model;
  const scene = model.scene();
  return {
    kind: 'pause',
    heroName: progress.heroName,
    place: content.maps.get(progress.hero.map)?.name,
    hour: scene.kind === 'map' ? scene.hour : undefined,
    money: progress.money > 0 || hasShops(content) ? progress.money : undefined,
    badges: badgesOf(model),
    journal: progress.journal && withCounts(progress.journal, content, progress),
    remaining: scene.kind === 'map' ? scene.remaining : undefined,
    secondsPlayed: menus.game.secondsPlayed,
    twists: model.progress.twists,
    isUnsaved: menus.isUnsaved,
  };
}

export function pausePage(model: ModelState, menus: Menus): Page {
  const { menu } = menus;
  const hasQuests = model.content.quests.length > 0;
  return {
    read: () => ({
      subject: pauseSubject(model, menus),
      entries: [
        word('resume', () => menu.close()),
        word('team', () => menu.open(teamPage(model, menus))),
        word('bag', () => menu.open(bagPage(model, menus))),
        ...(usesStorage(model) ? [word('storage', () => menu.open(storagePage(model, menus)))] : []),
        word('catalogue', () => menu.open(cataloguePage(model, menus))),
        ...(model.content.region ? [word('region', () => menu.open(regionPage(model, menus)))] : []),
        ...(hasQuests ? [word('quests', () => menu.open(questsPage(model, menus)))] : []),
        word('save', () => openSaving(menus)),
        optionsEntry(menus),
        word('toTitle', () => menus.saveAndQuit()),
      ],
    }),
  };
}

/** The pause of a duel or a side game. */
export function breakPage(model: ModelState, menus: Menus): Page {
  const canGiveUp = model.mode.type === 'adventure' && !model.refusal({ type: 'leave' });
  const entries = [
    word('resume', () => menus.menu.close()),
    ...(canGiveUp ? [word('giveUp', () => menus.act({ type: 'leave' }))] : []),
    optionsEntry(menus),
    word('toTitle', () => menus.saveAndQuit()),
  ];
  return { read: () => ({ subject: { kind: 'break' }, entries }) };
}

/** In the pack's order, however the bag has been sorted. */
function badgesOf({ progress, content }: ModelState): readonly Item[] {
  const order = [...content.items.keys()];
  const badges = progress.bag.map(({ item }) => item).filter(({ use }) => use.type === 'badge');
  return badges.sort((one, other) => order.indexOf(one.id) - order.indexOf(other.id));
}
