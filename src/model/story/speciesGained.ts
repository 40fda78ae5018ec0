import type { Content } from '../content/Content';
import { changesIn } from '../content/scripts';
import type { Progress } from '../Progress';

/**
 * The catalogue's caught species, less those that are there only thanks to the starting team. A
 * species of a starter's line counts when a creature beyond the starters has it.
 */
export function speciesGained({ team, storage, caught }: Progress, content: Content): number {
  const { start } = content;
  const gifts = changesIn(start.script).flatMap((one) => (one.type === 'giveCreature' ? [one.creature] : []));
  const lines = [...start.team, ...gifts].map(({ species }) => lineOf(species, content));
  const others = [...team, ...storage].map(({ species }) => species);
  for (const line of lines) {
    const starter = others.findIndex((species) => line.has(species));
    if (starter >= 0) others.splice(starter, 1);
  }
  return [...caught].filter((species) => others.includes(species) || !lines.some((line) => line.has(species)))
    .length;
}

/** A species and all that it grows into. */
export function lineOf(species: string, content: Content): ReadonlySet<string> {
  const line = new Set([species]);
  for (const form of line) {
    const { evolution, itemEvolutions = [] } = content.species.get(form) ?? {};
    for (const next of [evolution, ...itemEvolutions]) line.add(next?.into ?? form);
  }
  return line;
}
