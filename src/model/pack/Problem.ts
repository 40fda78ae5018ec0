import type { Place } from '../content/Place';
import type { Translated } from '../content/Text';

/** What is wrong, without where. Each reader keeps a typed catalogue of its own complaints. */
export interface Complaint {
  readonly severity: 'error' | 'warning';
  /** Stable, in kebab case: scripts match on it. */
  readonly code: string;
  readonly message: Translated;
}

export interface Problem extends Place, Complaint {
  /** The offending line, for showing above a caret. */
  readonly source?: string;
  /** In a spreadsheet, where `line` and `column` are the cell's. `caret` is the character of `source` at fault. */
  readonly cell?: { readonly letter: string; readonly header: string; readonly caret: number };
}

export type Report = (place: Place, complaint: Complaint) => void;

/** For a glance at files whose mistakes are told by the full reading. */
export const overlook: Report = () => undefined;

/** Declares a complaint of a catalogue, from its message or from what writes it. */
type Declare = <Details extends unknown[] = []>(
  code: string,
  message: Translated | ((...details: Details) => Translated),
) => (...details: Details) => Complaint;

function declarer(severity: Complaint['severity']): Declare {
  return (code, message) =>
    (...details) => ({
      severity,
      code,
      message: typeof message === 'function' ? message(...details) : message,
    });
}

export const error = declarer('error');
export const warning = declarer('warning');
