import { deepStrictEqual } from 'node:assert';
import type { Content } from '../../src/model/content/Content';
import { readSave } from '../../src/model/save/readSave';
import { Sitting } from '../../src/model/save/Sitting';

/** A valid save is read, opens with nothing adjusted, and gives the same file when saved again. */
export function checkSave(text: string, content: Content) {
  const reading = readSave(text);
  if (reading.state !== 'saved') throw new Error(`A save is ${reading.state}: ${text}`);
  const { save } = reading;
  const sitting = new Sitting(content, { save }, 'check');
  const again = sitting.save(
    { savedAt: save.savedAt, secondsPlayed: save.secondsPlayed },
    save.scene?.unseen,
  );
  deepStrictEqual(sitting.adjustments, []);
  deepStrictEqual(JSON.parse(JSON.stringify({ ...again, lineage: save.lineage })), JSON.parse(text));
}
