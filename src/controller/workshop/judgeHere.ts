import type { Judge } from './judge';

/** The bot and the pack's readers are fetched only when needed, which the title never does. */
export const judgeHere: Judge = async (folders) => (await import('./judge')).judgeFolders(folders);
