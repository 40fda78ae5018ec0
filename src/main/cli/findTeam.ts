import type { Content } from '../../model/content/Content';
import type { CreatureSpec, Team } from '../../model/content/tables';
import { inLanguage, LANGUAGES, toId, type Text } from '../../model/content/Text';
import { nearest } from '../../model/pack/nearest';
import { topOf } from '../../model/pack/PackFolder';
import type { Complaint, Report } from '../../model/pack/Problem';
import { citer, quote, withSuggestion } from '../../model/pack/reading/quoting';
import { listOf } from '../../model/pack/sections/Phrase';
import { creatureOf } from '../../model/pack/story/goods';
import type { SoundPack } from './loadPack';
import { EXIT, Refusal } from './Subcommand';

export interface NamedSide extends Pick<Team, 'team' | 'bag'> {
  /** That of a team of `teams.txt`. */
  readonly name?: Text;
  /** Whether it is one creature, given by its name alone. */
  readonly isBare: boolean;
}

function spellingsOf({ name }: { readonly name: Text }): readonly string[] {
  return LANGUAGES.map((language) => inLanguage(name, language));
}

/** The arena's roster first, then the player's team, the species, the wild and the trainers' teams. */
function creaturesOf({ roster, start, species, maps }: Content): readonly CreatureSpec[] {
  const onMaps = [...maps.values()].flatMap(({ wilds, things }) => [
    ...wilds.flatMap(({ entries }) => entries.map(({ creature }) => creature)),
    ...things.flatMap((thing) => (thing.kind === 'person' ? (thing.challenge?.trainer.team ?? []) : [])),
  ]);
  const kinds = [...species.values()].map((kind): CreatureSpec => ({ species: kind.id, name: kind.name }));
  return [...roster, ...start.team, ...kinds, ...onMaps];
}

/** An argument is a creature's name, else a team's, else a list as a pack would write it. */
export function findTeam(argument: string, { content, names }: SoundPack): NamedSide {
  const isNamed = (one: { readonly name: Text }): boolean =>
    spellingsOf(one).some((known) => toId(known) === toId(argument));
  const creatures = creaturesOf(content);
  const creature = creatures.find(isNamed);
  if (creature) return { team: [creature], bag: [], isBare: true };
  const named = content.teams.find((team) => isNamed(team) || team.id === toId(argument));
  if (named) return { ...named, isBare: false };

  const mistakes: Complaint[] = [];
  const report: Report = (_place, complaint) => void mistakes.push(complaint);
  const text = argument.normalize('NFC').replace(/\s/g, ' ');
  const entries = listOf({ text, place: topOf({ pack: content.id, file: '' }) });
  const team = entries.flatMap((entry) => (names && creatureOf(names)(entry, report)) ?? []);
  if (team.length > 0 && mistakes.length === 0) return { team, bag: [], isBare: false };

  const near = nearest(argument, [...creatures, ...content.teams].flatMap(spellingsOf));
  // A name may hold a number too, as `Robot 2` does.
  const looksListed = entries.length > 1 || (/\d/.test(argument) && !/\d/.test(near ?? ''));
  const startsWell = names?.species.find(text.trim().split(' ')[0] ?? '') !== undefined;
  if (mistakes.length > 0 && (looksListed || startsWell)) {
    throw new Refusal(EXIT.wrongCall, {
      en: mistakes.map(({ message }) => `In ${quote(argument)}: ${message.en}`),
      fr: mistakes.map(({ message }) => `Dans ${citer(argument)} : ${message.fr}`),
    });
  }
  const unknown = {
    en: `The pack has no creature or team named ${quote(argument)}.`,
    fr: `Le pack n’a aucune créature ni équipe nommée ${citer(argument)}.`,
  };
  throw new Refusal(EXIT.wrongCall, withSuggestion(near, unknown));
}
