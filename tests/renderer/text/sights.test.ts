import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { surroundings } from '../../../src/model/analysis/surroundings';
import { PROP_LOOKS } from '../../../src/model/content/terrain';
import { newProgress } from '../../../src/model/Progress';
import { LOOK_NAMES, nameLook } from '../../../src/renderer/text/looks';
import { nameSight } from '../../../src/renderer/text/sights';
import { gridPack, shippedPack } from '../../support/packs';

function namesAround(sections: string, language = 'en') {
  const { content } = gridPack(`X.A\n${sections}`);
  return surroundings(content, newProgress(content, 1)).map(({ landmark }) =>
    nameSight(landmark, { content, language }),
  );
}

it('has a word for every object that is drawn, and every prop that is not a tree, a wall or a ledge', () => {
  const objects = readdirSync(new URL('../../../assets/sprites/objects', import.meta.url));
  const props = PROP_LOOKS.filter(
    (prop) => !/^(none|tree|pine|blossom|autumn|palm|wall|ledge.*)$/.test(prop),
  );
  const looks = [...objects.map((file) => file.replace('.png', '')), ...props];
  expect(looks.filter((look) => !LOOK_NAMES.has(look))).toEqual([]);
});

it.each([
  ['look = campfire', 'Campfire', 'Feu de camp'],
  ['look = lever-on', 'Pulled lever', 'Levier actionné'],
  ['look = gate\nname.en = Toll\nname.fr = Péage', 'Toll', 'Péage'],
  ['look = sign\nname = Menu', 'Sign: Menu', 'Panneau : Menu'],
  ['look = grand piano', 'Grand piano', 'Grand piano'],
])('names an object by the author’s name, else by its look: %j', (keys, ...names) => {
  const named = ['en', 'fr'].flatMap((language) =>
    namesAround(`[object A]\n${keys}\nnarrate = Oh.`, language),
  );
  expect(named.map((name) => name.replace(/\s/g, ' '))).toEqual(names);
});

it('names a plate, and a way that is no door', () => {
  expect(namesAround('[trigger A]\nlook = plate\nnarrate = Click.')).toEqual(['Floor plate']);
  expect(namesAround('[door A]\nlook = ladder\nto = home X')).toEqual(['Ladder']);
});

it('names each creature that stands in the adventure by its species', async () => {
  const { content } = await shippedPack('aventure');
  const things = [...content.maps.values()].flatMap((map) => map.things);
  const looks = things.filter(({ kind, look }) => kind === 'object' && !LOOK_NAMES.has(look));
  const names = looks.map(({ look }) => nameLook(look, { content, language: 'en' }));
  expect(names).toEqual(expect.arrayContaining(['Cinderkin', 'Radikin', 'Splashin']));
  expect([...content.species.values()].map(({ name }) => name.en ?? name)).toEqual(
    expect.arrayContaining(names),
  );
});
