import { ALWAYS } from '../../content/Condition';
import type { Wild } from '../../content/GameMap';
import type { Place } from '../../content/Place';
import type { CreatureSpec } from '../../content/tables';
import type { House } from '../maps/readHouse';
import type { ClassicWorld } from '../maps/readWorld';
import { topOf, type SourceFile } from '../PackFolder';
import type { ClassicRole } from '../reading/fileRoles';
import type { ProblemList } from '../reading/ProblemList';
import { buildMap } from './buildMap';
import { wildEntries } from './cast';
import { mapComplaints } from './mapComplaints';
import { readMarks, type Marks } from './readMarks';
import { readPlayer, readTrainers, readWildCreatures, type Owner } from './readOwners';
import { readRoster } from './readRoster';
import type { Vocabulary } from './Vocabulary';

/** What the four classic files and `pokemons.txt` say, whether or not the map has room for it all. */
export interface ClassicGame {
  readonly player?: Owner;
  readonly trainers: readonly Owner[];
  readonly wild: readonly CreatureSpec[];
  readonly roster: readonly CreatureSpec[];
  readonly world?: ClassicWorld;
}

/** `ownPack` is the pack being read, as opposed to its bases. */
export function readClassicGame(
  files: ReadonlyMap<ClassicRole, SourceFile>,
  ownPack: string,
  known: Vocabulary,
  house: House | undefined,
  problems: ProblemList,
): ClassicGame {
  const { report } = problems;
  const [playerFile, wildFile, trainersFile] = [
    files.get('player'),
    files.get('wild'),
    files.get('trainers'),
  ];
  const [mapFile, rosterFile] = [files.get('map'), files.get('roster')];
  const game = {
    player: playerFile && readPlayer(playerFile, known, report),
    wild: wildFile ? readWildCreatures(wildFile, known, report) : [],
    trainers: trainersFile ? readTrainers(trainersFile, known, report) : [],
    roster: rosterFile ? readRoster(rosterFile, known, report) : [],
  };
  if (!mapFile) return game;
  const marks = readMarks(mapFile, report);
  const wild: Wild | undefined =
    wildFile && game.wild.length > 0
      ? { when: ALWAYS, finite: true, entries: wildEntries(game.wild), place: topOf(wildFile) }
      : undefined;
  // A count is only worth comparing when no line of either file was refused.
  if (!problems.hasErrorIn(mapFile) && !(trainersFile && problems.hasErrorIn(trainersFile))) {
    const edited = [mapFile, trainersFile].filter((file) => file?.pack === ownPack);
    reportSpares(marks, game.trainers, edited.length === 1 ? edited[0] : undefined, problems);
  }
  const parts = {
    marks,
    trainers: game.trainers,
    wild,
    house,
    terrains: known.terrains,
    place: topOf(mapFile),
  };
  return { ...game, world: buildMap(parts, report) };
}

/** When a mod has only one of the two files, the warning goes there, where its author can act on it. */
function reportSpares(
  { marks }: Marks,
  trainers: readonly Owner[],
  edited: SourceFile | undefined,
  { report }: ProblemList,
): void {
  const cells = marks.filter(({ kind }) => kind === 'trainer');
  const [spareCell, spareRecord] = [cells[trainers.length], trainers[cells.length]];
  const nearAuthor = (place: Place): Place => (edited && edited.pack !== place.pack ? topOf(edited) : place);
  if (spareCell) report(nearAuthor(spareCell.place), mapComplaints.spareCells(cells.length, trainers.length));
  if (spareRecord) {
    report(
      nearAuthor(spareRecord.place),
      mapComplaints.spareRecords(cells.length, trainers.length, spareRecord.name),
    );
  }
}
