import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { REGION_SIGNS, PLACE_LOOKS } from '../../../src/model/content/RegionMap';
import { dumpContent } from '../../../src/model/pack/dumpContent';
import { loadContent } from '../../../src/model/pack/loadContent';
import { usedFiles } from '../../../src/model/pack/usedFiles';
import { REGION_GAME, regionGame } from '../../support/regionPack';
import { BASE, folder, type Files } from './classic/mod';
import { expectOnly, game } from './sections/game';

const withRegion = (text: string) => regionGame('', { 'region.txt': text });

describe('region.txt', () => {
  it('names a place after its first map, and gives it the rooms behind its doors', () => {
    const [town] = game(regionGame()).region!.places;
    expect(town).toMatchObject({ name: 'Town', x: 0, y: 1, maps: ['town', 'house'], departures: ['town'] });
  });

  it('reads the same in French', () => {
    const [english, french] = [
      '[region]\nname = Vale\ntravel = not night\n[grid]\nT\n[place T]\nmaps = town\nlook = castle\ncolour = blue\nwhen = day\nto = town X\nneeds = yes',
      '[région]\nnom = Vale\nvoyage = pas nuit\n[grille]\nT\n[lieu T]\ncartes = town\napparence = château\ncouleur = bleu\nquand = jour\nvers = town X\nexige = oui',
    ].map((text) => dumpContent(game(withRegion(text)), undefined));
    expect(french).toBe(english);
    expect(english).toContain('"look": "castle"');
  });

  it.each([
    ['missing-grid', '¦[place T]\nmaps = town'],
    ['unknown-region-sign', '[grid]\nT¦%\n[place T]\nmaps = town'],
    ['ragged-grid', '[grid]\nT..\n...\n..¦\n[place T]\nmaps = town'],
    ['not-a-row', '[grid]\nT¦ .\n[place T]\nmaps = town'],
    ['region-too-large', `[grid]\n${'.'.repeat(60)}¦.`],
    ['place-twice', '[grid]\nT¦T\n[place T]\nmaps = town'],
    ['mark-without-place', '[grid]\n.¦T'],
    ['place-without-mark', '[grid]\n.\n[¦place T]\nmaps = town'],
    ['bad-mark', '[grid]\n.\n[¦place Town]'],
    ['duplicate-section', '[grid]\nT\n[place T]\nname = A\n[¦place T]\nname = B'],
    ['nameless-place', '[grid]\nT\n[¦place T]\nmaps = house'],
    ['unknown-map', '[grid]\nT\n[place T]\nmaps = ¦towm'],
    ['map-in-two-places', '[grid]\nTU\n[place T]\nmaps = town\n[place U]\nmaps = port, ¦town'],
    ['unknown-word', '[grid]\nT\n[place T]\nmaps = town\nlook = ¦vilage'],
    ['idle-key', '[grid]\nT\n[place T]\nmaps = town\n¦needs = port seen'],
    ['flag-never-set', '[grid]\nT\n[place T]\nmaps = town\nwhen = ¦port sen'],
    ['travel-from-start', '[grid]\nTP\n[place T]\nmaps = town\n[place P]\nmaps = port\n¦to = port Q'],
  ])('locates %s', (code, text) => {
    expectOnly(code, withRegion(text) as Record<string, string>);
  });

  it('goes into a zip or a shared page, with the picture that it names', () => {
    const files = withRegion('[region]\npicture = Vale\n[grid]\nT\n[place T]\nmaps = town');
    const media = ['sprites/regions/vale.png', 'sprites/regions/draft.png'];
    const folders = [{ ...folder('game', files), media }, BASE];
    const [used] = usedFiles(loadContent(folders).content!, folders, []);
    expect([used.files.has('region.txt'), used.media]).toEqual([true, ['sprites/regions/vale.png']]);
  });

  it.each(['region.md', 'region.fr.md'])('is as %s says', (name) => {
    const page = readFileSync(new URL(`../../../docs/${name}`, import.meta.url), 'utf8');
    const examples = [...page.matchAll(/^```ini (\S+)\n([^]*?)^```/gm)].map(([, path, text]) => [path, text]);
    const files = Object.fromEntries(examples);
    const port = `${REGION_GAME['maps/port.txt']}`.replace(
      '[arrival]\nset = port seen\n',
      files['maps/port.txt'],
    );
    expect(game({ ...REGION_GAME, ...files, 'maps/port.txt': port }).region!.places).toHaveLength(3);
    const words = [...Object.keys(REGION_SIGNS), ...(name === 'region.md' ? PLACE_LOOKS : [])];
    expect(words.filter((word) => !page.includes(`\`${word}\``))).toEqual([]);
  });
});

describe('a mod', () => {
  function modded(files: Files, start = '') {
    const mod = folder('mod', { 'pack.txt': `[pack]\nbase = game\n${start}`, ...files });
    const { content, problems } = loadContent([mod, folder('game', REGION_GAME), BASE]);
    expect(problems).toEqual([]);
    return content!.region;
  }

  it('replaces its base’s region whole, or removes it with a file that has no section', () => {
    expect(modded({ 'region.txt': '[grid]\nA\n[place A]\nname = All' })!.places).toHaveLength(1);
    expect(modded({ 'region.txt': '# No map here.' })).toBeUndefined();
  });

  it('may replace a map whose mark and flag the region names, and only loses that travel', () => {
    const region = modded({ 'maps/port.txt': '[grid]\n.E\n..\n[person E]\nending' })!;
    expect(region.places.map(({ landing }) => landing?.to.map)).toEqual(['town', undefined, undefined]);
  });

  it('has its own maps shown with their neighbours, and no travel out of them', () => {
    const region = modded({ 'maps/isle.txt': '[map]\nsouth = town\n[grid]\n..' })!;
    expect(region.places[0]).toMatchObject({ maps: ['town', 'house', 'isle'], departures: ['town'] });
  });

  it('that starts on a map of its own is another game, with no region', () => {
    expect(modded({ 'maps/isle.txt': '[grid]\nX.\n[spot X]' }, '[start]\nat = isle X')).toBeUndefined();
  });
});
