// Abilities, held items, statuses and the weather: which of them a beat is to name, and what each is said to do.
import { statusIn, type Content } from '../../model/content/Content';
import type { Item, StatusId } from '../../model/content/tables';
import { inLanguage, type Text } from '../../model/content/Text';
import type { Trait, TraitKind } from '../../model/content/Trait';
import type { Creature } from '../../model/creature/Creature';
import { abilityOf, heldTraitOf } from '../../model/creature/levels';
import { factorOf, type Hit, type TraitMark } from '../../model/duel/Hit';
import type { GameEvent } from '../../model/events';
import type { DuelScene, FighterScene } from '../../model/scenes';
import { sentences } from './counting';
import { MENU_WORDS } from './menuWords';
import { TRAIT_WORDS } from './traitWords';
import type { Voice } from './Voice';

/** A trait as a page shows it. */
export interface TraitNote {
  readonly kind: TraitKind;
  readonly id: string;
  readonly name: string;
  readonly about: string;
  readonly item?: Item;
}

/** Any trait can be a status, so this names the weather too. */
export function statusName(id: StatusId, { content, language }: Voice): string {
  return inLanguage(statusIn(content, id)?.name ?? id, language);
}

export function isBoon(id: StatusId, content: Content): boolean {
  return statusIn(content, id)?.look === 'boon';
}

export function withTurns(name: string, turns: number | undefined, { language }: Voice): string {
  return turns === undefined ? name : `${name} (${MENU_WORDS[language].turns(turns)})`;
}

export function hitIn(event: GameEvent): Hit | undefined {
  return 'hit' in event ? event.hit : undefined;
}

/** The trait that brought an event about. An ailment's toll has a sentence and an animation of its own. */
export function causeIn(event: GameEvent): TraitMark | undefined {
  if (!('trait' in event) || (event.type === 'damaged' && event.cause === 'status')) return undefined;
  return event.type === 'blocked' && event.trait?.kind === 'status' ? undefined : event.trait;
}

/** The traits that made a hit harder, and those that made it softer. An ailment that weakens goes without saying. */
export function swaysIn(hit: Hit, content: Content): Record<'harder' | 'softer', readonly TraitMark[]> {
  const statFactors = hit.source.kind === 'power' ? (hit.source.statFactors ?? []) : [];
  const isAilment = ({ kind, id }: TraitMark): boolean =>
    kind === 'status' && content.statuses.has(id) && !isBoon(id, content);
  const sways = [
    ...statFactors.map(({ stat, factor, trait }) => ({
      trait,
      isHarder: factor > 1 === (stat === 'attack' || stat === 'specialAttack'),
    })),
    ...hit.factors.flatMap(({ factor, trait }) =>
      trait && !isAilment(trait) ? [{ trait, isHarder: factor > 1 }] : [],
    ),
  ].filter(() => factorOf(hit, 'type') > 0);
  const those = (wanted: boolean): readonly TraitMark[] =>
    distinct(sways.filter(({ isHarder }) => isHarder === wanted).map(({ trait }) => trait));
  return { harder: those(true), softer: those(false) };
}

/** Every trait that an event's sentences name. */
export function marksIn(event: GameEvent, content: Content): readonly TraitMark[] {
  const [cause, hit] = [causeIn(event), hitIn(event)];
  const sways = hit ? Object.values(swaysIn(hit, content)).flat() : [];
  return distinct(cause ? [cause, ...sways] : sways);
}

/** The weather is the same one on both sides. */
function distinct(marks: readonly TraitMark[]): readonly TraitMark[] {
  const keyOf = ({ kind, id, side }: TraitMark): string => `${kind} ${id} ${kind === 'weather' ? '' : side}`;
  return [...new Map(marks.map((mark) => [keyOf(mark), mark])).values()];
}

export function noteOn(
  kind: TraitKind,
  { id, name, about }: Pick<Trait, 'id' | 'name' | 'about'>,
  { language }: Voice,
): TraitNote {
  const own = (text: Text): string => inLanguage(text, language);
  return { kind, id, name: own(name), about: own(about ?? TRAIT_WORDS[language].untold) };
}

export function markNote({ kind, id, name }: TraitMark, voice: Voice): TraitNote {
  return noteOn(kind, { id, name, about: statusIn(voice.content, id)?.about }, voice);
}

/** A creature's ability and its held item, where it has them. */
export function notesOn(creature: Readonly<Creature>, voice: Voice): readonly TraitNote[] {
  const { held } = creature;
  const ability = abilityOf(creature, voice.content);
  const about = heldTraitOf(creature, voice.content)?.about ?? held?.about;
  return [
    ...(ability ? [noteOn('ability', ability, voice)] : []),
    ...(held ? [{ ...noteOn('item', { ...held, about }, voice), item: held }] : []),
  ];
}

/** The same in a duel, where an ability may be spent. */
export function notesInPlay({ creature, ability }: FighterScene, voice: Voice): readonly TraitNote[] {
  return notesOn(creature, voice).filter(({ kind }) => kind !== 'ability' || ability !== undefined);
}

export function weatherNotes(weather: DuelScene['weather'], voice: Voice): readonly TraitNote[] {
  const trait = weather && voice.content.traits.get(weather.id);
  if (!trait) return [];
  const note = noteOn('weather', trait, voice);
  return [{ ...note, name: withTurns(note.name, weather.turns, voice) }];
}

/** What the side that is choosing has to reckon with. */
export function publicNotes(scene: DuelScene, voice: Voice): readonly TraitNote[] {
  const fighter = scene[scene.chooser === 'foe' ? 'player' : 'foe'];
  return [
    ...(fighter.creature.hp > 0 ? notesInPlay(fighter, voice) : []),
    ...weatherNotes(scene.weather, voice),
  ];
}

/** “Ability: Grumpy”. */
export function nameNote({ kind, name }: TraitNote, { language }: Voice): string {
  return MENU_WORDS[language].pair(TRAIT_WORDS[language].kinds[kind], name);
}

export function describeNotes(notes: readonly TraitNote[], voice: Voice): string {
  return sentences(...notes.flatMap((note) => [nameNote(note, voice), note.about]));
}

export function describeOpposition(scene: DuelScene, voice: Voice): string {
  const notes = describeNotes(publicNotes(scene, voice), voice);
  return notes && sentences(TRAIT_WORDS[voice.language].upAgainst, notes);
}
