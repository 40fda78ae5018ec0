import { ALWAYS } from '../../content/Condition';
import type { Script, Step, Verb } from '../../content/Script';
import type { Trainer } from '../../content/tables';
import type { Text } from '../../content/Text';
import { merged } from '../../merged';
import { verbsOrNone } from '../maps/standIns';
import type { Complaint } from '../Problem';
import { storyComplaints } from './complaints';
import { markTrades } from './markTrades';
import { pairLanguages, type Instruction } from './pairLanguages';
import { readCondition } from './readCondition';
import { readOrder } from './readOrder';
import type { Scope, Venue } from './Scope';
import type { ScriptLine, VerbWord } from './verbs';

const DEEPEST = 40;
const CONTESTS: readonly VerbWord[] = ['duel', 'wild', 'nim', 'arena'];
/** These may name a mark or a list of another map. */
const MAP_BOUND: readonly VerbWord[] = ['walk', 'face', 'effect', 'wild'];

/** Whose script it is. */
export interface Teller {
  readonly speaker?: Text;
  /** Whom a bare `duel` is against. */
  readonly trainer?: Trainer;
  /** Some line of the section meant nothing. It may have been an `if` or an `end`. */
  readonly garbled?: boolean;
}

class ScriptParser {
  private position = 0;
  private depth = 0;
  private afterContest = false;
  /** The map whose marks a scene names: that of the last `warp`. */
  private venue: Venue;
  /** One slip upsets all the nesting after it, so only the first is told. */
  private nestingIsSound: boolean;

  constructor(
    private readonly orders: readonly Instruction[],
    private readonly scope: Scope,
    private readonly teller: Teller,
  ) {
    this.venue = scope.venue;
    this.nestingIsSound = !teller.garbled && orders.every(({ faulty }) => !faulty);
  }

  /** The steps up to one of the words that the caller waits for. A `speaker` lasts as far. */
  block(outerSpeaker: Text | undefined, closers: readonly VerbWord[]): Step[] {
    const steps: Step[] = [];
    let speaker = outerSpeaker;
    for (let order = this.next; order && !closers.includes(order.key); order = this.next) {
      this.position++;
      if (order.key === 'speaker') speaker = order.text;
      for (const verb of this.verbs(order, speaker)) {
        steps.push(merged(verb, { place: order.written.place }));
        if (verb.type === 'warp')
          this.venue = { map: verb.to.map, draft: this.scope.drafts.get(verb.to.map) };
      }
      this.afterContest ||= CONTESTS.includes(order.key);
    }
    return steps;
  }

  private get next(): Instruction | undefined {
    return this.orders[this.position];
  }

  private take(word: VerbWord): Instruction | undefined {
    return this.next?.key === word ? this.orders[this.position++] : undefined;
  }

  private misnested(order: Instruction, complaint: Complaint): Verb[] {
    if (this.nestingIsSound) this.scope.report(order.written.place, complaint);
    this.nestingIsSound = false;
    return [];
  }

  private verbs(order: Instruction, speaker: Text | undefined): Verb[] {
    const { key, text, written } = order;
    switch (key) {
      case 'speaker':
        return [];
      case 'say':
        return [{ type: 'say', text, speaker }];
      case 'narrate':
        return [{ type: 'say', text }];
      case 'journal':
        return [{ type: 'journal', text }];
      case 'if':
      case 'ask': {
        const verbs = this.nested(order, speaker);
        if (!this.take('end')) this.misnested(order, storyComplaints.unclosed(written.text));
        return verbs;
      }
      case 'ending':
        return [this.ending()];
      case 'else':
      case 'else if':
      case 'end':
        return this.misnested(order, storyComplaints.stray(written.text, 'if'));
      case 'choice':
        return this.misnested(order, storyComplaints.stray(written.text, 'ask'));
      case 'credit':
        return this.misnested(order, storyComplaints.stray(written.text, 'ending'));
      case 'afterwards':
        return this.misnested(order, storyComplaints.stray(written.text, '[trainer]'));
      default: {
        if (order.faulty) return [];
        const read = (scope: Scope, venue: Venue): Verb[] =>
          readOrder({ ...order, key }, scope, venue, this.teller.trainer);
        return MAP_BOUND.includes(key)
          ? verbsOrNone(order, this.scope, this.venue, read)
          : read(this.scope, this.venue);
      }
    }
  }

  /** Reads one branch of a fork from the map that they all begin on, and notes in `ends` where it leaves the hero. */
  private branch(start: Venue, ends: Venue[], read: () => Step[]): Step[] {
    this.venue = start;
    const steps = read();
    ends.push(this.venue);
    // Once branches have parted ways, the map is no longer known.
    if (ends.some(({ map }) => map !== this.venue.map)) this.venue = {};
    return steps;
  }

  private nested(order: Instruction, speaker: Text | undefined): Verb[] {
    if (this.depth >= DEEPEST) {
      this.scope.report(order.written.place, storyComplaints.tooDeep(DEEPEST));
      this.nestingIsSound = false;
      this.position = this.orders.length;
      return [];
    }
    this.depth++;
    const verb = order.key === 'ask' ? this.question(order, speaker) : this.branches(order, speaker);
    this.depth--;
    return [verb];
  }

  private branches(order: Instruction, speaker: Text | undefined): Verb {
    const asking = this.afterContest ? 'afterContest' : 'once';
    const condition = order.faulty ? ALWAYS : readCondition(order.value, this.scope, asking);
    const [start, ends]: [Venue, Venue[]] = [this.venue, []];
    const then = this.branch(start, ends, () => this.block(speaker, ['else if', 'else', 'end']));
    const otherwise = this.branch(start, ends, () => {
      const further = this.take('else if');
      if (further)
        return this.nested(further, speaker).map((verb) => ({ ...verb, place: further.written.place }));
      return this.take('else') ? this.block(speaker, ['end']) : [];
    });
    return { type: 'if', condition, then, otherwise };
  }

  private question(order: Instruction, speaker: Text | undefined): Verb {
    if (this.next?.key !== 'choice') {
      this.misnested(order, storyComplaints.noChoice());
      this.block(speaker, ['choice', 'end']);
    }
    const choices: { text: Text; script: Script }[] = [];
    const [start, ends]: [Venue, Venue[]] = [this.venue, []];
    for (let choice = this.take('choice'); choice; choice = this.take('choice')) {
      choices.push({
        text: choice.text,
        script: this.branch(start, ends, () => this.block(speaker, ['choice', 'end'])),
      });
    }
    return { type: 'ask', text: order.text, speaker, choices };
  }

  private ending(): Verb {
    this.scope.noteEnding();
    const credits: Text[] = [];
    for (let credit = this.take('credit'); credit; credit = this.take('credit')) credits.push(credit.text);
    return { type: 'ending', credits };
  }
}

export function readScript(lines: readonly ScriptLine[], scope: Scope, teller: Teller = {}): Script {
  return markTrades(new ScriptParser(pairLanguages(lines, scope), scope, teller).block(teller.speaker, []));
}
