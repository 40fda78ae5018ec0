// How the messages of `check` name the things of a pack, in both languages.
import type { Thing } from '../../content/GameMap';
import type { Place } from '../../content/Place';
import type { Goods } from '../../content/Script';
import type { Terrain } from '../../content/terrain';
import { inLanguage, type Language, type Text, type Translated } from '../../content/Text';
import { citer, quote } from '../../pack/reading/quoting';

export function inBoth(word: (language: Language) => string): Translated {
  return { en: word('en'), fr: word('fr') };
}

export function plain(text: Text): Translated {
  return inBoth((language) => inLanguage(text, language));
}

export function quoted(text: Text): Translated {
  return { en: quote(inLanguage(text, 'en')), fr: citer(inLanguage(text, 'fr')) };
}

/** One phrase, in English and in French, around the same name. */
export function around(name: Translated, en: string, fr: string): Translated {
  return { en: en.split('§').join(name.en), fr: fr.split('§').join(name.fr) };
}

export function listed(parts: readonly Translated[], between = ', '): Translated {
  const last = { en: ' and ', fr: ' et ' };
  return inBoth((language) => {
    const words = parts.map((part) => part[language]);
    return words.length > 1
      ? words.slice(0, -1).join(between) + last[language] + words.slice(-1).join()
      : words.join();
  });
}

export function lineOf({ file, line }: Place): Translated {
  return { en: `${file}, line ${line}`, fr: `${file}, ligne ${line}` };
}

const KINDS = {
  person: { en: 'the person', fr: 'le personnage' },
  object: { en: 'the object', fr: 'l’objet' },
  door: { en: 'the door', fr: 'la porte' },
  item: { en: 'the item', fr: 'l’objet à ramasser' },
  trigger: { en: 'the trigger', fr: 'le déclencheur' },
} as const;
const GATE = { en: 'the gate', fr: 'la grille' };

/** By its name if it has one, and else by its mark. */
export function nameOf(thing: Thing | Terrain): Translated {
  if (!('kind' in thing)) return around(quoted(thing.name ?? thing.signs), 'the terrain §', 'le terrain §');
  const name = thing.kind === 'person' ? (thing.name ?? thing.challenge?.trainer.name) : undefined;
  if (name !== undefined) return plain(name);
  const kind = thing.kind === 'object' && thing.look === 'gate' ? GATE : KINDS[thing.kind];
  return inBoth((language) => `${kind[language]} ${thing.id.slice(thing.id.lastIndexOf('/') + 1)}`);
}

export function goodsIn(goods: Goods): Translated {
  if (goods.type === 'money')
    return {
      en: `${goods.amount} coin${goods.amount === 1 ? '' : 's'}`,
      fr: `${goods.amount} pièce${goods.amount > 1 ? 's' : ''}`,
    };
  const { item, count } = goods.stack;
  return inBoth((language) => `${inLanguage(item.name, language)}${count > 1 ? ` x${count}` : ''}`);
}
