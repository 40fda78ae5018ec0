import { Container, type Rectangle } from 'pixi.js';
import { strengthOf } from '../../../../model/content/moveStrength';
import type { Move } from '../../../../model/content/tables';
import type { Forecast } from '../../../../model/duel/Hit';
import { isBlow } from '../../../../model/content/moveStrength';
import type { EntryScene, EntryLabel as EntryLabel } from '../../../../model/menu/pages';
import { figure } from '../../../text/counting';
import { DUEL_PAGE_WORDS } from '../../../text/duelPageWords';
import { chargesOf } from '../../../text/labels';
import { nameLabel } from '../../../text/menus';
import { MENU_WORDS } from '../../../text/menuWords';
import { describeMove } from '../../../text/uses';
import type { Voice } from '../../../text/Voice';
import {
  button,
  colours,
  cursor,
  Label,
  Shapes,
  textWidth,
  TONES,
  typeBadge,
  wrap,
  wrapWithin,
  type ToneName,
} from '../../../widgets';
import type { PageContext } from '../../View';
import { lookOfMove } from '../effects/chooseAttack';
import { fitLabel, smallLabel } from '../lettering';

export type MoveLabel = Extract<EntryLabel, { kind: 'move' }>;

/** What a key keeps for its icon and its edges. */
const MARGINS = 31;
const CURSOR_ROOM = 10;
/** Of a move's card, which grows upwards as far as the foe's box. */
const MOST_LINES = 14;

const TONES_BY_LOOK: Readonly<Record<Exclude<ToneName, 'grey'>, readonly string[]>> = {
  red: ['fire', 'fighting'],
  green: ['grass', 'bug'],
  amber: ['electric', 'ground', 'rock', 'normal'],
  blue: ['water', 'flying', 'steel'],
  violet: ['poison', 'ghost', 'dragon', 'dark'],
  teal: ['ice'],
  pink: ['psychic', 'fairy'],
};

function toneOf(move: Move, { content }: Voice): ToneName {
  const look = lookOfMove(move.name, move.type, content);
  if (look === undefined) return move.effects.some(isBlow) ? 'red' : 'violet';
  const tones = Object.keys(TONES_BY_LOOK) as (keyof typeof TONES_BY_LOOK)[];
  return tones.find((tone) => TONES_BY_LOOK[tone].includes(look)) ?? 'red';
}

function span(min: number, max: number): string {
  return min === max ? String(min) : `${min}-${max}`;
}

/** Its damage or its power in a few letters, or in figures alone when `bare`. */
function strength({ effects }: Move, { language }: Voice, bare = false): string {
  const words = DUEL_PAGE_WORDS[language];
  const blow = effects.map(strengthOf).find(Boolean);
  if (!blow) return '';
  const figures = span(blow.min, blow.max);
  const hits = effects.find(isBlow)?.hits;
  const times = hits ? `×${span(hits.min, hits.max)}` : '';
  return (bare ? figures : blow.isPower ? words.power(blow.max) : words.range(figures)) + times;
}

/** A move's key: type, name, damage or power, and charges. Any other entry is a plain key. */
export function moveButton(
  { label, blocked }: EntryScene,
  { x, y, width, height }: Rectangle,
  selected: boolean,
  context: PageContext,
): Container {
  const { sprites } = context;
  const name = nameLabel(label, context);
  const state = { selected, blocked: blocked !== undefined };
  if (label.kind !== 'move') {
    const icon = `ui/emblems/${label.kind === 'word' && label.word === 'wait' ? 'hourglass' : 'cross'}`;
    return button(sprites, x, y, width, height, name, { ...state, icon });
  }
  const { move } = label.known;
  const tone = toneOf(move, context);
  const isTyped = move.type !== undefined && !blocked;
  const icon = `ui/emblems/${strength(move, context) ? 'attacks' : 'sprout'}`;
  const key = button(sprites, x, y, width, height, '', {
    tone,
    blocked: state.blocked,
    icon: isTyped ? undefined : icon,
  });
  const ink = { colour: colours.white, shadow: TONES[blocked ? 'grey' : tone].deep };
  const isTight = textWidth(name) + textWidth(strength(move, context), 'small') > width - MARGINS;
  const figures = [strength(move, context, isTight), chargesOf(label.known)].filter(Boolean);
  const figuresWidth = Math.max(...figures.map((text) => textWidth(text, 'small')));
  const middle = Math.floor((height - 12) / 2);
  if (move.type !== undefined && isTyped) {
    key.addChild(
      new Shapes().box(2, 2, 19, height - 6, TONES[tone].shadow).box(1, 4, 1, height - 9, TONES[tone].shadow),
    );
    key.addChild(typeBadge(context, move.type)).position.set(5, middle - 1);
  }
  if (selected) {
    const hasRoom = textWidth(name) + figuresWidth + MARGINS + CURSOR_ROOM <= width;
    key.addChild(
      hasRoom ? cursor(sprites, 27 + textWidth(name), middle + 1, 'left') : cursor(sprites, -3, middle + 1),
    );
  }
  key.addChild(
    fitLabel(sprites, name, 24, middle, width - figuresWidth - MARGINS, ink),
    smallLabel(sprites, figures.join('\n'), width - 5, middle + (figures.length > 1 ? -1 : 3), {
      ...ink,
      align: 'right',
      lineHeight: 7,
    }),
  );
  return selected ? new Container({ children: [button(sprites, x, y, width, height, '', state), key] }) : key;
}

/** All there is to know about a move, from the top left of a paper panel; `height` is the room that it took. */
export function moveCard(
  { known, forecast }: MoveLabel,
  width: number,
  context: PageContext,
): { card: Container; height: number } {
  const { sprites, language } = context;
  const words = DUEL_PAGE_WORDS[language];
  const card = new Container();
  const type = forecast?.type ?? known.move.type;
  const soft = { colour: colours.soft };
  if (type === undefined) card.addChild(smallLabel(sprites, words.untyped, 7, 9, soft));
  else card.addChild(typeBadge(context, type, true)).position.set(6, 5);
  card.addChild(
    smallLabel(sprites, `${MENU_WORDS[language].charges} ${chargesOf(known)}`, width - 7, 9, {
      ...soft,
      align: 'right',
    }),
  );
  let y = 22;
  if (forecast && strength(known.move, context)) {
    card.addChild(fitLabel(sprites, words.damage(span(forecast.min, forecast.max)), 7, y, width - 14));
    y += 14;
    const verdict = effectiveness(forecast, context);
    if (verdict) {
      card.addChild(
        smallLabel(sprites, verdict, 7, y, { colour: forecast.typeFactor > 1 ? colours.green : colours.red }),
      );
      y += 9;
    }
  }
  const effects = describeMove(known.move, context);
  // With no damage to forecast, short effects have room for large letters.
  const font =
    !(forecast && strength(known.move, context)) && wrap(effects, width - 14).length <= (forecast ? 2 : 3)
      ? 'big'
      : 'small';
  const lineHeight = font === 'big' ? 14 : 9;
  const lines = wrapWithin(effects, width - 14, MOST_LINES, font);
  card.addChild(new Label(sprites, lines.join('\n'), { font, lineHeight }).at(7, y));
  return { card, height: y + lines.length * lineHeight + 2 };
}

function effectiveness({ typeFactor }: Forecast, voice: Voice): string | undefined {
  const words = DUEL_PAGE_WORDS[voice.language];
  if (typeFactor === 1) return undefined;
  const verdict = typeFactor > 1 ? words.strong : typeFactor > 0 ? words.weak : words.immune;
  return `${verdict.toUpperCase()} ×${figure(typeFactor, voice)}`;
}
