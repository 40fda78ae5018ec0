import { inLanguage, type Text, type Translated } from '../../content/Text';
import { error, warning } from '../Problem';
import { citer, quote } from '../reading/quoting';

export const storyComplaints = {
  unclosed: error('missing-end', (word: string) => ({
    en: `This "${word}" is never closed. Add a line "end" where it stops.`,
    fr: `Ce « ${word} » n’est jamais refermé. Ajoutez une ligne « end » (ou « fin ») là où il s’arrête.`,
  })),
  stray: error('stray-word', (word: string, opener: string) => ({
    en: `"${word}" has no "${opener}" to belong to here.`,
    fr: `« ${word} » ne se rattache ici à aucun « ${opener} ».`,
  })),
  noChoice: error('missing-choice', {
    en: 'A question is followed at once by its first "choice = …".',
    fr: 'Une question est aussitôt suivie de son premier « choice = … ».',
  }),
  tooDeep: error('script-too-deep', (limit: number) => ({
    en: `"if", "else if" and "ask" may be nested no more than ${limit} deep.`,
    fr: `« if », « else if » et « ask » ne peuvent pas dépasser ${limit} niveaux d’imbrication.`,
  })),
  standsAlone: error('unexpected-value', (word: string) => ({
    en: `"${word}" stands alone on its line, with nothing after it.`,
    fr: `« ${word} » s’écrit seul sur sa ligne, sans rien après.`,
  })),
  unpaired: error('unpaired-text', {
    en: 'These lines do not have as many .fr as .en, so they cannot be paired.',
    fr: 'Ces lignes n’ont pas autant de .fr que de .en : impossible de les apparier.',
  }),
  untranslated: warning('untranslated-text', {
    en: 'This line has no twin in the other language, so it will be shown in both.',
    fr: 'Cette ligne n’a pas sa jumelle dans l’autre langue : elle s’affichera dans les deux.',
  }),
  unknownBlank: warning('unknown-blank', (blank: string, help: Translated) => ({
    en: `${quote(blank)} will be shown as it is. Only {player} and counters are replaced.${help.en}`,
    fr: `${citer(blank)} s’affichera tel quel. Seuls {player} (ou {joueur}) et les compteurs sont remplacés.${help.fr}`,
  })),
  priceless: warning('free-item', (item: string) => ({
    en: `${quote(item)} has no "price" in items.txt, so the shop would give it away.`,
    fr: `${citer(item)} n’a pas de « price » dans items.txt : la boutique en ferait cadeau.`,
  })),
  danglingOr: error('dangling-or', (word: string) => ({
    en: `Something is missing after "${word}".`,
    fr: `Il manque quelque chose après « ${word} ».`,
  })),
  chanceOutsideIf: error('chance-outside-if', {
    en: '"chance" only works in an "if", where it is rolled once. Set a flag there, and test that flag here.',
    fr: '« chance » ne sert que dans un « si », où elle est tirée une fois. Activez-y un drapeau, et testez ce drapeau ici.',
  }),
  noDayLength: error('no-day-length', (word: string) => ({
    en: `${quote(word)} needs a pack with days and nights. In pack.txt, under [rules], write "day length = 400".`,
    fr: `${citer(word)} demande un jeu avec des jours et des nuits. Dans pack.txt, sous [règles], écrivez « durée du jour = 400 ».`,
  })),
  timeAsFlag: error('time-as-flag', (word: string) => ({
    en: `${quote(word)} is the time of day in this pack. To move the time on, write ${quote(`time = ${word}`)}.`,
    fr: `${citer(word)} désigne le moment de la journée dans ce jeu. Pour avancer l’heure, écrivez ${citer(`heure = ${word}`)}.`,
  })),
  counterNeverSet: error('counter-never-set', (name: string, help: Translated) => ({
    en: `No script has ${quote(`add = ${name} 1`)}, so this counter is always 0.${help.en}`,
    fr: `Aucun script ne contient ${citer(`ajouter = ${name} 1`)} : ce compteur vaut toujours 0.${help.fr}`,
  })),
  counterAsFlag: error('counter-as-flag', (name: string, line: Translated) => ({
    en: `${quote(name)} is a counter, not a flag. To change it, write ${quote(line.en)}.`,
    fr: `${citer(name)} est un compteur, pas un drapeau. Pour le changer, écrivez ${citer(line.fr)}.`,
  })),
  sumAsFlag: warning('sum-as-flag', (flag: string, line: Translated) => ({
    en: `Nothing is counted here: ${quote(flag)} is read as the name of a flag, which is only on or off. For a counter, write ${quote(line.en)}.`,
    fr: `Rien n’est compté ici : ${citer(flag)} est lu comme le nom d’un drapeau, qui est activé ou non. Pour un compteur, écrivez ${citer(line.fr)}.`,
  })),
  valueInFlag: warning('sum-as-flag', (flag: string, name: string) => ({
    en: `All of ${quote(flag)} is read as the name of a flag. Write ${quote(`set = ${name}`)} or ${quote(`unset = ${name}`)}.`,
    fr: `${citer(flag)} est lu en entier comme le nom d’un drapeau. Écrivez ${citer(`activer = ${name}`)} ou ${citer(`désactiver = ${name}`)}.`,
  })),
  flagCompared: error('flag-compared', (name: string) => ({
    en: `${quote(name)} is a flag, which is only on or off: test ${quote(name)} or ${quote(`not ${name}`)}. To count, replace its "set" with "add".`,
    fr: `${citer(name)} est un drapeau, qui est activé ou non : testez ${citer(name)} ou ${citer(`pas ${name}`)}. Pour compter, remplacez son « activer » par « ajouter ».`,
  })),
  sumInCondition: error('sum-in-condition', (text: string) => ({
    en: `A condition cannot work out ${quote(text)}. It compares one counter with a number, as in "shells >= 3".`,
    fr: `Une condition ne sait pas calculer ${citer(text)}. Elle compare un compteur à un nombre, comme dans « coquillages >= 3 ».`,
  })),
  counterNeverRead: warning('counter-never-read', (name: string, help: Translated) => ({
    en: `No condition and no text reads the counter ${quote(name)}.${help.en}`,
    fr: `Aucune condition et aucun texte ne lit le compteur ${citer(name)}.${help.fr}`,
  })),
  counterAsGoods: error('counter-as-goods', (name: string, amount: string) => ({
    en: `${quote(name)} is a counter, not an item. Write ${quote(`add = ${name} ${amount}`)}.`,
    fr: `${citer(name)} est un compteur, pas un objet. Écrivez ${citer(`ajouter = ${name} ${amount}`)}.`,
  })),
  signedSetting: error('signed-setting', (name: string, amount: string) => ({
    en: `Write ${quote(`add = ${name} ${amount}`)} to change it by so much, or ${quote(`counter = ${name} to ${amount}`)} to give it that value.`,
    fr: `Écrivez ${citer(`ajouter = ${name} ${amount}`)} pour le changer d’autant, ou ${citer(`compteur = ${name} à ${amount}`)} pour lui donner cette valeur.`,
  })),
  freeTrade: warning('free-trade', (species: Text) => ({
    en: `Nothing asks ${quote(`has ${inLanguage(species, 'en')}`)}, so a player who has none gets the gift for nothing. Put the trade in an "if".`,
    fr: `Rien ne demande ${citer(`possède ${inLanguage(species, 'fr')}`)} : un joueur qui n’en a pas reçoit le cadeau pour rien. Mettez l’échange dans un « si ».`,
  })),
  whenInScript: warning('when-in-script', (word: string) => ({
    en: `${quote(word)} is for the whole section, wherever it stands. Move it to the top, or write "if = …" and "end" round the lines that it is for.`,
    fr: `${citer(word)} vaut pour toute la section, où qu’il soit. Placez-le en tête, ou entourez de « si = … » et « fin » les lignes qu’il concerne.`,
  })),
  badCounter: error('bad-counter', (name: string) => ({
    en: `A counter cannot be called ${quote(name)}. Choose a name without signs, "and" or "or", that is not "player" and does not start with a word such as "not" or "has".`,
    fr: `Un compteur ne peut pas s’appeler ${citer(name)}. Évitez les signes, « et », « ou », « joueur », et un premier mot comme « pas » ou « possède ».`,
  })),
  unknownVenue: error('unknown-venue', (name: string) => ({
    en: `${quote(name)} cannot be found, since this line may be played on several maps, or on one with no [grid]. Only "hero" and directions work here.`,
    fr: `${citer(name)} est introuvable : cette ligne peut se jouer sur plusieurs cartes, ou sur une carte sans [grid]. Seuls « héros » et les directions servent ici.`,
  })),
  nobodyThere: error('nobody-there', (mark: string) => ({
    en: `${quote(mark)} is neither a [person] nor a [trainer], and only those and "hero" walk and turn.`,
    fr: `${citer(mark)} n’est ni une [personne] ni un [dresseur] : seuls eux et « héros » marchent et se tournent.`,
  })),
  nameForMark: error('name-for-mark', (name: string, mark: string) => ({
    en: `A scene calls people by their mark. Write "${mark}" in place of ${quote(name)}.`,
    fr: `Une scène désigne les gens par leur repère. Écrivez « ${mark} » à la place de ${citer(name)}.`,
  })),
  castTooLarge: error('cast-too-large', (mark: string, limit: number) => ({
    en: `${quote(mark)} is drawn on more than ${limit} cells, which is too many for a scene.`,
    fr: `${citer(mark)} occupe plus de ${limit} cases : c’est trop pour une scène.`,
  })),
  walksTwice: error('walks-twice', (who: string) => ({
    en: `The walks of one line set off together, and ${quote(who)} already has one. Start a new "walk" line.`,
    fr: `Les marches d’une ligne partent ensemble, et ${citer(who)} en a déjà une. Ouvrez une autre ligne « marcher ».`,
  })),
  heroAloneWalksBack: error('hero-alone-walks-back', (who: string) => ({
    en: `Only the hero walks back or forward. Write "${who} left 1" for a step, or "${who} to ${who}" to go back to the post.`,
    fr: `Seul le héros marche en arrière ou en avant. Écrivez « ${who} gauche 1 » pour un pas, ou « ${who} vers ${who} » pour revenir au poste.`,
  })),
  unknownSound: error('unknown-sound', (name: string, help: Translated) => ({
    en: `${quote(name)} is no sound of the game, no species and no file of the music folder.${help.en}`,
    fr: `${citer(name)} n’est ni un son du jeu, ni une espèce, ni un fichier du dossier music.${help.fr}`,
  })),
  unknownExhibit: error('unknown-exhibit', (name: string, file: string, help: Translated) => ({
    en: `${quote(name)} is no species and no item, and there is no ${quote(`sprites/scenes/${file}.png`)}.${help.en}`,
    fr: `${citer(name)} n’est ni une espèce ni un objet, et il n’y a pas de ${citer(`sprites/scenes/${file}.png`)}.${help.fr}`,
  })),
  unknownEffect: error('unknown-scene-effect', (name: string, file: string, help: Translated) => ({
    en: `${quote(name)} is no effect of the game, and there is no ${quote(`sprites/effects/${file}.png`)}.${help.en}`,
    fr: `${citer(name)} n’est pas un effet du jeu, et il n’y a pas de ${citer(`sprites/effects/${file}.png`)}.${help.fr}`,
  })),
  unknownWild: error('unknown-species', (name: string, help: Translated) => ({
    en: `${quote(name)} is no species, and this map has no ${quote(`[wild ${name}]`)}.${help.en}`,
    fr: `${citer(name)} n’est pas une espèce, et cette carte n’a pas de ${citer(`[wild ${name}]`)}.${help.fr}`,
  })),
  unknownList: error('unknown-list', (name: string, help: Translated) => ({
    en: `${quote(name)} is no species, and no map has a ${quote(`[wild ${name}]`)}.${help.en}`,
    fr: `${citer(name)} n’est pas une espèce, et aucune carte n’a de ${citer(`[wild ${name}]`)}.${help.fr}`,
  })),
  nameTooLong: error('name-too-long', (limit: number) => ({
    en: `A creature's name may have no more than ${limit} letters.`,
    fr: `Le nom d’une créature ne peut pas dépasser ${limit} lettres.`,
  })),
  endlessQuest: error('endless-quest', (title: string) => ({
    en: `Nothing says when ${quote(title)} is over. Add "done = …" above its first task, or under its last.`,
    fr: `Rien ne dit quand ${citer(title)} est finie. Ajoutez « fait = … » avant sa première tâche, ou sous la dernière.`,
  })),
  nothingToWin: error('nothing-to-win', {
    en: '"won" only makes sense after a duel, wild, nim or arena line of the same script.',
    fr: '« won » n’a de sens qu’après une ligne duel, wild, nim ou arena du même script.',
  }),
  badFlag: error('bad-flag', (flag: string) => ({
    en: `A condition could not test a flag called ${quote(flag)}. Choose a name without "and", "or", or a first word such as "not", "has" or "won".`,
    fr: `Aucune condition ne pourrait tester le drapeau ${citer(flag)}. Évitez « et », « ou », et un premier mot comme « pas », « possède » ou « gagné ».`,
  })),
  flagNeverSet: error('flag-never-set', (flag: string, help: Translated) => ({
    en: `No script has ${quote(`set = ${flag}`)}, so this flag is never on.${help.en}`,
    fr: `Aucun script ne contient ${citer(`set = ${flag}`)} : ce drapeau n’est jamais activé.${help.fr}`,
  })),
};
