import {
  BARRIERS,
  FOOTINGS,
  GROUND_LOOKS,
  PROP_LOOKS,
  SETTINGS,
  type Terrain,
  type Terrains,
} from '../../content/terrain';
import { DIRECTIONS } from '../../geometry';
import type { PackLayer } from '../PackLayer';
import type { Report } from '../Problem';
import { keysOf } from '../sections/Fields';
import { oneOf, yesOrNo, type Reader } from '../sections/values';
import { mergeTable, NAMING } from '../tables/mergeTable';
import { mapComplaints } from './complaints';
import { isMark, PLAIN_SIGN } from './legend';

const SCHEMA = {
  ...NAMING,
  ...keysOf('value', ['sign', 'look', 'blocks', 'hides', 'slides', 'jump', 'talk over', 'named']),
  ...keysOf('value', ['soil', 'grows on', 'spans', 'stands on']),
  'plain in': 'list',
} as const;

/** `tallGrass` is written `tall grass`. */
const LOOKS = new Map(
  [...GROUND_LOOKS, ...PROP_LOOKS].map((look) => [look.replace(/[A-Z]/g, ' $&').toLowerCase(), look]),
);

export function readTerrains(layers: readonly PackLayer[], report: Report): Terrains {
  let taken = PLAIN_SIGN;
  const readSigns: Reader<string> = ({ text, place }) => {
    const clash = [...text].find((sign) => taken.includes(sign) || isMark(sign) || !/[!-~]/.test(sign));
    if (clash !== undefined) return void report(place, mapComplaints.signTaken(clash));
    taken += text;
    return text;
  };
  const all = mergeTable(layers, 'terrain', SCHEMA, report).rows.flatMap(({ fields }): Terrain[] => {
    fields.require('sign');
    fields.require('look');
    const signs = fields.read('sign', readSigns);
    const look = LOOKS.get(fields.read('look', oneOf([...LOOKS.keys()])) ?? '');
    const rules = {
      blocks: fields.read('blocks', oneOf(BARRIERS)),
      hides: fields.read('hides', yesOrNo),
      slides: fields.read('slides', yesOrNo),
      jump: fields.read('jump', oneOf(DIRECTIONS)),
      talkOver: fields.read('talk over', yesOrNo),
      isNamed: fields.read('named', yesOrNo),
      plainIn: fields.list('plain in', oneOf(SETTINGS)),
      isSoil: fields.read('soil', yesOrNo),
      growsOn: fields.read('grows on', ({ text }) => text),
      spans: fields.read('spans', yesOrNo),
      standsOn: fields.read('stands on', oneOf(FOOTINGS)),
    };
    return signs && look ? [{ signs, look, ...rules }] : [];
  });
  const withLooks = <Look extends Terrain['look']>(looks: readonly Look[]): Terrain<Look>[] =>
    all.filter((terrain): terrain is Terrain<Look> => looks.some((look) => look === terrain.look));
  return { grounds: withLooks(GROUND_LOOKS), props: [undefined, ...withLooks(PROP_LOOKS)] };
}

export function bySign<T extends Terrain>(terrains: readonly (T | undefined)[]): ReadonlyMap<string, T> {
  return new Map(terrains.flatMap((one) => (one ? [...one.signs].map((sign) => [sign, one] as const) : [])));
}
