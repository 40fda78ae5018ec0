import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { describe, expect, it } from 'vitest';
import { cli } from '../../../main/support/cli';
import { scratch } from '../../../main/support/scratch';

const png = (width: number, height: number) => PNG.sync.write(new PNG({ width, height }));
const room = (section: string) => ({ 'maps/room.txt': `[grid]\n.A.\n${section}` });

/** What `check` says of the pictures of a mod over the sample pack. */
async function warnings(files: Record<string, string | Uint8Array>) {
  const { code, stdout } = await cli(
    'check',
    scratch({ 'pack.txt': '[pack]\nbase = exemple', ...files }),
    '--json',
  );
  expect(code, stdout).toBe(0);
  const problems: Record<string, string>[] = JSON.parse(stdout).problems;
  return problems
    .filter(({ code }) => code.startsWith('picture'))
    .map(({ file, line, column, message }) => `${file}:${line}:${column} ${message}`);
}

describe('a picture that a pack names', () => {
  it.each([
    [room('[person A]\nlook = profesor'), /^maps\/room.txt:4:8 .*people\/profesor.*"professor"\?$/],
    [room('[object A]\nlook = Mail box'), /^maps\/room.txt:4:8 .*objects\/mail-box.*"mailbox"\?$/],
    [{ 'species.txt': '[Braisel]\npicture = mulotn' }, /^species.txt:2:11 .*mulotn-front.*"mulotin"\?$/],
    [{ 'items.txt': '[Potion]\nimage = potoin' }, /^items.txt:2:9 .*"potion"\?$/],
  ])('must exist (%#)', async (files, told) => {
    expect(await warnings(files)).toEqual([expect.stringMatching(told)]);
  });

  it('may be the pack’s own, in any case', async () => {
    expect(
      await warnings({ ...room('[object A]\nlook = piano'), 'sprites/Objects/Piano.PNG': png(20, 30) }),
    ).toEqual([]);
  });

  it('may be a creature’s, for an object', async () => {
    expect(await warnings(room('[object A]\nlook = Dormousse'))).toEqual([]);
  });

  it('may be that of a species made of parts, for an object or a scene', async () => {
    const files = {
      ...room('[object A]\nlook = Big blob\nshow = creatures/big-blob-back'),
      'species.txt': '[Big blob]\ntypes = Water\nmoves = Nudge',
    };
    expect(await warnings(files)).toEqual([]);
  });

  it('gives way to parts written beside it, unless the pack drew it', async () => {
    const species = (picture: string) => ({
      'species.txt': `[Braisel]\npicture = ${picture}\ncorps = oiseau`,
    });
    expect(await warnings(species('mulotin'))).toEqual([
      expect.stringMatching(/^species.txt:2:11 .*given parts/),
    ]);
    expect(await warnings({ ...species('mine'), 'sprites/creatures/mine-front.png': png(96, 96) })).toEqual(
      [],
    );
  });

  it('needs a portrait too, for a trainer', async () => {
    const files = {
      ...room('[trainer A]\nname = Zoé\nlook = zoe\nteam = Mulotin 2'),
      'sprites/people/zoe.png': png(48, 96),
    };
    expect(await warnings(files)).toEqual([expect.stringContaining('sprites/portraits/zoe.png')]);
  });
});

describe('a picture file', () => {
  it.each([
    ['sprites/people/hero.png', png(16, 24), /16×24 pixels.*48×96/],
    ['sprites/creatures/braisel-front.png', png(100, 96), /100×96 pixels.*96×96/],
    ['sprites/tiles/path.png', png(16, 16), /16×16 pixels.*256×16/],
    ['sprites/people/hero.png', Buffer.from('GIF89a'), /is not one/],
    ['sprites/people/herro.png', png(48, 96), /never shows.*"sprites\/people\/hero.png"/],
    ['sprites/braisel.png', png(96, 96), /never shows.*"sprites\/creatures\/braisel-front.png"/],
    ['hero.png', png(48, 96), /never shows.*"sprites\/people\/hero.png"/],
    ['sprites/objects/submarine.png', png(16, 16), /never shows.*names it\.$/],
  ])('%s is told of (%#)', async (file, bytes, told) => {
    const found = await warnings({ [file]: bytes });
    expect(found).toEqual([expect.stringMatching(told)]);
    expect(found[0]).toContain(`${file}:1:1`);
  });

  it.each([
    ['bed.png', png(16, 32), 'objects/bed'],
    ['sprites/bed.png', png(20, 20), 'objects/bed'],
    ['sprites/objects/beds.png', png(20, 20), 'objects/bed'],
    ['sprites/braisl.png', png(96, 96), 'creatures/braisel-front'],
    ['sprites/people/braisel.png', png(96, 96), 'creatures/braisel-front'],
    ['sprites/rival.png', readFileSync('assets/sprites/portraits/rival.png'), 'portraits/rival'],
    ['sprites/creatures/red.png', png(96, 96), undefined],
    ['sprites/creatures/bed-front.png', png(96, 96), undefined],
    ['sprites/creatures/fire.png', png(96, 96), undefined],
    ['sprites/objects/title.png', png(20, 20), undefined],
    ['sprites/cat.png', png(20, 20), undefined],
  ])('%s is only offered a name that its folder or its size agrees with', async (file, bytes, meant) => {
    const found = await warnings({ [file]: bytes });
    expect(found.map((told) => /Did you mean "sprites\/(.*)\.png"/.exec(told)?.[1])).toEqual([meant]);
  });

  it('is taken for an object’s, not a creature’s, when an object lacks one', async () => {
    const found = await warnings({ ...room('[object A]\nlook = piano'), 'sprites/piano.png': png(20, 30) });
    expect(found.at(-1)).toContain('Did you mean "sprites/objects/piano.png"?');
  });

  it('is not offered the name of another of the pack’s files', async () => {
    const files = { 'sprites/people/hero.png': png(48, 96), 'sprites/people/hero2.png': png(48, 96) };
    expect(await warnings(files)).toEqual([expect.stringMatching(/hero2.*names it\.$/)]);
  });

  it('is left alone when it replaces one, bears a creature’s name, or is a screenshot', async () => {
    const files = {
      'species.txt': '[Bête à pois]\ntypes = Bug\nmoves = Nudge',
      'sprites/creatures/bete-a-pois-front.png': png(96, 96),
      'sprites/objects/sign.png': png(40, 40),
      'screenshot.png': png(480, 270),
    };
    expect(await warnings(files)).toEqual([]);
  });
});

describe('the pictures of terrains, settings and scenes', () => {
  const files = {
    'terrain.txt': '[Mud]\nsign = j\ntiles = mud\n[Totem]\nsign = k\nlook = rock\ntiles = totem',
    'settings.txt': '[Keep]\nwalls = brick, pink\n[Moon]\nbackdrop = crater.png',
    ...room(
      '[person A]\nshow = letter\nshow = portraits/rival\neffect = zap on A\nsay = Oh.\n[map]\nsetting = Keep',
    ),
    'sprites/tiles/mud.png': png(48, 16),
    'sprites/tiles/totem.png': png(13, 29),
    'sprites/tiles/brick.png': png(16, 16),
    'sprites/backdrops/keep.png': png(480, 270),
    'sprites/backdrops/crater.png': png(480, 270),
    'sprites/scenes/letter.png': png(90, 60),
    'sprites/effects/zap.png': png(96, 24),
  };

  it('count as used', async () => {
    expect(await warnings(files)).toEqual([]);
  });

  it.each([
    [
      { 'terrain.txt': `${files['terrain.txt']}\n[Bog]\nsign = e\ntiles = mudd` },
      /^terrain.txt:10:9 .*"mud"\?$/,
    ],
    [
      { 'maps/den.txt': '[grid]\n.A\n[person A]\nshow = portraits/rivl' },
      /^maps\/den.txt:4:8 .*to show.*"portraits\/rival"\?$/,
    ],
    [{ 'sprites/tiles/mud.png': png(20, 15) }, /^sprites\/tiles\/mud.png.*20×15.*16×16/],
    [{ 'sprites/tiles/brick.png': png(30, 30) }, /^sprites\/tiles\/brick.png.*32×32/],
    [{ 'sprites/backdrops/keep.png': png(100, 100) }, /^sprites\/backdrops\/keep.png.*480×270/],
    [{ 'sprites/effects/zap.png': png(100, 24) }, /^sprites\/effects\/zap.png.*96×24/],
  ])('must exist, and be of a size that fits (%#)', async (changed, told) => {
    expect(await warnings({ ...files, ...changed })).toEqual([expect.stringMatching(told)]);
  });
});
