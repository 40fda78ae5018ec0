// Which picture a creature shows, for the game and for `check` alike. In order: a pack's PNG, the parts that
// its species is given, one of the game's drawings, a stand-in of pictures.txt, and a look from its name.
import type { Anatomy } from '../../content/Anatomy';
import type { Content } from '../../content/Content';
import type { Species } from '../../content/tables';
import { anatomyOf } from '../../creature/anatomyOf';
import type { CreatureLook } from '../../creature/Creature';
import { stablePick } from '../../stablePick';
import { toSlug } from '../sections/Phrase';

/** Who has drawn `creatures/NAME-front`, if anybody. */
export type PictureOwner = (picture: string) => 'pack' | 'game' | undefined;

/** Gives the NAME and the pose. */
export const CREATURE_PICTURE = /^creatures\/(.+)-(front|back|icon|follower)$/;

type PictureNames = Pick<ReadonlySet<string>, 'has'>;

export function ownerAmong(ofPacks: PictureNames, all: PictureNames): PictureOwner {
  return (picture) => {
    const front = `creatures/${picture}-front`;
    return ofPacks.has(front) ? 'pack' : all.has(front) ? 'game' : undefined;
  };
}

/** The NAME of its pictures, or the anatomy to paint it from. */
export function creatureArt(
  { species: id, types }: Pick<CreatureLook, 'species' | 'types'>,
  content: Content,
  ownerOf: PictureOwner,
): string | Anatomy {
  const species = content.species.get(id);
  const painted = (): Anatomy =>
    anatomyOf(
      id,
      types.flatMap((type) => content.types.get(type) ?? []),
      species?.anatomy,
    );
  const own = [toSlug(id), species?.picture].flatMap((picture) => picture ?? []);
  if (species?.anatomy) return own.find((picture) => ownerOf(picture) === 'pack') ?? painted();
  const standIns = content.standIns.filter(({ picture }) => ownerOf(picture));
  const kin = standIns.filter((standIn) => types[0] !== undefined && standIn.types.includes(types[0]));
  return (
    own.find(ownerOf) ??
    standIns.find(({ names }) => names.includes(id))?.picture ??
    stablePick(
      id,
      kin.map(({ picture }) => picture),
    ) ??
    painted()
  );
}

/** Finds the anatomy that the pictures of a NAME are painted from, if it is a species' that has no drawing. */
export function paintedSpecies(
  content: Content,
  ownerOf: PictureOwner,
): (picture: string) => Anatomy | undefined {
  let bySlug: ReadonlyMap<string, Species> | undefined;
  return (picture) => {
    bySlug ??= new Map([...content.species.values()].map((species) => [toSlug(species.id), species]));
    const species = bySlug.get(picture);
    const art = species && creatureArt({ species: species.id, types: species.types }, content, ownerOf);
    return typeof art === 'string' ? undefined : art;
  };
}
