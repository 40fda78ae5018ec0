import { Container, type Rectangle } from 'pixi.js';
import { inLanguage } from '../../../../model/content/Text';
import type { Creature } from '../../../../model/creature/Creature';
import type { PageOf } from '../../../../model/menu/pages';
import { DUEL_PAGE_WORDS } from '../../../text/duelPageWords';
import { nameWithCharges } from '../../../text/labels';
import { MENU_WORDS } from '../../../text/menuWords';
import { describeNotes, notesOn } from '../../../text/traits';
import {
  Bar,
  colours,
  creatureIcon,
  fitted,
  hpTag,
  Label,
  panel,
  statusBadge,
  textWidth,
  typeBadge,
  wrapWithin,
} from '../../../widgets';
import type { DrawnPage, PageContext } from '../../View';
import { STRIP } from '../layout';
import { fitLabel, smallLabel } from '../lettering';
import { inPlayCard } from './inPlay';
import { addEntries, bareStrip, listLayout, reasonLabel, sheet, stripBox } from './parts';

const ROWS = 6;
const GAP = 1;
const TEXT_WIDTH = STRIP.right - STRIP.left - 20;

export function drawTeam(page: PageOf<'duelTeam'>, context: PageContext): DrawnPage {
  const { purpose } = page.subject;
  const title = MENU_WORDS[context.language].duelTeam[purpose];
  const box = stripBox(context);
  const { frame, grid } = listLayout(page, ROWS, GAP);
  const root = new Container({
    children: [bareStrip(), box, sheet(context, title, purpose !== 'replace', frame)],
  });
  const inPlay = inPlayCard(context);
  if (inPlay) root.addChild(inPlay);
  const chosen = page.entries[page.cursor];
  if (chosen?.label.kind === 'creature') {
    const { creature } = chosen.label;
    const traits = traitsOf(creature, context);
    const first =
      reasonLabel(chosen, context, TEXT_WIDTH) ?? movesOf(creature, traits !== undefined, context);
    box.addChild(first);
    if (traits) {
      first.y -= 4;
      box.addChild(traits);
    }
  }
  const drawn = addEntries(root, page, context, grid, ({ label }, area, selected) =>
    label.kind === 'creature'
      ? member(label.creature, area, selected, label.isActive === true, context)
      : new Container(),
  );
  return { ...drawn, hidesBelow: true };
}

function member(
  creature: Readonly<Creature>,
  { x, y, width, height }: Rectangle,
  selected: boolean,
  isOut: boolean,
  context: PageContext,
): Container {
  const { sprites, language } = context;
  const words = MENU_WORDS[language];
  const { hp, maxHp, level, types, status } = creature;
  const row = panel(sprites, x, y, width, height, selected ? 'selected' : hp > 0 ? 'paper' : 'dim');
  const figures = `${hp}/${maxHp}`;
  const left = 40 + types.length * 14;
  types.forEach((type, rank) => row.addChild(typeBadge(context, type)).position.set(38 + rank * 14, 2));
  row.addChild(
    creatureIcon(sprites, creature, 3, -3),
    hpTag(context, 38, 17),
    new Bar('hp', width - 66 - Math.max(50, textWidth(figures)), hp / maxHp).at(54, 17),
    new Label(sprites, figures, { align: 'right' }).at(width - 7, 15),
  );
  if (creature.held) row.addChild(fitted(sprites.item(creature.held), 16)).position.set(21, 11);
  if (level !== undefined)
    row.addChild(
      smallLabel(sprites, `${words.levelShort} ${level}`, width - 7, 5, {
        align: 'right',
        colour: colours.soft,
      }),
    );
  // The marks line up from the right, and the name has what they leave.
  let right = width - 40;
  if (hp === 0 || isOut) {
    const state = hp === 0 ? words.knockedOut : DUEL_PAGE_WORDS[language].out;
    const colour = hp === 0 ? colours.red : colours.blue;
    row.addChild(smallLabel(sprites, state, right, 5, { align: 'right', colour }));
    right -= textWidth(state, 'small') + 4;
  }
  if (status && hp > 0) {
    const badge = row.addChild(statusBadge(context, status));
    right -= Math.ceil(badge.width);
    badge.position.set(right, 2);
  }
  row.addChild(fitLabel(sprites, inLanguage(creature.name, language), left, 4, right - left - 2));
  return row;
}

function traitsOf(creature: Readonly<Creature>, context: PageContext): Label | undefined {
  const notes = notesOn(creature, context).map((note) => describeNotes([note], context));
  if (notes.length === 0) return undefined;
  const lines = wrapWithin(notes.join('\n'), TEXT_WIDTH, 3, 'small');
  const style = { colour: colours.blue, lineHeight: 8 };
  return smallLabel(context.sprites, lines.join('\n'), 10, lines.length > 2 ? 19 : 23, style);
}

/** `isTight` when traits take the rest of the box. */
function movesOf({ moves }: Readonly<Creature>, isTight: boolean, context: PageContext): Label {
  const { sprites, language } = context;
  const names = moves.map((known) => nameWithCharges(known, context).replaceAll(' ', '\u00a0'));
  const text = names.join(', ') || MENU_WORDS[language].noMoves;
  if (isTight) return fitLabel(sprites, text, 10, 9, TEXT_WIDTH);
  return new Label(sprites, wrapWithin(text, TEXT_WIDTH, 2).join('\n')).at(10, 9);
}
