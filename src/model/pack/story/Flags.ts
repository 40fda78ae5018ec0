import { toId } from '../../content/Text';
import type { Report } from '../Problem';
import { hint } from '../sections/complaints';
import { Names } from '../sections/Names';
import type { Phrase } from '../sections/Phrase';
import { storyComplaints } from './complaints';

/** Flags are never declared, so a misspelt one shows only as being tested and never set. */
export class Flags {
  private readonly raised = new Names<true>('word');
  private readonly firstRaised = new Map<string, Phrase>();
  private readonly tested = new Map<string, Phrase[]>();

  raise(flag: Phrase): string {
    const id = toId(flag.text);
    this.raised.add(flag.text, true);
    if (!this.firstRaised.has(id)) this.firstRaised.set(id, flag);
    return id;
  }

  isRaised(name: string): boolean {
    return this.raised.find(name) === true;
  }

  /** Where each flag that nothing tests is first set. */
  untested(): readonly Phrase[] {
    return [...this.firstRaised].flatMap(([id, flag]) => (this.tested.has(id) ? [] : [flag]));
  }

  test(flag: Phrase): string {
    const id = toId(flag.text);
    const tests = this.tested.get(id) ?? [];
    tests.push(flag);
    this.tested.set(id, tests);
    return id;
  }

  /** `otherwise` guesses what else the words may have been meant for. A test that `isExcused` is no mistake. */
  check(
    otherwise: (text: string) => string | undefined,
    report: Report,
    isExcused: (test: Phrase) => boolean = () => false,
  ): void {
    for (const tests of this.tested.values()) {
      const mistake = tests.find((test) => !this.raised.find(test.text) && !isExcused(test));
      if (!mistake) continue;
      const { text, place } = mistake;
      report(place, storyComplaints.flagNeverSet(text, hint(this.raised.nearest(text) ?? otherwise(text))));
    }
  }
}
