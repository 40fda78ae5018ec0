import { expect, it } from 'vitest';
import { scratch, writeFiles } from '../main/support/scratch';
import { playGame } from './support/playGame';

it('reads a spreadsheet in the page, and says which cell a saved mistake is in', async () => {
  const pack = scratch({
    'pack.txt': '[pack]\nbase = base\ngoal = ending\n[start]\nat = field 0 0\ngive = Tison 5',
    'maps/field.txt': '[grid]\n..Z\n[trigger Z]\nending',
    'species.csv': 'Nom;Type;PV\nTison;Feu;45',
  });
  const game = await playGame({ pack });
  await game.press('Enter', 'Enter');
  await game.waitForText(/Tison/);
  writeFiles(pack, { 'species.csv': 'Nom;Type;PV\nTison;Feu;plenty' });
  await game.waitForText(/last good version/);
  expect(await game.text()).toMatch(/species\.csv, row 2, column C \(PV\).*"plenty"/);
});
