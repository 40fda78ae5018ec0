import { STATS } from '../../model/content/tables';
import { isRoom } from '../../model/content/terrain';
import { inLanguage, type Language, type Translated } from '../../model/content/Text';
import { baseStat } from '../../model/creature/Creature';
import type { Beat } from '../../model/events';
import type { DuelScene, FighterScene, NimScene, Scene, Stick } from '../../model/scenes';
import { personOf } from './cast';
import { counted, listed, sentences } from './counting';
import { MENU_WORDS } from './menuWords';
import { describeScore, describeSideGameBeat } from './sideGames';
import { STAT_NAMES } from './stats';
import { nameNote, notesInPlay, statusName, weatherNotes } from './traits';
import type { Voice } from './Voice';
import { WORLD_WORDS } from './worldWords';

/** What only a screen reader gets. */
const en = {
  yours: 'Yours',
  theirs: 'Opponent',
  hp: (hp: number, most: number) => `${hp} of ${most} HP`,
  reserves: counted('en', 'other standing', 'others standing'),
  rank: (rank: number, total: number) => `${rank} of ${total}`,
  unavailable: 'Unavailable',
  empty: 'The list is empty.',
  backOnMap: 'Back on the map.',
  duelOver: 'The duel is over.',
  stored: (name: string) => `${name} goes into storage.`,
  moved: (name: string, place: number) => `${name} is now number ${place} in the team.`,
  sorted: { bag: 'The bag is sorted.', storage: 'The storage is sorted.' },
  goOn: (key: string) => `Press ${key}.`,
  unnamed: { indoor: 'Indoors.', cave: 'In a cave.', outdoor: 'Outdoors.' },
  sticksOn: 'On the table',
  sticksSelected: 'Selected',
  howToLook: (key: string) =>
    `Press ${key} to hear what is around you and walk there. In a menu or a duel, it repeats where things stand.`,
};

const fr: typeof en = {
  yours: 'Ta créature',
  theirs: 'Adversaire',
  hp: (hp, most) => `${hp} PV sur ${most}`,
  reserves: counted('fr', 'autre debout', 'autres debout'),
  rank: (rank, total) => `${rank} sur ${total}`,
  unavailable: 'Indisponible',
  empty: 'La liste est vide.',
  backOnMap: 'Retour sur la carte.',
  duelOver: 'Le duel est terminé.',
  stored: (name) => `${name} va dans la réserve.`,
  moved: (name, place) => `${name} passe en position ${place} dans l’équipe.`,
  sorted: { bag: 'Le sac est trié.', storage: 'La réserve est triée.' },
  goOn: (key) => `Appuie sur ${key}.`,
  unnamed: { indoor: 'À l’intérieur.', cave: 'Dans une grotte.', outdoor: 'Dehors.' },
  sticksOn: 'Sur la table',
  sticksSelected: 'Choisis',
  howToLook: (key) =>
    `Appuie sur ${key} pour entendre ce qui t’entoure et t’y rendre. Dans un menu ou un duel, cette touche redit où tu en es.`,
};

export const SPOKEN_WORDS: Translated<typeof en> = { en, fr };

function describeFighter(fighter: FighterScene, voice: Voice): string {
  const { creature, stats, standing, member } = fighter;
  const { language } = voice;
  const words = MENU_WORDS[language];
  const { name, level, hp, maxHp, status } = creature;
  const reserves = standing.filter((isStanding, rank) => isStanding && rank !== member).length;
  return listed(
    inLanguage(name, language),
    level !== undefined && `${words.level} ${level}`,
    SPOKEN_WORDS[language].hp(hp, maxHp),
    ...notesInPlay(fighter, voice).map((note) => nameNote(note, voice)),
    status && `${statusName(status.id, voice)} (${words.turns(status.turns)})`,
    ...STATS.map((stat) => {
      const by = stats[stat] - baseStat(creature, stat);
      return by !== 0 && `${STAT_NAMES[language][stat]} ${by > 0 ? '+' : ''}${by}`;
    }),
    reserves > 0 && SPOKEN_WORDS[language].reserves(reserves),
  );
}

/** What the two boxes of a duel show, and the weather. */
export function describeFighters(scene: DuelScene, voice: Voice): string {
  const { pair } = MENU_WORDS[voice.language];
  const { yours, theirs } = SPOKEN_WORDS[voice.language];
  const first = personOf('player', scene, voice);
  const second = first && personOf('foe', scene, voice);
  return sentences(
    pair(first ?? yours, describeFighter(scene.player, voice)),
    pair(second ?? theirs, describeFighter(scene.foe, voice)),
    ...weatherNotes(scene.weather, voice).map((note) => nameNote(note, voice)),
  );
}

function describeTeamChange(
  { stored, withdrawn, moved }: Extract<Beat['event'], { type: 'teamChanged' }>,
  language: Language,
): string {
  const words = SPOKEN_WORDS[language];
  return sentences(
    withdrawn && WORLD_WORDS[language].joinedTeam(inLanguage(withdrawn, language)),
    stored && words.stored(inLanguage(stored, language)),
    moved && words.moved(inLanguage(moved.name, language), moved.to + 1),
  );
}

/** What only the picture tells of a beat: the end of a duel, a change in the team, a place with no name, its weather. */
export function prefaceOf({ event, scene }: Beat, voice: Voice): string | undefined {
  const { content, language } = voice;
  const words = SPOKEN_WORDS[language];
  if (event.type === 'duelEnded') return words.duelOver;
  if (event.type === 'teamChanged') return describeTeamChange(event, language);
  if (event.type === 'sorted') return words.sorted[event.list];
  if (event.type !== 'entered' || scene.kind !== 'map') return undefined;
  const map = content.maps.get(scene.map);
  if (!map || event.by === 'back') return undefined;
  const isUnnamed = map.name === undefined && ['door', 'warp', 'defeat'].includes(event.by);
  const weather = weatherNotes(map.weather === undefined ? undefined : { id: map.weather }, voice);
  return sentences(
    isUnnamed && words.unnamed[isRoom(map.setting) ? 'indoor' : map.setting === 'cave' ? 'cave' : 'outdoor'],
    ...weather.map((note) => nameNote(note, voice)),
  );
}

function describeSticks({ sticks }: NimScene, { language }: Voice): string {
  const words = SPOKEN_WORDS[language];
  const list = (title: string, wanted: Stick): string | false =>
    sticks.includes(wanted) &&
    MENU_WORDS[language].pair(
      title,
      listed(...sticks.map((stick, rank) => stick === wanted && `${rank + 1}`)),
    );
  return sentences(list(words.sticksOn, 'on'), list(words.sticksSelected, 'selected'));
}

/** Where Nim or the arena stands, in the words that opened or ended it. Nothing for any other scene. */
export function describeSideGame(scene: Scene, voice: Voice): string | undefined {
  const told = (event: Beat['event']): string | undefined => describeSideGameBeat({ event, scene }, voice);
  if (scene.kind === 'duel') return scene.score && describeScore(scene.score, voice);
  if (scene.kind === 'arena') {
    const { ending } = scene;
    return sentences(told({ type: 'arenaOpened' }), ending && told({ type: 'arenaEnded', ending }));
  }
  if (scene.kind !== 'nim') return undefined;
  if (scene.winner) return told({ type: 'nimEnded', winner: scene.winner });
  return sentences(told({ type: 'nimOpened' }), describeSticks(scene, voice));
}
