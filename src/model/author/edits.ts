import type { Content } from '../content/Content';
import { newProgress, type Progress } from '../Progress';
import type { Save } from '../save/schema';
import { takeSave } from '../save/takeSave';

/** A new game, whose opening script has yet to run, on the spot where another stands. */
export function newGameAt({ hero, heroName }: Readonly<Progress>, content: Content, seed: number): Save {
  const progress = newProgress(content, seed, content.start.askName ? heroName : undefined);
  return takeSave({ ...progress, hero }, content, { savedAt: 0, secondsPlayed: 0 });
}
