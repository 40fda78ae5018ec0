import { describe, expect, it } from 'vitest';
import type { Pack } from '../../../src/controller/Shelf';
import { cryOf } from '../../../src/renderer/audio/sounds/cry';
import { DUEL_SOUNDS } from '../../../src/renderer/audio/sounds/duelSounds';
import { WEATHER_BEDS } from '../../../src/renderer/audio/sounds/weatherBeds';
import { footstep, MENU_SOUNDS, WORLD_SOUNDS } from '../../../src/renderer/audio/sounds/worldSounds';
import { soundsOf } from '../../../src/renderer/audio/soundsOf';
import { Soundtrack } from '../../../src/renderer/audio/Soundtrack';
import { tuneOf } from '../../../src/renderer/audio/tuneOf';
import { classicPack, gridPack } from '../../support/packs';
import { playing } from '../../support/scenario';

const SPECIES = { 'species.txt': '[Mulotin]\ntypes = Normal\nmoves = Nudge' };

function listenTo(pack: Pack) {
  const game = playing(pack);
  const [tunes, sounds, beds] = [[], [], []] as [unknown[], unknown[], unknown[]];
  const soundtrack = new Soundtrack({
    playTune: (programme) => tunes.push(programme?.name),
    playBed: (bed) => beds.push(bed),
    play: (sound) => sounds.push(sound),
  });
  soundtrack.open(pack.content, game.model.scene());
  game.model.addObserver({ update: (beat) => soundtrack.update({ kind: 'beat', beat }) });
  game.session.menu.addObserver({ update: (news) => soundtrack.update({ kind: 'menus', news }) });
  return Object.assign(game, { tunes, sounds, beds, soundtrack });
}

function inDuel(files = {}) {
  const game = listenTo(classicPack('.7.\n@..', files));
  game.press('ArrowRight');
  return game;
}

describe('the tune', () => {
  it.each([
    ['setting = meadow', 'town'],
    ['[wild]\ncreatures = Mulotin 3', 'route'],
    ['setting = mountain', 'route'],
    ['setting = forest', 'forest'],
    ['setting = shore', 'shore'],
    ['setting = cave', 'cave'],
    ['setting = indoor', 'home'],
    ['setting = gym', 'gym'],
    ['setting = cave\nmusic = Nim.txt', 'nim'],
  ])('of a map with %j is %s', (lines, tune) => {
    expect(listenTo(gridPack(`[map]\n${lines}\n[grid]\nX.\n[spot X]`, SPECIES)).tunes).toEqual([tune]);
  });

  it.each([
    ['look = hiker', 'trainer'],
    ['look = leader-sea', 'leader'],
    ['look = champion\nmusic = cave', 'cave'],
  ])('of a trainer with %j is %s', (lines, tune) => {
    const map = `[grid]\nXA\n[spot X]\n[trainer A]\nname = Al\nteam = Mulotin 3\nsight = 0\n${lines}`;
    const game = listenTo(gridPack(map, SPECIES));
    game.press('ArrowRight', 'Enter');
    expect(game.tunes).toEqual(['town', tune]);
  });

  it('of each other scene is its own', () => {
    const { model, session } = inDuel();
    const duel = (against: string) => ({ ...model.scene(), against, trainer: undefined });
    const scenes = [duel('wild'), duel('arena'), { kind: 'arena' }, { kind: 'nim' }, { kind: 'victory' }];
    expect(scenes.map((scene) => tuneOf(scene as never, session.game.pack.content))).toEqual([
      'wild',
      'trainer',
      'gym',
      'nim',
      'ending',
    ]);
  });

  it("is victory from a duel's win until the map is back", () => {
    const game = listenTo(
      classicPack('.7.\n@."', { 'player.txt': 'Sacha\nPikachu, 7, 35; Griffe, 50, 50, 20' }),
    );
    game.press('ArrowRight');
    game.attack();
    expect(game.tunes).toEqual(['route', 'trainer', 'victory', 'route']);
  });

  it('stops for a defeat', () => {
    const game = inDuel({ 'trainers.txt': 'MichMich\nMiaous, 5, 99; Leche, 90, 90, 40' });
    game.attack();
    expect(game.tunes.slice(1, 3)).toEqual(['trainer', undefined]);
    expect(game.sounds).toContain(WORLD_SOUNDS.defeat);
  });

  it('goes on into a map that has the same', () => {
    const game = listenTo(
      gridPack('[map]\neast = next\n[grid]\nX\n[spot X]', { 'maps/next.txt': '[grid]\n..' }),
    );
    game.press('ArrowRight');
    expect([game.place, game.tunes]).toEqual(['next 0 0', ['town']]);
  });

  it('goes on when the pack is read again, unless it was edited', () => {
    const game = listenTo(gridPack('X.'));
    game.soundtrack.open(gridPack('X.').content, game.model.scene());
    expect(game.tunes).toEqual(['town']);
    const { content } = gridPack('X.', { 'music/town.txt': '[part]\nbell = G - - - - - - -' });
    game.soundtrack.open(content, game.model.scene());
    game.soundtrack.open(content, undefined);
    expect(game.tunes).toEqual(['town', 'town', 'title']);
  });
});

it('plays a map’s weather on through its duels, and stops it on a dry map and on the title', () => {
  const game = listenTo(
    gridPack(
      '[map]\nweather = Drip\nwest = dry\n[grid]\nXA\n[spot X]\n[trainer A]\nname = Al\nteam = Mulotin 3\nsight = 0',
      {
        ...SPECIES,
        'traits.txt': '[Drip]\nlook = rain\nspeed factor = 2',
        'maps/dry.txt': '[grid]\n..',
      },
    ),
  );
  game.press('ArrowLeft', 'ArrowRight', 'ArrowRight', 'Enter');
  expect(game.model.scene().kind).toBe('duel');
  expect(game.beds).toEqual([WEATHER_BEDS.rain, undefined, WEATHER_BEDS.rain]);
  game.soundtrack.open(game.model.content, undefined);
  expect(game.beds.slice(3)).toEqual([undefined]);
});

describe('sounds', () => {
  it('follow steps, bumps and menus', () => {
    const game = listenTo(classicPack('@.T7\n....'));
    game.press('ArrowRight', 'ArrowRight', 'Escape', 'ArrowDown', 'Escape');
    const { opened, moved, closed } = MENU_SOUNDS;
    expect(game.sounds).toEqual([footstep('grass', false), WORLD_SOUNDS.bump, opened, moved, closed]);
  });

  it('follow a duel to the cry of the creature that faints', () => {
    const game = inDuel({ 'player.txt': 'Sacha\nPikachu, 7, 35; Griffe, 50, 50, 20' });
    const { foe } = game.model.scene() as never as { foe: { creature: never } };
    game.attack();
    const { attack, hit, faint } = DUEL_SOUNDS;
    expect(game.sounds).toEqual(
      expect.arrayContaining([WORLD_SOUNDS.spotted, attack, hit, faint, cryOf(foe.creature, true)]),
    );
  });

  it.each([
    [0, 1, 'noEffect'],
    [0.5, 1, 'weakHit'],
    [1, 1, 'hit'],
    [2, 1, 'strongHit'],
    [1, 1.5, 'strongHit'],
  ] as const)(
    'tell a type factor of %d and a critical factor of %d by %s',
    (typeFactor, criticalFactor, name) => {
      const { model, session } = inDuel();
      const event = {
        type: 'damaged',
        cause: 'move',
        amount: 8 * typeFactor,
        hit: {
          source: { kind: 'range' },
          factors: [
            { cause: 'type', factor: typeFactor },
            { cause: 'critical', factor: criticalFactor },
          ],
        },
      };
      expect(soundsOf({ event: event as never, scene: model.scene() }, session.game.pack.content)).toEqual([
        DUEL_SOUNDS[name],
      ]);
    },
  );
});
