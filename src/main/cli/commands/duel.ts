import { randomInt } from 'node:crypto';
import { partyOf } from '../../../model/analysis/evenEncounter';
import { playDuel, playerOfLevel } from '../../../model/analysis/playDuel';
import { arenaEncounter } from '../../../model/arena/Arena';
import type { Content } from '../../../model/content/Content';
import type { Trainer } from '../../../model/content/tables';
import { inLanguage, LANGUAGES, type Language, type Translated } from '../../../model/content/Text';
import { createCreature } from '../../../model/creature/createCreature';
import type { Encounter } from '../../../model/duel/Encounter';
import type { Beat, GameEvent } from '../../../model/events';
import { at } from '../../../model/GameState';
import { seededRandom } from '../../../model/Random';
import { trainerEncounter } from '../../../model/story/deeds';
import { describeDuelBeat } from '../../../renderer/text/duel';
import { DUEL_COLUMNS, duelRow } from '../duelCsv';
import { findPath } from '../findPack';
import { findTeam, type NamedSide } from '../findTeam';
import { loadPack } from '../loadPack';
import { FORMAT_OPTIONS, formatOf } from '../runOptions';
import { EXIT, type Subcommand } from '../Subcommand';
import { toCsv, type CsvRow } from '../toCsv';

export const duel: Subcommand = {
  name: 'duel',
  args: '<PACK> <A> <B>',
  summary: {
    en: 'play A against B, at random: each is a creature or a team',
    fr: 'fait combattre A contre B, au hasard : deux créatures ou deux équipes',
  },
  options: FORMAT_OPTIONS,
  async run(call) {
    const { terminal, language, seed = randomInt(2 ** 32) } = call;
    const [path = '', first = '', second = ''] = call.args;
    const format = formatOf(call);
    const pack = await loadPack(await findPath(path, call), call);
    const { content } = pack;
    const encounter = encounterOf(findTeam(first, pack), findTeam(second, pack), content, language);
    const rows: CsvRow[] = [DUEL_COLUMNS];
    const watch = (beat: Beat): void => {
      const line =
        format === 'json'
          ? toJson(beat.event, language)
          : describeDuelBeat(beat, { language, content, keyFor: String });
      if (line && format === 'csv') rows.push(duelRow(beat, [line].flat().join(' '), language));
      else if (line) terminal.print(line);
    };
    playDuel(encounter, { content, random: seededRandom(seed), player: playerOfLevel('random'), watch });
    if (format === 'csv') terminal.print(toCsv(rows, language));
    return EXIT.success;
  },
};

/** Two bare names meet in the arena. Otherwise A is the player and B a trainer. Either way, A has the tie. */
function encounterOf(own: NamedSide, other: NamedSide, content: Content, language: Language): Encounter {
  const player = partyOf(own, content);
  const lead = at(player.team, 0);
  const heroName = inLanguage(own.name ?? (content.start.name || lead.name), language);
  if (own.isBare && other.isBare)
    return arenaEncounter(lead, createCreature(at(other.team, 0), content), heroName);
  const { name = 'B', team, bag } = other;
  const trainer: Trainer = { id: 'B', name, look: 'rival', team, bag, level: 'random', prize: 0 };
  return trainerEncounter(trainer, { setting: 'gym', heroName, player, givesExperience: false }, content);
}

function isTranslated(value: unknown): value is Translated {
  return typeof value === 'object' && value !== null && LANGUAGES.every((language) => language in value);
}

function toJson(event: GameEvent, language: Language): string {
  return JSON.stringify(event, (_key, value: unknown) => (isTranslated(value) ? value[language] : value));
}
