import { randomInt } from 'node:crypto';
import { playDuel, playerOfLevel } from '../../../model/analysis/playDuel';
import { arenaEncounter } from '../../../model/arena/Arena';
import type { Content } from '../../../model/content/Content';
import type { CreatureSpec } from '../../../model/content/tables';
import { inLanguage, LANGUAGES, toId, type Language, type Text } from '../../../model/content/Text';
import { createCreature } from '../../../model/creature/createCreature';
import type { Beat, GameEvent } from '../../../model/events';
import { nearest } from '../../../model/pack/nearest';
import { citer, quote, withSuggestion } from '../../../model/pack/reading/quoting';
import { seededRandom } from '../../../model/Random';
import { describeDuelBeat } from '../../../renderer/text/duel';
import { findPath } from '../findPack';
import { loadPack } from '../loadPack';
import { EXIT, JSON_OPTION, Refusal, type Subcommand } from '../Subcommand';

export const duel: Subcommand = {
  name: 'duel',
  args: '<PACK> <A> <B>',
  summary: {
    en: 'play creature A against creature B, at random',
    fr: 'fait combattre la créature A contre B, au hasard',
  },
  options: JSON_OPTION,
  async run(call) {
    const { terminal, language, seed = randomInt(2 ** 32) } = call;
    const [pack = '', first = '', second = ''] = call.args;
    const { content } = await loadPack(await findPath(pack, call), call);
    const own = createCreature(findCreature(first, content), content);
    const other = createCreature(findCreature(second, content), content);
    const watch = (beat: Beat): void => {
      const line = call.flag('json')
        ? toJson(beat.event, language)
        : describeDuelBeat(beat, { language, content, keyFor: String });
      if (line) terminal.print(line);
    };
    const encounter = arenaEncounter(own, other, content.start.name || inLanguage(own.name, language));
    playDuel(encounter, { content, random: seededRandom(seed), player: playerOfLevel('random'), watch });
    return EXIT.success;
  },
};

function toJson(event: GameEvent, language: Language): string {
  const inWords = (key: string, value: unknown): unknown =>
    key === 'name' || key === 'move' ? inLanguage(value as Text, language) : value;
  return JSON.stringify(event, inWords);
}

/** The arena's roster first, then the player's team, the species, the wild and the trainers' teams. */
function findCreature(name: string, { roster, start, species, maps }: Content): CreatureSpec {
  const onMaps = [...maps.values()].flatMap(({ wild, things }) => [
    ...(wild?.entries.map(({ creature }) => creature) ?? []),
    ...things.flatMap((thing) => (thing.kind === 'person' ? (thing.challenge?.trainer.team ?? []) : [])),
  ]);
  const kinds = [...species.values()].map((kind): CreatureSpec => ({ species: kind.id, name: kind.name }));
  const all = [...roster, ...start.team, ...kinds, ...onMaps];
  const namesOf = (spec: CreatureSpec): readonly string[] =>
    LANGUAGES.map((language) => inLanguage(spec.name, language));
  const found = all.find((spec) => namesOf(spec).some((known) => toId(known) === toId(name)));
  if (found) return found;
  const unknown = {
    en: `The pack has no creature named ${quote(name)}.`,
    fr: `Le pack n’a aucune créature nommée ${citer(name)}.`,
  };
  throw new Refusal(EXIT.wrongCall, withSuggestion(nearest(name, all.flatMap(namesOf)), unknown));
}
