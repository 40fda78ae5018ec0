import { loadContent } from '../../../src/model/pack/loadContent';
import type { PackFolder } from '../../../src/model/pack/PackFolder';
import { cpuSeconds, median, spell, type Figure } from '../figures';
import { readPack, writePack } from '../madePacks';
import { classicPack, gridPack, oneMapPack } from './largePacks';

const GROWTH = 10;
const ROUNDS = 7;
const FAMILIES = [
  { name: 'classic', make: classicPack, size: 300, of: 'trainers' },
  { name: 'many-maps', make: gridPack, size: 100, of: 'maps' },
  { name: 'one-map', make: oneMapPack, size: 200, of: 'rows' },
];

function millisecondsToRead(folders: readonly PackFolder[], times: number) {
  const start = cpuSeconds();
  for (let time = 0; time < times; time++) loadContent(folders);
  return ((cpuSeconds() - start) * 1000) / times;
}

export async function reading(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const { name, make, size, of } of FAMILIES) {
    const small = await readPack(writePack(`${name}-small`, make(size)));
    const large = await readPack(writePack(`${name}-large`, make(size * GROWTH)));
    // The small pack is read ten times a round, so that both make as much garbage.
    const rounds = Array.from({ length: ROUNDS }, () => ({
      small: millisecondsToRead(small.folders, GROWTH),
      large: millisecondsToRead(large.folders, 1),
    }));
    const [short, long] = [median(rounds.map((one) => one.small)), median(rounds.map((one) => one.large))];
    figures.push({
      what: `Reading a ${name} pack ten times the size`,
      value: long / short,
      unit: '×',
      atMost: 12,
      detail: `${spell(long)} ms for ${spell(size * GROWTH)} ${of} against ${spell(short)} ms for ${size}`,
    });
  }
  return figures;
}
