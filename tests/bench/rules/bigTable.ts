import { cpuSeconds, median, spell, type Figure } from '../figures';
import { readPack, repeat, writePack } from '../madePacks';

const SPECIES = 1000;
const MOVES = 500;
const ROUNDS = 9;
const TYPES = 'Normal Feu Eau Électrik Plante Glace Combat Poison Sol Vol Psy Insecte Roche Spectre'.split(
  ' ',
);

const typeOf = (rank: number) => TYPES[rank % TYPES.length];
const stat = (rank: number, step: number) => 20 + ((rank * step) % 130);

/** As a French spreadsheet saves them. Every other species lists its moves, and the rest are given some. */
function tables() {
  const species = (rank: number) =>
    [
      rank + 1,
      `Bébête ${rank}e`,
      typeOf(rank),
      rank % 2 ? typeOf(rank + 5) : '',
      ...[7, 11, 13, 17, 19, 23].map((step) => stat(rank, step)),
      rank % 2 ? repeat(10, (nth) => `Coup ${(rank + 37 * nth) % MOVES}e ${1 + 4 * nth}`, ', ') : '',
      ...(rank % 3 === 0 && rank + 1 < SPECIES ? [`Bébête ${rank + 1}e`, 20] : ['', 0]),
      '"Elle vit dans les prés ; on la dit ""timide""."',
    ].join(';');
  const move = (rank: number) =>
    `Coup ${rank}e;${typeOf(rank)};${stat(rank, 7)};0,${70 + (rank % 30)};20;${rank % 3 ? 'Physique' : 'Spéciale'}`;
  const factors = (row: number) =>
    repeat(TYPES.length, (column) => ['1', '2', '0,5'][(row * 2 + column) % 3], ';');
  return {
    'species.csv': `N°;Nom;Type 1;Type 2;PV;ATT;DEF;Att. Spé.;Déf. Spé.;VIT;Attaques;Évolution;Niveau d'évolution;Description\n${repeat(SPECIES, species)}`,
    'moves.csv': `Nom;Type;Puissance;Précision;PP;Catégorie\n${repeat(MOVES, move)}`,
    'types.csv': `Attaquant;${TYPES.join(';')}\n${repeat(TYPES.length, (row) => `${typeOf(row)};${factors(row)}`)}`,
  };
}

/** From the disk to the content, bases included, by the clock. */
export async function bigTable(): Promise<Figure[]> {
  const folder = writePack('big-table', tables());
  const times: number[] = [];
  const cpuTimes: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const [start, cpuStart] = [performance.now(), cpuSeconds()];
    const { content } = await readPack(folder);
    times.push(performance.now() - start);
    cpuTimes.push((cpuSeconds() - cpuStart) * 1000);
    if (content.species.size !== SPECIES) throw new Error(`${content.species.size} species were read.`);
  }
  return [
    {
      what: `A table of ${spell(SPECIES)} species loaded`,
      value: Math.max(...times),
      unit: ' ms',
      atMost: 1000,
      detail: `the slowest of ${ROUNDS} loads, with ${MOVES} moves and a chart; first ${spell(times[0])} ms, median ${spell(median(times))} ms; CPU ${spell(cpuTimes[0])} and ${spell(median(cpuTimes))} ms`,
    },
  ];
}
