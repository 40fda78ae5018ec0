import type { Translated } from '../../content/Text';
import { LONGEST_CHAIN } from '../../content/Trait';
import { error, warning } from '../Problem';
import { citer, quote } from '../reading/quoting';

export const traitComplaints = {
  noMoment: error('no-moment', (key: string) => ({
    en: `"${key}" needs a moment. Start its rule with a line such as "on = turn".`,
    fr: `« ${key} » a besoin d’un moment. Commencez sa règle par une ligne comme « moment = tour ».`,
  })),
  vagueMoment: error('vague-moment', {
    en: 'Who hits whom? Write "being hit" or "hitting".',
    fr: 'Qui touche qui ? Écrivez « coup reçu » ou « coup porté ».',
  }),
  unknownMoment: error('unknown-word', (text: string, choices: Translated) => ({
    en: `${quote(text)} is not a moment. Choose from: ${choices.en}.`,
    fr: `${citer(text)} n’est pas un moment. Au choix : ${choices.fr}.`,
  })),
  momentAsCondition: error('bad-condition', (text: string) => ({
    en: `This is a moment, and not a condition. Write ${quote(`on = ${text}`)}.`,
    fr: `C’est un moment, et non une condition. Écrivez ${citer(`moment = ${text}`)}.`,
  })),
  badShape: error('bad-shape', (example: Translated) => ({
    en: `This cannot be read. It should look like "${example.en}".`,
    fr: `Ceci est illisible. Il faut quelque chose comme « ${example.fr} ».`,
  })),
  strayHeading: error('stray-heading', (key: string) => ({
    en: `Is this "${key}" for the lines above or below? Put it first in its rule, with a blank line above it.`,
    fr: `Ce « ${key} » vaut-il pour les lignes du dessus ou du dessous ? Mettez-le en tête de sa règle, après une ligne vide.`,
  })),
  blowEachTurn: warning('blow-each-turn', {
    en: 'At a moment, "damage" hits the foe. For HP that the bearer loses, write "loses".',
    fr: 'À un moment donné, « dégâts » frappe l’adversaire. Pour des PV que perd le porteur, écrivez « perd ».',
  }),
  tooLate: warning('too-late', {
    en: 'Once its bearer has fainted, only the weather and what is aimed at the foe take hold. To keep it standing, write "endures = yes".',
    fr: 'Une fois le porteur K.-O., seuls comptent la météo et ce qui vise l’adversaire. Pour qu’il reste debout, écrivez « tient bon = oui ».',
  }),
  emptyRule: error('empty-rule', (key: string) => ({
    en: `This "${key}" starts a rule that does nothing. Say what happens on the lines below it.`,
    fr: `Ce « ${key} » commence une règle qui ne fait rien. Dites ce qui se passe aux lignes suivantes.`,
  })),
  idleMoment: warning('idle-moment', (key: string) => ({
    en: `Nothing happens at this moment: a factor or an immunity holds all the time. Remove "${key}", or use "when".`,
    fr: `Il ne se passe rien à ce moment : un facteur ou une immunité vaut tout le temps. Retirez « ${key} », ou mettez « quand ».`,
  })),
  idleTrait: warning('idle-trait', (trait: string) => ({
    en: `${quote(trait)} does nothing. Give it a rule, such as "damage factor = 1.5".`,
    fr: `${citer(trait)} ne fait rien. Ajoutez une règle, comme « facteur de dégâts = 1,5 ».`,
  })),
  shareOfDamage: error('share-of-damage', (share: string) => ({
    en: `At a moment, "damage" is a blow of so many HP at the foe. For a share of someone's HP, write ${quote(`loses = ${share}`)} or ${quote(`foe loses = ${share}`)}.`,
    fr: `À un moment donné, « dégâts » est un coup de tant de PV sur l’adversaire. Pour une part des PV, écrivez ${citer(`perd = ${share}`)} ou ${citer(`adversaire perd = ${share}`)}.`,
  })),
  noMoveThen: warning('no-move-then', {
    en: 'No move is being used at this moment, so this is never true. Use "on = hitting" or "on = being hit".',
    fr: 'Aucune attaque n’est en cours à ce moment : ce n’est jamais vrai. Mettez « moment = coup porté » ou « moment = coup reçu ».',
  }),
  badCircumstance: error('bad-condition', (text: string, help: Translated) => ({
    en: `${quote(text)} is not something that a trait can ask.${help.en || ' Write, say, "hp below 33 %", "move is Fire" or "weather is Rain".'}`,
    fr: `${citer(text)} n’est pas une condition d’un trait.${help.fr || ' Écrivez par exemple « pv sous 33 % », « attaque est Feu » ou « météo est Pluie ».'}`,
  })),
  endlessChain: warning('endless-chain', (trait: string) => ({
    en: `${quote(trait)} and the trait opposite may set each other off without end. A duel stops them after ${LONGEST_CHAIN} answers. "foe loses" sets nothing off, and "used up = yes" serves once.`,
    fr: `${citer(trait)} et le trait d’en face peuvent se relancer sans fin. Un duel les arrête après ${LONGEST_CHAIN} réponses. « adversaire perd » ne déclenche rien, et « usage unique = oui » ne sert qu’une fois.`,
  })),
  alreadyAStatus: warning('already-a-status', (name: string) => ({
    en: `${quote(name)} is also in statuses.txt, which is what "status" will mean by it. Change it there, or rename this one.`,
    fr: `${citer(name)} figure aussi dans statuses.txt : c’est lui que « statut » désignera. Modifiez-le là-bas, ou renommez celui-ci.`,
  })),
};
