import type { Content, Rules } from './Content';

const NO_RULES: Rules = {
  damage: { evaluate: () => 0, spell: () => '' },
  lastResort: { name: '', accuracy: 0, effects: [] },
  ...{ speedOrder: false, accuracy: false, criticalChance: 0, criticalFactor: 1, sameTypeFactor: 1 },
  ...{ teamSize: 0, movesKnown: 0, encounterChance: 0, experience: 0, sharedExperience: 0, defeatCost: 0 },
  ...{ arenaWins: 0, arenaLosses: 0, nimSticks: 0 },
};

/** Stands for a pack under its title until it has been read. No game is ever played in it. */
export function unreadContent(id: string): Content {
  const [none, spot] = [new Map<string, never>(), { map: '', x: 0, y: 0 }];
  return {
    ...{ id, name: id, goal: 'ending', rules: NO_RULES, terrains: { grounds: [], props: [] } },
    ...{ types: none, statuses: none, moves: none, items: none, species: none, nouns: none, tunes: none },
    ...{ maps: none, spellings: { species: none, moves: none, items: none }, standIns: [], roster: [] },
    ...{ traits: none, teams: [], quests: [], counters: new Set<string>() },
    start: { spot, name: '', askName: false, team: [], bag: [], money: 0, script: [] },
  };
}
