import { expect, it } from 'vitest';
import { describeBeat } from '../../../src/renderer/text/beats';
import type { Voice } from '../../../src/renderer/text/Voice';
import { story } from '../../support/story';

const MAP =
  'A....WWW\n........\nXT...Y..\n[spot Y]\n[person A]\nname = Camille\nsay = Hi.\n[person W]\nsay = Hi.';

it.each([
  ['walk = A to hero, fast', 'Camille runs up to you.', 'Camille court jusqu’à toi.'],
  [
    'walk = A to Y',
    'Camille walks 2 steps down and 5 steps right.',
    'Camille fait 2 pas vers le bas et 5 pas vers la droite.',
  ],
  ['walk = W to hero', '3 people come towards you.', '3 personnes viennent vers toi.'],
  [
    'walk = W down 1, hero right 1',
    'You walk 1 step right. 3 people come towards you.',
    'Tu fais 1 pas vers la droite. 3 personnes viennent vers toi.',
  ],
  ['walk = A up 1', undefined, undefined],
  ['face = A left', 'Camille faces left.', 'Camille se tourne vers la gauche.'],
  ['face = W left', '3 people turn.', '3 personnes se tournent.'],
  ['wait = 1', undefined, undefined],
  ['sound = bell', 'A bell rings.', 'Une cloche sonne.'],
  ['sound = Ogre', 'Ogre cries out.', 'Ogre pousse un cri.'],
  ['effect = hearts on A', 'Hearts over Camille.', 'Des cœurs sur Camille.'],
  ['effect = fire on Y', 'Flames, 4 steps right.', 'Des flammes, à 4 pas vers la droite.'],
  ['music = none', 'The music stops.', 'La musique s’arrête.'],
  ['tint = black 100 %', 'Everything fades to black.', 'Tout devient noir.'],
  ['tint = #2050ff', 'Everything is tinged with blue.', 'Tout se teinte en bleu.'],
  ['show = Raft', 'Picture: Raft.', 'Image : Raft.'],
])('tells %s', (line, ...told) => {
  const { beats, content } = story(`${MAP}\n[trigger T]\n${line}`).press('>');
  const beat = beats[beats.findIndex(({ event }) => event.type === 'walked') + 1];
  const tell = (language: string) => describeBeat(beat, { language, content } as Voice)?.replace(/\s/g, ' ');
  expect([tell('en'), tell('fr')]).toEqual(told);
});

it('names the nearer of two people whom the hero turns to', () => {
  const people = '[person A]\nname = Far\nsay = Hi.\n[person B]\nname = Near\nsay = Hi.';
  const { beats, content } = story(`.A\n.B\nXT\n${people}\n[trigger T]\nface = hero up`).press('>');
  const beat = beats.find(({ event }) => event.type === 'faced')!;
  expect(describeBeat(beat, { language: 'en', content } as Voice)).toBe('You turn to Near.');
});
