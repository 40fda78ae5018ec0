import { Container, Sprite } from 'pixi.js';
import { inLanguage } from '../../../model/content/Text';
import { levelProgress } from '../../../model/creature/levels';
import type { DuelScene, FighterScene, Side } from '../../../model/scenes';
import { DUEL_PAGE_WORDS } from '../../text/duelPageWords';
import { MENU_WORDS } from '../../text/menuWords';
import { Bar, colours, hpTag, Label, panel, textWidth, typeBadge } from '../../widgets';
import { Redrawn } from '../Redrawn';
import type { ViewContext } from '../View';
import { chipsOf, type Chip } from './chips';
import { FORWARD } from './layout';
import { fitLabel, smallLabel } from './lettering';

const WIDTH = 180;
const HEIGHT = 50;
const PLACES = { foe: { x: 8, y: 8 }, player: { x: 292, y: 158 } } as const;
/** Where the first row of chips lies, and how far on each next one does. */
const CHIP_ROWS = { foe: { top: HEIGHT + 3, step: 15 }, player: { top: -15, step: -15 } } as const;
const CHIP_ROW_WIDTH = 220;
const MOST_PIPS = 6;

/** How full the player's bar is: the same as on its summary. */
export function experienceBar({ player }: DuelScene): number {
  return levelProgress(player.creature)?.share ?? 0;
}

/** One side's name, level, types, HP, traits and stat changes. */
export class FighterBox {
  readonly root = new Container({ visible: false });
  /** Stat changes end with the duel, and leave their room to the panel of a new level. */
  showsChips = true;
  /** The box is shown again after every beat, and few beats change more than its HP. */
  private readonly heading = new Redrawn({ isRenderGroup: false });
  private readonly chips = new Redrawn({ isRenderGroup: false });
  private readonly foot = new Redrawn({ isRenderGroup: false });
  private readonly health = new Bar('hp', WIDTH - 28).at(22, 21);
  private readonly experience = new Bar('experience', WIDTH - 94).at(24, 35);
  private readonly figures: Label;
  private maxHp = 1;

  constructor(
    private readonly context: ViewContext,
    private readonly side: Side,
  ) {
    this.figures = new Label(context.sprites, '', { align: 'right' }).at(WIDTH - 8, 32);
    const frame = panel(context.sprites, 0, 0, WIDTH, HEIGHT);
    this.root.addChild(
      frame,
      hpTag(context, 6, 21),
      this.health,
      this.experience,
      this.heading.root,
      this.chips.root,
      this.foot.root,
      this.figures,
    );
    this.root.position.copyFrom(PLACES[side]);
  }

  /** From 0, off the screen, to 1, in its place. */
  slide(share: number): void {
    const away = this.context.settings.reducedMotion ? 0 : (1 - share) * (WIDTH + 12);
    this.root.x = PLACES[this.side].x + Math.round(away * FORWARD[this.side]);
    this.root.visible = share > 0;
  }

  setHp(hp: number): void {
    this.health.setValue(Math.round(hp) / this.maxHp);
    this.figures.setText(`${Math.round(hp)}/${this.maxHp}`);
  }

  setExperience(share: number): void {
    this.experience.setValue(share);
  }

  show(scene: DuelScene): void {
    const fighter = scene[this.side];
    const { hp, maxHp, name, level, types } = fighter.creature;
    this.maxHp = maxHp;
    this.setHp(hp);
    this.heading.show([inLanguage(name, this.context.language), level, ...types], () =>
      this.drawHeading(fighter),
    );
    const chips = this.showsChips ? chipsOf(this.side, scene, this.context) : [];
    this.chips.show(
      chips.map(({ says }) => says),
      () => this.drawChips(chips),
    );
    const room = WIDTH - 20 - textWidth(`${maxHp}/${maxHp}`);
    this.experience.visible = this.side === 'player' && scene.experience !== undefined && room >= WIDTH - 78;
    const { stats, standing } = fighter;
    if (scene.against === 'arena')
      this.foot.show(['stats', room, stats.attack, stats.defence], () => this.drawStats(fighter, room));
    else if (this.side === 'foe' || scene.against === 'versus')
      this.foot.show(['team', room, ...standing], () => this.drawTeam(fighter, room));
    else this.showExperience(experienceBar(scene));
  }

  private get words(): (typeof DUEL_PAGE_WORDS)['en'] {
    return DUEL_PAGE_WORDS[this.context.language];
  }

  private drawHeading({ creature }: FighterScene): Container {
    const root = new Container();
    const { sprites, language } = this.context;
    creature.types.forEach((type, rank) => {
      root.addChild(typeBadge(this.context, type)).position.set(6 + rank * 14, 5);
    });
    let right = WIDTH - 7;
    if (creature.level !== undefined) {
      const { levelShort } = MENU_WORDS[language];
      const level = String(creature.level);
      right -= textWidth(level);
      root.addChild(new Label(sprites, level).at(right, 6));
      right -= textWidth(levelShort, 'small') + 1;
      root.addChild(smallLabel(sprites, levelShort, right, 11, { colour: colours.soft }));
    }
    const left = 8 + creature.types.length * 14;
    root.addChild(fitLabel(sprites, inLanguage(creature.name, language), left, 6, right - left - 2));
    return root;
  }

  private showExperience(share: number): void {
    this.setExperience(share);
    const { experienceShort } = MENU_WORDS[this.context.language];
    // Very long HP figures leave no room for the bar.
    const text = this.experience.visible ? experienceShort : `${experienceShort} ${Math.floor(share * 100)}%`;
    this.foot.show([text], () => smallLabel(this.context.sprites, text, 7, 35, { colour: colours.blue }));
  }

  private drawTeam({ standing }: FighterScene, room: number): Container {
    const root = new Container();
    const { sprites } = this.context;
    const count = this.words.left(standing.filter(Boolean).length);
    const fits = standing.length <= MOST_PIPS && standing.length * 9 + textWidth(count, 'small') <= room;
    const pips = fits ? standing : [true];
    pips.forEach((isStanding, rank) => {
      const texture = sprites.frame('effects/pips', isStanding ? 0 : 1, 9);
      root.addChild(new Sprite({ texture, x: 6 + rank * 9, y: 33 }));
    });
    root.addChild(smallLabel(sprites, count, 9 + pips.length * 9, 36, { colour: colours.soft }));
    return root;
  }

  private drawStats({ stats }: FighterScene, room: number): Container {
    const root = new Container();
    const { sprites } = this.context;
    const half = Math.floor(room / 2);
    (['attack', 'defence'] as const).forEach((stat, rank) => {
      const name = this.words.stats[stat];
      const indent = textWidth(name, 'small') + 2;
      root.addChild(
        smallLabel(sprites, name, 7 + rank * half, 37, { colour: colours.soft }),
        fitLabel(sprites, String(stats[stat]), 7 + rank * half + indent, 32, half - indent),
      );
    });
    return root;
  }

  private drawChips(chips: readonly Chip[]): Container | undefined {
    if (chips.length === 0) return undefined;
    const root = new Container();
    const { top, step } = CHIP_ROWS[this.side];
    let used = 0;
    let y: number = top;
    for (const { draw } of chips) {
      const chip = draw();
      const width = Math.ceil(chip.width);
      if (used > 0 && used + width > CHIP_ROW_WIDTH) [used, y] = [0, y + step];
      chip.position.set(this.side === 'foe' ? used + 2 : WIDTH - used - width - 2, y);
      root.addChild(chip);
      used += width + 2;
    }
    return root;
  }
}
