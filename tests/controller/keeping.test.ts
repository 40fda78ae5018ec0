import { describe, expect, it } from 'vitest';
import { inLanguage } from '../../src/model/content/Text';
import { Sitting } from '../../src/model/save/Sitting';
import { packOf } from '../support/packs';
import { playing } from '../support/scenario';
import { reopened } from '../support/sittings';

const TABLES = {
  'moves.txt': ['Peck', 'Gust', 'Dive', 'Soar', 'Hop', 'Storm']
    .map((name) => `[${name}]\ndamage = 1-1\ncharges = 10`)
    .concat('[Flap]\ndamage = 1-1\ncharges = unlimited')
    .join('\n'),
  'species.txt': `[Chick]\ntypes = Normal\nmoves = Hop, Peck 2\nevolves = Hawk 10
    [Hawk]\ntypes = Flying\nmoves = Flap 3, Gust 11, Dive 12, Soar 13, Storm 30
    [Ant]\ntypes = Bug\nmoves = Hop`,
  'items.txt': `[Zest]\nname.fr = Écorce\nuse = heal\nvalue = 5\n[Mint]\nname.fr = Menthe\nuse = cure
    [Apple]\nname.fr = Pomme\nuse = repel\nvalue = 9`,
};

function packWith(gifts: string, rules = 'moves known = 2') {
  return packOf({
    ...TABLES,
    'maps/home.txt': '[grid]\nX.E\n[spot X]\n[trigger E]\nending',
    'pack.txt': `goal = ending\n[start]\nat = home X\ngive = ${gifts}\n[rules]\n${rules}`,
  });
}

describe('relearning', () => {
  function hawk(rules?: string) {
    const game = playing(packWith('Hawk 20', rules));
    return Object.assign(game, {
      relearn(...choices: string[]) {
        if (!game.session.menu.subject) {
          game.press('Escape');
          game.choose('team');
        }
        game.choose('Hawk', 'relearn', ...choices);
      },
      moves: () => game.progress.team[0].moves.map(({ move, chargesLeft }) => `${move.name} ${chargesLeft}`),
    });
  }

  it('offers the unknown moves of the species and of its earlier forms, up to its level', () => {
    const game = hawk();
    game.relearn();
    expect(game.entries()).toEqual(['Gust', 'Flap', 'Peck', 'Hop']);
  });

  it('asks which move to forget, and may be declined', () => {
    const game = hawk();
    game.relearn('Peck', 'keepMoves');
    expect(game.moves()).toEqual(['Dive 10', 'Soar 10']);
    game.relearn('Peck', 'Dive');
    expect(game.moves()).toEqual(['Peck 10', 'Soar 10']);
  });

  it('gives a move no fuller than the emptiest one known', () => {
    const game = hawk();
    game.progress.team[0].moves[0].chargesLeft = 3;
    game.relearn('Peck', 'Soar');
    game.relearn('Gust', 'Dive');
    game.relearn('Dive', 'Gust');
    expect(game.moves()).toEqual(['Dive 3', 'Peck 3']);
  });

  it('shows the same charges when it offers the move as when it asks which to forget', () => {
    const game = hawk();
    game.progress.team[0].moves[0].chargesLeft = 3;
    game.relearn();
    expect(game.page().entries[2].label).toMatchObject({ known: { move: { name: 'Peck' }, chargesLeft: 3 } });
    game.choose('Peck');
    expect(game.page().subject).toMatchObject({ offered: { move: { name: 'Peck' }, chargesLeft: 3 } });
  });

  it.each([
    ['a move is forgotten', ['Peck', 'Dive']],
    ['it is declined', ['Peck', 'keepMoves']],
    ['there is room', ['Soar']],
  ])('comes back to the creature in the team when %s', (_, choices) => {
    const game = playing(packWith('Ant 5, Hawk 20'));
    if (choices.length === 1) game.progress.team[1].moves.pop();
    game.press('Escape');
    game.choose('team', 'Hawk', 'relearn', ...choices);
    expect(game.session.menu.pages.map(({ subject, cursor }) => [subject.kind, cursor])).toEqual([
      ['pause', 1],
      ['team', 1],
    ]);
    game.press('Escape', 'Escape', 'ArrowRight');
    expect(game.session.menu.pages).toEqual([]);
  });

  it('refills nothing by way of an unlimited move', () => {
    const game = hawk();
    game.progress.team[0].moves[0].chargesLeft = 0;
    game.relearn('Flap', 'Dive');
    game.relearn('Dive', 'Flap');
    expect(game.moves()).toEqual(['Dive 0', 'Soar 10']);
  });

  it('says when there is nothing to remember', () => {
    const game = playing(packWith('Ant 5'));
    game.press('Escape');
    game.choose('team', 'Ant');
    expect(game.page().entries[game.entries().indexOf('relearn')].blocked).toBe('nothingToRelearn');
  });
});

describe('sorting', () => {
  const BAG = 'Mint x5, Apple x2, Zest x3';

  it.each([
    ['byKind', ['zest', 'mint', 'apple']],
    ['byName', ['apple', 'mint', 'zest']],
    ['byCount', ['mint', 'zest', 'apple']],
  ])('puts the bag %s', (order, items) => {
    const game = playing(packWith(BAG));
    game.press('Escape');
    game.choose('bag', 'sort', order);
    expect(game.entries()).toEqual([...items, 'sort']);
  });

  it.each([
    ['byNumber', ['Chick', 'Hawk', 'Ant']],
    ['byLevel', ['Hawk', 'Ant', 'Chick']],
    ['byType', ['Ant', 'Hawk', 'Chick']],
    ['byName', ['Ant', 'Chick', 'Hawk']],
  ])('puts the storage %s', (order, creatures) => {
    const game = playing(packWith('Ant 1, Hawk 20, Chick 2, Ant 5', 'team size = 1'));
    game.press('Escape');
    game.choose('storage', 'sort', order);
    expect(game.entries()).toEqual([...creatures, 'sort']);
  });

  it('goes by the names of the player’s language, whatever their accents, and is kept in a save', () => {
    const sitting = new Sitting(packWith(BAG).content, { seed: 1 }, 'sorted');
    sitting.act({ type: 'sortBag', order: 'byName', language: 'fr' });
    const names = reopened(sitting).model.progress.bag.map(({ item }) => inLanguage(item.name, 'fr'));
    expect(names).toEqual(['Écorce', 'Menthe', 'Pomme']);
  });
});
