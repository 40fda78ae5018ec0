// Terrain is read in two goes: grids need its signs first, and its conditions and scripts may name what maps hold.
import { ALWAYS } from '../../content/Condition';
import {
  BARRIERS,
  FOOTINGS,
  GROUND_LOOKS,
  PROP_LOOKS,
  SETTINGS,
  type Ground,
  type Terrain,
  type Terrains,
} from '../../content/terrain';
import { DIRECTIONS } from '../../geometry';
import { nearest } from '../nearest';
import type { PackLayer } from '../PackLayer';
import type { Report } from '../Problem';
import { complaints, hint } from '../sections/complaints';
import { Names } from '../sections/Names';
import { amount, oneOf, decimal, slug, whole, yesOrNo, type Reader } from '../sections/values';
import { clashComplaints } from '../stacks/clashComplaints';
import type { PackStack } from '../stacks/PackStack';
import { readCondition } from '../story/readCondition';
import { readColour } from '../story/readLight';
import { readScript } from '../story/readScript';
import type { Scope } from '../story/Scope';
import type { ScriptLine } from '../story/verbs';
import { nameOf } from '../tables/mergeTable';
import { mapComplaints } from './complaints';
import { bySign, PLAIN_SIGN, SPARE_SIGNS } from './legend';
import { namesOf, terrainRows, type TerrainRow } from './terrainRows';

export interface TerrainDraft {
  /** A `needs` stands here as one that always holds. */
  readonly terrains: Terrains;
  /** By its sign or by a name. */
  readonly ground: Reader<Ground>;
  readonly scriptLines: readonly ScriptLine[];
  /** The same ranks, with their conditions and scripts. */
  finish(scope: Scope): Terrains;
}

/** `tallGrass` is written `tall grass`. */
const LOOKS = new Map(
  [...GROUND_LOOKS, ...PROP_LOOKS].map((look) => [look.replace(/[A-Z]/g, ' $&').toLowerCase(), look]),
);
/** Capitals and digits are marks. `[` opens a section, and spreadsheets add commas, semicolons and quotes. */
const FIT_SIGN = /^(?![[,;"“”])[\p{Ll}\p{P}\p{S}]$/u;

function isProp({ look }: Pick<Terrain, 'look'>): boolean {
  return PROP_LOOKS.some((prop) => prop === look);
}

/** What a look stops the hero as, when its author only says that it does. */
function barrierOf(look: Terrain['look'], builtIn: readonly Terrain[]): Terrain['blocks'] {
  return builtIn.find((terrain) => terrain.look === look)?.blocks ?? 'wall';
}

function readRules({ fields }: TerrainRow, barrier: Terrain['blocks']): Omit<Terrain, 'signs' | 'look'> {
  const blocks = fields.read('blocks', oneOf([...BARRIERS, 'yes', 'no'] as const));
  const isGated = fields.written('needs') !== undefined;
  const jump = fields.read('jump', oneOf(DIRECTIONS));
  const usual = blocks === 'yes' || isGated ? barrier : undefined;
  fields.dependsOn('unless', 'hurts');
  return {
    blocks: blocks === undefined || blocks === 'yes' || blocks === 'no' ? (jump ? 'ledge' : usual) : blocks,
    needs: isGated ? ALWAYS : undefined,
    isShallow: (isGated && blocks === 'no') || undefined,
    hurts: fields.read('hurts', amount(whole(1), decimal(1, 100))),
    hides: fields.read('hides', yesOrNo),
    slides: fields.read('slides', yesOrNo),
    jump,
    talkOver: fields.read('talk over', yesOrNo),
    isNamed: fields.read('named', yesOrNo),
    plainIn: fields.list('plain in', oneOf(SETTINGS)),
    isSoil: fields.read('soil', yesOrNo),
    growsOn: fields.read('grows on', ({ text }) => text),
    spans: fields.read('spans', yesOrNo),
    standsOn: fields.read('stands on', oneOf(FOOTINGS)),
  };
}

function sortOut(all: readonly Terrain[]): Terrains {
  const withLooks = <Look extends Terrain['look']>(looks: readonly Look[]): Terrain<Look>[] =>
    all.filter((terrain): terrain is Terrain<Look> => looks.some((look) => look === terrain.look));
  return { grounds: withLooks(GROUND_LOOKS), props: [undefined, ...withLooks(PROP_LOOKS)] };
}

function finished(terrain: Terrain, { fields, script }: TerrainRow, scope: Scope): Terrain {
  const [needs, unless] = (['needs', 'unless'] as const).map((key) =>
    fields.read(key, (phrase) => readCondition(phrase, scope)),
  );
  const played = script.length > 0 ? readScript(script, scope, { garbled: !fields.understood }) : undefined;
  return {
    ...terrain,
    needs,
    unless,
    script: played,
    place: (fields.written('needs') ?? fields.title).place,
  };
}

export function readTerrains(
  layers: readonly PackLayer[],
  stack: Pick<PackStack, 'areApart'>,
  report: Report,
): TerrainDraft {
  const read = new Map<Terrain, TerrainRow>();
  const names = new Names<Terrain>('terrain');
  let taken = PLAIN_SIGN;
  const readSigns: Reader<string> = ({ text, place }) => {
    const clash = [...text].find((sign) => taken.includes(sign) || sign.length > 1 || !FIT_SIGN.test(sign));
    if (clash === undefined) {
      taken += text;
      return text;
    }
    const free = [...SPARE_SIGNS].filter((sign) => !taken.includes(sign));
    const holder = [...read].find(([{ signs }]) => signs.includes(clash))?.[1].fields.title;
    return void report(
      place,
      holder && stack.areApart(holder.place.pack, place.pack)
        ? clashComplaints.sign(clash, holder, place.pack, free)
        : mapComplaints.signTaken(clash, free),
    );
  };
  for (const row of terrainRows(layers, report)) {
    const { fields, isBuiltIn } = row;
    const near = fields.written('sign')
      ? undefined
      : nearest(fields.title.text, [...read.values()].flatMap(namesOf));
    if (near) {
      report(fields.title.place, complaints.unknown('terrain', fields.title.text, hint(near)));
      continue;
    }
    fields.require('sign');
    if (!fields.written('tiles')) fields.require('look');
    const signs = fields.read('sign', readSigns);
    // One with no look that is known is still drawn in grids, which are then not at fault.
    const look = LOOKS.get(fields.read('look', oneOf([...LOOKS.keys()])) ?? '') ?? 'paving';
    const rules = readRules(row, barrierOf(look, [...read.keys()]));
    for (const key of isProp({ look }) ? (['hides', 'slides'] as const) : [])
      if (rules[key]) report(fields.written(key)?.place ?? fields.title.place, mapComplaints.groundOnly(key));
    const [colour, tiles] = [fields.read('colour', readColour), fields.read('tiles', slug)];
    if (!signs) continue;
    const like = isBuiltIn ? undefined : [...read.keys()].find((other) => other.look === look);
    const standsOn = rules.standsOn ?? like?.standsOn;
    read.set(
      { signs, look, name: isBuiltIn ? undefined : nameOf(row), colour, tiles, ...rules, standsOn },
      row,
    );
  }
  // An author's name for a terrain wins over the built-in one's.
  for (const [terrain, row] of [...read].reverse()) for (const name of namesOf(row)) names.add(name, terrain);
  const terrains = sortOut([...read.keys()]);
  const signs = bySign([...read.keys()]);
  return {
    terrains,
    ground: ({ text, place }, complain) => {
      const terrain = signs.get(text) ?? names.find(text);
      const ground = terrains.grounds.find((one) => one === terrain);
      const choices = [...bySign(terrains.grounds).keys()];
      if (!ground)
        complain(
          place,
          complaints.unknown('word', text, hint(terrain ? undefined : names.nearest(text), choices)),
        );
      return ground;
    },
    scriptLines: [...read.values()].flatMap(({ script }) => script),
    finish: (scope) => sortOut([...read].map(([terrain, row]) => finished(terrain, row, scope))),
  };
}
