// The look that a creature has when nobody drew it. Each slot is drawn from a list by a hash of the name
// and the slot, so writing one part leaves the others as they were, unless they went with the one it replaces.
import {
  ANATOMY_SLOTS,
  swatchOf,
  type Anatomy,
  type AnatomyParts,
  type AnatomySlot,
  type CoatColour,
  type PartialAnatomy,
} from '../content/Anatomy';
import type { CreatureType } from '../content/tables';
import { toId } from '../content/Text';
import { hashText } from '../Random';
import { BY_BODY, BY_TYPE, CLASHES, USUAL, type Leaning } from './leanings';

export type TypeLook = Pick<CreatureType, 'id' | 'look' | 'colour'>;

/** Per cent of the time that a slot follows the creature's types. */
const TRUE_TO_TYPE = 85;
/** Two colours that are nearer than this, in red, green and blue, run together. */
const LEAST_CONTRAST = { belly: 45, trim: 95 };
/** That of a type which gives none. */
const NO_COLOUR = '#9a9484';
/** Taken from the closed lists, so that a new colour changes no creature. */
const COATS = [...new Set(Object.values(BY_TYPE).flatMap(({ coat = [] }) => coat))];
/** Where a second type shows. The first decides the body. */
const SECOND_TYPE_SLOTS: readonly AnatomySlot[] = ['back', 'tail'];

function distance(one: string, other: string): number {
  const channel = (colour: string, at: number): number => parseInt(colour.slice(at, at + 2), 16);
  return Math.hypot(...[1, 3, 5].map((at) => channel(one, at) - channel(other, at)));
}

/** A pack's own type has the parts of its `look`, in the colours that are nearest to its own. */
function leaningOf({ id, look, colour }: TypeLook): Leaning {
  const leaning = BY_TYPE[look] ?? {};
  if (id === look || colour === NO_COLOUR) return leaning;
  const away = (coat: CoatColour): number => distance(swatchOf(coat), colour);
  return { ...leaning, coat: COATS.toSorted((one, other) => away(one) - away(other)).slice(0, 2) };
}

/** Fills in what is not `given`. The same name and types always give the same creature. */
export function anatomyOf(name: string, types: readonly TypeLook[], given: PartialAnatomy = {}): Anatomy {
  const id = toId(name);
  const [first = {}, second = {}] = types.map(leaningOf);
  const roll = (purpose: string): number => hashText(`${id} ${purpose}`);
  const draw = <T>(purpose: string, list: readonly T[] = []): T | undefined =>
    list[roll(purpose) % list.length];

  const chosen: Partial<Record<AnatomySlot, string>> = {};

  /** The first of the lists that still has something once the clashes are taken out. */
  function drawAmong<T extends string>(
    key: keyof Leaning,
    lists: readonly (readonly T[] | undefined)[],
  ): T | undefined {
    const banned = CLASHES.flatMap(([slot, parts, other, others]) =>
      other === key && parts.includes(chosen[slot] ?? '') ? others : [],
    );
    const allowed = lists.map((list) => list?.filter((one) => !banned.includes(one)));
    return draw(
      key,
      allowed.find((list) => list?.length),
    );
  }

  function partFor(slot: AnatomySlot): string | undefined {
    const isSecond = SECOND_TYPE_SLOTS.includes(slot) || (slot !== 'body' && roll(`${slot} type`) % 3 === 0);
    const ofType = isSecond ? (second[slot] ?? first[slot]) : (first[slot] ?? second[slot]);
    const isTrue = slot === 'body' || roll(`${slot} chance`) % 100 < TRUE_TO_TYPE;
    const ofBody = BY_BODY[chosen.body as Anatomy['body']]?.[slot];
    return drawAmong<string>(slot, [ofBody, isTrue ? ofType : undefined, USUAL[slot]]);
  }

  function colourBeside(coat: CoatColour, use: 'belly' | 'trim', lists: readonly Leaning[]): CoatColour {
    const shows = (colour: CoatColour): boolean =>
      distance(swatchOf(colour), swatchOf(coat)) >= LEAST_CONTRAST[use];
    const choices = lists
      .map((leaning) => leaning[use]?.filter(shows) ?? [])
      .find(({ length }) => length > 0);
    return draw(use, choices) ?? 'white';
  }

  for (const slot of ANATOMY_SLOTS) chosen[slot] = given[slot] ?? partFor(slot);
  const [coat = drawAmong('coat', [first.coat, USUAL.coat]) ?? 'brown', belly, trim] = given.colours ?? [];
  return {
    ...(chosen as AnatomyParts),
    colours: [
      coat,
      belly ?? colourBeside(coat, 'belly', [first, USUAL]),
      trim ?? colourBeside(coat, 'trim', [{ trim: second.coat }, first, USUAL]),
    ],
  };
}

/** A creature of one or two types drawn by lot, which holds together better than parts drawn one by one. */
export function randomAnatomy(seed: number): Anatomy {
  const looks = Object.keys(BY_TYPE);
  const types = ['first', 'second'].flatMap((rank) => {
    const look = looks[hashText(`${seed} ${rank}`) % (rank === 'first' ? looks.length : 2 * looks.length)];
    return look ? [{ id: look, look, colour: NO_COLOUR }] : [];
  });
  return anatomyOf(String(seed), types);
}
