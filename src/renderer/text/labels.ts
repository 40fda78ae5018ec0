import type { TypeId } from '../../model/content/tables';
import { inLanguage } from '../../model/content/Text';
import type { Creature, KnownMove } from '../../model/creature/Creature';
import { isBlow } from '../../model/content/moveStrength';
import type { EntryLabel } from '../../model/menu/pages';
import { folderOf } from '../../model/pack/PackFolder';
import type { Problem } from '../../model/pack/Problem';
import { describeCatch, speciesNotes } from './catalogue';
import { figure, listed, sentences } from './counting';
import { describeDuelBeat } from './duel';
import { DUEL_PAGE_WORDS } from './duelPageWords';
import { ENTRY_WORDS } from './entryWords';
import { makerDetails, nameMakerField, nameType } from './maker';
import { MENU_WORDS } from './menuWords';
import { describePosition } from './problemPlace';
import { describeSpareKeys, nameBinding, nameOption } from './options';
import { OPTION_WORDS } from './optionWords';
import { questDetails } from './quests';
import { hauntLines, nameHaunt, placeDetails } from './region';
import { nameSlot, slotDetails } from './saves';
import { SIDE_GAME_WORDS } from './sideGameWords';
import { describeWay, nameSight } from './sights';
import { STAT_NAMES, statsShown } from './stats';
import { nameField, valueOfField } from './studio';
import { explainBeat } from './sums';
import { describeNotes, nameNote, notesOn, statusName, type TraitNote } from './traits';
import { describeItem, describeMove } from './uses';
import { nameVersusLabel, versusDetails } from './versusLabels';
import { explainTwist, nameTwist, valueOfTwist } from './twists';
import type { Voice } from './Voice';
import { WORKSHOP_WORDS } from './workshopWords';
import { addressed } from './world';
import { WORLD_WORDS } from './worldWords';

type LabelOf<K extends EntryLabel['kind']> = Extract<EntryLabel, { kind: K }>;

export function pathOf({ pack, file }: Problem): string {
  return `${folderOf(pack)}/${file}`;
}

/** The entry's name alone. */
export function nameLabel(label: EntryLabel, voice: Voice): string {
  const { language } = voice;
  const words = MENU_WORDS[language];
  switch (label.kind) {
    case 'word': {
      const own = label.word === 'creatures' ? voice.content.creaturesTab : undefined;
      return inLanguage(own ?? ENTRY_WORDS[language][label.word], language);
    }
    case 'text':
      return label.text === ' ' ? words.space : inLanguage(label.text, language);
    case 'pack':
      return inLanguage(label.pack.name, language);
    case 'slot':
      return nameSlot(label.slot, voice);
    case 'move':
      return inLanguage(label.known.move.name, language);
    case 'creature':
      return inLanguage(label.creature.name, language);
    case 'item':
      return inLanguage(label.stack.item.name, language);
    case 'trait':
      return listed(...notesIn(label, voice).map((note) => nameNote(note, voice)));
    case 'species':
      return label.known === 'no' ? words.unknown : inLanguage(label.look.name, language);
    case 'quest':
      return addressed(label.quest.name, label.heroName, voice);
    case 'place':
      return inLanguage(label.place.name, language);
    case 'haunt':
      return nameHaunt(label, voice);
    case 'stick':
      return words.stick(label.number);
    case 'nimLevel':
      return words.nimLevels[label.level];
    case 'number':
      return words.pair(words.numbers[label.of], label.value);
    case 'twist':
    case 'seed':
      return nameTwist(label, voice);
    case 'option':
      return nameOption(label, voice);
    case 'binding':
      return nameBinding(label, voice);
    case 'landmark':
      return nameSight(label.landmark, voice);
    case 'beat':
      return describeDuelBeat(label.beat, voice) ?? '';
    case 'problem':
      return pathOf(label.problem);
    case 'listed':
      return inLanguage(label.name, language);
    case 'flag':
      return label.flag;
    case 'counter':
      return words.pair(label.counter, label.value);
    case 'field':
      return nameField(label, voice);
    case 'maker':
      return nameMakerField(label, voice);
    case 'versus':
      return nameVersusLabel(label, voice);
  }
}

/** The entry's name, then all that it shows. */
export function describeLabel(label: EntryLabel, voice: Voice): string {
  return listed(nameLabel(label, voice), detailsOf(label, voice));
}

function detailsOf(label: EntryLabel, voice: Voice): string | undefined {
  const { language } = voice;
  const words = MENU_WORDS[language];
  switch (label.kind) {
    case 'pack':
      return listed(
        words.origins[label.pack.origin],
        label.pack.about && inLanguage(label.pack.about, language),
      );
    case 'slot':
      return slotDetails(label.slot, voice);
    case 'move':
      return moveDetails(label, voice);
    case 'creature':
      return listed(
        label.isActive && DUEL_PAGE_WORDS[language].out,
        label.moves
          ? sentences(
              creatureDetails(label.creature, voice),
              movesOf(label, voice),
              describeNotes(notesOn(label.creature, voice), voice),
            )
          : listed(
              creatureDetails(label.creature, voice),
              ...notesOn(label.creature, voice).map((note) => nameNote(note, voice)),
            ),
      );
    case 'item':
      return listed(
        label.price !== undefined && WORLD_WORDS[language].coins(label.price),
        whereIs(label, voice),
        describeItem(label.stack.item, voice),
      );
    case 'trait':
      return notesIn(label, voice)[0]?.about;
    case 'species':
      return listed(
        String(label.number),
        words.known[label.known],
        label.known !== 'no' && typeNames(label.look.types, voice),
        label.known === 'caught' && describeCatch(label, voice),
        describeNotes(speciesNotes(label, voice), voice),
      );
    case 'quest':
      return questDetails(label, voice);
    case 'place':
      return placeDetails(label, voice);
    case 'haunt':
      return sentences(...hauntLines(label, voice));
    case 'stick':
      return words.sticks[label.stick];
    case 'nimLevel':
      return SIDE_GAME_WORDS[language].nimLevels[label.level];
    case 'twist':
    case 'seed':
      return listed(valueOfTwist(label, voice), explainTwist(label, voice));
    case 'option':
      return OPTION_WORDS[language].options[label.option].help;
    case 'binding':
      return describeSpareKeys(label, voice);
    case 'landmark':
      return describeWay(label.landmark, voice);
    case 'beat':
      return listed(...explainBeat(label.beat, voice));
    case 'problem':
      return problemDetails(label.problem, voice);
    case 'listed':
      return listed(...label.details.map((detail) => inLanguage(detail, language)));
    case 'flag':
      return WORKSHOP_WORDS[language].flagStates[label.isSet ? 'on' : 'off'];
    case 'field':
      return valueOfField(label, voice);
    case 'maker':
      return makerDetails(label, voice);
    case 'versus':
      return versusDetails(label, voice);
    default:
      return undefined;
  }
}

export function notesIn({ creature, of }: LabelOf<'trait'>, voice: Voice): readonly TraitNote[] {
  return notesOn(creature, voice).filter(({ kind }) => kind === of);
}

export function whereIs({ stack, holder }: LabelOf<'item'>, { language }: Voice): string {
  const words = MENU_WORDS[language];
  return holder ? words.heldBy(inLanguage(holder.name, language)) : words.pair(words.inBag, stack.count);
}

function typeNames(types: readonly TypeId[], voice: Voice): string {
  return types.map((id) => nameType(id, voice)).join('/');
}

export function creatureDetails(creature: Readonly<Creature>, voice: Voice): string {
  const words = MENU_WORDS[voice.language];
  const { speciesName, level, hp, maxHp, status, types } = creature;
  return listed(
    speciesName && inLanguage(speciesName, voice.language),
    level !== undefined && `${words.level} ${level}`,
    `${hp}/${maxHp} ${words.hp}`,
    hp === 0 && words.knockedOut,
    status && `${statusName(status.id, voice)} (${words.turns(status.turns)})`,
    typeNames(types, voice),
    ...statsShown(creature).map(([stat, value]) => `${STAT_NAMES[voice.language][stat]} ${value}`),
  );
}

export function chargesOf({ move, chargesLeft }: Readonly<KnownMove>): string {
  return chargesLeft === undefined ? '∞' : `${chargesLeft}/${move.charges ?? chargesLeft}`;
}

/** A move's name, with its charges if they can run out. */
export function nameWithCharges(known: Readonly<KnownMove>, { language }: Voice): string {
  const name = inLanguage(known.move.name, language);
  return known.chargesLeft === undefined ? name : `${name} (${chargesOf(known)})`;
}

function movesOf({ creature, moves }: LabelOf<'creature'>, voice: Voice): string {
  const { pair, noMoves } = MENU_WORDS[voice.language];
  if (creature.moves.length === 0) return noMoves;
  const told =
    moves === 'named'
      ? listed(...creature.moves.map((known) => nameWithCharges(known, voice)))
      : sentences(...creature.moves.map((known) => describeLabel({ kind: 'move', known }, voice)));
  return pair(ENTRY_WORDS[voice.language].attacks, told);
}

function moveDetails({ known, forecast }: LabelOf<'move'>, voice: Voice): string {
  const words = MENU_WORDS[voice.language];
  const type = forecast?.type ?? known.move.type;
  return listed(
    type && typeNames([type], voice),
    known.chargesLeft !== undefined && words.pair(words.charges, chargesOf(known)),
    forecast &&
      known.move.effects.some(isBlow) &&
      words.pair(words.expected, [...new Set([forecast.min, forecast.max])].join('–')),
    forecast && forecast.typeFactor !== 1 && `${words.typeFactor} ×${figure(forecast.typeFactor, voice)}`,
    describeMove(known.move, voice),
  );
}

function problemDetails(problem: Problem, { language }: Voice): string {
  const { severity, message, source } = problem;
  const words = MENU_WORDS[language];
  return listed(
    describePosition(problem, language),
    words.pair(words.severities[severity], message[language]),
    source,
  );
}
