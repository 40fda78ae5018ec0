import type { Container } from 'pixi.js';
import { inLanguage } from '../../../model/content/Text';
import { baseStat } from '../../../model/creature/Creature';
import type { EventOf, GrowthEvent } from '../../../model/events';
import { DUEL_PAGE_WORDS } from '../../text/duelPageWords';
import { SHORT_STAT_NAMES, statsShown } from '../../text/stats';
import { colours, creatureIcon, Label, panel, Shapes } from '../../widgets';
import { LEVEL_UP } from './effects/conditions';
import { evolve } from './evolution';
import { experienceBar } from './FighterBox';
import { between } from './layout';
import { empty, fitLabel, smallLabel } from './lettering';
import type { Theatre } from './Theatre';

const MILLISECONDS = { fill: 900, glance: 250 } as const;
const PANEL = { x: 292, bottom: 152, width: 180 } as const;
/** Special stats make it taller, and its rows closer. */
const ROWS = { usual: { count: 4, step: 17, foot: 3 }, close: { step: 14, foot: 2 } } as const;

/** What follows a win. The member that grows may be on the bench, and then the field is left alone. */
export function grow(theatre: Theatre, event: GrowthEvent): void {
  const { timeline, messages, sentences, scene, before, stage, boxes } = theatre;
  const isOut = event.member === scene.player.member;
  if (event.type === 'evolved') {
    return evolve(theatre, event, () => {
      if (!isOut) return;
      stage.figures.player.show(event.creature);
      boxes.player.show(scene);
    });
  }
  if (event.type === 'experienceGained') {
    timeline.call(() => messages.clear());
    return theatre.say(sentences.join(' '), () => {
      if (isOut) return fill(theatre, experienceBar(before), experienceBar(scene));
      // The next message wipes this one, so it needs longer than those of a turn.
      timeline.pause(MILLISECONDS.glance);
      return 0;
    });
  }
  timeline.call(() => messages.announce(sentences));
  if (event.type === 'levelledUp') return levelUp(theatre, event, isOut);
  event.type satisfies 'moveLearnt' | 'moveOffered' | 'moveDeclined';
  timeline.hold();
}

function fill({ timeline, boxes }: Theatre, from: number, to: number): number {
  timeline.tween(MILLISECONDS.fill, (progress) => boxes.player.setExperience(between(from, to, progress)));
  return MILLISECONDS.fill;
}

function levelUp(theatre: Theatre, event: EventOf<'levelledUp'>, isOut: boolean): void {
  const { timeline, boxes, overlay, scene, stage } = theatre;
  timeline.call(() => overlay.addChild(statsPanel(theatre, event)));
  if (isOut) {
    timeline
      .call(() => boxes.player.show(scene))
      .tween(LEVEL_UP.milliseconds, (progress) => {
        stage.perform(LEVEL_UP, 'player', progress);
        boxes.player.setExperience(progress * experienceBar(scene));
      });
  }
  timeline.hold().call(() => empty(overlay));
}

function statsPanel(
  { sprites, language }: Theatre,
  { creature, level, before, after }: EventOf<'levelledUp'>,
): Container {
  const words = DUEL_PAGE_WORDS[language];
  const rows = [
    { name: words.maxHp, was: before.maxHp, now: after.maxHp },
    ...statsShown(after).map(([stat, now]) => ({
      name: SHORT_STAT_NAMES[language][stat],
      was: baseStat(before, stat),
      now,
    })),
  ];
  const { step, foot } = rows.length > ROWS.usual.count ? ROWS.close : ROWS.usual;
  const height = 47 + rows.length * step + foot;
  const root = panel(sprites, PANEL.x, PANEL.bottom - height, PANEL.width, height);
  root.addChild(
    panel(sprites, 5, 5, PANEL.width - 10, 36, 'inset'),
    creatureIcon(sprites, creature, 8, 7),
    fitLabel(sprites, inLanguage(creature.name, language), 45, 10, PANEL.width - 54),
    new Label(sprites, words.newLevel(level), { colour: colours.red }).at(45, 26),
  );
  rows.forEach(({ name, was, now }, rank) => {
    const y = 47 + rank * step;
    if (rank > 0)
      root.addChild(
        new Shapes().box(8, y - Math.ceil((step - 10) / 2), PANEL.width - 16, 1, colours.parchment),
      );
    root.addChild(
      new Label(sprites, name).at(10, y),
      smallLabel(sprites, `${was} >`, 106, y + 4, { align: 'right', colour: colours.soft }),
      new Label(sprites, String(now), { align: 'right' }).at(136, y),
      new Label(sprites, `+${now - was}`, { align: 'right', colour: colours.green }).at(170, y),
    );
  });
  return root;
}
