import { error, warning } from '../Problem';
import { citer, quote, withSuggestion } from '../reading/quoting';

/** What can be wrong with `pokemons.txt`. */
export const rosterComplaints = {
  badHeading: error('bad-creature-line', {
    en: "A creature's first line gives its name, its types, then 3 numbers (HP, attack, defence). A note starts with #.",
    fr: 'La première ligne d’une créature donne son nom, ses types, puis 3 nombres (PV, attaque, défense). Une note commence par #.',
  }),
  movesOnHeading: error('bad-creature-line', {
    en: "A creature's first line ends after its 3 numbers (HP, attack, defence). Put its moves on the line below.",
    fr: 'La première ligne d’une créature s’arrête après ses 3 nombres (PV, attaque, défense). Placez ses attaques sur la ligne suivante.',
  }),
  strayMoves: error('moves-without-creature', {
    en: 'These moves have no creature above them. Each creature has one line of stats, then one line of moves.',
    fr: 'Ces attaques n’ont pas de créature au-dessus d’elles. Chaque créature a une ligne de caractéristiques, puis une ligne d’attaques.',
  }),
  noMoves: error('creature-without-attack', (name: string) => ({
    en: `${quote(name)} needs a line of moves below it, such as "Charge,50".`,
    fr: `Il faut une ligne d’attaques sous ${citer(name)}, par exemple « Charge,50 ».`,
  })),
  unknownType: error('unknown-type', (name: string, suggestion: string | undefined) =>
    withSuggestion(suggestion, {
      en: `${quote(name)} is not a type.`,
      fr: `${citer(name)} n’est pas un type.`,
    }),
  ),
  tooManyTypes: error('too-many-types', {
    en: 'A creature has one or two types.',
    fr: 'Une créature a un ou deux types.',
  }),
  repeatedType: warning('repeated-type', (name: string) => ({
    en: `The type ${quote(name)} is given twice, and counts once.`,
    fr: `Le type ${citer(name)} est donné deux fois, et ne compte qu’une fois.`,
  })),
  typeInName: warning('type-in-name', (name: string) => ({
    en: `${quote(name)} is read as the name. If its last word is a type, put a comma after it.`,
    fr: `${citer(name)} est lu comme le nom. Si son dernier mot est un type, faites-le suivre d’une virgule.`,
  })),
  numberInMove: warning('number-in-name', (name: string) => ({
    en: `${quote(name)} is read as the name of one move. If these are two moves, put a comma before the number.`,
    fr: `${citer(name)} est lu comme le nom d’une seule attaque. S’il y en a deux, mettez une virgule devant le nombre.`,
  })),
  namesake: warning('duplicate-creature', (name: string, line: number) => ({
    en: `There is already a creature named ${quote(name)}, on line ${line}. Both are kept.`,
    fr: `Une créature s’appelle déjà ${citer(name)}, à la ligne ${line}. Les deux sont gardées.`,
  })),
  badMove: error('bad-move', (text: string) => ({
    en: `${quote(text)} is not a whole move. Write "Name,power" or "Name,effect,value".`,
    fr: `${citer(text)} n’est pas une attaque complète. Écrivez « Nom,puissance » ou « Nom,effet,valeur ».`,
  })),
  unknownEffect: error('unknown-effect', (name: string, suggestion: string | undefined) =>
    withSuggestion(suggestion, {
      en: `${quote(name)} is neither a status nor a stat effect such as attaque+ or defense-e.`,
      fr: `${citer(name)} n’est ni un statut ni un effet tel que attaque+ ou defense-e.`,
    }),
  ),
};
