// The small tags beside a fighter's box.
import { Container } from 'pixi.js';
import { STATS } from '../../../model/content/tables';
import { baseStat } from '../../../model/creature/Creature';
import type { DuelScene, Side } from '../../../model/scenes';
import { personOf } from '../../text/cast';
import { DUEL_PAGE_WORDS } from '../../text/duelPageWords';
import { notesInPlay } from '../../text/traits';
import { colours, Shapes, statusBadge, textWidth, TONES, traitBadge, type ToneName } from '../../widgets';
import { SEAT_TONES } from '../versus/looks';
import type { ViewContext } from '../View';
import { smallLabel } from './lettering';

export interface Chip {
  /** Two chips that say the same look the same. */
  readonly says: string;
  readonly draw: () => Container;
}

/** Those that stay come first: its owner in a versus, its ability and item, then its status and changed stats. */
export function chipsOf(side: Side, scene: DuelScene, context: ViewContext): readonly Chip[] {
  const { sprites, content, language } = context;
  const { creature, stats } = scene[side];
  const { status } = creature;
  const owner = scene.against === 'versus' ? personOf(side, scene, context) : undefined;
  const changes = STATS.flatMap((stat) => {
    const by = stats[stat] - baseStat(creature, stat);
    const text = `${DUEL_PAGE_WORDS[language].stats[stat]} ${by > 0 ? '+' : ''}${by}`;
    return by === 0 ? [] : [pill(text, by > 0 ? 'amber' : 'blue', context)];
  });
  return [
    ...(owner ? [pill(owner.toUpperCase(), SEAT_TONES[side], context)] : []),
    ...notesInPlay(scene[side], context).map((note) => ({
      says: `${note.kind} ${note.id} ${note.item?.id}`,
      // An item's picture is enough, and leaves room in the row.
      draw: () => traitBadge(sprites, content, note.kind === 'item' ? { ...note, name: '' } : note),
    })),
    ...(status
      ? [{ says: `status ${status.id} ${status.turns}`, draw: () => statusBadge(context, status, true) }]
      : []),
    ...changes,
  ];
}

function pill(text: string, tone: ToneName, context: ViewContext): Chip {
  return { says: `${tone} ${text}`, draw: () => drawPill(text, tone, context) };
}

function drawPill(text: string, tone: ToneName, { sprites }: ViewContext): Container {
  const { deep, face } = TONES[tone];
  const width = textWidth(text, 'small') + 7;
  const shape = new Shapes().box(0, 0, width, 13, deep, 2).box(1, 1, width - 2, 10, face, 1);
  return new Container({ children: [shape, smallLabel(sprites, text, 4, 4, { colour: colours.white })] });
}
