import type { Figure } from '../figures';
import { FRAME_MS, withGame } from './probedGame';

const FRAMES = 120;

/** Chromium gives a hidden page no frames of itself. Here they keep coming, so it is the game that must stop. */
export async function hidden(): Promise<Figure[]> {
  const [before, during, after] = await withGame('classique', ({ page }) =>
    page.evaluate(
      async ([frames, milliseconds]) => {
        const drawn: number[] = [];
        for (const isHidden of [false, true, false]) {
          Object.defineProperties(document, {
            hidden: { value: isHidden, configurable: true },
            visibilityState: { value: isHidden ? 'hidden' : 'visible', configurable: true },
          });
          document.dispatchEvent(new Event('visibilitychange'));
          let count = 0;
          for (let frame = 0; frame < frames; frame++) {
            const { draws } = probe;
            await probe.frame(milliseconds);
            if (probe.draws > draws) count++;
          }
          drawn.push(count);
        }
        return drawn;
      },
      [FRAMES, FRAME_MS],
    ),
  );
  if (before === 0 || after === 0) throw new Error('The game draws nothing while it is shown.');
  return [
    {
      what: 'Frames drawn while hidden',
      value: during,
      unit: '',
      atMost: 0,
      detail: `out of ${FRAMES} offered; ${before} were drawn before, and ${after} afterwards`,
    },
  ];
}
