import { Container, Sprite } from 'pixi.js';
import { inLanguage } from '../../../model/content/Text';
import type { EventOf } from '../../../model/events';
import { DUEL_WORDS } from '../../text/duelWords';
import { describeGrowth } from '../../text/growth';
import type { ViewContext } from '../View';
import { back, burst, orbit } from './effects/paths';
import { Swarms, type Swarm } from './effects/Swarms';
import { Figure } from './Figure';
import { during } from './layout';
import { empty } from './lettering';
import type { Theatre } from './Theatre';

type Venue = ViewContext & Pick<Theatre, 'overlay' | 'messages'>;

const MILLISECONDS = { fade: 400, change: 2800, reveal: 900 } as const;
const SPOTLIGHT = { feet: { x: 240, y: 158 }, body: { x: 240, y: 116 } } as const;

const GATHERING: readonly Swarm[] = [
  { picture: 'glint', path: back(burst(190)), span: [0, 1], count: 46, life: 0.22, loops: 2 },
  { picture: 'sparkle', path: orbit(62, 2, 46, -66), span: [0.2, 1], count: 26, life: 0.3, loops: 3 },
];
const BURSTING: readonly Swarm[] = [
  { picture: 'star', path: burst(170, 30), span: [0, 1], count: 22, loops: 5 },
  { picture: 'glitter', path: burst(110), span: [0, 1], count: 18, life: 0.7, loops: 2 },
];

/** In a shaft of light, the two shapes take turns faster and faster until the new one stays. */
export function evolve(theatre: Venue, event: EventOf<'evolved'>, onChange?: () => void): void {
  const { timeline, messages, overlay, sprites, settings, language } = theatre;
  const { from, creature } = event;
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
      messages.announce([describeGrowth(event, theatre)]);
      onChange?.();
    })
    .tween(MILLISECONDS.reveal, (progress) => {
      grown.pose({ glow: calm ? 0 : 1 - during(progress, 0, 0.5) });
      swarms.draw(BURSTING, progress, SPOTLIGHT.body, SPOTLIGHT.body);
    })
    .hold()
    .tween(MILLISECONDS.fade, (progress) => (set.alpha = 1 - progress))
    .call(() => empty(overlay));
}
