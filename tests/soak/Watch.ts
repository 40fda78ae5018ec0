import type { Session } from '../../src/controller/Session';
import type { Beat } from '../../src/model/events';
import type { MenuNews } from '../../src/model/menu/pages';
import { describeBeat } from '../../src/renderer/text/beats';
import { describeLabel, describeSubject } from '../../src/renderer/text/menus';
import type { Voice } from '../../src/renderer/text/Voice';

/** What a soak came across, and how often. */
export type Reach = Record<'maps' | 'pages' | 'events' | 'files', Map<string, number>>;

export function tally(counts: Map<string, number>, name: string) {
  counts.set(name, (counts.get(name) ?? 0) + 1);
}

/** So many keys without each of these is a dead end. */
const PATIENCE = {
  'any change': 500,
  'a step on the map': 1000,
  'a return to the map or the title': 20_000,
};
const IDLE_EVENTS = new Set(['refused', 'bumped', 'stirred']);
/** With a sound host and an unchanged pack, the player is never told any of these. */
const ALARMS =
  /^(saveFailed|saveConflict|saveDamaged|saveNewer|quitUnsaved|useBackup|useOlder|notErased|adjusted|hostLost)$/;
const BROKEN_WORDING = /undefined|NaN|\[object |\{player\}/;

/** Looks at all that the game shows, and throws at the first fault. */
export class Watch {
  private readonly keysWithout = {
    'any change': 0,
    'a step on the map': 0,
    'a return to the map or the title': 0,
  };
  /** Kept for later, since the session would turn an error inside an errand into a notice. */
  private fault?: string;

  constructor(
    private readonly session: Session,
    private readonly reach: Reach,
  ) {
    session.menu.addObserver({ update: (news) => this.seeMenus(news) });
    session.game.addObserver({
      update: ({ model, unseen = [] }) => {
        for (const beat of unseen) this.seeBeat(beat);
        if (model?.mode.type === 'adventure' && model.progress.stage !== 'new') tally(reach.files, 'loaded');
        model?.addObserver({ update: (beat) => this.seeBeat(beat) });
      },
    });
  }

  report(fault: string) {
    this.fault ??= fault;
  }

  afterKey() {
    const { keysWithout } = this;
    const page = this.session.menu.subject?.kind;
    keysWithout['any change']++;
    if (!page) keysWithout['a step on the map']++;
    if (page && page !== 'title') keysWithout['a return to the map or the title']++;
    else keysWithout['a return to the map or the title'] = 0;
    for (const [wanted, patience] of Object.entries(PATIENCE))
      if (keysWithout[wanted] > patience) this.report(`Dead end: ${patience} keys without ${wanted}.`);
    if (this.fault) throw new Error(this.fault);
  }

  private get voice(): Voice {
    const { preferences, game } = this.session;
    return {
      language: preferences.settings.language,
      content: game.pack.content,
      keyFor: (command) => command,
    };
  }

  private read(text = '') {
    if (BROKEN_WORDING.test(text)) this.report(`The game says: ${text}`);
  }

  private seeBeat(beat: Beat) {
    const { event, scene } = beat;
    tally(this.reach.events, event.type === 'duelEnded' ? `duel ${event.result}` : event.type);
    if (scene.kind === 'map') tally(this.reach.maps, scene.map);
    if (!IDLE_EVENTS.has(event.type)) this.keysWithout['any change'] = 0;
    if (event.type === 'walked') this.keysWithout['a step on the map'] = 0;
    this.read(describeBeat(beat, this.voice));
  }

  private seeMenus({ pages, cause }: MenuNews) {
    if (cause === 'opened' || cause === 'closed') this.keysWithout['any change'] = 0;
    const page = pages.at(-1);
    if (!page) return;
    const { subject, entries, cursor } = page;
    tally(this.reach.pages, subject.kind);
    if (subject.kind === 'notice' && ALARMS.test(subject.notice.type))
      this.report(JSON.stringify(subject.notice));
    this.read(describeSubject(subject, this.voice));
    if (entries[cursor]) this.read(describeLabel(entries[cursor].label, this.voice));
  }
}
