import { describe, expect, it } from 'vitest';
import { distance } from '../../../src/model/geometry';
import { seededRandom } from '../../../src/model/Random';
import { story } from '../../support/story';

/** Steps right, onto the trigger T, which plays these lines. */
function scene(grid: string, lines: string, sections = '[person A]') {
  return story(`${grid}\n${sections}\n[trigger T]\nwhen = not seen\n${lines}\nset = seen`).press('>');
}

const paths = (game: ReturnType<typeof story>) =>
  game
    .events('marched')
    .flatMap(({ walkers }) => walkers.map(({ path }) => path.map(({ x, y }) => `${x}${y}`).join(' ')));

describe('a walk', () => {
  it('finds its way round a wall', () => {
    const game = scene('XT...\nA.#.Y\n..#..', 'walk = A to Y', '[person A]\n[spot Y]');
    // The hero stands on the only way, so A squeezes past.
    expect(paths(game)).toEqual([expect.stringMatching(/^01 11 10 20 30 (40|31) 41$/)]);
  });

  it.each([
    ['walk = hero back', '0 0 left'],
    ['marcher = héros en arrière', '0 0 left'],
    ['marcher = héros avance de 2 pas', '3 0 right'],
    ['walk = hero forward 2 steps, fast', '3 0 right'],
    ['face = hero up\nwalk = hero back 5', '1 1 down'],
  ])('goes by the way that the hero faces in "%s"', (lines, end) => {
    expect(scene('XT...\n....A', lines).hero).toBe(end);
  });

  it('goes round people when there is a way', () => {
    const game = scene('XT...\nA.B.Y\n.....', 'walk = A to Y', '[person A]\n[person B]\n[spot Y]');
    expect(paths(game)[0]).not.toMatch(/21|10/);
    expect(paths(game)[0]!.split(' ')).toHaveLength(7);
  });

  it('stops beside the hero, and faces them', () => {
    expect(scene('XT...A\n......', 'walk = A to hero').person('A')).toBe('2 0 left');
  });

  it('brings the hero up to where a person now stands', () => {
    const game = scene(
      'XT.A..Y',
      'walk = A to Y\nwalk = hero to A',
      '[person A]\nwhen = not gone\nset = gone\n[spot Y]',
    );
    expect(game.hero).toBe('5 0 right');
  });

  it('stops as near as it can when there is no way', () => {
    const game = scene('XT.~..A', 'walk = A to hero\nwalk = hero to 6 0\nsay = Too far.');
    expect([game.person('A'), game.hero, game.said]).toEqual(['4 0 left', '2 0 right', ['Too far.']]);
    expect(game.model.isAtRest).toBe(true);
  });

  it('goes straight for so many cells, until something is in the way', () => {
    expect(scene('XT..A.', 'walk = hero right 9').hero).toBe('3 0 right');
    expect(scene('XT..A.', 'walk = hero left').hero).toBe('0 0 left');
    expect(scene('XT..A.', 'marcher = héros 2 droite').hero).toBe('3 0 right');
  });

  it('jumps a ledge, and never climbs one', () => {
    expect(paths(scene('XT>.Y', 'walk = hero to Y', '[spot Y]'))).toEqual(['10 30 40']);
    expect(scene('XT<.Y', 'walk = hero to Y', '[spot Y]').hero).toBe('1 0 right');
  });

  it('sets nothing off, and takes no time of day', () => {
    const game = scene(
      'XTwUIY',
      'walk = hero to Y',
      '[trigger U]\nsay = No.\n[item I]\nitem = Potion\n[spot Y]\n[wild]\nchance = 100\ncreatures = Blob 2',
    );
    expect([game.hero, game.said, game.progress.bag, game.progress.steps]).toEqual(['5 0 right', [], [], 1]);
  });

  it('does not take the hero through a locked door', () => {
    expect(scene('XT1Y', 'walk = hero to Y', '[door 1]\nto = X\nneeds = has Raft\n[spot Y]').hero).toBe(
      '1 0 right',
    );
  });

  it.each([
    ['A to Y', 5],
    ['A to Y, fast', 10],
    ['A to Y slow', 2.5],
    ['A to Y, speed 7', 7],
    ['A vers Y, lentement', 2.5],
    ['a à y vitesse 1', 1],
  ])('keeps the pace of "%s"', (walk, pace) => {
    const game = scene('XT..\nA..Y', `walk = ${walk}`, '[person A]\n[spot Y]');
    expect(game.events('marched')[0]!.walkers).toMatchObject([{ pace }]);
  });

  it('sets the walkers of one line off together, to a cell each', () => {
    const game = scene(
      'XT...\nA...Y\nA...Y\nB....',
      'walk = A to Y, B to Y',
      '[person A]\n[person B]\n[spot Y]',
    );
    const ends = paths(game).map((path) => path.slice(-2));
    expect(game.events('marched')).toHaveLength(1);
    expect(ends.slice(0, 2)).toEqual(['41', '42']);
    expect(new Set(ends).size).toBe(3);
  });

  it('sends someone back to their post by their own mark', () => {
    expect(scene('XT...A', 'walk = A to hero\nwalk = A to A').person('A')).toBe('5 0 right');
  });

  it('does nothing for someone who is not there', () => {
    expect(paths(scene('XT..A', 'walk = A to hero', '[person A]\nwhen = seen'))).toEqual([]);
  });

  it('names the marks of the map that a warp has led to', () => {
    const files = { 'maps/isle.txt': '[grid]\nZ...B\n.....\n[spot Z]\n[person B]' };
    const game = story('XT\n[trigger T]\nwarp = isle Z\nwalk = B to hero', { files }).press('>');
    expect(game.person('B')).toBe('1 0 left');
  });

  it('never ends on a wall or on another, on any map', () => {
    for (let seed = 0; seed < 60; seed++) {
      const random = seededRandom(seed);
      const cells = Array.from({ length: 30 }, () => '....#~v'.charAt(random.between(0, 6)));
      for (const mark of 'AABCYY') cells.splice(random.between(0, cells.length), 0, mark);
      const grid = `XT....\n${cells.join('').replace(/.{6}/g, '$&\n').trim()}`;
      const lines =
        'walk = A to Y, B to hero, C to A, hero to B\nwalk = hero down 2, A to C\nask = ?\nchoice = a\nend';
      const game = scene(grid, lines, '[person A]\n[person B]\n[person C]\n[spot Y]');
      const rows = grid.split('\n');
      for (const { path } of game.events('marched').flatMap(({ walkers }) => walkers)) {
        expect(path.map(({ x, y }) => rows[y]![x]).join(''), grid).not.toMatch(/[#~v]/);
        expect(path.every((cell, rank) => distance(cell, path[rank - 1] ?? cell) <= 2)).toBe(true);
      }
      const ends = [game.progress.hero, ...game.progress.people.values()].map(({ x, y }) => `${x} ${y}`);
      expect(new Set(ends).size, grid).toBe(5);
    }
  });
});

it('turns people and the hero, to a side or to each other', () => {
  const game = scene('XT..\n.A.B', 'face = A left, B hero, hero to A', '[person A]\n[person B]');
  expect([game.person('A'), game.person('B'), game.hero]).toEqual(['1 1 left', '3 1 left', '1 0 down']);
});

describe('someone whom a scene has moved', () => {
  const WAY_OUT = '[door 1]\nto = X';

  it('stays there, and can be spoken to', () => {
    const game = scene('XT..A\n1....', 'walk = A to hero', `[person A]\nsay = Hello.\n${WAY_OUT}`).press(
      '>!',
    );
    expect(game.said).toEqual(['Hello.']);
  });

  it('goes home rather than shut the hero in', () => {
    const game = scene('XT...1\n###A##', 'walk = A to hero', `[person A]\n${WAY_OUT}`);
    expect(game.person('A')).toBe('3 1 down');
    expect(paths(game)).toEqual(['31 30 20', '20 30 31']);
  });

  it('bars the way if the author has a later walk for them', () => {
    const game = scene('XT.Y.1\n###A##', 'walk = A to Y', `[person A]\nwalk = A to A\n[spot Y]\n${WAY_OUT}`);
    expect(game.person('A')).toBe('3 0 up');
    expect(game.press('>>!').person('A')).toBe('3 1 down');
  });

  it('watches from there, if a trainer', () => {
    const game = scene(
      'XT.....\n...Y..B',
      'walk = B to Y\nface = B up',
      '[trainer B]\nname = Bo\nteam = Blob 1\n[spot Y]',
    );
    expect(game.press('>>').model.scene().kind).toBe('duel');
    expect(game.press('*').person('B')).toBe('3 1 up');
  });

  it('is not sent back to their post, if a trainer who has stepped aside', () => {
    const game = story(
      'X.B.\n##Y#\n[trainer B]\nname = Bo\nfacing = left\nteam = Blob 1\nduel\nwalk = B to Y\n[spot Y]',
    );
    expect(game.press('>*').person('B')).toBe('2 1 down');
  });
});
