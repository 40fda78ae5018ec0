import { Container, Sprite } from 'pixi.js';
import { inLanguage } from '../../../model/content/Text';
import type { Creature } from '../../../model/creature/Creature';
import type { Beat } from '../../../model/events';
import type { ArenaEnding, ArenaScene, Side } from '../../../model/scenes';
import { describeSideGameBeat } from '../../text/sideGames';
import { SIDE_GAME_WORDS } from '../../text/sideGameWords';
import { colours, Label, panel, Shapes } from '../../widgets';
import { footer, FOOTER } from '../footer';
import { SCREEN, type SceneView, type ViewContext } from '../View';
import { Confetti } from './Confetti';
import { fighter, typeRow } from './fighterCard';
import { onPodium } from './podium';
import { scoreboard } from './scoreboard';

const MILLISECONDS = { entering: 320, player: 450, foe: 900, ending: 500 };
const CENTRE = SCREEN.width / 2;
const CORNER = { fromCentre: 118, y: 172, entrance: 190 };
const NAMEPLATE = { y: 21, width: 150, height: 25 };
const VERDICT = { y: 38, width: 400, height: 62, standY: 198 };
const ENDINGS: Readonly<
  Record<ArenaEnding, { readonly picture: string; readonly colour: number; readonly gloom: number }>
> = {
  wins: { picture: 'arena/ending-wins', colour: colours.green, gloom: 0 },
  losses: { picture: 'arena/ending-losses', colour: colours.red, gloom: 0.45 },
  tooFew: { picture: 'arena/ending-too-few', colour: colours.blue, gloom: 0.2 },
};

/** The hall and the score, with the face-off or the ending. The roster is the `arenaPick` page's. */
export class ArenaView implements SceneView<ArenaScene> {
  readonly root = new Container();
  private readonly stage = new Container();
  private readonly message: Label;
  private confetti: Confetti | undefined;
  private clock = 0;

  constructor(private readonly context: ViewContext) {
    const { sprites } = context;
    this.message = new Label(sprites, '', {
      colour: colours.paper,
      align: 'centre',
      maxWidth: SCREEN.width - 20,
    });
    this.root.addChild(
      new Sprite(sprites.get('arena/hall')),
      this.stage,
      footer(),
      this.message.at(CENTRE, FOOTER.textY),
    );
  }

  show(scene: ArenaScene): void {
    for (const child of this.stage.removeChildren()) child.destroy({ children: true });
    this.confetti = undefined;
    this.message.setText('');
    if (scene.ending) this.showEnding(scene.ending);
    this.stage.addChild(scoreboard(scene, this.context));
  }

  update(beat: Beat<ArenaScene>): void {
    const { event, scene } = beat;
    const joinsFaceOff = event.type === 'picked' && event.side === 'foe' && this.stage.children.length > 0;
    if (!joinsFaceOff) this.show(scene);
    if (event.type === 'arenaEnded') this.context.timeline.pause(MILLISECONDS.ending);
    if (event.type !== 'picked') return void (event.type satisfies 'arenaOpened' | 'arenaEnded' | 'refused');
    const creature = scene.roster[event.creature];
    this.message.setText(describeSideGameBeat(beat, this.context) ?? '');
    if (creature) this.enter(creature, event.side);
  }

  tick(milliseconds: number): void {
    if (!this.context.settings.reducedMotion) this.clock += milliseconds;
    this.confetti?.fall(this.clock);
  }

  destroy(): void {
    this.root.destroy({ children: true });
  }

  private enter(creature: Readonly<Creature>, side: Side): void {
    const { timeline, settings } = this.context;
    const outwards = side === 'player' ? -1 : 1;
    const corner = this.stage.addChild(fighter(this.context, creature, side));
    corner.addChild(this.nameplate(creature));
    const slide = (progress: number): void => {
      const away = settings.reducedMotion ? 0 : Math.round(CORNER.entrance * (1 - progress) ** 3);
      corner.position.set(CENTRE + outwards * (CORNER.fromCentre + away), CORNER.y);
    };
    slide(0);
    timeline.tween(MILLISECONDS.entering, slide);
    if (side === 'foe') timeline.call(() => this.stage.addChild(this.versus()));
    timeline.pause(MILLISECONDS[side]);
  }

  private nameplate(creature: Readonly<Creature>): Container {
    const { sprites, language } = this.context;
    const { y, width, height } = NAMEPLATE;
    const plate = panel(sprites, -width / 2, y, width, height);
    const types = plate.addChild(typeRow(this.context, creature, 0));
    types.position.set(6, 5);
    const left = Math.ceil(types.width) + 11;
    plate.addChild(
      new Label(sprites, inLanguage(creature.name, language), { maxWidth: width - left - 6 }).at(left, 7),
    );
    return plate;
  }

  private versus(): Label {
    const { sprites, language } = this.context;
    const style = { align: 'centre', colour: colours.amber, outline: colours.ink } as const;
    const label = new Label(sprites, SIDE_GAME_WORDS[language].versus, style);
    label.scale.set(3);
    return label.at(CENTRE, CORNER.y - 36);
  }

  private showEnding(ending: ArenaEnding): void {
    const { sprites, language } = this.context;
    const { picture, colour, gloom } = ENDINGS[ending];
    const { title, story } = SIDE_GAME_WORDS[language].endings[ending];
    const { y, width, height, standY } = VERDICT;
    const texture = sprites.get(picture);
    const stand = onPodium(
      sprites,
      ending === 'losses' ? 'foe' : 'player',
      new Sprite(texture),
      texture.width,
      texture.height,
    );
    stand.position.set(CENTRE, standY);
    const heading = new Label(sprites, title, { align: 'centre', colour });
    heading.scale.set(2);
    const verdict = panel(
      sprites,
      CENTRE - width / 2,
      y,
      width,
      height,
      ending === 'wins' ? 'selected' : 'paper',
    );
    verdict.addChild(
      heading.at(width / 2, 10),
      new Label(sprites, story, { align: 'centre' }).at(width / 2, 40),
    );
    this.stage.addChild(new Shapes().box(0, 0, SCREEN.width, FOOTER.y, colours.midnight, 0, gloom), stand);
    if (ending === 'wins') this.confetti = this.stage.addChild(new Confetti());
    this.stage.addChild(verdict);
    this.tick(0);
  }
}
