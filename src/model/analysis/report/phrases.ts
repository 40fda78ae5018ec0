// What a player does, in plain words. French takes the infinitive, as a list of things to do has it.
import type { Content } from '../../content/Content';
import type { Change } from '../../content/meaning';
import type { Step } from '../../content/Script';
import { HERO } from '../../content/staging';
import type { Translated } from '../../content/Text';
import type { Happening } from '../search/happenings';
import { around, goodsIn, nameOf, plain, quoted } from './names';

function speciesName(id: string, { species }: Content): Translated {
  return id === ''
    ? { en: 'another creature', fr: 'une autre créature' }
    : plain(species.get(id)?.name ?? id);
}

function contestWords(step: Step, result: string | undefined): Translated {
  const isWon = result === 'won';
  if (step.type === 'nim')
    return isWon ? { en: 'win at Nim', fr: 'gagner au Nim' } : { en: 'lose at Nim', fr: 'perdre au Nim' };
  if (step.type === 'arena')
    return isWon
      ? { en: 'win in the arena', fr: 'gagner dans l’arène' }
      : { en: 'lose in the arena', fr: 'perdre dans l’arène' };
  const name =
    step.type === 'duel' ? step.trainer.name : step.type === 'wildDuel' ? step.creature.name : undefined;
  const foe = name === undefined ? { en: 'a wild creature', fr: 'une créature sauvage' } : plain(name);
  if (result === 'fled') return around(foe, 'flee from §', 'fuir devant §');
  return isWon ? around(foe, 'beat §', 'battre §') : around(foe, 'lose to §', 'perdre contre §');
}

/** Flags and counters are an author's business, so they are named only where they are to blame. */
function changeWords(change: Change, isBlamed: boolean): Translated | undefined {
  switch (change.type) {
    case 'give':
      return around(goodsIn(change.goods), 'get §', 'recevoir §');
    case 'take':
      return around(goodsIn(change.goods), 'give up §', 'céder §');
    case 'giveCreature':
      return around(plain(change.creature.name), 'get §', 'recevoir §');
    case 'takeCreature':
      return around(plain(change.kin.name), 'part with §', 'se séparer de §');
    case 'alter':
      return { en: 'have a creature’s level changed', fr: 'faire changer le niveau d’une créature' };
    case 'heal':
      return { en: 'rest', fr: 'se reposer' };
    case 'time':
      return change.isNight
        ? { en: 'let night fall', fr: 'faire tomber la nuit' }
        : { en: 'let day break', fr: 'faire lever le jour' };
    case 'warp':
      return around(
        quoted(change.to.map),
        `be taken to ${change.to.x} ${change.to.y} on §`,
        `se retrouver en ${change.to.x} ${change.to.y} sur §`,
      );
    case 'walk':
      if (change.walks.some(({ who }) => who === HERO))
        return { en: 'be led away', fr: 'se laisser emmener' };
      return isBlamed ? { en: 'let someone move', fr: 'laisser quelqu’un se déplacer' } : undefined;
    case 'ending':
      return { en: 'reach the ending', fr: 'atteindre la fin' };
    case 'set':
      if (!isBlamed) return undefined;
      return change.value
        ? around(quoted(change.flag), 'set §', 'activer §')
        : around(quoted(change.flag), 'unset §', 'désactiver §');
    case 'count':
      return isBlamed
        ? around(quoted(change.counter), 'change the counter §', 'changer le compteur §')
        : undefined;
    default:
      return undefined;
  }
}

function scriptWords({ cause, map }: Happening & { type: 'script' }): Translated | undefined {
  if (cause === 'arrival') return around(quoted(map), 'come to §', 'arriver sur §');
  if (cause === 'terrain') return { en: 'examine the terrain', fr: 'examiner le terrain' };
  if (typeof cause === 'string' || cause.kind === 'item') return undefined;
  const name = nameOf(cause);
  if (cause.kind === 'person') return around(name, 'talk to §', 'aller voir §');
  if (cause.kind === 'trigger') return around(name, 'step on §', 'marcher sur §');
  return cause.kind === 'door' ? around(name, 'try §', 'essayer §') : around(name, 'examine §', 'examiner §');
}

export function happeningWords(
  happening: Happening,
  isBlamed: boolean,
  content: Content,
): Translated | undefined {
  switch (happening.type) {
    case 'script':
      return scriptWords(happening);
    case 'change':
      return changeWords(happening.change, isBlamed);
    case 'travel':
      return around(quoted(happening.to.name), 'travel to §', 'voyager jusqu’à §');
    case 'pickup':
      return around(goodsIn({ type: 'items', stack: happening.item.stack }), 'pick up §', 'ramasser §');
    case 'answer':
      return around(quoted(happening.step.choices[happening.answer]?.text ?? ''), 'answer §', 'répondre §');
    case 'luck':
      return happening.isLucky
        ? { en: 'have the chance come up', fr: 'réussir le tirage' }
        : { en: 'have the chance fail', fr: 'rater le tirage' };
    case 'contest':
      return contestWords(happening.step, happening.result);
    case 'catch':
      return around(plain(happening.creature.name), 'catch §', 'capturer §');
    case 'train':
      return around(
        speciesName(happening.species, content),
        happening.into ? 'train § until it evolves' : 'train §',
        happening.into ? 'entraîner § jusqu’à son évolution' : 'entraîner §',
      );
    case 'evolve':
      return around(plain(happening.item.name), 'use § on a creature', 'utiliser § sur une créature');
    case 'grow':
      return around(speciesName(happening.species, content), 'see § evolve', 'voir § évoluer');
    case 'useUp':
      if (happening.isAnyBall) return { en: 'waste every ball', fr: 'gaspiller toutes ses balles' };
      return happening.item
        ? around(plain(happening.item.name), 'use up §', 'épuiser §')
        : { en: 'use up the supplies', fr: 'épuiser ses provisions' };
    case 'buy':
      return around(plain(happening.item.name), 'buy §', 'acheter §');
    case 'spendAll':
      return around(
        plain(happening.item.name),
        'spend all the coins on §',
        'dépenser toutes ses pièces en §',
      );
    case 'ruin':
      return {
        en: 'keep losing until there is nothing left to spend',
        fr: 'perdre jusqu’à n’avoir plus rien à dépenser',
      };
    case 'squander':
      return around(plain(happening.item.name), 'buy § and sell it back', 'acheter puis revendre §');
    case 'sell':
      return happening.item
        ? around(plain(happening.item.name), 'sell §', 'vendre §')
        : { en: 'sell the spare items', fr: 'vendre ses autres objets' };
    case 'rearrange': {
      const { leads, stored, withdrawn } = happening.rearrangement;
      const name = speciesName((withdrawn ?? stored ?? leads)?.species ?? '', content);
      if (withdrawn) return around(name, 'take § out of storage', 'sortir § de la réserve');
      return stored
        ? around(name, 'store §', 'mettre § en réserve')
        : around(name, 'put § first', 'mettre § en tête');
    }
    default:
      return void (happening.type satisfies 'fighter' | 'pupil' | 'watch' | 'doubt' | 'wait' | 'pace');
  }
}
