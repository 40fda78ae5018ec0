import type { Language } from '../../model/content/Text';
import type { Replay } from '../../model/save/replay';
import { CRASH_WORDS } from '../text/crashWords';
import { browserFiles } from './browserFiles';
import { element } from './element';

/** What the page needs of the stopped game. */
export interface CrashReport {
  readonly language: Language;
  /** Nothing on the title. It may fail, the game being broken. */
  replay(): Replay | undefined;
  /** Gives the file's path. A shared page has no folder to write in. */
  readonly writeReplay?: (text: string) => Promise<string>;
}

/** Stops the game at the first error in a frame, a handler or a promise. `stop` hands over what is left of it. */
export function watchForCrash(main: HTMLElement, stop: () => CrashReport): void {
  const watching = new AbortController();
  const crash = (cause: unknown): void => {
    watching.abort();
    // The keys now belong to the page's buttons.
    addEventListener('keydown', (event) => event.stopImmediatePropagation(), { capture: true });
    showCrash(main, cause, stop());
  };
  const { signal } = watching;
  addEventListener('error', (event) => crash(event.error ?? event.message), { signal });
  addEventListener('unhandledrejection', ({ reason }) => crash(reason), { signal });
}

function button(text: string, press: () => void): HTMLElement {
  const made = element('button', { type: 'button' }, text);
  made.addEventListener('click', press);
  return made;
}

function salvage(crash: CrashReport): string | undefined {
  try {
    const replay = crash.replay();
    return replay && JSON.stringify(replay);
  } catch {
    return undefined;
  }
}

/** Plain HTML, since the fault may lie in the drawing. */
function showCrash(main: HTMLElement, cause: unknown, crash: CrashReport): void {
  const words = CRASH_WORDS[crash.language];
  const replay = salvage(crash);
  const page = element('div', { id: 'crash' });
  const outcome = element('p', { role: 'status' });
  const heading = element('h1', { tabindex: '-1' }, words.heading);
  const write = (text: string): void => {
    const offerDownload = (): void => {
      const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
      outcome.replaceChildren(
        `${words.notWritten} `,
        element('a', { href, download: 'replay.json' }, words.download),
      );
    };
    if (!crash.writeReplay) return browserFiles.give('replay.json', text);
    crash.writeReplay(text).then((path) => outcome.replaceChildren(words.written(path)), offerDownload);
  };
  page.append(
    heading,
    element('p', { role: 'alert' }, words.saveKept),
    ...(replay ? [element('p', {}, words.aboutReplay), button(words.writeReplay, () => write(replay))] : []),
    button(words.restart, () => location.reload()),
    outcome,
    element('h2', {}, words.details),
    element('pre', {}, cause instanceof Error ? (cause.stack ?? cause.message) : String(cause)),
  );
  main.replaceChildren(page);
  heading.focus();
}
