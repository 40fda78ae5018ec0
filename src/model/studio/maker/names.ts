import { asLabel } from '../../content/Anatomy';
import { pick, type Random } from '../../Random';
import { recognise } from '../../pack/sections/vocabulary';
import type { TableNames } from '../../pack/tables/TableNames';
import { LONGEST_SPECIES_NAME } from './Tweak';

export type NameFault = 'emptyName' | 'longName' | 'oddSign' | 'numberedName' | 'formatWord' | 'takenName';

/** They can be said in French and in English. */
const STARTS =
  'bram bul cam chip dor fil flam gal grib lum mir mol nim pat pip plum ram rif tam tob val zig'.split(' ');
const MIDDLES = 'a i o ali ero ou ino'.split(' ');
const ENDS = 'lin pin ton lot bul dor mir nax quin rak vol zor'.split(' ');

/** Why a name would not be read as itself in a title, a team or a wild list. `id` is the species that it is for. */
export function faultIn(name: string, { species, items }: TableNames, id?: string): NameFault | undefined {
  if (name === '') return 'emptyName';
  if ([...name].length > LONGEST_SPECIES_NAME) return 'longName';
  if (/[^\p{L}\p{M}\p{N} '’.!?♀♂-]/u.test(name)) return 'oddSign';
  if (!/^\p{L}/u.test(name) || /\d$|\s-?\d/.test(name)) return 'numberedName';
  const isInList = name.split(' ').some((word) => recognise(word, ['level', 'holding', 'with']));
  if (isInList || recognise(name, ['grid', 'none', 'coins'])) return 'formatWord';
  // A gift may be either a creature or an item.
  return (species.find(name)?.id ?? id) !== id || items.find(name) ? 'takenName' : undefined;
}

export function inventName(names: TableNames, random: Random): string {
  let name = asLabel(pick(random, STARTS));
  do name += pick(random, MIDDLES) + pick(random, ENDS);
  while (names.species.find(name) ?? names.items.find(name));
  return name;
}
