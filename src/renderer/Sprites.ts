import { Rectangle, Texture } from 'pixi.js';
import type { Anatomy } from '../model/content/Anatomy';
import type { Content } from '../model/content/Content';
import type { Item } from '../model/content/tables';
import type { CreatureLook } from '../model/creature/Creature';
import {
  CREATURE_PICTURE,
  creatureArt,
  ownerAmong,
  paintedSpecies,
  type PictureOwner,
} from '../model/pack/pictures/creatureArt';
import { toSlug } from '../model/pack/sections/Phrase';
import { stablePick } from '../model/stablePick';
import type { CreaturePose } from './paint/creature/creaturePictures';
import { PaintedCreatures, paintedName, readPaintedName } from './PaintedCreatures';

export type { CreaturePose };

type Recipe = readonly [Anatomy, CreaturePose];

const ITEM_PICTURES: Readonly<Record<Item['use']['type'], string>> = {
  heal: 'berry',
  revive: 'feather',
  ball: 'ball',
  cure: 'herb',
  refill: 'elixir',
  hold: 'pouch',
  evolve: 'stone',
  teach: 'scroll',
  repel: 'spray',
  key: 'key',
  badge: 'badge-leaf',
  treasure: 'pearl',
};

/** A picture's source holds on to every texture cut from it, so each is cut once and not once a game or an edit. */
const cuts = new WeakMap<Texture, Map<string, readonly Texture[]>>();

/**
 * Every picture by its public name, a pack's own over the game's. A species that is made of parts has its
 * four pictures like any other, and each is painted when it is first asked for.
 */
export class Sprites {
  private readonly ownerOf: PictureOwner;
  private readonly anatomyNamed: (picture: string) => Anatomy | undefined;
  /** Some pictures are asked for in every frame. */
  private readonly recipes = new Map<string, Recipe | undefined>();

  constructor(
    private readonly textures: ReadonlyMap<string, Texture>,
    private readonly content: Content,
    /** The names of those that come from a pack. */
    private readonly own: ReadonlySet<string> = new Set(),
    private readonly painted = new PaintedCreatures(),
  ) {
    this.ownerOf = ownerAmong(own, textures);
    this.anatomyNamed = paintedSpecies(content, this.ownerOf);
  }

  has(name: string): boolean {
    return this.textures.has(name) || this.recipeFor(name) !== undefined;
  }

  /** Whether a pack has a picture of that name. */
  isOwn(name: string): boolean {
    return this.own.has(name);
  }

  /** For a picture that the game ships. Check a name that comes from a pack with `has`. */
  get(name: string): Texture {
    const recipe = this.recipeFor(name);
    const texture = recipe ? this.anatomy(...recipe) : this.textures.get(name);
    if (!texture) throw new Error(`No picture is named ${name}.`);
    return texture;
  }

  /** A creature made of those parts, at the size of the game's own. The caller never destroys it. */
  anatomy(anatomy: Anatomy, pose: CreaturePose): Texture {
    return this.painted.texture(anatomy, pose);
  }

  /** One frame of a picture cut into equal ones, in reading order. The rank wraps round. */
  frame(name: string, rank: number, width: number, height = width): Texture {
    const whole = this.get(name);
    const frames = framesIn(whole, width, height);
    return frames[Math.floor(rank) % frames.length] ?? whole;
  }

  /**
   * The name of a creature's picture. A pack may give the front alone, which then serves for every pose:
   * `exact` is false, and the caller fits it to its place.
   */
  creature(look: CreatureLook, pose: CreaturePose): { readonly name: string; readonly exact: boolean } {
    const picture = creatureArt(look, this.content, this.ownerOf);
    if (typeof picture !== 'string') {
      const drawn = `creatures/${toSlug(look.species)}-${pose}`;
      return { name: this.own.has(drawn) ? drawn : paintedName(picture, pose), exact: true };
    }
    const exact = this.has(`creatures/${picture}-${pose}`);
    return { name: `creatures/${picture}-${exact ? pose : 'front'}`, exact };
  }

  /** The name of a person's walking sheet or portrait, with a stand-in for an unknown look. */
  person(look: string, kind: 'people' | 'portraits'): string {
    if (this.has(`${kind}/${look}`)) return `${kind}/${look}`;
    return `${kind}/${stablePick(look, ['boy', 'girl', 'hiker', 'farmer'])}`;
  }

  item(item: Item): Texture {
    const own = `items/${item.picture ?? toSlug(item.id)}`;
    return this.get(this.has(own) ? own : `items/${ITEM_PICTURES[item.use.type]}`);
  }

  private recipeFor(name: string): Recipe | undefined {
    if (this.recipes.has(name)) return this.recipes.get(name);
    const recipe = this.findRecipe(name);
    this.recipes.set(name, recipe);
    return recipe;
  }

  private findRecipe(name: string): Recipe | undefined {
    const [, picture, pose] = CREATURE_PICTURE.exec(name) ?? [];
    if (picture === undefined) return readPaintedName(name);
    const anatomy = this.own.has(name) ? undefined : this.anatomyNamed(picture);
    return anatomy && [anatomy, pose as CreaturePose];
  }
}

/** A picture cut into equal frames, in reading order. */
export function framesIn(whole: Texture, width: number, height: number): readonly Texture[] {
  const key = `${width} ${height}`;
  const known = cuts.get(whole)?.get(key);
  if (known) return known;
  const frames = cutFrames(whole, width, height);
  cuts.set(whole, (cuts.get(whole) ?? new Map<string, readonly Texture[]>()).set(key, frames));
  return frames;
}

function cutFrames({ source, frame }: Texture, width: number, height: number): readonly Texture[] {
  const frames: Texture[] = [];
  for (let y = 0; y + height <= frame.height; y += height) {
    for (let x = 0; x + width <= frame.width; x += width) {
      frames.push(new Texture({ source, frame: new Rectangle(frame.x + x, frame.y + y, width, height) }));
    }
  }
  return frames;
}
