import type { BrowserFailure } from '../../model/storage/slots';

/**
 * The browser's local storage. It writes at once, so the save made as a tab closes is kept, which a database's
 * transaction does not promise.
 */
export interface BrowserStorage {
  readonly length: number;
  key(rank: number): string | null;
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
  removeItem(key: string): void;
}

const TRIAL_KEY = 'hautes-herbes/trial';
/** About one save of a long game. */
const TRIAL_LENGTH = 50_000;

export function keysUnder(prefix: string, storage: BrowserStorage): readonly string[] {
  const keys = Array.from({ length: storage.length }, (_, rank) => storage.key(rank) ?? '');
  return keys.flatMap((key) => (key.startsWith(prefix) ? [key.slice(prefix.length)] : [])).sort();
}

export function failureOf(failure: unknown): BrowserFailure {
  const isFull = failure instanceof Error && failure.name === 'QuotaExceededError';
  return isFull ? 'browserFull' : 'browserRefuses';
}

/** Nothing if a save would be kept. */
export function whyNotStore(storage: BrowserStorage | undefined): BrowserFailure | undefined {
  if (!storage) return 'browserRefuses';
  try {
    storage.setItem(TRIAL_KEY, ' '.repeat(TRIAL_LENGTH));
    storage.removeItem(TRIAL_KEY);
    return undefined;
  } catch (failure) {
    return failureOf(failure);
  }
}
