import type { Verb } from '../../content/Script';
import { NIM_LEVELS } from '../../content/tables';
import { isSigned } from '../reading/numerals';
import { complaints } from '../sections/complaints';
import { listOf, quantitiesOf, wordsOf, type Phrase } from '../sections/Phrase';
import { oneOf } from '../sections/values';
import { recognise, spells } from '../sections/vocabulary';
import { nimSticks } from '../settings/readRules';
import { storyComplaints } from './complaints';
import { splitAmount } from './Counters';
import { EXAMPLES } from './examples';
import { settingLine, sumIn } from './flagSums';
import { creatureOf, goodsOf, isCreature, kinOf, namesSomething } from './goods';
import { GROUPS } from './readAlteration';
import { readCount } from './readComparison';
import { canNameFlag } from './readCondition';
import type { Scope } from './Scope';

export type DeedWord =
  'set' | 'unset' | 'add' | 'counter' | 'time' | 'give' | 'take' | 'shop' | 'warp' | 'nim' | 'heal' | 'arena';

function readFlag(flag: Phrase, value: boolean, { flags, counters, names, report }: Scope): Verb | undefined {
  if (counters.find(flag.text))
    return void report(
      flag.place,
      storyComplaints.counterAsFlag(flag.text, settingLine(flag.text, String(Number(value)))),
    );
  const sum = sumIn(flag);
  if (sum && counters.find(sum.name)) return void report(flag.place, sum.refusal);
  if (sum && !flags.isRaised(flag.text)) return void report(flag.place, { ...sum.doubt, severity: 'error' });
  if (sum) report(flag.place, sum.doubt);
  if (names.day && recognise(flag.text, ['day', 'night']))
    return void report(flag.place, storyComplaints.timeAsFlag(flag.text));
  if (!canNameFlag(flag)) report(flag.place, storyComplaints.badFlag(flag.text));
  return { type: 'set', flag: value ? flags.raise(flag) : flags.test(flag), value };
}

/** `add = shells` adds one, and `counter = shells` brings it back to 0. */
function readCounting(entry: Phrase, isRelative: boolean, { counters, report }: Scope): Verb | undefined {
  const { name, amount: written, isLinked } = splitAmount(entry);
  if (!canNameFlag(name) || /[<>=!≤≥≠(){}+*]|--|^[+-]?\d+$/.test(name.text) || spells(name.text, 'player'))
    return void report(name.place, storyComplaints.badCounter(name.text));
  if (!isRelative && !isLinked && written && isSigned(written.text))
    return void report(written.place, storyComplaints.signedSetting(name.text, written.text));
  const amount = written ? readCount(written, report) : Number(isRelative);
  return amount === undefined
    ? undefined
    : { type: 'count', counter: counters.declare(name), amount, isRelative };
}

function readTime(value: Phrase, { names, report }: Scope): Verb | undefined {
  const time = oneOf(['day', 'night'])(value, report);
  if (time && !names.day) report(value.place, storyComplaints.noDayLength(value.text));
  return time && names.day && { type: 'time', isNight: time === 'night', cycle: names.day };
}

/** Tells of `give = shells 3` where `shells` is a counter. */
function refusesCounter(entry: Phrase, sign: '' | '-', { counters, names, report }: Scope): boolean {
  const { name, amount } = splitAmount(entry);
  const isCounter = counters.find(name.text) && !namesSomething(entry, names) && !spells(name.text, 'coins');
  if (isCounter) report(entry.place, storyComplaints.counterAsGoods(name.text, sign + (amount?.text ?? '1')));
  return Boolean(isCounter);
}

function readToll(toll: Phrase, scope: Scope): Verb | undefined {
  const { names, report } = scope;
  if (refusesCounter(toll, '-', scope)) return undefined;
  if (recognise(toll.text, GROUPS) && !namesSomething(toll, names))
    return void report(toll.place, complaints.shape(EXAMPLES.take));
  if (isCreature(toll, names)) {
    const kin = kinOf(names)(toll, report);
    return kin && { type: 'takeCreature', kin, isTrade: false };
  }
  const goods = goodsOf(names.items)(toll, report);
  return goods && { type: 'take', goods };
}

function readGift(gift: Phrase, scope: Scope): Verb | undefined {
  const { names, report } = scope;
  if (refusesCounter(gift, '', scope)) return undefined;
  if (isCreature(gift, names)) {
    const creature = creatureOf(names)(gift, report);
    return creature && { type: 'giveCreature', creature };
  }
  const goods = goodsOf(names.items)(gift, report);
  return goods && { type: 'give', goods };
}

/** `nim`, `nim = perfect`, `nim = 15` or `nim = perfect, 15`. */
function readNim(value: Phrase, { report }: Scope): Verb {
  const words = listOf(value).flatMap(wordsOf);
  const [sticks, moreSticks] = words.filter(({ text }) => /^-?\d/.test(text));
  const [level, moreLevels] = words.filter(({ text }) => !/^-?\d/.test(text));
  const excess = moreSticks ?? moreLevels;
  if (excess) report(excess.place, complaints.shape('nim = perfect, 21'));
  return {
    type: 'nim',
    level: (level && oneOf(NIM_LEVELS)(level, report)) ?? 'sometimes',
    sticks: sticks && nimSticks(sticks, report),
  };
}

/** The orders that need nothing but their own line. A list gives a step for each of its entries. */
export function readDeed(word: DeedWord, value: Phrase, scope: Scope): Verb[] {
  const { names, report } = scope;
  switch (word) {
    case 'set':
    case 'unset':
      return listOf(value).flatMap((flag) => readFlag(flag, word === 'set', scope) ?? []);
    case 'add':
    case 'counter':
      return quantitiesOf(value).flatMap((entry) => readCounting(entry, word === 'add', scope) ?? []);
    case 'time':
      return [value].flatMap((time) => readTime(time, scope) ?? []);
    case 'give':
      return quantitiesOf(value).flatMap((gift) => readGift(gift, scope) ?? []);
    case 'take':
      return quantitiesOf(value).flatMap((toll) => readToll(toll, scope) ?? []);
    case 'shop': {
      const stock = listOf(value).flatMap((name) => {
        const item = names.items.read(name, report);
        if (item?.price === 0) report(name.place, storyComplaints.priceless(name.text));
        return item ?? [];
      });
      return [{ type: 'shop', stock }];
    }
    case 'warp': {
      const to = scope.spot(value, report);
      return to ? [{ type: 'warp', to }] : [];
    }
    case 'nim':
      return [readNim(value, scope)];
    case 'heal':
    case 'arena':
      return [{ type: word }];
  }
}
