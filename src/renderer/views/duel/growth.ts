import { Container, Sprite } from 'pixi.js';
import { inLanguage } from '../../../model/content/Text';
import type { EventOf, GrowthEvent } from '../../../model/events';
import { DUEL_PAGE_WORDS } from '../../text/duelPageWords';
import { DUEL_WORDS } from '../../text/duelWords';
import { MENU_WORDS } from '../../text/menuWords';
import { colours, creatureIcon, Label, panel, Shapes } from '../../widgets';
import { LEVEL_UP } from './effects/conditions';
import { back, burst, orbit } from './effects/paths';
import { Swarms, type Swarm } from './effects/Swarms';
import { experienceBar } from './FighterBox';
import { Figure } from './Figure';
import { between, during } from './layout';
import { empty, fitLabel, smallLabel } from './lettering';
import type { Theatre } from './Theatre';

const MILLISECONDS = { fill: 900, glance: 250, fade: 400, change: 2800, reveal: 900 } as const;
const PANEL = { x: 292, y: 34, width: 180, height: 118 } as const;
const GROWN_STATS = ['maxHp', 'attack', 'defence', 'speed'] as const;
const SPOTLIGHT = { feet: { x: 240, y: 158 }, body: { x: 240, y: 116 } } as const;

const GATHERING: readonly Swarm[] = [
  { picture: 'glint', path: back(burst(190)), span: [0, 1], count: 46, life: 0.22, loops: 2 },
  { picture: 'sparkle', path: orbit(62, 2, 46, -66), span: [0.2, 1], count: 26, life: 0.3, loops: 3 },
];
const BURSTING: readonly Swarm[] = [
  { picture: 'star', path: burst(170, 30), span: [0, 1], count: 22, loops: 5 },
  { picture: 'glitter', path: burst(110), span: [0, 1], count: 18, life: 0.7, loops: 2 },
];

/** What follows a win. The member that grows may be on the bench, and then the field is left alone. */
export function grow(theatre: Theatre, event: GrowthEvent): void {
  const { timeline, messages, sentences, scene, before } = theatre;
  const isOut = event.member === scene.player.member;
  if (event.type === 'evolved') return evolve(theatre, event, isOut);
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
  const root = panel(sprites, PANEL.x, PANEL.y, PANEL.width, PANEL.height);
  root.addChild(
    panel(sprites, 5, 5, PANEL.width - 10, 36, 'inset'),
    creatureIcon(sprites, creature, 8, 7),
    fitLabel(sprites, inLanguage(creature.name, language), 45, 10, PANEL.width - 54),
    new Label(sprites, words.newLevel(level), { colour: colours.red }).at(45, 26),
  );
  GROWN_STATS.forEach((stat, rank) => {
    const y = 47 + rank * 17;
    if (rank > 0) root.addChild(new Shapes().box(8, y - 4, PANEL.width - 16, 1, colours.parchment));
    root.addChild(
      new Label(sprites, stat === 'maxHp' ? words.maxHp : MENU_WORDS[language].stats[stat]).at(10, y),
      smallLabel(sprites, `${before[stat]} >`, 106, y + 4, { align: 'right', colour: colours.soft }),
      new Label(sprites, String(after[stat]), { align: 'right' }).at(136, y),
      new Label(sprites, `+${after[stat] - before[stat]}`, { align: 'right', colour: colours.green }).at(
        170,
        y,
      ),
    );
  });
  return root;
}

/** In a shaft of light, the two shapes take turns faster and faster until the new one stays. */
function evolve(theatre: Theatre, { from, creature }: EventOf<'evolved'>, isOut: boolean): void {
  const { timeline, messages, overlay, sprites, settings, language, stage, boxes, scene, sentences } =
    theatre;
  const [old, grown] = [
    new Figure(theatre, 'foe', SPOTLIGHT.feet),
    new Figure(theatre, 'foe', SPOTLIGHT.feet),
  ];
  const swarms = new Swarms(theatre);
  const backdrop = new Sprite(sprites.get('backdrops/evolution'));
  const set = overlay.addChild(
    new Container({ alpha: 0, children: [backdrop, old.root, grown.root, swarms.root] }),
  );
  const calm = settings.reducedMotion || !settings.flashes;
  old.show(from);
  grown.show(creature, { alpha: 0 });
  timeline
    .call(() => messages.announce([DUEL_WORDS[language].changing(inLanguage(from.name, language))]))
    .tween(MILLISECONDS.fade, (progress) => (set.alpha = progress))
    .tween(MILLISECONDS.change, (progress) => {
      const turn = (1 - Math.cos(during(progress, 0.25, 1) ** 1.6 * Math.PI * 7)) / 2;
      const glow = during(progress, 0.05, 0.25);
      old.pose(calm ? { alpha: 1 - during(progress, 0.4, 1) } : { glow, size: 1 - turn });
      grown.pose(calm ? { alpha: during(progress, 0.4, 1) } : { glow, size: turn });
      swarms.draw(GATHERING, progress, SPOTLIGHT.body, SPOTLIGHT.body);
    })
    .call(() => {
      old.hide();
      messages.announce(sentences);
      if (!isOut) return;
      stage.figures.player.show(creature);
      boxes.player.show(scene);
    })
    .tween(MILLISECONDS.reveal, (progress) => {
      grown.pose({ glow: calm ? 0 : 1 - during(progress, 0, 0.5) });
      swarms.draw(BURSTING, progress, SPOTLIGHT.body, SPOTLIGHT.body);
    })
    .hold()
    .tween(MILLISECONDS.fade, (progress) => (set.alpha = 1 - progress))
    .call(() => empty(overlay));
}
