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
}

export type Report = (place: Place, complaint: Complaint) => void;

export function error(code: string, message: Translated): Complaint {
  return { severity: 'error', code, message };
}

export function warning(code: string, message: Translated): Complaint {
  return { severity: 'warning', code, message };
}
