import { error, warning } from '../Problem';
import { citer, quote } from '../reading/quoting';

export const tableComplaints = {
  badColour: error('bad-colour', (text: string) => ({
    en: `${quote(text)} is not a colour. Write six hexadecimal digits, as in #e8603c.`,
    fr: `${citer(text)} n’est pas une couleur. Écrivez six chiffres hexadécimaux, comme #e8603c.`,
  })),
  twoFactors: error('two-factors', (line: number) => ({
    en: `Line ${line} already gives this pair of types another effect.`,
    fr: `La ligne ${line} donne déjà un autre effet à ces deux types.`,
  })),
  typeCount: error('type-count', {
    en: 'A creature has one type, or two different ones.',
    fr: 'Une créature a un type, ou deux types différents.',
  }),
  powerAndDamage: error('power-and-damage', {
    en: 'A move has either "power" or "damage", not both. In a mod, "= none" removes the other.',
    fr: 'Une attaque a soit « power », soit « damage », pas les deux. Dans un mod, « = aucun » retire l’autre.',
  }),
  noEffect: error('no-effect', (move: string) => ({
    en: `${quote(move)} does nothing. Give it "power", "damage", "status", "heal" or a change of stat.`,
    fr: `${citer(move)} ne fait rien. Ajoutez « power », « damage », « status », « heal » ou un changement de statistique.`,
  })),
  chanceOfStats: warning('idle-key', (key: string) => ({
    en: `"${key}" does nothing without "status". For a change of stat, write "stat chance".`,
    fr: `« ${key} » ne sert à rien sans « status ». Pour un changement de statistique, écrivez « chance de statistique ».`,
  })),
  wrongUse: error('wrong-use', (item: string, use: string) => ({
    en: `${quote(item)} is not made for this. In items.txt, it needs "use = ${use}".`,
    fr: `${citer(item)} ne sert pas à cela. Dans items.txt, il lui faut « use = ${use} ».`,
  })),
  twoEvolutions: error('two-evolutions', {
    en: 'A species has one evolution by level, and one for each item. Remove this one, or write "with" and another item.',
    fr: 'Une espèce a une seule évolution par niveau, et une par objet. Retirez celle-ci, ou écrivez « avec » et un autre objet.',
  }),
  evolvesNobody: warning('evolves-nobody', (item: string) => ({
    en: `No species evolves with ${quote(item)}. In species.txt, write ${quote(`evolves = … with ${item}`)}.`,
    fr: `Aucune espèce n’évolue avec ${citer(item)}. Dans species.txt, écrivez ${citer(`évolue = … avec ${item}`)}.`,
  })),
  twoGenders: error('two-genders', (name: string) => ({
    en: `${quote(name)} is listed as both masculine and feminine. Keep one.`,
    fr: `${citer(name)} figure à la fois au masculin et au féminin. N’en gardez qu’un.`,
  })),
  evolutionCycle: error('evolution-cycle', (species: string) => ({
    en: `This evolution goes round in a circle: ${quote(species)} would turn back into itself.`,
    fr: `Cette évolution tourne en rond : ${citer(species)} finirait par redevenir ce qu’il était.`,
  })),
};
