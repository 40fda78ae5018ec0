import { deepStrictEqual } from 'node:assert';
import type { Content } from '../../src/model/content/Content';
import { readSave } from '../../src/model/save/readSave';
import { restoreSave } from '../../src/model/save/restoreSave';
import { takeSave } from '../../src/model/save/takeSave';

/** A valid save is read, opens with nothing adjusted, and gives the same file when saved again. */
export function checkSave(text: string, content: Content) {
  const reading = readSave(text);
  if (reading.state !== 'saved') throw new Error(`A save is ${reading.state}: ${text}`);
  const { progress, adjustments } = restoreSave(reading.save, content);
  const { savedAt, secondsPlayed } = reading.save;
  deepStrictEqual(adjustments, []);
  deepStrictEqual(
    JSON.parse(JSON.stringify(takeSave(progress, content, { savedAt, secondsPlayed }))),
    JSON.parse(text),
  );
}
