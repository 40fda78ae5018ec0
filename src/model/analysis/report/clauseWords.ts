import type { Content } from '../../content/Content';
import type { Translated } from '../../content/Text';
import type { Clause } from '../gates';
import { around, goodsIn, plain, quoted } from './names';

/** What a condition asks for, to follow "waits for". */
export function clauseWords({ fact, negated }: Clause, content: Content): Translated {
  const words = ((): Translated => {
    switch (fact.type) {
      case 'flag':
        return negated
          ? around(quoted(fact.flag), 'the flag § to be off', 'que le drapeau § soit désactivé')
          : around(quoted(fact.flag), 'the flag §', 'le drapeau §');
      case 'has': {
        const item = content.items.get(fact.item);
        return item ? goodsIn({ type: 'items', stack: { item, count: fact.count } }) : quoted(fact.item);
      }
      case 'money':
        return goodsIn(fact);
      case 'counter':
        if (negated)
          return around(
            quoted(fact.counter),
            `the counter § below ${fact.least}`,
            `le compteur § sous ${fact.least}`,
          );
        return around(
          quoted(fact.counter),
          `the counter § at ${fact.least} or more`,
          `le compteur § à ${fact.least} ou plus`,
        );
      case 'beaten':
        return around(quoted(fact.trainer), 'a win over §', 'une victoire sur §');
      case 'caught':
        return { en: `${fact.count} species caught`, fr: `${fact.count} espèces capturées` };
      case 'hasCaught':
        return around(
          plain(content.species.get(fact.species)?.name ?? fact.species),
          '§ in the catalogue',
          '§ au catalogue',
        );
      case 'inTeam':
      case 'canSpare': {
        const { name, level, count } = fact.kin;
        const more = `${level > 1 ? ` ${level}` : ''}${count > 1 ? ` x${count}` : ''}`;
        return around(plain(name), `§${more} in the team`, `§${more} dans l’équipe`);
      }
      case 'night':
        return negated ? { en: 'the day', fr: 'le jour' } : { en: 'the night', fr: 'la nuit' };
      case 'chance':
        return { en: `a chance of ${fact.percent} %`, fr: `une chance de ${fact.percent} %` };
      case 'won':
        return negated ? { en: 'a defeat', fr: 'une défaite' } : { en: 'a win', fr: 'une victoire' };
    }
  })();
  return negated && !['flag', 'counter', 'night', 'won'].includes(fact.type)
    ? around(words, 'the player to be without §', 'que le joueur soit sans §')
    : words;
}
