import type { EventOf, GameEvent } from '../../../model/events';
import type { Settings } from '../../../model/settings/Settings';
import { lettersOf } from '../../widgets/fonts';
import { paginate, wrap } from '../../widgets/measure';
import type { Timeline } from '../Timeline';

export const SPEECH = {
  x: 8,
  width: 464,
  bottom: 265,
  lines: 2,
  textLeft: 12,
  textTop: 10,
  textWidth: 430,
} as const;

const MILLISECONDS_A_LETTER = { slow: 45, normal: 22, fast: 9, instant: 0 } as const;

const SPOKEN = [
  ...(['said', 'asked', 'journalChanged', 'teamHealed', 'defeated', 'refused'] as const),
  ...(['received', 'joined', 'bought', 'tended', 'gave', 'sold'] as const),
  ...(['heldChanged', 'repelStarted', 'repelEnded', 'moveLearnt', 'moveOffered', 'moveDeclined'] as const),
  ...(['parted', 'renamed', 'levelSet', 'moveForgotten', 'moveKnown', 'questChanged'] as const),
];

/** Whether an event on the map is told in the speech box. `MapView` answers for each of the others. */
export function opensSpeech(event: GameEvent): event is EventOf<(typeof SPOKEN)[number]> {
  return SPOKEN.some((type) => type === event.type);
}

export interface Typewriter {
  startPage(text: string): void;
  type(letters: number): void;
  /** The page is whole, and waits for the player. */
  endPage(): void;
}

/** A long question is told page by page, and only its last lines stay beside the choices. */
export function splitQuestion(text: string): { readonly told: string; readonly kept: readonly string[] } {
  const lines = wrap(text.trim(), SPEECH.textWidth);
  const cut = Math.max(0, Math.floor(lines.length / SPEECH.lines) - 1) * SPEECH.lines;
  return { told: lines.slice(0, cut).join('\n'), kept: lines.slice(cut) };
}

/** Adds a text to the timeline page by page: each is typed, then held. A blank text takes no time. */
export function typeOut(
  timeline: Timeline,
  text: string,
  speed: Settings['textSpeed'],
  typewriter: Typewriter,
): void {
  for (const page of paginate(text, SPEECH.textWidth, SPEECH.lines)) {
    if (!page.trim()) continue;
    const letters = lettersOf(page.replaceAll('\n', '')).length;
    timeline
      .call(() => typewriter.startPage(page))
      .tween(letters * MILLISECONDS_A_LETTER[speed], (progress) =>
        typewriter.type(Math.ceil(letters * progress)),
      )
      .call(() => typewriter.endPage())
      .hold();
  }
}
