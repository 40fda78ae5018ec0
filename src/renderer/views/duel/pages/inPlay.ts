// What is public in a duel, and what it does: the other creature's ability and item, and the weather.
import { Container } from 'pixi.js';
import { publicNotes, type TraitNote } from '../../../text/traits';
import { TRAIT_WORDS } from '../../../text/traitWords';
import { colours, panel, traitBadge, wrapWithin } from '../../../widgets';
import type { PageContext } from '../../View';
import { STRIP } from '../layout';
import { smallLabel } from '../lettering';

const CARD = { width: 184, bottom: 210, room: 148, heading: 16, leading: 8, badge: 16, gap: 3 } as const;

/** It stands beside a list's sheet. Nothing where there is nothing to tell. */
export function inPlayCard(context: PageContext): Container | undefined {
  const { sprites, content, language, scene } = context;
  const notes: readonly TraitNote[] = scene?.kind === 'duel' ? publicNotes(scene, context) : [];
  if (notes.length === 0) return undefined;
  let linesLeft = Math.floor(
    (CARD.room - CARD.heading - notes.length * (CARD.badge + CARD.gap)) / CARD.leading,
  );
  const card = new Container();
  card.addChild(
    smallLabel(sprites, TRAIT_WORDS[language].upAgainst.toUpperCase(), 8, 7, { colour: colours.soft }),
  );
  let y: number = CARD.heading;
  notes.forEach((note, rank) => {
    const later = notes.length - 1 - rank;
    const lines = wrapWithin(note.about, CARD.width - 14, linesLeft - 2 * later, 'small');
    card.addChild(traitBadge(sprites, content, note)).position.set(6, y);
    card.addChild(smallLabel(sprites, lines.join('\n'), 7, y + CARD.badge, { lineHeight: CARD.leading }));
    linesLeft -= lines.length;
    y += CARD.badge + lines.length * CARD.leading + CARD.gap;
  });
  const root = panel(sprites, STRIP.left, CARD.bottom - y - 2, CARD.width, y + 2);
  root.addChild(card);
  return root;
}
