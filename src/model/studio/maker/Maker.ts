// One species while it is being made. Reading a pack again takes many frames, so tweaks are not written one by one:
// they wait here, laid over whatever the pack now says, until `settle` turns them into one edit of its text.
import type { Content } from '../../content/Content';
import type { Species } from '../../content/tables';
import { REFERENCE_LEVEL } from '../../creature/createCreature';
import type { Edit, EditRefusal } from '../Edit';
import type { ReadPack } from '../OpenFiles';
import { Sparring, type SparringRecord } from './Sparring';
import { SpeciesSection } from './SpeciesSection';
import { learnsFrom, lessonsOf, tweaked, type Tweak } from './Tweak';

/** What the game draws it from: a picture of the pack's, its parts, or, with no part written, a choice of its own. */
export type LookSource = 'picture' | 'parts' | 'unwritten';

/** `turn` tells which dial it comes from: a run of turns of one dial is undone as one. */
interface WaitingTweak {
  readonly tweak: Tweak;
  readonly turn?: string;
}

interface Laid {
  readonly content: Content;
  readonly species: Species;
}

export class Maker {
  /** The last that was worked out, which may be that of before a change. */
  standing: SparringRecord | undefined;
  /** Whether it has changed since `standing`, in a way that counts in a duel. */
  isSparring = true;
  private level = REFERENCE_LEVEL;
  private sparring: Sparring | undefined;
  private sparredIn: Content | undefined;
  private waiting: WaitingTweak[] = [];
  private undone: (readonly WaitingTweak[])[] = [];
  private savedIn: Content;
  private laid: Laid | undefined;
  private knownSection: SpeciesSection | undefined;

  /** `saved` is the species as the pack last had it. */
  constructor(
    private saved: Species,
    private readonly draft: { readonly pack: ReadPack },
  ) {
    this.savedIn = draft.pack.content;
  }

  get content(): Content {
    return this.draft.pack.content;
  }

  /** As it will be once it is settled. */
  get species(): Species {
    const { content } = this;
    if (this.laid?.content === content) return this.laid.species;
    // One that has been removed keeps its last form, with the moves of the pack as it is now.
    this.saved = content.species.get(this.saved.id) ?? {
      ...this.saved,
      learns: learnsFrom(lessonsOf(this.saved, this.savedIn), content),
    };
    this.savedIn = content;
    const species = this.waiting.reduce((last, { tweak }) => tweaked(last, tweak, content), this.saved);
    this.laid = { content, species };
    return species;
  }

  get section(): SpeciesSection {
    const { pack } = this.draft;
    if (this.knownSection?.pack !== pack) this.knownSection = new SpeciesSection(pack, this.species);
    return this.knownSection;
  }

  /** Some part is not as the pack has it. */
  get isReshaped(): boolean {
    return JSON.stringify(this.species.anatomy) !== JSON.stringify(this.saved.anatomy);
  }

  get lookSource(): LookSource {
    const { section, species, isReshaped } = this;

    if (section.hasOwnPicture || (section.isPackPicture(species.picture) && !isReshaped)) return 'picture';
    return species.anatomy ? 'parts' : 'unwritten';
  }

  get isSettled(): boolean {
    return this.waiting.length === 0;
  }

  /** It has been taken out of the pack, and no tweak waits to put it back. */
  get isGone(): boolean {
    return this.isSettled && !this.content.species.has(this.saved.id);
  }

  get duelLevel(): number {
    return this.level;
  }

  set duelLevel(level: number) {
    this.level = level;
    this.sparAgain();
  }

  tweak(tweak: Tweak, turn?: string): void {
    this.laid = { content: this.content, species: tweaked(this.species, tweak, this.content) };
    this.waiting.push({ tweak, turn });
    this.undone = [];
    if (tweak.type !== 'look') this.sparAgain();
  }

  /** Takes back the last tweak that is still waiting, or makes it again. Says whether there was one. */
  travel(way: 'undo' | 'redo'): boolean {
    const { waiting, undone } = this;
    if ((way === 'undo' ? waiting : undone).length === 0) return false;
    const turn = waiting.at(-1)?.turn;
    const start = turn === undefined ? -1 : waiting.findLastIndex((one) => one.turn !== turn) + 1;
    if (way === 'undo') undone.push(waiting.splice(start));
    else waiting.push(...(undone.pop() ?? []));
    this.laid = undefined;
    this.sparAgain();
    return true;
  }

  /** Writes the tweaks through `edit`. While the pack's files hold an error they go on waiting. */
  settle(edit: (edit: Edit) => EditRefusal | undefined): EditRefusal | undefined {
    if (this.isSettled) return undefined;
    const changes = this.section.changes(this.content.species.get(this.saved.id), this.species);
    const waiting = this.waiting.splice(0);
    const refusal = changes.length > 0 ? edit({ type: 'write', changes }) : undefined;
    if (refusal?.cause === 'broken') this.waiting = waiting;
    if (refusal) this.sparAgain();
    this.laid = undefined;
    return refusal;
  }

  /** Plays the duels against so many more rivals, and starts again after any change. Says whether they have just ended. */
  spar(rivals?: number): boolean {
    const { content } = this;
    if (this.sparredIn !== content) this.sparring = new Sparring(this.species, content, this.level);
    this.sparredIn = content;
    const standing = this.sparring?.advance(rivals);
    if (standing) [this.standing, this.sparring, this.isSparring] = [standing, undefined, false];
    return standing !== undefined;
  }

  private sparAgain(): void {
    this.sparredIn = undefined;
    this.isSparring = true;
  }
}
