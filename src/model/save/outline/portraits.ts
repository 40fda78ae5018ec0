import type { Content } from '../../content/Content';
import type { GameMap } from '../../content/GameMap';
import { allScripts, scriptsOf, stepsOf } from '../../content/scripts';
import type { CreatureSpec, Item, Move, Species, Trainer } from '../../content/tables';
import { inLanguage } from '../../content/Text';
import { MapModel } from '../../map/MapModel';
import { digestOf } from '../digest';
import type { Portrait, Portraits } from '../schema';
import { cluesFrom } from './kinds';
import { markOf, mentionsIn, wordsOf, type Mention } from './mentions';

function sitesOf(mentions: readonly Mention[] = []): readonly string[] {
  return mentions.map(({ site, role }) => `${site} ${role}`).sort();
}

function hashBytes(bytes: Uint8Array): number {
  let mixed = 0x811c9dc5;
  for (const byte of bytes) mixed = Math.imul(mixed ^ byte, 0x01000193);
  return mixed;
}

function portrayMap(map: GameMap, mentions?: readonly Mention[]): Portrait {
  const { id, name, width, height, things } = map;
  const clues = cluesFrom('maps', {
    name,
    terrain: [width, hashBytes(map.grounds), hashBytes(map.props)],
    things: things.map((thing) => [markOf(thing.id, id), thing.kind, thing.x, thing.y]),
    words: wordsOf(things.flatMap(scriptsOf)),
    mentions: sitesOf(mentions),
    size: [width, height],
    marks: [...(map.marks?.keys() ?? [])].sort(),
    looks: things.flatMap((thing) => (thing.kind === 'person' ? [thing.facing, thing.movement] : [])),
  });
  return { id, clues, name };
}

export function lessonsOf({ learns }: Species): unknown {
  return learns.map(({ level, move }) => [level, move.effects]);
}

function portraySpecies(species: Species, rank: number, mentions?: readonly Mention[]): Portrait {
  const { id, name, about, picture, base, types } = species;
  const lessons = lessonsOf(species);
  const features = { name, about, picture, base, types, lessons, rank, mentions: sitesOf(mentions) };
  return { id, clues: cluesFrom('species', features) };
}

/** A save holds moves and items by value. These tell whether one is still as the pack's table gave it. */
export function wholeMove({ name, type, charges, accuracy, effects, priority, statChance }: Move): unknown {
  // Stored digests must not change, so a move with neither gives the five alone.
  const more = priority === undefined && statChance === undefined ? [] : [priority, statChance];
  return [name, type, charges, accuracy, effects, ...more];
}

export function wholeItem({ name, about, picture, price, use }: Item): unknown {
  return [name, about, picture, price, use];
}

export function portrayMove(id: string, move: Move, rank?: number, learners?: readonly string[]): Portrait {
  const { name, type, charges, accuracy, effects } = move;
  const clues = cluesFrom('moves', {
    french: inLanguage(name, 'fr'),
    english: inLanguage(name, 'en'),
    effects,
    learners,
    frame: [type, charges, accuracy, effects.map((effect) => effect.type)],
    rank,
    whole: wholeMove(move),
  });
  return { id, clues };
}

export function portrayItem(item: Item, rank?: number, mentions?: readonly Mention[]): Portrait {
  const features = { ...item, rank, mentions: sitesOf(mentions), whole: wholeItem(item) };
  return { id: item.id, clues: cluesFrom('items', features) };
}

function portrayFact(kind: 'flags' | 'counters', id: string, mentions: readonly Mention[]): Portrait {
  const isSetter = ({ role }: Mention): boolean => role === 'set' || role === 'count';
  const setters = mentions.filter(isSetter);
  const clues = cluesFrom(kind, {
    setters: sitesOf(setters),
    readers: sitesOf(mentions.filter((mention) => !isSetter(mention))),
    step: setters.map(({ site, step }) => `${site} ${step}`).sort(),
    words: [...new Set(setters.map(({ words }) => words))].flatMap((words) => words.map(digestOf)).sort(),
  });
  return { id, clues };
}

function numbersOf({ level, stats, moves }: CreatureSpec): unknown {
  return [level, stats, moves?.map(({ effects }) => effects)];
}

function portrayTrainer({ id, name, team }: Trainer, map: string, more: object = {}): Portrait {
  const features = {
    name,
    mark: markOf(id, map),
    team: team.map((one) => [one.species, numbersOf(one)]),
    ...more,
  };
  return { id, clues: cluesFrom('trainers', features), map, name };
}

function portrayTrainers(content: Content): readonly Portrait[] {
  const portraits = new Map<string, Portrait>();
  for (const map of content.maps.values()) {
    for (const thing of map.things) {
      if (thing.kind !== 'person' || !thing.challenge) continue;
      const { trainer } = thing.challenge;
      const more = { cell: [thing.x, thing.y], words: wordsOf(scriptsOf(thing)) };
      portraits.set(trainer.id, portrayTrainer(trainer, map.id, more));
    }
  }
  // Those that only a script brings in stand nowhere.
  for (const script of allScripts(content)) {
    for (const step of stepsOf(script)) {
      if (step.type !== 'duel' || portraits.has(step.trainer.id)) continue;
      const { id } = step.trainer;
      portraits.set(id, portrayTrainer(step.trainer, id.split('/')[0] ?? '', { words: wordsOf([script]) }));
    }
  }
  return [...portraits.values()];
}

function portrayParcels(map: GameMap): readonly Portrait[] {
  const model = map.things.some(({ kind }) => kind === 'item') ? new MapModel(map) : undefined;
  return map.things.flatMap((thing, rank) => {
    if (thing.kind !== 'item' || !model) return [];
    const { item, count } = thing.stack;
    const clues = cluesFrom('parcels', { cell: [thing.x, thing.y], mark: markOf(thing.id, map.id), count });
    return [{ id: model.keyOf(rank), clues, map: map.id, of: item.id, name: item.name }];
  });
}

function portrayWild({ id: map, wilds }: GameMap): readonly Portrait[] {
  return wilds
    .flatMap(({ finite, entries }) => (finite ? entries : []))
    .map(({ id, creature }, rank) => ({
      id,
      clues: cluesFrom('wild', { numbers: numbersOf(creature), mark: id.slice(id.lastIndexOf('#')), rank }),
      map,
      of: creature.species,
      name: creature.name,
    }));
}

function learnersOf({ species }: Content): ReadonlyMap<Move, readonly string[]> {
  const learners = new Map<Move, string[]>();
  for (const { base, learns } of species.values()) {
    const learner = digestOf(base);
    learns.forEach(({ level, move }, rank) => {
      const known = learners.get(move) ?? [];
      known.push(`${learner} ${level} ${rank}`);
      learners.set(move, known);
    });
  }
  return learners;
}

function portray(content: Content): Portraits {
  const mentions = mentionsIn(content);
  const learners = learnersOf(content);
  const maps = [...content.maps.values()];
  return {
    maps: maps.map((map) => portrayMap(map, mentions.maps.get(map.id))),
    species: [...content.species.values()].map((one, rank) =>
      portraySpecies(one, rank, mentions.species.get(one.id)),
    ),
    moves: [...content.moves].map(([id, move], rank) => portrayMove(id, move, rank, learners.get(move))),
    items: [...content.items.values()].map((item, rank) =>
      portrayItem(item, rank, mentions.items.get(item.id)),
    ),
    flags: [...mentions.flags].map(([id, sites]) => portrayFact('flags', id, sites)),
    counters: [...mentions.counters].map(([id, sites]) => portrayFact('counters', id, sites)),
    trainers: portrayTrainers(content),
    parcels: maps.flatMap(portrayParcels),
    wild: maps.flatMap(portrayWild),
  };
}

/** Each save needs them, and a pack once read never changes. */
const PORTRAYED = new WeakMap<Content, Portraits>();

export function portraitsOf(content: Content): Portraits {
  const portraits = PORTRAYED.get(content) ?? portray(content);
  PORTRAYED.set(content, portraits);
  return portraits;
}
