import { Container, Sprite } from 'pixi.js';
import type { Beat } from '../../../model/events';
import type { VictoryScene } from '../../../model/scenes';
import { addressed, VICTORY_FIGURES } from '../../text/world';
import { WORLD_WORDS } from '../../text/worldWords';
import { bob, colours, creatureFront, creatureIcon, fitted, keyHint, Label, panel } from '../../widgets';
import { Confetti } from '../arena/Confetti';
import { footer, FOOTER } from '../footer';
import { GrassBank } from '../title/GrassBank';
import { SCREEN, type SceneView, type ViewContext } from '../View';
import { Credits } from './Credits';

const CENTRE = SCREEN.width / 2;
const FIGURES_MILLISECONDS = 12_000;
const ARRIVAL_MILLISECONDS = 1200;
const EMBLEMS = { trainersBeaten: 'cup', speciesCaught: 'creatures', steps: 'pin' } as const;
/** Where the team stands round the hero: across from the centre, and down. */
const PLACES = [
  [-66, 128],
  [66, 128],
  [-130, 120],
  [130, 120],
  [-190, 130],
  [190, 130],
] as const;

/** The rest of a large team, drawn small. */
const FRONT_ROW = { first: 40, step: 30, y: 200, most: 14 } as const;

/** The team at sunset, under the pack's credits and then the figures of the game. */
export class VictoryView implements SceneView<VictoryScene> {
  readonly root: Container = new Container();
  private animate: ((clock: number) => void) | undefined;
  private clock = 0;
  private creditsMilliseconds = 0;

  constructor(private readonly context: ViewContext) {}

  update({ scene, event }: Beat<VictoryScene>): void {
    if (event.type !== 'gameWon' && this.animate) return;
    this.show(scene);
    if (scene.credits.length > 0) this.rollCredits();
    else this.context.timeline.pause(ARRIVAL_MILLISECONDS);
  }

  show(scene: VictoryScene): void {
    const { sprites, settings } = this.context;
    for (const child of this.root.removeChildren()) child.destroy({ children: true });
    const party = this.drawParty(scene);
    const grass = new GrassBank(sprites, 'near', FOOTER.y + 26);
    const confetti = new Confetti();
    const figures = this.drawFigures(scene);
    const credits = new Credits(
      this.context,
      scene.credits.map((line) => addressed(line, scene.heroName, this.context)),
    );
    credits.root.y = 48;
    this.creditsMilliseconds = credits.milliseconds;
    this.root.addChild(new Sprite(sprites.get('victory/sunset')), party, grass, confetti, footer());
    this.root.addChild(this.drawHeading(), figures, credits.root);
    this.animate = (clock) => {
      const motion = settings.reducedMotion ? 0 : clock;
      const rolling = (clock % (FIGURES_MILLISECONDS + credits.milliseconds)) - FIGURES_MILLISECONDS;
      grass.sway(motion);
      confetti.fall(motion);
      party.children.forEach((member, rank) => member.pivot.set(0, bob(motion + rank * 190)));
      figures.visible = rolling < 0;
      credits.root.visible = rolling >= 0;
      if (rolling >= 0) credits.roll(rolling);
    };
    this.clock = 0;
    this.tick(0);
  }

  tick(milliseconds: number): void {
    this.clock += milliseconds;
    this.animate?.(this.clock);
  }

  destroy(): void {
    this.root.destroy({ children: true });
  }

  /** The menu waits for their end, which the speed of animations does not bring forward. */
  private rollCredits(): void {
    const { sprites, language, timeline, settings } = this.context;
    const hint = keyHint(sprites, this.context.keyFor('back'), WORLD_WORDS[language].hints.skip);
    this.root.addChild(hint).position.set(SCREEN.width - hint.width - 8, FOOTER.textY);
    this.clock = FIGURES_MILLISECONDS;
    timeline.pause(this.creditsMilliseconds * settings.animationSpeed).call(() => {
      hint.destroy({ children: true });
      this.clock = FIGURES_MILLISECONDS + this.creditsMilliseconds;
    });
  }

  private drawHeading(): Label {
    const { sprites, language } = this.context;
    const style = { align: 'centre', colour: colours.gold, outline: colours.midnight } as const;
    const heading = new Label(sprites, WORLD_WORDS[language].victory, style).at(CENTRE, 10);
    heading.scale.set(3);
    return heading;
  }

  private drawParty({ team }: VictoryScene): Container {
    const { sprites } = this.context;
    const party: Container = new Container();
    PLACES.forEach(([across, y], rank) => {
      const creature = team[rank];
      if (!creature) return;
      const front = party.addChildAt(
        creatureFront(sprites, creature, CENTRE + across - Math.sign(across) * 48, y),
        0,
      );
      // Pictures face left, so those on the left turn towards the hero.
      front.scale.x = Math.sign(across);
    });
    party.addChild(fitted(sprites.get('portraits/hero'), 96)).position.set(CENTRE - 48, 128);
    const others = team.slice(PLACES.length, PLACES.length + FRONT_ROW.most);
    others.forEach((creature, rank) => {
      const across = (rank % 2 ? 1 : -1) * (FRONT_ROW.first + Math.floor(rank / 2) * FRONT_ROW.step);
      party.addChild(creatureIcon(sprites, creature, CENTRE + across - 16, FRONT_ROW.y));
    });
    return party;
  }

  private drawFigures(scene: VictoryScene): Container {
    const { sprites, language } = this.context;
    const words = WORLD_WORDS[language];
    const style = { align: 'centre', colour: colours.white, outline: colours.ink, maxWidth: 440 } as const;
    const figures: Container = new Container();
    figures.addChild(new Label(sprites, words.congratulations(scene.heroName), style).at(CENTRE, 51));
    VICTORY_FIGURES.forEach((figure, rank) => {
      const caption = words.figures[figure].toUpperCase();
      const value = new Label(sprites, String(scene[figure])).at(0, 16);
      const emblem = new Sprite({
        texture: sprites.get(`ui/emblems/${EMBLEMS[figure]}`),
        tint: colours.red,
        y: 17,
      });
      emblem.x = Math.round(52 - (value.width + 13) / 2);
      value.x = emblem.x + 13;
      figures
        .addChild(panel(sprites, CENTRE - 164 + rank * 112, 70, 104, 34))
        .addChild(
          new Label(sprites, caption, { font: 'small', colour: colours.soft, align: 'centre' }).at(52, 6),
          value,
          emblem,
        );
    });
    return figures;
  }
}
