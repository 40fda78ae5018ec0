import { expect, it } from 'vitest';
import { terrainAt } from '../../../../src/model/content/GameMap';
import { loadContent } from '../../../../src/model/pack/loadContent';
import { BASE, folder } from '../classic/mod';

function room(grid: string, look: string, own = false) {
  const files = {
    'pack.txt': '[pack]\nbase = base\n[start]\nat = here X',
    'species.txt': '[Mulotin]\ntypes = Normal\nmoves = Nudge',
    'maps/here.txt': `[map]\nsetting = indoor\n[grid]\n${grid}\n[spot X]\n[object A]\nlook = ${look}`,
  };
  const media = own ? [`sprites/objects/${look}.png`] : [];
  const { content, problems } = loadContent([{ ...folder('game', files), media }, BASE]);
  expect(problems).toEqual([]);
  const map = content!.maps.get('here')!;
  const blocks = map.things.flatMap((thing) =>
    thing.kind === 'object' ? [`${thing.width}x${thing.height}`] : [],
  );
  return { map, blocks };
}

it('cuts a row of wardrobes to the size of the game’s', () => {
  expect(room('AAAA\nX...', 'wardrobe').blocks).toEqual(['2x1', '2x1']);
});

it('keeps each rectangle as one object where the pack has its own picture of that name', () => {
  expect(room('AAAA.AA\nX....AA', 'wardrobe', true).blocks).toEqual(['4x1', '2x2']);
});

it('still loads a pack that gave the name to a block of another size, with no picture', () => {
  expect(room('AAA\nX..', 'wardrobe').blocks).toEqual(['3x1']);
});

it('hangs the game’s banners side by side on a wall, and stands a pack’s own in a gap', () => {
  const wallAt = (own: boolean) => terrainAt(room('#AA#\nX...', 'banner', own).map, { x: 1, y: 0 }).blocks;
  expect([wallAt(false), wallAt(true)]).toEqual(['wall', undefined]);
});
