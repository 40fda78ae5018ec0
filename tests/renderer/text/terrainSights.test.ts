import { expect, it } from 'vitest';
import { surveyAround } from '../../../src/model/author/survey';
import { atlasOf } from '../../../src/model/map/MapModel';
import { sightAhead } from '../../../src/model/map/sights';
import type { MapScene } from '../../../src/model/scenes';
import { describeAhead } from '../../../src/renderer/text/sights';
import { story } from '../../support/story';

function facing(map: string, terrain: string, keys = '') {
  const files = { 'terrain.txt': terrain.replaceAll('; ', '\n') };
  const { content, model } = story(map, { start: 'give = Mulotin 5\ngive = Axe', files }).press(keys);
  const scene = model.scene() as MapScene;
  const sight = sightAhead({ ...scene, hero: { ...scene.hero, facing: 'right' } }, atlasOf(content));
  const [en, fr] = (['en', 'fr'] as const).map(
    (language) => sight && describeAhead(sight, { content, language }),
  );
  return { en, fr, survey: surveyAround(atlasOf(content)('here'), scene, scene.hero, { x: 9, y: 9 }) };
}

it.each([
  ['look = water; needs = has Raft', 'Ahead, Thing, closed for now.'],
  ['look = water; needs = has Axe', 'Ahead, Thing.'],
  ['look = bush; needs = has Axe', 'Ahead, Thing, can be cleared.'],
  ['look = tree; blocks = yes', 'Ahead, Thing.'],
  ['look = rubble; hurts = 2', 'Ahead, Thing, hurts.'],
  ['look = floor; slides = yes', 'Ahead, Thing, slippery.'],
  ['look = ledge right; jump = right', 'Ahead, Ledge to jump down: Thing.'],
])('calls an author’s terrain by its name, and says what it does: %s', (keys, said) => {
  expect(facing('.Xj.', `[Thing]; sign = j; ${keys}`).en).toBe(said);
});

it('names a built-in terrain that has been given a rule', () => {
  expect(facing('.X~', '[Water]; needs = has Raft').fr).toBe('Devant, Eau, infranchissable pour le moment.');
});

it('says nothing of a prop that has been cut, nor of more of the same ground', () => {
  expect(facing('Xj.', '[Bramble]; sign = j; look = bush; needs = has Axe', '><').en).toBeUndefined();
  expect(facing('.Xjj', '[Embers]; sign = j; look = rubble; hurts = 1', '>').en).toBeUndefined();
});

it('tells of a ground that has a wild list of its own', () => {
  const map = '.Xs\n[wild]\nterrain = Sand\ncreatures = Blob 2';
  expect(facing(map, '[Mud]; sign = j; look = path').en).toBe('Ahead, Sand, wild creatures.');
});

it('shows an author which cells need something, and which of those are shut', () => {
  const terrain =
    '[Sea]; sign = j; look = water; needs = has Raft; [Bramble]; sign = k; look = bush; needs = has Axe';
  const marks = facing('Xkkj', terrain, '>').survey.map(({ isGated, isBlocked }) =>
    isGated ? (isBlocked ? '#' : '?') : '.',
  );
  expect(marks.join('')).toBe('..?#');
});
