import { it } from 'vitest';
import { editableMaps } from '../../../src/model/studio/Studio';
import { withShortTunes } from '../../model/pack/classic/mod';
import { expectEditsToUndo } from '../../model/studio/anyEdits';
import { shippedPack } from '../../support/packs';

it('undoes and redoes any edits of each map of the adventure, to the byte', async () => {
  const { content, folders } = await shippedPack('aventure');
  expectEditsToUndo(folders.map(withShortTunes), editableMaps(content), { maxLength: 2, numRuns: 1 });
});
