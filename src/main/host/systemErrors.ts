import type { WriteFailure } from '../../model/storage/failures';

/** The system's name for a failure, such as `ENOENT`. */
export function codeOf(failure: unknown): string {
  return failure instanceof Error && 'code' in failure ? String(failure.code) : 'UNKNOWN';
}

export function isMissing(failure: unknown): boolean {
  return ['ENOENT', 'ENOTDIR'].includes(codeOf(failure));
}

export function writeFailureOf(failure: unknown): WriteFailure {
  const code = codeOf(failure);
  if (['ENOSPC', 'EDQUOT', 'EFBIG'].includes(code)) return 'diskFull';
  return ['EROFS', 'EACCES', 'EPERM'].includes(code) ? 'readOnly' : 'other';
}

export function messageOf(failure: unknown): string {
  return failure instanceof Error ? failure.message : String(failure);
}
