import type { Place } from '../../content/Place';
import { LIMITS } from '../../storage/limits';
import type { Report } from '../Problem';
import { classicComplaints } from './classicComplaints';

/** Counts a file's errors, so that its reader can give up on one that is of the wrong kind altogether. */
export class ErrorBudget {
  private errors = 0;

  constructor(private readonly passOn: Report) {}

  readonly report: Report = (place, complaint) => {
    if (complaint.severity === 'error') this.errors++;
    this.passOn(place, complaint);
  };

  /** When it has run out, says that reading stops at this place. */
  runsOutAt(place: Place): boolean {
    const isOver = this.errors > LIMITS.tableEntries;
    if (isOver) this.passOn(place, classicComplaints.givenUp());
    return isOver;
  }
}
