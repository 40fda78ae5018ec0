import { describe, expect, it } from 'vitest';
import { autoplay } from '../../../src/model/analysis/autoplay';
import { describeStuck } from '../../../src/renderer/text/stuck';
import { END, endsIf, NIGHTS, RICH, SHOP, storyGame, TERRAIN, type StoryGame } from './support/storyGames';

const DOOR = (needs: string) => `[spot Y]\n[door D]\nto = Y\nneeds = ${needs}\n${END}`;

const GAMES: Record<string, readonly [StoryGame, en: string, fr: string]> = {
  'a door, beside an endless counter': [
    [`AX.D#YE\n[person A]\nadd = n 1\nif = n > 20\nsay = Many.\nend\n${DOOR('has Raft')}`],
    'maps/here.txt:11: The door at 3 0 on "here" needs Raft.',
    'maps/here.txt:11: La porte en 3 0 sur « here » demande Raft.',
  ],
  'a counter that falls short': [
    [`AXE\n[person A]\nif = not a\nset = a\nadd = shells 4\nend\n${endsIf('shells >= 5')}`],
    'maps/here.txt:9: The person at 2 0 on "here" needs "shells" at 5 or more (it is 4).',
    'demande « shells » à 5 au moins (il vaut 4).',
  ],
  'a number that the switches always miss': [
    [`AXB\n.E.\n[person A]\nadd = n 2\n[person B]\nadd = n -4\n${endsIf('n = 7')}`],
    'needs "n" at 7 or ',
    'demande « n » à 7',
  ],
  'a species that is nowhere, beside an endless chance': [
    [
      `EXS\nAww\n${SHOP}\n[person A]\nif = chance 5 %\ngive = Shell\nend\n[wild]\ncreatures = Blob 2\n${endsIf('has Ogre or has Axe')}`,
      { start: RICH },
    ],
    'needs Ogre in the team (no Ogre can be had), or Axe.',
    'demande Ogre dans l’équipe (impossible d’obtenir Ogre), ou Axe.',
  ],
  'a species, with no money for a ball': [
    [`EXS\nwww\n${SHOP}\n[wild]\ncreatures = Blob 2\n${endsIf('caught Blob')}`],
    'needs Blob caught (the bot has no ball left).',
    'demande la capture de Blob (le robot n’a plus de balle).',
  ],
  'a terrain, through days and nights': [
    [`AX.j.E\n[person A]\nwhen = night\nif = not a\nset = a\nend\n${END}`, { rules: NIGHTS, files: TERRAIN }],
    'terrain.txt:4: The terrain "Shallows" beside 2 0 on "here" needs Raft.',
    'Le terrain « Shallows » à côté de 2 0 sur « here » demande Raft.',
  ],
  'a trigger that pushes back': [
    [`X.T.E\n[trigger T]\nif = not has Shell x2\nwalk = hero left 1\nend\n${END}`],
    'maps/here.txt:4: The trigger at 2 0 on "here" needs Shell x2 (the bot has 0).',
    'demande Shell x2 (le robot en a 0).',
  ],
  'a guard who never leaves': [
    [`XA.E\n[person A]\nname = Gus\nwhen = not paid\n${END}\nset = paid`],
    'The person "Gus" at 1 0 on "here" only goes with the flag "paid".',
    'ne part qu’avec le drapeau « paid ».',
  ],
  'the last creature, which a script would take': [
    ['XE\n[person E]\nif = has Mulotin\ntake = Mulotin\nending\nend'],
    'needs a creature that can fight besides Mulotin.',
    'une créature en état de se battre en plus de Mulotin.',
  ],
};

describe('a bot that is stuck soon says what it lacks, and nothing else', () => {
  it.each(Object.entries(GAMES))('%s', (_, [pack, en, fr]) => {
    const { stuck, actions } = autoplay(storyGame(...pack), 1);
    expect(stuck).toMatchObject({ why: 'nowhereToGo', lacks: [expect.anything()] });
    expect(actions.length).toBeLessThan(1000);
    expect(describeStuck(stuck!, 'en')).toContain(en);
    expect(describeStuck(stuck!, 'fr')).toContain(fr);
  });

  it('though it loses in the grass where it trains', () => {
    const grass = '[wild]\nchance = 100 %\ncreatures = Ogre 50';
    const { stuck, defeats } = autoplay(
      storyGame(`wX.D#YE\n${grass}\n${DOOR('has Raft')}`, { start: 'give = Blob 2' }),
      1,
    );
    expect(defeats).toBeGreaterThan(3);
    expect(stuck).toMatchObject({ why: 'nowhereToGo', beatenBy: undefined, lacks: [expect.anything()] });
  });

  it('with the counters of its journal filled in', () => {
    const start = 'add = shells 2\njournal = I have {shells} shells.';
    expect(autoplay(storyGame(`X#E\n${END}`, { start }), 1).stuck?.journal).toBe('I have 2 shells.');
  });
});
