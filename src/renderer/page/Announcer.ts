import type { Content } from '../../model/content/Content';
import { isOn, type Beat } from '../../model/events';
import { atlasOf, type MapModel } from '../../model/map/MapModel';
import { sightAhead } from '../../model/map/sights';
import type { MenuNews, PageScene } from '../../model/menu/pages';
import type { MapScene, Scene } from '../../model/scenes';
import { describeBeat } from '../text/beats';
import { SENTENCE_END, sentences } from '../text/counting';
import { describeLabel, describeReason, describeSubject, nameLabel } from '../text/menus';
import { Narrator } from '../text/Narrator';
import { describeAhead } from '../text/sights';
import { describeFighters, describeSideGame, prefaceOf, SPOKEN_WORDS } from '../text/spoken';
import { STAGING_WORDS } from '../text/stagingWords';
import type { Voice } from '../text/Voice';
import { heroNameIn } from '../text/world';
import type { Shown } from '../views/GameView';

export interface Listener {
  /** Every message is to be heard, in order. */
  say(message: string): void;
  /** The entry under the cursor, which replaces the one before. */
  point(entry: string): void;
}

/** Decides what a screen reader hears: all that is new, and nothing twice unless asked. */
export class Announcer {
  private readonly narrator = new Narrator();
  private maps: { readonly content: Content; readonly atlas: (id: string) => MapModel } | undefined;
  private page: PageScene | undefined;
  private heading = '';
  private entry = '';
  private fighters = '';
  private ahead: string | undefined;
  private bump: string | undefined;
  /** The arrows have stopped walking the hero, and the player has not been told that they do again. */
  private isAway = false;
  private stepsSinceHurt = Infinity;
  private knowsHowToHurry = false;

  constructor(private readonly listener: Listener) {}

  hear(shown: Shown, voice: Voice): void {
    if (shown.kind === 'beat') return this.tell(shown.beat, voice);
    if (shown.kind === 'held') return this.wait(voice);
    const { news, scene, isPlaying } = shown;
    const top = news.pages.at(-1);
    if (top) return this.showPage(top, news.cause, scene, { ...voice, scene });
    // Choosing where to walk sets the hero off, with no need of a word.
    if (this.page?.subject.kind === 'surroundings' && news.cause !== 'closed') this.isAway = false;
    // Nim's page comes back after every stick, and need not be named each time.
    if (this.page?.subject.kind !== 'nim') this.page = undefined;
    if (scene?.kind !== 'map' || isPlaying) return;
    if (this.isAway) this.say(SPOKEN_WORDS[voice.language].backOnMap);
    this.isAway = false;
    this.lookAhead(scene, voice);
  }

  private wait(voice: Voice): void {
    this.isAway = true;
    this.say(SPOKEN_WORDS[voice.language].goOn(voice.keyFor('confirm')));
  }

  private waitForScene(voice: Voice): void {
    this.isAway = true;
    if (!this.knowsHowToHurry) this.say(STAGING_WORDS[voice.language].howToHurry(voice.keyFor('back')));
    this.knowsHowToHurry = true;
  }

  private say(message: string | undefined): void {
    if (message) this.listener.say(message);
  }

  private tell(beat: Beat, voice: Voice): void {
    const { event, scene } = beat;
    if (scene.kind !== 'map') this.isAway = true;
    // Leaving the title for a game is no return.
    if (event.type === 'entered' && event.by === 'start') this.isAway = false;
    if (event.type === 'duelStarted') this.fighters = '';
    if (event.type === 'sticksTaken') this.entry = '';
    if (event.type === 'walked') {
      this.bump = undefined;
      this.stepsSinceHurt++;
    }
    if (event.type === 'hurt') {
      // Steps come faster than sentences, so only the first of a run is told.
      const isKnown = this.stepsSinceHurt <= 1;
      this.stepsSinceHurt = 0;
      if (isKnown) return;
    }
    if (event.type === 'marched' || event.type === 'paused') this.waitForScene(voice);
    if (event.type === 'bumped' && scene.kind === 'map') {
      // A key held against a wall bumps several times a second.
      const bump = JSON.stringify([scene.map, scene.hero, event.obstacle]);
      if (bump === this.bump) return;
      this.bump = bump;
      this.ahead = this.wordsAhead(scene, voice);
      const isNamed = typeof this.sightFrom(scene, voice) === 'object' && event.obstacle !== 'door';
      if (isNamed) return this.say(this.ahead);
    }
    this.say(prefaceOf(beat, voice));
    const isDuel = isOn(beat, 'duel') && event.type !== 'refused';
    this.say(isDuel ? this.narrator.tell(beat, voice).join(' ') : describeBeat(beat, voice));
  }

  private sightFrom(scene: MapScene, { content }: Voice): ReturnType<typeof sightAhead> {
    if (this.maps?.content !== content) this.maps = { content, atlas: atlasOf(content) };
    return sightAhead(scene, this.maps.atlas);
  }

  private wordsAhead(scene: MapScene, voice: Voice): string {
    const sight = this.sightFrom(scene, voice);
    return sight ? describeAhead(sight, voice) : '';
  }

  private lookAhead(scene: MapScene, voice: Voice): void {
    if (this.ahead === undefined) this.say(SPOKEN_WORDS[voice.language].howToLook(voice.keyFor('look')));
    const ahead = this.wordsAhead(scene, voice);
    if (ahead !== this.ahead) this.say(ahead);
    this.ahead = ahead;
  }

  private showPage(page: PageScene, cause: MenuNews['cause'], scene: Scene | undefined, voice: Voice): void {
    const isAsked = cause === 'asked';
    const isFresh = isAsked || cause === 'opened' || page.subject.kind !== this.page?.subject.kind;
    if (scene?.kind === 'duel' && (isAsked || ['duelTabs', 'versusTurn'].includes(page.subject.kind))) {
      const fighters = describeFighters(scene, voice);
      if (isAsked || fighters !== this.fighters) this.say(fighters);
      this.fighters = fighters;
    }
    if (isAsked && scene) this.say(describeSideGame(scene, voice));
    const heading = describeSubject(page.subject, voice, heroNameIn(scene, voice));
    const known = isFresh ? [] : this.heading.split(SENTENCE_END);
    this.say(
      heading
        .split(SENTENCE_END)
        .filter((sentence) => !known.includes(sentence))
        .join(' '),
    );
    this.heading = heading;
    this.showEntry(page, cause, isFresh, voice);
    this.page = page;
    this.isAway = true;
  }

  private showEntry(
    { entries, cursor, subject }: PageScene,
    cause: MenuNews['cause'],
    isFresh: boolean,
    voice: Voice,
  ): void {
    const words = SPOKEN_WORDS[voice.language];
    const current = entries[cursor];
    if (['listening', 'versusTurn', 'canvas'].includes(subject.kind)) return;
    if (!current) return this.say(isFresh && entries.length === 0 ? words.empty : undefined);
    const reason = current.blocked && describeReason(current.blocked, voice);
    if (cause === 'refused') return this.say(reason);
    const entry = sentences(
      describeLabel(current.label, voice),
      reason && words.unavailable,
      reason,
      entries.length > 1 && words.rank(cursor + 1, entries.length),
    );
    const before = this.entry;
    this.entry = entry;
    if (cause === 'asked') return this.say(entry);
    if (isFresh || before === '' || cursor !== this.page?.cursor) return this.listener.point(entry);
    // Only a value has changed, and a stick's change was told as it happened.
    if (entry !== before && subject.kind !== 'nim')
      this.listener.point(
        current.label.kind === 'field'
          ? describeLabel(current.label, voice)
          : nameLabel(current.label, voice),
      );
  }
}
