import { describe, expect, it } from 'vitest';
import { mascotsOf } from '../../../src/model/content/mascots';
import { dumpContent } from '../../../src/model/pack/dumpContent';
import { loadContent } from '../../../src/model/pack/loadContent';
import { usedFiles } from '../../../src/model/pack/usedFiles';
import { gridPack, SHIPPED, shippedPack } from '../../support/packs';
import { BASE, folder } from './classic/mod';

const SCORE = '[part]\nflute = C - - - - - - -';

describe('the files that a pack uses', () => {
  const under = {
    ...folder('user/under', {
      'pack.txt': '[pack]\nbase = base',
      'maps/home.txt': '[map]\nmusic = lullaby\n[grid]\nX.\n[spot X]',
      'music/lullaby.txt': SCORE,
    }),
    media: ['sprites/people/mime.png', 'sprites/title/sky.png', 'music/march.ogg'],
  };
  const own = {
    ...folder('given/own', {
      'pack.txt': '[pack]\nbase = under\ngoal = ending\n[start]\nat = home X',
      'maps/home.txt':
        '[map]\nmusic = march\n[grid]\nXA\n[spot X]\n[person A]\nlook = mime\nsound = bang\nending',
      'music/draft.txt': SCORE,
      'README.txt': 'My address',
      'diary.txt': 'Secret',
      'old/species.txt': '',
    }),
    media: [
      ...['sprites/people/mime.png', 'sprites/people/unused.png', 'photo.png'],
      ...['music/march.mp3', 'music/bang.wav', 'music/title.ogg', 'music/take-2.wav', 'voice.wav'],
    ],
  };
  const folders = [own, under, BASE];
  const used = usedFiles(loadContent(folders).content!, folders, ['title/sky']);
  const pathsIn = (rank: number) => [...used[rank].files.keys(), ...used[rank].media];

  it('leave out notes, drafts, and pictures and sounds that nothing names', () => {
    expect(pathsIn(0)).toEqual([
      ...['pack.txt', 'maps/home.txt', 'sprites/people/mime.png'],
      ...['music/march.mp3', 'music/bang.wav', 'music/title.ogg'],
    ]);
  });

  it('leave out the pictures and recordings of a base that the pack replaces', () => {
    expect(used[1].media).toEqual(['sprites/title/sky.png']);
  });

  it('keep the tunes that the game plays by itself, and still load', () => {
    expect([...used[2].files.keys()]).toEqual([...BASE.files.keys()]);
    expect(loadContent(used).problems).toEqual([]);
  });

  it.each(SHIPPED)('give the very same game, for %s', async (id) => {
    const pack = await shippedPack(id);
    const { content, problems } = loadContent(usedFiles(pack.content, pack.folders, []));
    expect(problems).toEqual([]);
    expect(dumpContent(content!)).toEqual(dumpContent(pack.content));
  });
});

describe('the creatures on a game’s title', () => {
  it('are its author’s own, then the hero’s, then the youngest that are fought, each once', () => {
    const species = (name: string) => `[${name}]\ntypes = Normal\nmoves = Poke\n`;
    const { content } = gridPack(
      '[grid]\nXwA\n[spot X]\n[trainer A]\nname = Al\nteam = Made 30\n[wild]\ncreatures = Old 9, Young 2, Old 12',
      {
        'moves.txt': '[Poke]\npower = 10',
        'species.txt': `${['Old', 'Young', 'Made'].map(species).join('')}body = round`,
      },
    );
    expect(mascotsOf(content).map(({ name }) => name)).toEqual(['Made', 'Pikachu', 'Young', 'Old']);
  });
});
