import type { Translated } from '../../content/Text';
import { LIMITS } from '../../storage/limits';
import { error, warning } from '../Problem';
import { twoWayNumber } from '../reading/numerals';
import { citer, quote, withSuggestion } from '../reading/quoting';

const SHAPES: Translated = {
  en: 'A creature takes 2 (level, HP), an attack 3 (minimum, maximum, charges), an item 2 (value, count).',
  fr: 'Une créature en prend 2 (niveau, PV), une attaque 3 (minimum, maximum, charges), un objet 2 (valeur, quantité).',
};

const NOTE: Translated = {
  en: 'A title or a note starts with #.',
  fr: 'Un titre ou une note commence par #.',
};

function withoutSpace(number: string): Translated {
  const plain = number.replace(' ', '');
  return {
    en: `Spaces separate here: if ${quote(number)} is one number, write ${plain}.`,
    fr: `Ici, les espaces séparent : si ${citer(number)} est un seul nombre, écrivez ${plain}.`,
  };
}

const LIKELIER = {
  creature: { en: 'a creature', fr: 'une créature' },
  item: { en: 'an item', fr: 'un objet' },
} as const;

/** What can be wrong with the words and numbers of `player.txt`, `wild.txt` and `trainers.txt`. */
export const classicComplaints = {
  unclosedQuote: error('unclosed-quote', {
    en: 'This quotation mark is never closed.',
    fr: 'Ce guillemet n’est jamais refermé.',
  }),
  failedFormula: error('spreadsheet-error', (text: string) => ({
    en: `${quote(text)} is a spreadsheet's error, left in place of a value.`,
    fr: `${citer(text)} est une erreur de tableur, laissée à la place d’une valeur.`,
  })),
  notWhole: error('not-a-whole-number', (what: Translated, text: string) => ({
    en: `${what.en} must be a whole number, not ${quote(text)}.`,
    fr: `${what.fr} doit être un nombre entier, et non ${citer(text)}.`,
  })),
  twoWayNumber: error('not-a-whole-number', twoWayNumber),
  notANumber: error('not-a-number', (text: string) => ({
    en: `A number is expected here, in digits only, not ${quote(text)}.`,
    fr: `Il faut un nombre ici, tout en chiffres, et non ${citer(text)}.`,
  })),
  numberAsName: warning('number-as-name', (text: string) => ({
    en: `${quote(text)} is read as a name, or part of one. If it is a number, write it in digits only. If not, put the name in quotes.`,
    fr: `${citer(text)} est lu comme un nom, ou une partie d’un nom. Si c’est un nombre, écrivez-le tout en chiffres. Sinon, mettez le nom entre guillemets.`,
  })),
  splitNumber: warning('ambiguous-number', (text: string, name: string) => ({
    en: `${quote(text)} is read as two numbers, which makes ${quote(name)} an attack. If it is one, write it whole, in digits only. If not, separate them like the others.`,
    fr: `${citer(text)} est lu comme deux nombres, ce qui fait de ${citer(name)} une attaque. S’il n’y en a qu’un, écrivez-le entier, tout en chiffres. Sinon, séparez-les comme les autres.`,
  })),
  spacedNumber: error('ambiguous-number', (name: string, number: string) => ({
    en: `${withoutSpace(number).en} With 3 numbers, ${quote(name)} is an attack whose minimum is above its maximum.`,
    fr: `${withoutSpace(number).fr} Avec 3 nombres, ${citer(name)} est une attaque dont le minimum dépasse le maximum.`,
  })),
  title: warning('title-line', (text: string) => ({
    en: `${quote(text)} has no number, so it is left out as a title. ${NOTE.en}`,
    fr: `${citer(text)} n’a aucun nombre : cette ligne est prise pour un titre et laissée de côté. ${NOTE.fr}`,
  })),
  columnOrder: error('column-order', (first: string, second: string) => ({
    en: `Columns are read by their place, not by their title: ${quote(first)} must come before ${quote(second)}, on every line.`,
    fr: `Les colonnes sont lues d’après leur place, et non leur titre : ${citer(first)} doit précéder ${citer(second)}, sur toutes les lignes.`,
  })),
  tooSmall: error('number-too-small', (what: Translated, least: number) => ({
    en: `${what.en} must be at least ${least}.`,
    fr: `${what.fr} doit valoir au moins ${least}.`,
  })),
  tooBig: error('number-too-big', (what: Translated, most: number) => ({
    en: `${what.en} must be at most ${most}.`,
    fr: `${what.fr} ne doit pas dépasser ${most}.`,
  })),
  tooManyEntries: error('too-many-entries', {
    en: `This is over the limit of ${LIMITS.tableEntries} entries in one list.`,
    fr: `La limite de ${LIMITS.tableEntries} entrées par liste est dépassée.`,
  }),
  tooManyWords: error('line-too-long', (most: number) => ({
    en: `This line is over the limit of ${most} words and numbers.`,
    fr: `Cette ligne dépasse la limite de ${most} mots et nombres.`,
  })),
  tooManyNames: error('too-many-entries', (most: number) => ({
    en: `This file is over the limit of ${most} names, attacks included.`,
    fr: `Ce fichier dépasse la limite de ${most} noms, attaques comprises.`,
  })),
  givenUp: warning('not-read', {
    en: 'There are so many errors above that the rest of this file was not read. Is it the right file?',
    fr: 'Il y a tant d’erreurs plus haut que la suite de ce fichier n’a pas été lue. Est-ce le bon fichier ?',
  }),
  oneNumber: error('one-number', (name: string, number: string, isFirst: boolean) => ({
    en: `${quote(name)} is followed by only one number. ${SHAPES.en} If the number is part of the name, use quotes: ${quote(`${name} ${number}`)}.${isFirst ? ` ${NOTE.en}` : ''}`,
    fr: `${citer(name)} n’est suivi que d’un nombre. ${SHAPES.fr} Si le nombre fait partie du nom, mettez des guillemets : ${quote(`${name} ${number}`)}.${isFirst ? ` ${NOTE.fr}` : ''}`,
  })),
  dashedRange: error('dashed-range', (pair: string) => ({
    en: `This file has no ranges, and a dash separates nothing. A level is one number, and the minimum and the maximum are two: write ${quote(pair)}.`,
    fr: `Ce fichier n’a pas d’intervalles, et un tiret n’y sépare rien. Un niveau est un seul nombre ; le minimum et le maximum en sont deux : écrivez ${citer(pair)}.`,
  })),
  tooManyNumbers: error('too-many-numbers', (name: string, count: number, spaced?: string) => ({
    en: `${quote(name)} is followed by ${count} numbers. ${SHAPES.en} ${spaced ? withoutSpace(spaced).en : 'A name with a number goes in quotes.'}`,
    fr: `${citer(name)} est suivi de ${count} nombres. ${SHAPES.fr} ${spaced ? withoutSpace(spaced).fr : 'Un nom qui contient un nombre se met entre guillemets.'}`,
  })),
  joinedNumber: error('number-in-name', (text: string) => ({
    en: `Only a space lies between this name and number. If they make one name, put it in quotes: ${quote(text)}. If not, add a comma.`,
    fr: `Seule une espace sépare ce nom de ce nombre. S’ils forment un seul nom, mettez-le entre guillemets : ${quote(text)}. Sinon, ajoutez une virgule.`,
  })),
  commentInName: warning('late-comment', {
    en: 'Numbers follow, so this is read as part of a name. If it starts a note, move that to a line of its own. If not, put the name in quotes.',
    fr: 'Des nombres suivent, donc ceci est lu comme une partie d’un nom. Si c’est le début d’une note, placez-la sur sa propre ligne. Sinon, mettez le nom entre guillemets.',
  }),
  noName: error('missing-name', {
    en: 'A name is missing before this number.',
    fr: 'Il manque un nom devant ce nombre.',
  }),
  minAboveMax: error('minimum-above-maximum', (name: string, min: number, max: number) => ({
    en: `The minimum damage of ${quote(name)} (${min}) is above its maximum (${max}).`,
    fr: `Le minimum de dégâts de ${citer(name)} (${min}) dépasse son maximum (${max}).`,
  })),
  strayAttack: error('attack-without-creature', (name: string, numbered: string) => ({
    en: `With 3 numbers, ${quote(name)} is an attack, but no creature comes before it. A creature takes 2 numbers (level, HP). If one is part of its name, use quotes: ${quote(numbered)}.`,
    fr: `Avec 3 nombres, ${citer(name)} est une attaque, mais aucune créature ne la précède. Une créature prend 2 nombres (niveau, PV). Si l’un fait partie de son nom, mettez des guillemets : ${quote(numbered)}.`,
  })),
  noAttack: error('creature-without-attack', (name: string, short?: string) => ({
    en: `${quote(name)} needs an attack after it: a name and 3 numbers (minimum, maximum, charges).${short ? ` ${quote(short)} has only 2.` : ''}`,
    fr: `Il faut une attaque après ${citer(name)} : un nom et 3 nombres (minimum, maximum, charges).${short ? ` ${citer(short)} n’en a que 2.` : ''}`,
  })),
  creatureAfterItems: error('creature-after-items', (name: string, item: string) => ({
    en: `The creature ${quote(name)} comes after the item ${quote(item)}. An owner's creatures come first, then the items.`,
    fr: `La créature ${citer(name)} vient après l’objet ${citer(item)}. Écrivez d’abord les créatures, puis les objets.`,
  })),
  itemAmongCreatures: error('creature-after-items', (item: string, creature: string) => ({
    en: `With 2 numbers, ${quote(item)} is an item, and the creature ${quote(creature)} cannot come after one. If it is an attack, add its charges; if not, move it below the creatures.`,
    fr: `Avec 2 nombres, ${citer(item)} est un objet, et la créature ${citer(creature)} ne peut pas venir après. Si c’est une attaque, ajoutez ses charges ; sinon, placez-le après les créatures.`,
  })),
  wildItem: error('item-in-wild', (name: string) => ({
    en: `With 2 numbers and no attack after it, ${quote(name)} is an item, and wild creatures have none. Is an attack or a number missing?`,
    fr: `Avec 2 nombres et sans attaque ensuite, ${citer(name)} est un objet, or les créatures sauvages n’en ont pas. Manque-t-il une attaque ou un nombre ?`,
  })),
  noNumbers: error('missing-numbers', (name: string) => ({
    en: `No number follows ${quote(name)}. ${SHAPES.en} ${NOTE.en}`,
    fr: `Aucun nombre ne suit ${citer(name)}. ${SHAPES.fr} ${NOTE.fr}`,
  })),
  noOwner: error('missing-owner', (name: string) => ({
    en: `${quote(name)} belongs to nobody. Write its owner's name on a line above.`,
    fr: `${citer(name)} n’appartient à personne. Écrivez le nom de son dresseur sur une ligne au-dessus.`,
  })),
  noCreature: error('owner-without-creature', (name: string) => ({
    en: `With no number after it, ${quote(name)} is an owner, but has no creature. If this line is a title or a note, start it with #.`,
    fr: `Sans nombre à sa suite, ${citer(name)} est un dresseur, mais n’a aucune créature. Si cette ligne est un titre ou une note, commencez-la par #.`,
  })),
  noPlayer: error('missing-player', {
    en: "This file needs the player's name, then at least one creature.",
    fr: 'Ce fichier doit donner le nom du joueur, puis au moins une créature.',
  }),
  noPlayerFile: error('missing-player', {
    en: 'This map needs a player.txt, and neither this pack nor its base has one.',
    fr: 'Cette carte a besoin d’un player.txt, et ni ce pack ni sa base n’en ont.',
  }),
  secondPlayer: error('second-player', (name: string) => ({
    en: `${quote(name)} is read as a second player, and this file holds only one. If it is part of a creature's name, put that name in quotes.`,
    fr: `${citer(name)} est lu comme un second joueur, or ce fichier n’en contient qu’un. Si cela fait partie du nom d’une créature, mettez ce nom entre guillemets.`,
  })),
  guessedSplit: warning(
    'unknown-species',
    (owner: string, creature: string, suggestion: string | undefined) =>
      withSuggestion(suggestion, {
        en: `Read as the owner ${quote(owner)} and the creature ${quote(creature)}, which is not a known species. To be sure, put the owner on a line alone.`,
        fr: `Lu comme le dresseur ${citer(owner)} et la créature ${citer(creature)}, qui n’est pas une espèce connue. Pour lever le doute, mettez le dresseur seul sur sa ligne.`,
      }),
  ),
  ownerInName: warning('owner-in-name', (name: string, owner: string, title: string | undefined) => ({
    en: `${quote(name)} is read as one creature of the owner above. If ${quote(owner)} is an owner, put that name on a line alone${title ? `, and if ${quote(title)} is a title, start it with #` : ''}. If not, put the creature's name in quotes.`,
    fr: `${citer(name)} est lu comme une seule créature du dresseur précédent. Si ${citer(owner)} est un dresseur, mettez ce nom seul sur sa ligne${title ? `, et si ${citer(title)} est un titre, commencez-le par #` : ''}. Sinon, mettez le nom de la créature entre guillemets.`,
  })),
  ownerAtLineEnd: warning('owner-at-line-end', (name: string) => ({
    en: `${quote(name)} is read as the owner of the creatures below. If it is one, put it on a line alone. If it is a note, put # before it.`,
    fr: `${citer(name)} est lu comme le dresseur des créatures qui suivent. Si c’en est un, mettez-le seul sur sa ligne. Si c’est une note, faites-la précéder de #.`,
  })),
  readAsAttack: warning(
    'read-as-attack',
    (name: string, likelier: keyof typeof LIKELIER, numbered: string) => ({
      en: `With 3 numbers, ${quote(name)} is read as an attack of the creature above. If it is ${LIKELIER[likelier].en}, it takes 2 whole numbers, and a name with a number goes in quotes: ${quote(numbered)}. If it is an attack, write ${quote(name)} in quotes.`,
      fr: `Avec 3 nombres, ${citer(name)} est lu comme une attaque de la créature précédente. Si c’est ${LIKELIER[likelier].fr}, il lui faut 2 nombres entiers, et un nom qui contient un nombre se met entre guillemets : ${quote(numbered)}. Si c’est une attaque, écrivez ${quote(name)} entre guillemets.`,
    }),
  ),
  attackAsCreature: warning('attack-as-creature', (name: string) => ({
    en: `With 2 numbers, ${quote(name)} is read as a creature, but it is the name of an attack. Are its charges missing?`,
    fr: `Avec 2 nombres, ${citer(name)} est lu comme une créature, mais c’est le nom d’une attaque. Manque-t-il ses charges ?`,
  })),
  unknownItem: warning('unknown-item', (name: string, suggestion: string | undefined) =>
    withSuggestion(suggestion, {
      en: `${quote(name)} is not in the item list, so it is read as an item that heals. If it is an attack, its third number (charges) is missing.`,
      fr: `${citer(name)} n’est pas dans la liste des objets : il est lu comme un objet de soin. Si c’est une attaque, il lui manque son troisième nombre (les charges).`,
    }),
  ),
};
