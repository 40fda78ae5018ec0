import type { Translated } from '../../content/Text';
import type { Cell } from '../../geometry';
import { error, warning } from '../Problem';
import { citer, quote } from '../reading/quoting';

export const mapComplaints = {
  noGrid: error('missing-grid', {
    en: 'A map needs a [grid] section, with its rows below it.',
    fr: 'Il faut à une carte une section [grid], suivie de ses rangées.',
  }),
  tooLarge: error('map-too-large', (side: number) => ({
    en: `A map may be no larger than ${side} × ${side} cells.`,
    fr: `Une carte ne peut pas dépasser ${side} × ${side} cases.`,
  })),
  ragged: error('ragged-grid', (length: number, width: number) => ({
    en: `This row has ${length} cells where the others have ${width}.`,
    fr: `Cette rangée compte ${length} cases, et les autres ${width}.`,
  })),
  signTaken: error('sign-taken', (sign: string, free: readonly string[]) => ({
    en: `${quote(sign)} cannot be this terrain's sign. Take a small letter or a symbol that no other terrain has, such as ${free.slice(0, 10).join(' ')}`,
    fr: `${citer(sign)} ne peut pas être le signe de ce terrain. Prenez une minuscule ou un symbole qu’aucun autre terrain n’a, comme ${free.slice(0, 10).join(' ')}`,
  })),
  groundOnly: warning('ground-only', (key: string) => ({
    en: `"${key}" only works on a ground, and this look is that of something standing on one.`,
    fr: `« ${key} » ne vaut que pour un sol, et cette apparence est celle d’une chose posée dessus.`,
  })),
  unknownWalls: error('unknown-walls', (name: string, file: string, help: Translated) => ({
    en: `${quote(name)} is no setting of the game and no colour, and there is no ${quote(`sprites/tiles/${file}.png`)}.${help.en}`,
    fr: `${citer(name)} n’est ni un milieu du jeu ni une couleur, et il n’y a pas de ${citer(`sprites/tiles/${file}.png`)}.${help.fr}`,
  })),
  secondWalls: warning('second-walls', (name: string) => ({
    en: `Walls have one look and one colour, so ${quote(name)} takes the place of an earlier one.`,
    fr: `Les murs ont une seule apparence et une seule couleur : ${citer(name)} remplace donc une valeur précédente.`,
  })),
  unknownBackdrop: error('unknown-backdrop', (name: string, file: string, help: Translated) => ({
    en: `${quote(name)} is no setting of the game, and there is no ${quote(`sprites/backdrops/${file}.png`)}.${help.en}`,
    fr: `${citer(name)} n’est pas un milieu du jeu, et il n’y a pas de ${citer(`sprites/backdrops/${file}.png`)}.${help.fr}`,
  })),
  twinLists: error('duplicate-section', (title: string, line: number) => ({
    en: `${quote(title)} is already described on line ${line}. Merge the two, or give each its own "when" or "terrain".`,
    fr: `${citer(title)} figure déjà à la ligne ${line}. Réunissez les deux, ou donnez à chacune son « when » ou son « terrain ».`,
  })),
  absentTerrain: warning('absent-terrain', {
    en: 'These creatures are never met: the grid has none of this terrain that can be walked on.',
    fr: 'Ces créatures ne se montreront jamais : la grille n’a aucune case de ce terrain où l’on puisse marcher.',
  }),
  namedOnTerrain: error('named-list-on-terrain', (name: string) => ({
    en: `A list with a name is only met through ${quote(`wild = ${name}`)}. Remove its name, or its "terrain".`,
    fr: `Une liste nommée ne sert que par ${citer(`wild = ${name}`)}. Retirez son nom, ou son « terrain ».`,
  })),
  neverRolled: warning('list-never-rolled', (name: string) => ({
    en: `These creatures are never met: no script has ${quote(`wild = ${name}`)}. For a list that walking meets, write [wild] alone.`,
    fr: `Ces créatures ne se montreront jamais : aucun script ne contient ${citer(`wild = ${name}`)}. Pour une liste rencontrée en marchant, écrivez [wild] tout court.`,
  })),
  unknownSign: error('unknown-terrain', (sign: string, known: string) => ({
    en: `"${sign}" means nothing in a grid. Marks are A to Z and 0 to 9, and terrain is one of ${known}`,
    fr: `« ${sign} » ne veut rien dire dans une grille. Les repères vont de A à Z et de 0 à 9 ; les terrains sont ${known}`,
  })),
  notARow: error('not-a-row', {
    en: 'A row of a grid has no spaces: plain ground is ".". If the grid is over, start a new [section], or leave a blank line before a comment.',
    fr: 'Une rangée de la grille n’a pas d’espace : le sol ordinaire s’écrit « . ». Si la grille est finie, ouvrez une [section], ou sautez une ligne avant un commentaire.',
  }),
  needsMark: error('bad-mark', (kind: string) => ({
    en: `This section needs a mark, one capital or digit, as in [${kind} A].`,
    fr: `Il faut à cette section un repère, une seule majuscule ou un seul chiffre, comme [${kind} A].`,
  })),
  strayCapital: error('word-capitals', (mark: string) => ({
    en: `No section says what ${mark} is. If a word processor made a capital of the "${mark.toLowerCase()}" that starts a row, put the small letter back. If not, add a section such as [person ${mark}].`,
    fr: `Aucune section ne dit ce qu’est ${mark}. Si un traitement de texte a mis une majuscule au « ${mark.toLowerCase()} » qui commence une rangée, remettez la minuscule. Sinon, ajoutez une section comme [person ${mark}].`,
  })),
  doubtfulCapital: warning('word-capitals', (mark: string) => ({
    en: `Each ${mark} that starts a row is read as the mark ${mark}. If a word processor made a capital of "${mark.toLowerCase()}", put the small letter back. If not, give the mark another letter.`,
    fr: `Chaque ${mark} qui commence une rangée est lu comme le repère ${mark}. Si un traitement de texte a mis une majuscule à « ${mark.toLowerCase()} », remettez la minuscule. Sinon, changez la lettre du repère.`,
  })),
  longDash: error('word-dash', (sign: string) => ({
    en: `A word processor has put "${sign}" in place of one or more "-". Type them again, in a plain text editor.`,
    fr: `Un traitement de texte a mis « ${sign} » à la place d’un ou de plusieurs « - ». Retapez-les, dans un éditeur de texte brut.`,
  })),
  undescribedMark: error('undescribed-mark', (mark: string) => ({
    en: `No section says what ${mark} is. Add one, such as [person ${mark}] or [spot ${mark}].`,
    fr: `Aucune section ne dit ce qu’est ${mark}. Ajoutez-en une, comme [person ${mark}] ou [spot ${mark}].`,
  })),
  unplacedMark: error('unplaced-mark', (mark: string) => ({
    en: `There is no ${mark} in the grid.`,
    fr: `Il n’y a pas de ${mark} dans la grille.`,
  })),
  overlap: error('overlap', (mark: string, line: number) => ({
    en: `Line ${line} already puts something on ${mark}. Use another mark, or give each a different "when".`,
    fr: `La ligne ${line} place déjà quelque chose en ${mark}. Prenez un autre repère, ou donnez à chacun un « when » différent.`,
  })),
  clonedTrainer: error('repeated-trainer', (mark: string) => ({
    en: `A trainer stands on one cell, and ${mark} is already in the grid. Use another mark.`,
    fr: `Un dresseur n’occupe qu’une case, et ${mark} figure déjà dans la grille. Prenez un autre repère.`,
  })),
  offstage: error('trainer-without-mark', (word: string) => ({
    en: `A trainer with no mark is only a team to fight: "${word}" has no effect here.`,
    fr: `Un dresseur sans repère n’est qu’une équipe à affronter : « ${word} » n’a aucun effet ici.`,
  })),
  notABlock: error('not-a-block', (mark: string) => ({
    en: `The ${mark} cells here must make a full rectangle, into which only doors may be cut.`,
    fr: `Ici, les ${mark} doivent former un rectangle plein, où seules des portes peuvent s’ouvrir.`,
  })),
  wrongSize: error('wrong-size', (mark: string, width: number, height: number) => ({
    en: `This object is ${width} cells wide and ${height} high, and the ${mark} cells here do not fit that. Redraw them, or give "size = …".`,
    fr: `Ce décor fait ${width} cases de large sur ${height} de haut, et les ${mark} ne s’y prêtent pas ici. Redessinez-les, ou donnez « size = … ».`,
  })),
  noSuchMark: error('unknown-mark', (map: string, mark: string, marks: readonly string[]) => ({
    en: `The map "${map}" has no mark ${mark}.${marks.length > 0 ? ` It has ${marks.join(' ')}.` : ''}`,
    fr: `La carte « ${map} » n’a pas de repère ${mark}.${marks.length > 0 ? ` Elle a ${marks.join(' ')}.` : ''}`,
  })),
  blocked: error('blocked-spot', (map: string, { x, y }: Cell) => ({
    en: `Nobody can stand on cell ${x} ${y} of "${map}": it is blocked, or off the map.`,
    fr: `Impossible de se tenir sur la case ${x} ${y} de « ${map} » : elle est occupée, ou hors de la carte.`,
  })),
  neverLocked: error('never-locked', {
    en: 'A door’s script runs only while it is locked. Add "needs = …", or move these lines to [arrival].',
    fr: 'Le script d’une porte ne se joue que si elle est fermée. Ajoutez « needs = … », ou déplacez ces lignes dans [arrival].',
  }),
  closedEdge: error('closed-edge', (map: string) => ({
    en: `No free cell on this side meets a free cell of "${map}". Open a way, or shift it, as in "${map} +3".`,
    fr: `Aucune case libre de ce côté ne touche une case libre de « ${map} ». Ouvrez un passage, ou décalez, comme « ${map} +3 ».`,
  })),
  oneWayEdge: warning('one-way-edge', (map: string) => ({
    en: `Walking back from "${map}" does not lead to the same place: its facing side has another neighbour or shift.`,
    fr: `Revenir de « ${map} » ne ramène pas au même endroit : son côté opposé a un autre voisin ou un autre décalage.`,
  })),
  nowhereToHide: warning('no-tall-grass', {
    en: 'These creatures are never met: the grid has no tall grass (w) and no rubble (%).',
    fr: 'Ces créatures ne se montreront jamais : la grille n’a ni hautes herbes (w) ni gravats (%).',
  }),
  twoFiles: error('duplicate-map', (other: string) => ({
    en: `This map has the same name as ${other}. Rename one.`,
    fr: `Cette carte porte le même nom que ${other}. Renommez l’une des deux.`,
  })),
  noStart: error('no-start', {
    en: 'The game has nowhere to start. In pack.txt, write [start], then a map and a mark, as in "at = village X".',
    fr: 'Le jeu n’a pas de point de départ. Dans pack.txt, écrivez [start], puis une carte et un repère, comme « at = village X ».',
  }),
  noEnding: error('no-ending', {
    en: 'The goal is an ending, but no script has an "ending" line.',
    fr: 'Le but est un dénouement, mais aucun script n’a de ligne « ending ».',
  }),
  unusedClassicMap: warning('unused-classic-map', (map: string) => ({
    en: `This map is left out: the game does not start here, and nothing leads to "${map}".`,
    fr: `Cette carte est laissée de côté : le jeu n’y commence pas, et rien ne mène à « ${map} ».`,
  })),
  onlyOutside: error('house-leads-outside', {
    en: 'The room of a classic house needs a door with "to = outside", and leads nowhere else.',
    fr: 'La pièce d’une maison classique doit avoir une porte « to = outside », et ne mène nulle part ailleurs.',
  }),
};
