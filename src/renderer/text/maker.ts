import { asLabel, COLOUR_USES, colourWord, keyWord, partWord } from '../../model/content/Anatomy';
import type { Content } from '../../model/content/Content';
import { strengthOf } from '../../model/content/moveStrength';
import type { Move, Species, TypeId } from '../../model/content/tables';
import { inLanguage } from '../../model/content/Text';
import type { MakerField, MakerRemark, MakerSubject } from '../../model/menu/maker';
import type { Rivalry, SparringRecord } from '../../model/studio/maker/Sparring';
import { totalOf, type BaseStat } from '../../model/studio/maker/Tweak';
import { listed, sentences } from './counting';
import { MAKER_WORDS } from './makerWords';
import { MENU_WORDS } from './menuWords';
import { STAT_NAMES } from './stats';
import { describeRefusal } from './studio';
import { noteOn } from './traits';
import { describeMove } from './uses';
import type { Voice } from './Voice';

export type MakerScreen = Extract<MakerSubject, { kind: 'maker' }>;

export function nameType(id: TypeId, { content, language }: Voice): string {
  return inLanguage(content.types.get(id)?.name ?? id, language);
}

export function nameStat(stat: BaseStat, { language }: Voice, names = STAT_NAMES): string {
  return stat === 'maxHp' ? MAKER_WORDS[language].hp : names[language][stat];
}

/** Its power, or its range of HP. Nothing if it does no damage. */
export function powerOf({ effects }: Move): string {
  const [strength] = effects.flatMap((effect) => strengthOf(effect) ?? []);
  return strength ? [...new Set([strength.min, strength.max])].join('–') : '';
}

/** A field's name, or that of a choice in a list. */
export function nameMakerField(field: MakerField, voice: Voice): string {
  const { language } = voice;
  const words = MAKER_WORDS[language];
  switch (field.of) {
    case 'word':
      return words.words[field.word];
    case 'tab':
      return words.tabs[field.tab];
    case 'part':
      return asLabel(keyWord(field.slot, language));
    case 'colour':
      return COLOUR_USES[field.rank][language];
    case 'name':
    case 'duelLevel':
      return words[field.of];
    case 'species':
      return inLanguage(field.species.name, language);
    case 'type':
      return field.rank === undefined ? valueOfMakerField(field, voice) : (words.types[field.rank] ?? '');
    case 'ability':
      return field.isChoice ? valueOfMakerField(field, voice) : words.ability;
    case 'stat':
      return nameStat(field.stat, voice);
    case 'move':
      return inLanguage(field.move.name, language);
  }
}

export function valueOfMakerField(field: MakerField, voice: Voice): string {
  const { language } = voice;
  const { words } = MAKER_WORDS[language];
  switch (field.of) {
    case 'part':
      return asLabel(partWord(field.slot, field.anatomy[field.slot], language));
    case 'colour':
      return asLabel(colourWord(field.anatomy.colours[field.rank], language));
    case 'name':
      return inLanguage(field.species.name, language);
    case 'type':
      return field.type === undefined ? words.noType : nameType(field.type, voice);
    case 'ability':
      return field.ability ? inLanguage(field.ability.name, language) : words.noAbility;
    case 'stat':
      return String(field.value);
    case 'duelLevel':
    case 'move':
      return String(field.level ?? '');
    case 'word':
    case 'tab':
    case 'species':
      return '';
  }
}

/** The types that its own hit hard, and those that hit it hard. */
export function matchUpsOf(
  own: readonly TypeId[],
  { types }: Content,
): Record<'strongOn' | 'weakTo', readonly TypeId[]> {
  const factor = (from: TypeId, to: TypeId): number => types.get(from)?.against.get(to) ?? 1;
  const all = [...types.keys()];
  return {
    strongOn: all.filter((other) => own.some((type) => factor(type, other) > 1)),
    weakTo: all.filter((other) => own.reduce((product, type) => product * factor(other, type), 1) > 1),
  };
}

function describeMatchUps(own: readonly TypeId[], voice: Voice): string {
  const matchUps = matchUpsOf(own, voice.content);
  const told = (['strongOn', 'weakTo'] as const).map((side) => {
    const names = listed(...matchUps[side].map((type) => nameType(type, voice)));
    return names && MENU_WORDS[voice.language].pair(MAKER_WORDS[voice.language][side], names);
  });
  return sentences(...told);
}

/** What is said of an entry while it has the cursor. */
export function helpFor(field: MakerField, voice: Voice): string {
  const words = MAKER_WORDS[voice.language];
  if (field.of === 'word') return words.wordHelp[field.word];
  if (field.of === 'name') return words.nameHelp;
  if (field.of === 'duelLevel') return words.duelLevelHelp;
  if (field.of === 'stat') return words.statHelp(voice.keyFor('run'), voice.keyFor('confirm'));
  if (field.of === 'move') return describeMove(field.move, voice);
  if (field.of === 'ability') return field.ability ? noteOn('ability', field.ability, voice).about : '';
  return field.of === 'type' && field.type && field.rank === undefined
    ? describeMatchUps([field.type], voice)
    : '';
}

function describeSpecies({ types, base }: Species, voice: Voice): string {
  const { pair } = MENU_WORDS[voice.language];
  return listed(
    types.map((type) => nameType(type, voice)).join('/'),
    pair(MAKER_WORDS[voice.language].total, totalOf(base)),
  );
}

export function makerDetails(field: MakerField, voice: Voice): string {
  const words = MAKER_WORDS[voice.language];
  const value = valueOfMakerField(field, voice);
  if (field.of === 'tab') return field.isOpen ? words.openTab : words.tab;
  if (field.of === 'species') return describeSpecies(field.species, voice);
  if (field.of === 'stat') return listed(value, field.follows && words.follows);
  if (field.of !== 'move')
    return listed(value !== nameMakerField(field, voice) && value, helpFor(field, voice));
  return listed(
    field.level !== undefined && words.atLevel(field.level),
    field.isKnown && words.known,
    field.move.type && nameType(field.move.type, voice),
    helpFor(field, voice),
  );
}

export function describeMakerRemark(remark: MakerRemark, voice: Voice): string {
  const words = MAKER_WORDS[voice.language];
  if (remark.type === 'refused') return describeRefusal(remark.refusal, voice);
  return remark.type === 'stillUsed'
    ? words.stillUsed(remark.file, remark.source)
    : words.remarks[remark.type];
}

/** From 0 to 4: each is a fifth of the wins. */
export function gradeOf({ share }: SparringRecord): number {
  return Math.min(4, Math.floor(Math.round(100 * share) / 20));
}

export function describeTerms(
  { level, duelsEach, met, others }: SparringRecord,
  { language }: Voice,
): string {
  const words = MAKER_WORDS[language];
  return met < others ? words.sample(level, others) : words.terms(level, duelsEach);
}

function describeStanding(standing: SparringRecord | undefined, voice: Voice): string {
  const { language } = voice;
  const words = MAKER_WORDS[language];
  if (!standing) return words.sparring;
  if (standing.met === 0) return words.alone;
  const named = (title: string, rivalries: readonly Rivalry[]): string => {
    const names = rivalries.map(
      ({ rival, share }) => `${inLanguage(rival.name, language)} (${words.percent(share)})`,
    );
    return MENU_WORDS[language].pair(title, listed(...names) || words.nobody);
  };
  return sentences(
    listed(words.verdicts[gradeOf(standing)], `${words.percent(standing.share)} ${words.ofWins}`),
    listed(words.beaten(standing.beaten, standing.met), describeTerms(standing, voice)),
    named(words.beats, standing.beats),
    named(words.fears, standing.fears),
  );
}

/** What the open tab says beside its fields. */
export function noteOnTab({ tab, source, species }: MakerScreen, { language }: Voice): string {
  const words = MAKER_WORDS[language];
  const first = species.learns[0]?.level ?? 1;
  if (tab === 'look') return words.sources[source];
  return tab === 'moves' && first > 1 ? words.firstMove(first) : '';
}

export function nameMakerList(subject: Exclude<MakerSubject, MakerScreen>, { language }: Voice): string {
  const words = MAKER_WORDS[language];
  return subject.kind === 'bestiary' ? words.creatures : words.lists[subject.of];
}

export function describeMakerSubject(subject: MakerSubject, voice: Voice): string {
  const words = MAKER_WORDS[voice.language];
  const remark =
    subject.kind !== 'makerChoice' && subject.remark && describeMakerRemark(subject.remark, voice);
  if (subject.kind !== 'maker') {
    const count = subject.kind === 'bestiary' && words.count(subject.count);
    return sentences(listed(nameMakerList(subject, voice), count), subject.sought || words.seek, remark);
  }
  const { species, tab, standing } = subject;
  return sentences(
    listed(inLanguage(species.name, voice.language), describeSpecies(species, voice)),
    words.tabs[tab],
    noteOnTab(subject, voice),
    tab === 'profile' && describeMatchUps(species.types, voice),
    describeStanding(standing, voice),
    remark,
  );
}
