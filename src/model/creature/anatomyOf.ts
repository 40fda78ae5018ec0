// The look that a creature has when nobody drew it. Each slot is drawn from a list by a hash of the name
// and the slot, so writing one part leaves the others as they were, except those that go with a body.
import {
  ANATOMY_SLOTS,
  COAT_COLOURS,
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
import { BY_BODY, BY_TYPE, USUAL, type Leaning } from './leanings';

export type TypeLook = Pick<CreatureType, 'id' | 'look' | 'colour'>;

/** Per cent of the time that a slot follows the creature's types. */
const TRUE_TO_TYPE = 85;
/** Two colours that are nearer than this, in red, green and blue, run together. */
const LEAST_CONTRAST = { belly: 45, trim: 95 };
/** That of a type which gives none. */
const NO_COLOUR = '#9a9484';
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
  return { ...leaning, coat: COAT_COLOURS.toSorted((one, other) => away(one) - away(other)).slice(0, 2) };
}

/** Fills in what is not `given`. The same name and types always give the same creature. */
export function anatomyOf(name: string, types: readonly TypeLook[], given: PartialAnatomy = {}): Anatomy {
  const id = toId(name);
  const [first = {}, second = {}] = types.map(leaningOf);
  const roll = (purpose: string): number => hashText(`${id} ${purpose}`);
  const draw = <T>(purpose: string, list: readonly T[] = []): T | undefined =>
    list[roll(purpose) % list.length];

  function partFor(slot: AnatomySlot, ofBody: Leaning): string | undefined {
    const isSecond = SECOND_TYPE_SLOTS.includes(slot) || (slot !== 'body' && roll(`${slot} type`) % 3 === 0);
    const ofType = isSecond ? (second[slot] ?? first[slot]) : (first[slot] ?? second[slot]);
    const isTrue = slot === 'body' || roll(`${slot} chance`) % 100 < TRUE_TO_TYPE;
    return given[slot] ?? draw<string>(slot, ofBody[slot] ?? (isTrue ? ofType : undefined) ?? USUAL[slot]);
  }

  function colourBeside(coat: CoatColour, use: 'belly' | 'trim', lists: readonly Leaning[]): CoatColour {
    const shows = (colour: CoatColour): boolean =>
      distance(swatchOf(colour), swatchOf(coat)) >= LEAST_CONTRAST[use];
    const choices = lists
      .map((leaning) => leaning[use]?.filter(shows) ?? [])
      .find(({ length }) => length > 0);
    return draw(use, choices) ?? 'white';
  }

  const body = partFor('body', {}) as Anatomy['body'];
  const parts = Object.fromEntries(
    ANATOMY_SLOTS.map((slot) => [slot, slot === 'body' ? body : partFor(slot, BY_BODY[body] ?? {})]),
  ) as AnatomyParts;
  const [coat = draw('coat', first.coat ?? USUAL.coat) ?? 'brown', belly, trim] = given.colours ?? [];
  return {
    ...parts,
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
