import { describe, expect, it } from 'vitest';
import type { IAction } from '../../../src/model/actions';
import { autoplay } from '../../../src/model/analysis/autoplay';
import { loadContent } from '../../../src/model/pack/loadContent';
import { toId } from '../../../src/model/content/Text';
import { pick, seededRandom } from '../../../src/model/Random';
import { Sitting } from '../../../src/model/save/Sitting';
import { standingOf } from '../../../src/model/save/takeSave';
import { shippedPack } from '../../support/packs';
import { anyAction, reopened } from '../../support/sittings';
import { contentOf, design, editAtRandom, type Design } from './madePack';

const ORIGINAL = contentOf(design());

/** Has met both people, beaten Ada and Bob but not Eve, taken both parcels, and stands in the cave at 5 1. */
function played() {
  const game = new Sitting(ORIGINAL, { seed: 1 }, 'game');
  const at = (map: string, x: number, y: number, facing = 'up') =>
    game.act({ type: 'shortcut', shortcut: { type: 'teleport', to: { map, x, y, facing } } } as IAction);
  for (const map of ['town', 'cave']) {
    at(map, 1, 1);
    game.act({ type: 'interact' });
    while (!game.model.isAtRest) game.act({ type: 'attack', move: 0 });
    at(map, 3, 1);
    game.act({ type: 'walk', direction: 'down' });
    at(map, 0, 1, 'down');
    game.act({ type: 'interact' });
  }
  at('cave', 5, 1);
  return game;
}

const GAME = played();
const facts = ({ model }: Sitting) =>
  JSON.parse(JSON.stringify({ ...standingOf(model.progress), people: [] }));

/** What the game must hold in an edited pack, worked out from the design alone. */
function expected(made: Design) {
  const idOf = ({ map, mark, x }) =>
    made.maps[map] && x < made.maps[map].width ? `${made.maps[map].name}/${mark}` : [];
  const names = (kind: keyof Design) => Object.values(made[kind]).map(({ name }) => toId(name));
  const { cave } = made.maps;
  return {
    species: names('species'),
    moves: Object.values(made.moves).map(({ name, power }) => ({
      name,
      effects: [{ type: 'powerDamage', power }],
    })),
    items: Object.values(made.items).map(({ name, price }) => ({ id: toId(name), name, price })),
    flags: names('flags').filter((flag) => cave || !flag.startsWith('told')),
    beaten: ['ada', 'bob'].flatMap((key) => (made.trainers[key] ? idOf(made.trainers[key]) : [])),
    taken: Object.entries(made.parcels).flatMap(([key, parcel]) => (made.items[key] ? idOf(parcel) : [])),
    hero: cave && cave.width > 5 ? { map: cave.name, x: 5, y: 1 + cave.top } : undefined,
  };
}

describe('a save opens after any edit of its pack', () => {
  it('with all that is left carried over, and each loss named', () => {
    const edits = new Set<string>();
    for (let seed = 0; seed < 400 && edits.size < 46; seed++) {
      const made = design();
      const edit = editAtRandom(made, seededRandom(seed));
      if (edits.has(edit)) continue;
      edits.add(edit);
      const { model, adjustments } = reopened(GAME, contentOf(made));
      const { team, bag, flags, beaten, itemsTaken, hero } = model.progress;
      const wanted = expected(made);
      const live = (ids: Iterable<string>) => [...ids].filter((id) => !id.startsWith('~'));
      expect(
        team.map(({ species }) => species),
        edit,
      ).toEqual(expect.arrayContaining(wanted.species));
      expect(
        team.map(({ moves }) => moves[0].move),
        edit,
      ).toEqual(expect.arrayContaining(wanted.moves.map((move) => expect.objectContaining(move))));
      expect(
        bag.map(({ item }) => item),
        edit,
      ).toEqual(expect.arrayContaining(wanted.items.map((item) => expect.objectContaining(item))));
      expect([...flags], edit).toEqual(expect.arrayContaining(wanted.flags));
      expect([live(beaten), live(itemsTaken), team.length, bag.length], edit).toEqual([
        wanted.beaten,
        wanted.taken,
        2,
        2,
      ]);
      if (wanted.hero) expect(hero, edit).toMatchObject(wanted.hero);
      const isLoss = /^remove (?!maps town|trainers eve)|^shrink maps cave/.test(edit);
      expect(adjustments.length > 0, edit).toBe(isLoss);
    }
    expect(edits.size).toBe(46);
  });

  it('and is whole again once a series of them is undone', () => {
    for (let seed = 0; seed < 12; seed++) {
      const [made, random] = [design(), seededRandom(seed)];
      let game = GAME;
      const story = Array.from({ length: 4 }, () => {
        const edit = editAtRandom(made, random);
        game = reopened(game, contentOf(made));
        expect(reopened(game).adjustments, `${edit}, told twice`).toEqual([]);
        return edit;
      });
      const undone = reopened(game, ORIGINAL);
      expect([facts(undone), undone.adjustments], story.join()).toEqual([facts(GAME), []]);
    }
  });

  it('at any moment of the sample pack, whatever lines are cut or words changed, and plays on', async () => {
    const { content, folders } = await shippedPack('exemple');
    const { actions } = autoplay(content, 1);
    const random = seededRandom(1);
    const texts = [...folders[0].files].map(
      ([path, bytes]) => [path, Buffer.from(bytes).toString()] as const,
    );
    const titles = texts.flatMap(([path, text]) => [
      ...(/^maps\/(.+)\.txt/.exec(path)?.slice(1) ?? []),
      ...[...text.matchAll(/^set = (.+)$/gm)].map(([, flag]) => flag),
      ...(/^(species|moves|items)/.test(path)
        ? [...text.matchAll(/^\[(.+)\]/gm)].map(([, title]) => title)
        : []),
    ]);
    const game = new Sitting(content, { seed: 1 }, 'game');
    let [rank, opened] = [0, 0];
    for (let round = 1; round <= 30; round++) {
      for (; rank < (round * actions.length) / 30; rank++) game.act(actions[rank]);
      const word = new RegExp(`\\b${pick(random, titles)}\\b`, 'g');
      const [cutFrom] = pick(random, texts);
      const isRename = round % 2 === 0;
      const cut = (text: string) =>
        text
          .split('\n')
          .toSpliced(random.between(0, text.split('\n').length), 3)
          .join('\n');
      const files = texts.map(([path, text]) =>
        isRename
          ? [path.replace(word, 'zorglub'), text.replace(word, 'zorglub')]
          : [path, path === cutFrom ? cut(text) : text],
      );
      const own = { ...folders[0], files: new Map(files.map(([path, text]) => [path, Buffer.from(text)])) };
      const edited = loadContent([own, ...folders.slice(1)]).content;
      if (!edited) continue;
      opened++;
      const later = reopened(game, edited);
      if (isRename)
        expect([later.adjustments, later.model.prompt().kind], `${word}`).toEqual([
          [],
          game.model.prompt().kind,
        ]);
      for (let step = 0; step < 20; step++) later.act(anyAction(later.model, random));
      expect(reopened(later).adjustments).toEqual([]);
    }
    expect(opened).toBeGreaterThan(15);
  });
});
