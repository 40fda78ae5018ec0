import { expect, it } from 'vitest';
import { loadContent } from '../../../../src/model/pack/loadContent';
import { storyFiles } from '../../../support/story';
import { BASE, folder } from '../classic/mod';
import { expectOnly } from '../sections/game';

const GRID = 'XAYw\n[spot Y]';
const ISLE = { 'maps/isle.txt': '[grid]\nZB\n[spot Z]\n[person B]' };

it.each([
  ['bad-shape', 'walk = ¦A', ['walk = A to Y', 'marcher = A vers Y']],
  ['bad-shape', 'walk = A ¦Y', ['walk = A to Y', 'marcher = A vers Y']],
  ['bad-shape', 'walk = ¦Camille to Y', ['walk = A to Y', 'marcher = A vers Y']],
  ['bad-shape', 'walk = hero to ¦hero'],
  ['unknown-word', 'walk = ¦hreo to Y', 'hero'],
  ['unknown-word', 'walk = A ¦lefft 2', 'left'],
  ['unknown-word', 'walk = A to Y, ¦fasst', 'fast'],
  ['unknown-word', 'walk = A to Y ¦fasst', 'fast'],
  ['unknown-mark', 'walk = A to ¦Q', 'A X Y'],
  ['unknown-mark', 'walk = ¦Q to Y'],
  ['unknown-mark', 'warp = isle Z\nwalk = ¦A to hero', 'isle'],
  ['unknown-venue', 'if = has Raft\nwarp = isle Z\nend\nface = ¦B left'],
  ['nobody-there', 'walk = ¦Y to X'],
  ['blocked-spot', 'walk = A to ¦9 9'],
  ['walks-twice', 'walk = A to Y, ¦A to X'],
  ['hero-alone-walks-back', 'walk = A ¦back'],
  ['out-of-range', 'walk = A left ¦0'],
  ['out-of-range', 'walk = A to Y, speed ¦50'],
  ['bad-shape', 'face = ¦left', ['face = A left', 'regarder = A gauche']],
  ['unknown-word', 'face = A ¦lef', 'left'],
  ['out-of-range', 'wait = ¦500'],
  ['not-a-number', 'wait = ¦long'],
  ['unknown-sound', 'sound = ¦bel', 'bell'],
  ['unknown-tune', 'music = ¦tranier', 'trainer'],
  ['unknown-exhibit', 'show = ¦Mulottin', 'Mulotin'],
  ['unknown-exhibit', 'show = ¦Old map', 'sprites/scenes/old-map.png'],
  ['unknown-word', 'tint = ¦bleue 20 %', 'bleu'],
  ['bad-colour', 'tint = ¦#12345'],
  ['ambiguous-percent', 'tint = red ¦0.5'],
  ['unknown-scene-effect', 'effect = ¦smok on A', 'smoke'],
  ['bad-shape', 'effect = ¦smoke A', ['smoke on A', 'smoke sur A']],
  ['counter-never-set', 'add = shells 1\nif = ¦shels >= 3\nend', 'shells'],
  ['flag-never-set', 'add = shells 1\nif = ¦shells\nend', 'shells >= 1'],
  ['flag-never-set', 'add = shells 1\nif = ¦shells 3\nend', 'shells >= 3'],
  ['counter-as-flag', 'add = shells 1\nset = ¦shells = 3', ['counter = shells 3', 'compteur = shells 3']],
  ['counter-as-flag', 'add = shells 1\nunset = ¦shells', '= shells 0'],
  ['bad-counter', 'add = ¦player 1'],
  ['bad-counter', 'add = ¦3'],
  ['not-whole', 'add = shells ¦1.5'],
  ['not-a-number', 'add = shells 1\nif = shells >= ¦many\nend'],
  ['bad-shape', 'add = shells 1\nif = ¦shells >< 3\nend', ['shells >= 3', 'coquillages >= 3']],
  ['missing-equals', 'add = shells 1\nif ¦shells >= 3\nend'],
  ['unknown-blank', 'add = shells 1\nsay = {shells} ¦{shels}', 'shells'],
  ['dangling-or', 'if = has Raft ¦or\nend'],
  ['bad-shape', 'if = ¦has Raft or or has Axe\nend'],
  ['out-of-range', 'if = chance ¦150 %\nend'],
  ['chance-outside-if', 'when = ¦chance 50 %'],
  ['no-day-length', 'when = ¦night', ['day length = 400', 'durée du jour = 400']],
  ['no-day-length', 'time = ¦night'],
  ['unknown-word', 'time = ¦noon'],
  ['unknown-species', 'if = has ¦Mulottin\nend', 'Mulotin'],
  ['unknown-species', 'if = caught ¦Mulottin\nend', 'Mulotin'],
  ['unknown-species', 'take = ¦Mulottin', 'Mulotin'],
  ['unknown-species', 'level = ¦frist 3', 'first'],
  ['bad-shape', 'level = ¦20', ['level = Mulotin 20', 'niveau = Mulotin 20']],
  ['out-of-range', 'level = first ¦200'],
  ['bad-shape', 'rename = ¦Mulotin', ['to Biscuit', 'en Biscuit']],
  ['name-too-long', 'rename = Mulotin to ¦Sir Biscuit the Third'],
  ['unknown-move', 'teach = ¦Nudje to first', 'Nudge'],
  ['bad-shape', 'forget = ¦Nudge', ['from', 'oublier']],
  ['unknown-word', 'wild = Blob 2, ¦may loose', 'may lose'],
  ['bad-shape', 'duel = ¦may lose', ['duel = rival, may lose', 'duel = rival, peut perdre']],
  ['unknown-species', 'wild = ¦fishin\n[wild fishing]\ncreatures = Blob 2', 'fishing'],
  ['list-never-rolled', '[¦sauvage Pêche]\ncreatures = Blob 2', 'wild = Pêche'],
  ['duplicate-section', '[wild]\ncreatures = Blob 2\n[¦wild]\ncreatures = Blob 3', 'when'],
  ['absent-terrain', '[wild]\n¦terrain = Sand\ncreatures = Blob 2'],
  ['unknown-word', '[wild]\nterrain = ¦Sandd\ncreatures = Blob 2', 'Sand'],
  ['named-list-on-terrain', '[wild pond]\n¦terrain = w\ncreatures = Blob 2'],
  ['name-for-mark', 'name = Camille\nwalk = ¦Camille to hero', 'A'],
  ['name-for-mark', 'name = Camille\nface = the hero to ¦camille', 'A'],
  ['walks-twice', 'walk = A left 2, ¦up 1', 'A'],
  ['unknown-word', 'fade = ¦blak', 'black'],
  ['counter-never-read', 'add = shells\nadd = ¦shels\nsay = {shells}', 'shells'],
  ['counter-never-read', 'add = 50 ¦coins\nif = has 50 coins\nend', 'give = 50 coins'],
  ['counter-never-read', 'add = ¦Potion', 'give = Potion'],
  ['counter-as-flag', 'add = n\nsay = {n}\nset = ¦n 3', '= n 3'],
  ['counter-as-goods', 'add = n\ntake = ¦n 3', ['add = n -3', 'ajouter = n -3']],
  ['counter-as-goods', 'add = n\ngive = ¦n', '= n 1'],
  ['signed-setting', 'counter = n ¦+1', ['add = n +1', 'ajouter = n +1']],
  ['signed-setting', 'counter = n ¦-1', ['counter = n to -1', 'compteur = n à -1']],
  ['counter-never-set', 'if = ¦Potoin >= 2\nend', 'Potion'],
  ['bad-shape', 'if = ¦level >= 20\nend', 'Mulotin 20'],
  ['bad-shape', 'if = ¦has Raft && has Axe\nend', [' and ', ' et ']],
  ['bad-shape', 'if = ¦(has Raft or has Axe\nend', [' or ', ' ou ']],
  ['bad-shape', 'if = has Raft or ¦has Axe)\nend'],
  ['flag-never-set', 'wild = Blob 2, may lose\nif = ¦lost\nend', 'not won'],
  ['flag-never-set', 'if = ¦50 %\nend', 'chance 50 %'],
  ['bad-shape', 'take = ¦chosen', ['take = Mulotin', 'prendre = Mulotin']],
  ['free-trade', '¦take = Mulotin\ngive = Blob 5', ['has Mulotin', 'possède Mulotin']],
  ['when-in-script', 'say = Hello\n¦when = has Raft\nsay = A raft!'],
  ['unknown-word', '[map]\nsetting = ¦volcano'],
])('tells of %s alone, in "%s"', (code, lines, wording?: string | string[]) => {
  expectOnly(code, storyFiles(`${GRID}\n[person A]\n${lines}`, { files: ISLE }), wording);
});

it.each([
  ['terrain.txt', 'sign-taken', '[Shallows]\nsign = ¦s\nlook = water', 'e j k'],
  ['terrain.txt', 'sign-taken', '[Shallows]\nsign = ¦J\nlook = water'],
  ['terrain.txt', 'sign-taken', '[Shallows]\nsign = ¦[\nlook = water'],
  ['terrain.txt', 'missing-key', '[¦Shallows]\nlook = water'],
  ['terrain.txt', 'missing-key', '[¦Shallows]\nsign = j'],
  ['terrain.txt', 'unknown-word', '[Shallows]\nsign = j\nlook = ¦watter', 'water'],
  ['terrain.txt', 'unknown-item', '[Shallows]\nsign = j\nlook = water\nneeds = has ¦Rafft', 'Raft'],
  ['terrain.txt', 'flag-never-set', '[Shallows]\nsign = j\nlook = water\nneeds = ¦Raft', 'has Raft'],
  ['terrain.txt', 'unknown-terrain', '[¦Watter]\ncolour = red', 'Water'],
  ['terrain.txt', 'bad-colour', '[Water]\ncolour = ¦#6fd'],
  ['terrain.txt', 'out-of-range', '[Ice]\nhurts = ¦0'],
  ['terrain.txt', 'idle-key', '[Ice]\n¦unless = has Raft'],
  ['terrain.txt', 'ground-only', '[Bush]\n¦hides = yes'],
  ['terrain.txt', 'unknown-list', '[Water]\nwild = ¦fishing', '[wild fishing]'],
  ['terrain.txt', 'unknown-venue', '[Water]\nwalk = hero to ¦Y'],
  ['terrain.txt', 'duplicate-section', '[Water]\ncolour = red\n[¦Water]\ncolour = blue'],
  ['settings.txt', 'unknown-word', '[Volcano]\nlike = ¦cav', 'cave'],
  ['settings.txt', 'unknown-word', '[Volcano]\nground = ¦Tree'],
  ['settings.txt', 'unknown-walls', '[Volcano]\nwalls = ¦basalt', 'sprites/tiles/basalt.png'],
  ['settings.txt', 'unknown-backdrop', '[Volcano]\nbackdrop = ¦crater', 'sprites/backdrops/crater.png'],
  ['quests.txt', 'endless-quest', '[¦Errand]\ntask = Go'],
  ['quests.txt', 'flag-never-set', '[Errand]\ndone = ¦thanked'],
  ['quests.txt', 'duplicate-key', '[Errand]\ntask = Go\ndone = has Raft\n¦done = has Axe'],
  ['quests.txt', 'unknown-blank', '[Errand]\nabout = ¦{n}\ndone = has Raft'],
])('in %s, tells of %s alone (case %#)', (file, code, text, wording?: string | string[]) => {
  expectOnly(code, storyFiles(`${GRID}\n[person A]`, { files: { [file]: text } }), wording);
});

it('does not blame the grids for a terrain that has a mistake', () => {
  expectOnly(
    'unknown-word',
    storyFiles('Xj', { files: { 'terrain.txt': '[Pool]\nsign = j\nlook = ¦watter' } }),
  );
});

it('does not blame a terrain or a quest for what an unreadable map holds', () => {
  const files = {
    'terrain.txt': '[Water]\nwild = fishing',
    'quests.txt': '[Q]\ndone = shells >= 2',
    'maps/lake.txt': '¦\0',
  };
  expectOnly('not-text', storyFiles('X', { files }));
});

it('refuses a flag that would hide the time of day, and a night as long as the day', () => {
  expectOnly('time-as-flag', storyFiles('XA\n[person A]\nset = ¦night', { rules: 'day length = 9' }));
  expectOnly('out-of-range', storyFiles('X', { rules: 'day length = 9\nnight length = ¦9' }));
});

it('refuses a scene with more than a hundred people of one mark', () => {
  expectOnly('cast-too-large', storyFiles(`X${'A'.repeat(101)}\n[person A]\nwalk = ¦A left`));
});

it("knows the pack's own pictures for a scene and a setting", () => {
  const files = storyFiles('XA\n[map]\nsetting = Volcano\n[person A]\nshow = Old Map\neffect = lava on A', {
    files: { 'settings.txt': '[Volcano]\nwalls = basalt' },
  });
  const media = ['scenes/old-map', 'effects/lava', 'tiles/basalt', 'backdrops/volcano'].map(
    (name) => `sprites/${name}.png`,
  );
  const { content, problems } = loadContent([{ ...folder('game', files), media }, BASE]);
  expect(problems).toEqual([]);
  expect(content!.maps.get('here')).toMatchObject({
    ownSetting: { walls: { tiles: 'basalt' }, backdrop: 'volcano' },
    things: [{ script: [{ exhibit: { name: 'scenes/old-map' } }, { effect: { name: 'effects/lava' } }] }],
  });
});
