import { Container, Sprite } from 'pixi.js';
import type { Remaining } from '../../../model/scenes';
import { WORLD_WORDS } from '../../text/worldWords';
import { colours, Label, panel, textWidth } from '../../widgets';
import { SCREEN, type ViewContext } from '../View';

/** The count of trainers and wild creatures left, in the top right corner. */
export class Tally {
  readonly root: Container = new Container();
  private shown: Remaining | undefined;

  constructor(private readonly context: ViewContext) {}

  show(remaining: Remaining | undefined): void {
    if (remaining?.trainers === this.shown?.trainers && remaining?.wild === this.shown?.wild) return;
    this.shown = remaining;
    for (const child of this.root.removeChildren()) child.destroy({ children: true });
    if (remaining) this.draw(remaining);
  }

  private draw({ trainers, wild }: Remaining): void {
    const { sprites, language } = this.context;
    const heading = WORLD_WORDS[language].left.toUpperCase();
    const counts = [
      { emblem: 'person', text: String(trainers), tint: colours.blue },
      { emblem: 'creatures', text: String(wild), tint: colours.green },
    ];
    const countsWidth = counts.reduce((sum, { text }) => sum + textWidth(text) + 20, -8);
    const width = Math.max(countsWidth, textWidth(heading, 'small')) + 14;
    const box = this.root.addChild(panel(sprites, SCREEN.width - 6 - width, 6, width, 31));
    box.addChild(
      new Label(sprites, heading, { font: 'small', colour: colours.soft, align: 'centre' }).at(width / 2, 5),
    );
    let x = Math.ceil((width - countsWidth) / 2);
    for (const { emblem, text, tint } of counts) {
      const texture = sprites.get(`ui/emblems/${emblem}`);
      box.addChild(
        new Sprite({ texture, tint, x, y: 24 - texture.height }),
        new Label(sprites, text).at(x + 12, 14),
      );
      x += textWidth(text) + 20;
    }
  }
}
