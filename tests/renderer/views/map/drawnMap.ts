import type { GameMap, Thing } from '../../../../src/model/content/GameMap';
import { ALWAYS } from '../../../../src/model/content/Condition';
import type { GroundLook, PropLook } from '../../../../src/model/content/terrain';
import { classicPack } from '../../../support/packs';

const { terrains } = classicPack('@.').content;
export const groundLike = (look: GroundLook) => terrains.grounds.find((ground) => ground.look === look)!;

const place = { pack: 'test', file: 'map.txt', line: 1, column: 1 };
const GROUND_MARKS: Record<string, GroundLook> = {
  w: 'tallGrass',
  '*': 'flowers',
  ':': 'path',
  o: 'paving',
  s: 'sand',
  '~': 'water',
  '=': 'bridge',
  c: 'crops',
  r: 'rubble',
  i: 'ice',
  '+': 'tiles',
  '&': 'carpet',
  _: 'void',
};
const PROP_MARKS: Record<string, PropLook> = {
  T: 'tree',
  P: 'pine',
  B: 'blossom',
  A: 'autumn',
  Y: 'palm',
  b: 'bush',
  R: 'rock',
  f: 'fence',
  '#': 'wall',
  l: 'lamp',
  u: 'barrel',
  X: 'crystal',
  m: 'table',
  h: 'shelf',
  n: 'counter',
  q: 'pot',
  v: 'ledgeDown',
  '<': 'ledgeLeft',
  '>': 'ledgeRight',
};

/** A map from rows of characters, in which `.` is `floor`. */
export function drawnMap(drawing: string, rest: Partial<GameMap> = {}, floor: GroundLook = 'grass'): GameMap {
  const rows = drawing.trim().split(/\s+/);
  const marks = [...rows.join('')];
  return {
    id: 'here',
    setting: 'meadow',
    plain: false,
    width: rows[0]!.length,
    height: rows.length,
    terrains,
    grounds: Uint8Array.from(marks, (mark) =>
      terrains.grounds.indexOf(groundLike(GROUND_MARKS[mark] ?? floor)),
    ),
    props: Uint8Array.from(marks, (mark) =>
      terrains.props.findIndex((prop) => prop?.look === PROP_MARKS[mark]),
    ),
    edges: {},
    things: [],
    arrival: [],
    place,
    ...rest,
  };
}

const placed = (x: number, y: number) => ({ id: `${x} ${y}`, x, y, when: ALWAYS, place });

export function object(look: string, x: number, y: number, width = 1, height = 1): Thing {
  return { ...placed(x, y), kind: 'object', look, width, height, script: [] };
}

export function door(x: number, y: number, look?: string): Thing {
  return { ...placed(x, y), kind: 'door', look, to: { map: 'room', x: 0, y: 0 }, needs: ALWAYS, locked: [] };
}

export function person(x: number, y: number, look = 'boy'): Thing {
  return { ...placed(x, y), kind: 'person', look, facing: 'down', movement: 'stand', script: [] };
}

export function item(x: number, y: number, hidden = false): Thing {
  return { ...placed(x, y), kind: 'item', stack: { item: 'berry', count: 1 }, hidden };
}
