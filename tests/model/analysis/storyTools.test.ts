import { describe, expect, it } from 'vitest';
import { autoplay } from '../../../src/model/analysis/autoplay';
import { playToWin } from '../../../src/model/analysis/playToWin';
import { planBalance } from '../../../src/model/analysis/balance';
import { surroundings } from '../../../src/model/analysis/surroundings';
import { playStory } from '../../support/story';
import { endsIf, NIGHTS, storyGame, TERRAIN, type StoryGame } from './support/storyGames';

describe('the surroundings', () => {
  const namesIn = (...pack: StoryGame) => {
    const { content, progress } = playStory(storyGame(...pack));
    return surroundings(content, progress).map(({ landmark }) => `${landmark.name} ${landmark.steps}`);
  };
  const EVE = '[person E]\nname = Eve\nsay = Hello.';

  it('list what lies beyond a scene whose actor leaves by that way', () => {
    const scene =
      '[trigger T]\nwhen = not gone\nwalk = A to Y\nset = gone\n[person A]\nwhen = not gone\n[spot Y]';
    expect(namesIn(`XT.Y.E\n##A###\n${EVE}\n${scene}`, {})).toContain('Eve 4');
  });

  it('go over a terrain only when the hero has what it needs', () => {
    expect(namesIn(`Xjk.E\n${EVE}`, { files: TERRAIN })).toEqual([]);
    expect(namesIn(`Xjk.E\n${EVE}`, { files: TERRAIN, start: 'give = Raft\ngive = Axe' })).toEqual(['Eve 3']);
  });

  it('ask nobody to step aside, and wait for no night', () => {
    const guard = '[spot Y]\n[person A]\nname = Gus\nwalk = A to Y';
    expect(namesIn(`X.A.E\n#Y###\n${guard}\n${EVE}`)).toEqual(['Gus 1']);
    expect(namesIn(`X.E\n${EVE}\nwhen = night`, { rules: NIGHTS })).toEqual([]);
  });
});

it('sends a hero with no creature back to the opening only if no raft takes them there', () => {
  const map = `X.j.T\n.l..#\n[trigger T]\nwild = Blob 2`;
  const heroAfter = (start: string) =>
    playStory(storyGame(map, { start, files: TERRAIN })).press('v>>^>').hero;
  expect(heroAfter('give = Raft')).toMatch(/^3 0/);
  expect(heroAfter('give = Axe')).toMatch(/^0 0/);
});

describe('going back on a choice', () => {
  it.each<[string, StoryGame]>([
    [
      'counts the steps over a plate',
      [
        `X.T.E\n[trigger T]\nadd = n 1\n[person E]\nif = not asked\nset = asked\nif = n = 3\nending\nend\nend`,
      ],
    ],
    [
      'waits for the night',
      [
        `X.E\n[person E]\nif = not asked\nset = asked\nif = night\nending\nend\nend`,
        { rules: 'day length = 20' },
      ],
    ],
  ])('%s, before a question that is asked only once', (_, pack) => {
    const content = storyGame(...pack);
    expect(autoplay(content, 1).stuck).toBeDefined();
    expect(playToWin(content, 1).stuck).toBeUndefined();
  });
});

it('measures a trainer whose duel may be lost, and goes on past them by night and by day', () => {
  const lists = '[wild]\ncreatures = Blob 2\n[wild]\nwhen = night\ncreatures = Blob 3';
  const trainer = (mark: string, team: string, duel: string) =>
    `[trainer ${mark}]\nname = ${mark}\nteam = ${team}\nfacing = up\n${duel}`;
  const map = `Xw.w.E\n##A#B#\n${lists}\n${trainer('A', 'Ogre 99', 'duel = may lose')}\n${trainer('B', 'Blob 2', 'duel')}\n${endsIf('beaten B')}`;
  const plan = planBalance(storyGame(map, { rules: NIGHTS }), { seed: 1, level: 'clever', duelsEach: 1 });
  expect(plan.stuck).toBeUndefined();
  expect(plan.meetings.map(({ trainer }) => trainer.name)).toEqual(['A', 'B']);
});
