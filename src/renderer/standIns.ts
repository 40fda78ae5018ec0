import type { Content } from '../model/content/Content';
import type { CreatureLook } from '../model/creature/Creature';
import { toSlug } from '../model/pack/sections/Phrase';
import { hashText } from '../model/Random';

/** The candidate that scores highest with the name, so that adding one seldom changes anybody's. */
export function stablePick(name: string, candidates: readonly string[]): string | undefined {
  const score = (candidate: string): number => hashText(`${name} ${candidate}`);
  return candidates.toSorted((one, other) => score(other) - score(one))[0];
}

/** Its own picture, else the one that stands for its name, else a stable one of its type. */
export function creaturePicture(
  { species, types }: CreatureLook,
  content: Content,
  exists: (picture: string) => boolean,
): string | undefined {
  const own = [toSlug(species), content.species.get(species)?.picture];
  const drawn = own.find((picture) => picture !== undefined && exists(picture));
  if (drawn) return drawn;
  const standIns = content.standIns.filter(({ picture }) => exists(picture));
  const named = standIns.find(({ names }) => names.includes(species));
  if (named) return named.picture;
  const kin = standIns.filter((standIn) => types[0] !== undefined && standIn.types.includes(types[0]));
  return stablePick(
    species,
    (kin.length > 0 ? kin : standIns).map(({ picture }) => picture),
  );
}
