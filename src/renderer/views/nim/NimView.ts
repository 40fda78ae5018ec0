import { Container, Sprite } from 'pixi.js';
import type { Beat } from '../../../model/events';
import type { NimScene, Side } from '../../../model/scenes';
import { describeReason } from '../../text/menus';
import { SIDE_GAME_WORDS } from '../../text/sideGameWords';
import { colours, Label } from '../../widgets';
import { empty } from '../duel/lettering';
import { footer } from '../footer';
import type { SceneView, ViewContext } from '../View';
import { HELP, PLAY_BUTTON, STICK, stickLeft } from './layout';
import { Opponent, type Mood } from './Opponent';
import { alertSign, bubble, playButton, tally, winnerSign } from './signs';
import { StickRow } from './StickRow';

const MILLISECONDS = {
  thinking: 650,
  reaching: 170,
  pointing: 240,
  carrying: 280,
  gloating: 1300,
  flame: 160,
  ending: 400,
};
const FIRE = { x: 38, y: 102, width: 56, height: 44 };
const SEAT = { x: 168, y: 12 };
const TABLE_Y = 120;
/** From a stick's corner to the glove's, when it touches the head. */
const GLOVE = { x: -2, y: -28, drop: 8 };

export class NimView implements SceneView<NimScene> {
  readonly root = new Container();
  private readonly fire = new Sprite({ x: FIRE.x, y: FIRE.y });
  private readonly seat = new Container(SEAT);
  private readonly cloth = new Container();
  private readonly signs = new Container();
  private readonly glove: Sprite;
  private opponent: Opponent | undefined;
  private row: StickRow | undefined;
  private scene: NimScene | undefined;
  private remark = '';
  private clock = 0;
  private pleasedUntil = 0;

  constructor(private readonly context: ViewContext) {
    const { sprites } = context;
    this.glove = new Sprite({ texture: sprites.get('nim/glove'), visible: false });
    this.root.addChild(
      new Sprite(sprites.get('nim/room')),
      this.fire,
      this.seat,
      new Sprite({ texture: sprites.get('nim/table'), y: TABLE_Y }),
      footer(),
      this.cloth,
      this.signs,
      this.glove,
    );
  }

  show(scene: NimScene): void {
    const { sprites, language } = this.context;
    for (const layer of [this.seat, this.cloth]) empty(layer);
    this.opponent = this.seat.addChild(new Opponent(sprites, scene.opponent?.look));
    this.row = this.cloth.addChild(new StickRow(sprites, scene.sticks.length));
    const { greeting, yourTurn } = SIDE_GAME_WORDS[language].remarks;
    this.remark = scene.sticks.includes('off') ? yourTurn : greeting;
    this.draw(scene);
  }

  update({ event, scene }: Beat<NimScene>): void {
    if (!this.scene || event.type === 'nimOpened') this.show(scene);
    if (event.type === 'stickToggled' && event.side === 'foe') return this.point(event.stick, scene);
    if (event.type === 'sticksTaken') return this.take(event.side, event.sticks, scene);
    event.type satisfies 'nimOpened' | 'stickToggled' | 'refused' | 'nimEnded';
    this.draw(scene);
    if (event.type === 'refused')
      this.signs.addChild(alertSign(describeReason(event.reason, this.context), this.context));
    if (event.type === 'nimEnded') this.context.timeline.pause(MILLISECONDS.ending);
  }

  tick(milliseconds: number): void {
    this.clock += milliseconds;
    const { sprites, settings } = this.context;
    const flame = settings.reducedMotion ? 0 : this.clock / MILLISECONDS.flame;
    this.fire.texture = sprites.frame('nim/fire', flame, FIRE.width, FIRE.height);
    this.opponent?.express(this.mood, this.clock);
  }

  destroy(): void {
    this.root.destroy({ children: true });
  }

  private get mood(): Mood {
    if (this.scene?.winner) return this.scene.winner === 'foe' ? 'pleased' : 'dismayed';
    if (this.scene?.turn === 'foe') return 'thinking';
    return this.clock < this.pleasedUntil ? 'pleased' : 'idle';
  }

  private draw(scene: NimScene): void {
    const { context } = this;
    const { remarks, nimRule } = SIDE_GAME_WORDS[context.language];
    this.scene = scene;
    this.row?.show(scene);
    const remark = scene.winner
      ? remarks[scene.winner === 'foe' ? 'won' : 'lost']
      : scene.turn === 'foe'
        ? remarks.thinking
        : this.remark;
    empty(this.signs);
    this.signs.addChild(tally(scene, context), bubble(remark, scene, context));
    if (scene.winner) {
      this.signs.addChild(winnerSign(scene, context));
    } else {
      const style = { colour: colours.paper, maxWidth: PLAY_BUTTON.x - 16 };
      this.signs.addChild(new Label(context.sprites, nimRule, style).at(HELP.x, HELP.ruleY));
      if (scene.turn === 'player') this.signs.addChild(playButton(context, false));
    }
    this.tick(0);
  }

  private point(stick: number, scene: NimScene): void {
    const { timeline, settings } = this.context;
    const x = stickLeft(stick, scene.sticks.length) + GLOVE.x;
    const drop = settings.reducedMotion ? 0 : GLOVE.drop;
    timeline
      .tween(MILLISECONDS.reaching, (progress) => {
        this.glove.visible = true;
        this.glove.position.set(x, STICK.top + GLOVE.y - Math.round(drop * (1 - progress)));
      })
      .call(() => {
        this.glove.y -= STICK.lift;
        this.draw(scene);
      })
      .pause(MILLISECONDS.pointing);
  }

  private take(side: Side, sticks: readonly number[], scene: NimScene): void {
    const { timeline, settings, language } = this.context;
    this.glove.visible = false;
    timeline.tween(MILLISECONDS.carrying, (progress) =>
      this.row?.carryOff(sticks, progress, settings.reducedMotion ? undefined : side),
    );
    // After the last stick, nobody's turn comes: the next beat shows the winner.
    if (!scene.sticks.includes('on')) return;
    timeline.call(() => {
      if (side === 'foe') {
        this.remark = SIDE_GAME_WORDS[language].remarks.took(sticks.length);
        this.pleasedUntil = this.clock + MILLISECONDS.gloating;
      }
      this.draw(scene);
    });
    if (side === 'player') timeline.pause(MILLISECONDS.thinking);
  }
}
