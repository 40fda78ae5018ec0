import type { Verb } from '../../content/Script';
import { NIM_LEVELS } from '../../content/tables';
import { complaints } from '../sections/complaints';
import { listOf, wordsOf, type Phrase } from '../sections/Phrase';
import { oneOf } from '../sections/values';
import { nimSticks } from '../settings/readRules';
import { storyComplaints } from './complaints';
import { creatureOf, goodsOf, isCreature } from './goods';
import { canNameFlag } from './readCondition';
import type { Scope } from './Scope';

export type DeedWord =
  'set' | 'unset' | 'give' | 'take' | 'wild' | 'shop' | 'warp' | 'nim' | 'heal' | 'arena';

function readFlag(flag: Phrase, value: boolean, { flags, report }: Scope): Verb {
  if (!canNameFlag(flag)) report(flag.place, storyComplaints.badFlag(flag.text));
  return { type: 'set', flag: value ? flags.raise(flag) : flags.test(flag), value };
}

function readGift(gift: Phrase, { names, report }: Scope): Verb | undefined {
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
      return listOf(value).map((flag) => readFlag(flag, word === 'set', scope));
    case 'give':
      return listOf(value).flatMap((gift) => readGift(gift, scope) ?? []);
    case 'take':
      return listOf(value)
        .flatMap((phrase) => goodsOf(names.items)(phrase, report) ?? [])
        .map((goods) => ({ type: 'take', goods }));
    case 'wild': {
      const creature = creatureOf(names)(value, report);
      return creature ? [{ type: 'wildDuel', creature }] : [];
    }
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
