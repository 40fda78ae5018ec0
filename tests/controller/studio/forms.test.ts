import { describe, expect, it } from 'vitest';
import { writeFiles } from '../../main/support/scratch';
import { inStudio } from '../../support/inStudio';

async function withThingAt(x: number, y: number, source?: string, map?: RegExp) {
  const game = await inStudio(source);
  if (map) {
    game.press('Escape');
    game.field('maps', map);
  }
  game.cursorTo(x, y);
  game.shortcut('Digit7');
  game.press('Enter');
  const written = async (file = 'village') => (await game.flush(), game.read(`maps/${file}.txt`));
  return Object.assign(game, { written });
}

describe('by keyboard alone', () => {
  it('a trainer gets a name, a team, a facing and words on both sides of the duel', async () => {
    const game = await withThingAt(10, 3);
    game.field('trainer', /"hiker"/, /mulotin/, 'name');
    game.write('Odile');
    game.field('addLastWords');
    game.write('Well played.');
    game.field('addChallenge');
    game.write('En garde, {player}!');
    game.field('facing', 'team', 'addCreature', /mulotin/, /Mulotin 5/, 'level');
    game.write('6');
    game.press('ArrowRight');
    expect((await game.written()).split('\n\n').at(-1)).toBe(
      '[trainer A]\nname = Odile\nlook = hiker\nteam = Mulotin 7, Mulotin 5\nsay = En garde, {player}!\nduel\nsay = Well played.\nfacing = left\n',
    );
  });

  it('a sign and an item are placed, and the item is carried elsewhere', async () => {
    const game = await withThingAt(2, 2);
    game.field('sign');
    game.write('Mind the gap');
    game.press('ArrowRight', 'Enter');
    game.field('item', /"id":"potion"/, 'count');
    game.write('2');
    game.field('move');
    game.press('ArrowRight', 'ArrowRight', 'Enter');
    expect(await game.written()).toMatch(
      /\nt\.A\.\.B\.+t\n[^]*\[sign A\]\nsay = Mind the gap\n\n\[item B\]\nitem = Potion x2\n$/,
    );
  });

  it('one language of a line is reworded, a line goes with its translation, and the script around them stays', async () => {
    const game = await withThingAt(2, 4, 'exemple', /Chez toi/);
    const before = game.read('maps/maison.txt');
    game.field(/Up at last/);
    game.press('ArrowLeft');
    game.write(' today');
    game.field(/You all look worn out/);
    for (let letters = 0; letters < 60; letters++) game.controller.type({ kind: 'erasure' });
    game.press('Enter');
    expect(await game.written('maison')).toBe(
      before.replace('everywhere.', 'everywhere today.').replace(/ {2}say.fr = Vous avez.*\n.*\n/, ''),
    );
  });

  it('a line that a text editor rewords meanwhile is kept, and so is the typing, until the author confirms again', async () => {
    const game = await withThingAt(2, 4, 'exemple', /Chez toi/);
    game.field(/Up at last/);
    writeFiles(game.folder, {
      'maps/maison.txt': game.read('maps/maison.txt').replace('Up at last', 'Awake'),
    });
    await game.until(() => game.scene().remark?.type === 'takenIn');
    game.write(' Run!');
    expect(await game.written('maison')).toContain('say.en = Awake');
    expect(game.page().subject).toMatchObject({ kind: 'writing', text: expect.stringMatching(/Run!$/) });
    game.press('Enter');
    expect(await game.written('maison')).toMatch(/say.en = Up at last.* Run!\n/);
  });

  it('a text that looks like a comment is kept whole, with no warning', async () => {
    const game = await withThingAt(2, 2);
    game.field('sign');
    game.write('Room # 1 // west');
    expect(game.scene().map.things.at(-1)).toMatchObject({ script: [{ text: 'Room # 1 // west' }] });
    expect(game.scene().problems).toEqual([]);
  });

  it('a wild list is made, tuned and taken away', async () => {
    const game = await inStudio();
    const before = game.read('maps/village.txt');
    game.press('Escape');
    game.field('thisMap', 'wild', 'addCreature', /mulotin/, 'chance');
    game.write('11 %');
    game.field(/Mulotin 2-4/, 'weight');
    game.write('2');
    game.press('ArrowUp', 'ArrowRight');
    await game.flush();
    expect(game.read('maps/village.txt')).toBe(
      `${before}\n[wild]\ncreatures = Mulotin 2-5 x2\nchance = 11 %\n`,
    );
    game.field('remove');
    await game.flush();
    expect(game.read('maps/village.txt')).toBe(before);
  });

  it('a map is resized', async () => {
    const game = await inStudio();
    game.press('Escape');
    game.field('thisMap', 'size', 'east');
    game.write('+2');
    game.press('ArrowUp', 'ArrowLeft');
    game.field('apply');
    expect(game.scene().map).toMatchObject({ width: 26, height: 13 });
    expect(
      game
        .scene()
        .map.props.slice(26 + 23, 26 + 26)
        .map(Math.sign),
    ).toEqual(Uint8Array.of(1, 0, 0));
    expect(game.scene().content.start.spot).toMatchObject({ x: 5, y: 6 });
  });
});

describe('on a gamepad', () => {
  const [A, B, Y, RB, LT, VIEW, LS, RS, DOWN, RIGHT] = [0, 1, 3, 5, 6, 8, 10, 11, 13, 15];
  const padOf =
    ({ controller, session }: Awaited<ReturnType<typeof inStudio>>) =>
    async (...buttons: number[]) => {
      for (const button of buttons) {
        controller.padDown(`pad ${button}`, button, 'pad');
        controller.release(`pad ${button}`);
        await session.settled();
      }
    };

  it('a ground is chosen, a rectangle drawn and undone, and a held button paints a line', async () => {
    const game = await inStudio();
    const tap = padOf(game);
    const row = async (y: number) => (
      await game.flush(),
      game.read('maps/village.txt').split('\n')[5 + y].slice(6, 10)
    );
    await tap(DOWN, Y, RIGHT, A, RB, A, RIGHT, RIGHT, A);
    expect(await row(7)).toBe('+++.');
    await tap(LT, 4, DOWN);
    game.controller.padDown('held', A, 'pad');
    await tap(RIGHT);
    game.controller.release('held');
    await tap(RIGHT);
    expect([await row(7), await row(8)]).toEqual(['....', '..++']);
  });

  it('a sign is spelt out letter by letter', async () => {
    const game = await inStudio();
    const tap = padOf(game);
    await tap(RIGHT, 4, 4, A, DOWN, DOWN, A, DOWN, DOWN, RIGHT, A, RIGHT, A, 12, A);
    await game.flush();
    expect(game.read('maps/village.txt')).toContain('[sign A]\nsay = ab\n');
  });

  it('the author’s other keys are there too', async () => {
    const game = await inStudio();
    const tap = padOf(game);
    await tap(RS, LS, VIEW);
    expect([game.place, game.workshop.news.overlay, game.page().subject.kind]).toEqual([
      'village 6 6',
      { flags: [] },
      'tools',
    ]);
    await tap(B, RS);
    expect(game.page().subject.kind).toBe('canvas');
  });
});
