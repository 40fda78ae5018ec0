import { describe, expect, it } from 'vitest';
import type { Content } from '../../../src/model/content/Content';
import { inLanguage, LANGUAGES, toId } from '../../../src/model/content/Text';
import type { GameEvent } from '../../../src/model/events';
import { ofPerson } from '../../../src/renderer/text/articles';
import { describeBeat } from '../../../src/renderer/text/beats';
import { describeSubject, nameLabel } from '../../../src/renderer/text/menus';
import { load, problemsIn } from '../../model/pack/classic/mod';
import { SHIPPED, shippedPack } from '../../support/packs';

const [classic, sample, adventure] = (await Promise.all(SHIPPED.map(shippedPack))).map(
  ({ content }) => content,
);
const voiceOf = (content: Content, language = 'fr') => ({ language, content, keyFor: String });

function tell(content: Content, event: GameEvent, scene: object = { kind: 'map' }) {
  return describeBeat({ event, scene }, voiceOf(content))?.replace(/\s/g, ' ');
}

function inDuel(content: Content, event: object, against = 'wild') {
  return tell(
    content,
    { side: 'foe', ...event },
    { kind: 'duel', against, player: { creature: { name: 'Zig' } } },
  );
}

const met = (content: Content, name: string) => [
  inDuel(content, { type: 'sentOut', name }),
  inDuel(content, { type: 'fainted', name }),
];
const gift = (content: Content, id: string, count = 1) =>
  tell(content, {
    type: 'received',
    goods: { type: 'items', stack: { item: content.items.get(id), count } },
  });

describe('in the shipped packs, French', () => {
  it('gives a foe its article, elided before a vowel', () => {
    expect(['Brasillon', 'Tricotine', 'Astrulotte'].flatMap((name) => met(adventure, name))).toEqual([
      'Un Brasillon sauvage surgit !',
      'Le Brasillon sauvage est K.-O. !',
      'Une Tricotine sauvage surgit !',
      'La Tricotine sauvage est K.-O. !',
      'Une Astrulotte sauvage surgit !',
      'L’Astrulotte sauvage est K.-O. !',
    ]);
    expect(inDuel(classic, { type: 'blocked', name: 'Miaous', status: 'sommeil' }, 'trainer')).toBe(
      'Sommeil : le Miaous adverse ne peut pas attaquer !',
    );
  });

  it('throws a ball of a classic file', () => {
    const { item } = classic.start.bag[2];
    const thrown = (caught: boolean) =>
      inDuel(classic, { type: 'ballThrown', name: 'Ronflex', item, caught });
    expect(thrown(true)).toBe('Tu lances une Pokeball ! Tu as attrapé un Ronflex !');
    expect(thrown(false)).toBe('Tu lances une Pokeball ! Le Ronflex se libère !');
  });

  it('gives, buys and uses one item, several, or the only one of its kind', () => {
    const item = adventure.items.get('wicker ball');
    expect([
      gift(adventure, 'elixir'),
      gift(adventure, 'red berry', 3),
      gift(adventure, 'rusty key'),
      gift(adventure, 'leaf badge'),
      gift(sample, 'potion'),
      tell(adventure, { type: 'bought', stack: { item, count: 2 }, total: 120 }),
      describeSubject({ kind: 'team', item: adventure.items.get('bitter herb') }, voiceOf(adventure)),
    ]).toEqual([
      'Tu obtiens un Élixir !',
      'Tu obtiens 3 Baies rouges !',
      'Tu obtiens la Clé rouillée !',
      'Tu remportes le Badge Feuille !',
      'Tu obtiens une Potion !',
      "Tu achètes 2 Balles d'osier pour 120 pièces.",
      'Sur qui utiliser une Herbe amère ?',
    ]);
  });

  it('knows the gender of every item and creature, and the plural of what is sold', () => {
    for (const content of [classic, sample, adventure]) {
      const nounOf = ({ name }) => content.nouns.get(toId(inLanguage(name, 'fr')));
      const items = [...content.items.values()];
      const all = [...items, ...content.species.values(), ...content.start.bag.map(({ item }) => item)];
      const onMaps = JSON.stringify([...content.maps.values()]).matchAll(
        /"species":"[^"]+","name":"([^"]+)"/g,
      );
      const foes = [...onMaps].map(([, name]) => ({ name }));
      if (content === classic) expect(foes.length).toBeGreaterThan(30);
      expect([...all, ...foes, ...content.roster].filter((named) => !nounOf(named)?.gender)).toEqual([]);
      expect(items.filter((item) => item.price > 0 && !nounOf(item)?.plural)).toEqual([]);
    }
  });
});

describe('where no article is sure, French does without', () => {
  it('for a pack that gives no gender', () => {
    const { content } = load({ 'items.txt': '[Rappel]\nuse = refill' });
    expect([...met(content, 'Licorne'), gift(content, 'rappel'), gift(content, 'rappel', 2)]).toEqual([
      'Une créature sauvage surgit : Licorne !',
      'Licorne est K.-O. !',
      'Tu obtiens l’objet Rappel !',
      'Tu obtiens 2 exemplaires de l’objet Rappel !',
    ]);
    expect(met(content, 'Zig')[1]).toBe('Zig (sauvage) est K.-O. !');
  });

  it('before an h, which may or may not elide', () => {
    const { content } = load({ 'pack.txt': '[jeu]\nmasculin = Hibou' });
    expect(met(content, 'Hibou')).toEqual(['Un Hibou sauvage surgit !', 'Hibou est K.-O. !']);
  });

  it.each([
    ['name.fr = Sirop', 'l’objet Sirop'],
    ['name = Sirop\ngenre = masculin', 'un Sirop'],
    ['name.en = Syrup', 'une Potion'],
    ['gender = none', 'l’objet Potion'],
  ])('for a name that a mod changed, unless it says (%j)', (lines, words) => {
    expect(gift(load({ 'items.txt': `[Potion]\n${lines}` }).content, 'potion')).toBe(`Tu obtiens ${words} !`);
  });

  it('for two namesakes that disagree', () => {
    const { content } = load({ 'species.txt': '[Perle]\ngender = m\ntypes = Water\nmoves = Nudge' });
    expect(gift(content, 'pearl')).toBe('Tu obtiens l’objet Perle !');
  });
});

it('points at a gender that is none, or that is both', () => {
  expect(problemsIn({ 'items.txt': '[Potion]\ngender = neuter' })).toEqual(['2:10 unknown-word']);
  expect(problemsIn({ 'pack.txt': '[pack]\nmasculine = Zig\nfeminine = Zag, zig' })).toEqual([
    '3:17 two-genders',
  ]);
});

it('names the duel’s second tab as the pack does', () => {
  const own = load({ 'pack.txt': '[jeu]\nonglet des créatures = Robots' }).content;
  const tabs = [classic, adventure, own].map((content) =>
    LANGUAGES.map((language) => nameLabel({ kind: 'word', word: 'creatures' }, voiceOf(content, language))),
  );
  expect(tabs).toEqual([
    ['Pokémons', 'Pokémon'],
    ['Créatures', 'Creatures'],
    ['Robots', 'Robots'],
  ]);
});

it('says whose a creature is in French', () => {
  expect(['Bob', 'Émile', 'Hugo', 'Le Chef', 'Léa'].map(ofPerson)).toEqual([
    'de Bob',
    'd’Émile',
    'de Hugo',
    'du Chef',
    'de Léa',
  ]);
});
