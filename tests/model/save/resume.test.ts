import { describe, expect, it } from 'vitest';
import type { IAction } from '../../../src/model/actions';
import { autoplay } from '../../../src/model/analysis/autoplay';
import type { Mode } from '../../../src/model/Mode';
import { seededRandom } from '../../../src/model/Random';
import { Sitting } from '../../../src/model/save/Sitting';
import { standingOf } from '../../../src/model/save/takeSave';
import { gridPack, SHIPPED, shippedPack } from '../../support/packs';
import { WHOLE_GAME_LIMIT, withQuickTrainers } from '../../support/quickTrainers';
import { anyAction, beatsOf, reopened } from '../../support/sittings';

/** Scenes hold sets and maps, and a file drops the keys that are undefined. */
const plain = (value: unknown) =>
  JSON.parse(
    JSON.stringify(value, (_, part) =>
      part instanceof Set || part instanceof Map ? [...part].sort() : part,
    ),
  );

/** Plays one game straight through, and its twin closed and continued after every action. Gives what was asked. */
function playTwins(straight: Sitting, seed: number, next: (step: number) => IAction | undefined) {
  const random = seededRandom(seed);
  const asked = new Set<string>();
  let twin = reopened(straight);
  for (let step = 0, action = next(0); action && !straight.model.isOver; action = next(++step)) {
    const beats = plain(beatsOf(straight, action));
    expect(plain(beatsOf(twin, action))).toEqual(beats);
    const unseen = random.between(0, beats.length);
    if (twin.model.isOver) break;
    twin = reopened(twin, twin.model.content, unseen);
    expect(twin.adjustments).toEqual([]);
    if (unseen > 0) expect(plain(twin.opening.unseen)).toEqual(beats.slice(-unseen));
    expect(plain([standingOf(twin.model.progress), twin.model.scene()])).toEqual(
      plain([standingOf(straight.model.progress), straight.model.scene()]),
    );
    asked.add(straight.model.prompt().kind);
  }
  return asked;
}

describe('closing after any action, continuing and playing on equals not having stopped', () => {
  const slow = { timeout: WHOLE_GAME_LIMIT };
  it.each(SHIPPED)('in %s, at random from each kind of moment of a whole game', slow, async (id) => {
    const content = withQuickTrainers((await shippedPack(id)).content);
    const { actions } = autoplay(content, 3);
    const game = new Sitting(content, { seed: 3 }, 'game');
    const random = seededRandom(7);
    const met = new Set<string>();
    const asked = new Set<string>();
    actions.forEach((action, rank) => {
      game.act(action);
      const moment = `${game.model.prompt().kind} ${rank < actions.length / 2}`;
      if (met.has(moment)) return;
      met.add(moment);
      const straight = reopened(game);
      expect(plain(straight.model.scene())).toEqual(plain(game.model.scene()));
      asked.add(game.model.prompt().kind);
      playTwins(straight, rank, (step) => (step < 20 ? anyAction(straight.model, random) : undefined));
    });
    const kinds = id === 'aventure' ? ['question', 'shop', 'forget'] : [];
    expect([...asked]).toEqual(expect.arrayContaining(['map', 'duel', 'victory', ...kinds]));
  });

  it.each<Mode>([{ type: 'arena' }, { type: 'nim', level: 'sometimes', sticks: 9 }])(
    'in %j',
    async (mode) => {
      const straight = new Sitting((await shippedPack('classique')).content, { seed: 2, mode }, 'game');
      const random = seededRandom(4);
      const next = (step: number) => {
        const action = anyAction(straight.model, random);
        return step >= 40
          ? undefined
          : action.type === 'leave'
            ? ({ type: 'setEasy', easy: true } as const)
            : action;
      };
      expect(playTwins(straight, 1, next)).toContain(mode.type === 'arena' ? 'duel' : 'nim');
    },
  );
});

describe('a scene in a pack that has changed', () => {
  const pack = (lines = 'say = One.\nsay = Two.', team = 'Pup 3') =>
    gridPack(
      `[grid]\nXT\n[spot X]\n[trigger T]\n${lines}\nduel = boss\n[trainer boss]\nname = Boss\nteam = ${team}`,
      {
        'player.txt': 'Sacha\nPikachu, 7, 35; Griffe, 10, 10, 20',
        'species.txt': '[Pup]\ntypes = Normal\nmoves = Nudge',
      },
    ).content;
  const inDuel = (attacks: number) => {
    const game = new Sitting(pack(), { seed: 1 }, 'game');
    game.act({ type: 'walk', direction: 'right' });
    for (let turn = 0; turn < attacks; turn++) game.act({ type: 'attack', move: 0 });
    return game;
  };

  it('resumes where it was if it still takes the same course', () => {
    const later = reopened(inDuel(1), pack('say = Hello.', 'Pup 4'));
    // A level 4 Pup has 4 + 4 + 10 HP, and has taken one blow of 10.
    expect([later.adjustments, later.model.scene()]).toMatchObject([[], { foe: { creature: { hp: 8 } } }]);
  });

  it('starts again a duel that goes otherwise, and says so', () => {
    // A level 2 Pup has 14 HP, and faints at the second blow. A level 6 one has 22.
    const game = new Sitting(pack(undefined, 'Pup 2, Pup 2'), { seed: 1 }, 'game');
    game.act({ type: 'walk', direction: 'right' });
    for (let turn = 0; turn < 2; turn++) game.act({ type: 'attack', move: 0 });
    const later = reopened(game, pack(undefined, 'Pup 6, Pup 2'));
    expect(later.adjustments).toEqual([{ type: 'sceneChanged' }]);
    expect(later.model.scene()).toMatchObject({
      foe: { creature: { hp: 22 } },
      player: { creature: { hp: 35 } },
    });
  });

  it('keeps a duel that was won, however it would go now', () => {
    const won = inDuel(2);
    const later = reopened(won, pack(undefined, 'Pup 60'), 1);
    expect([later.adjustments, later.model.progress.beaten.size]).toEqual([[{ type: 'linesSkipped' }], 1]);
    expect(later.model.progress.team).toEqual(won.model.progress.team);
  });

  it('shows a line twice rather than skip one', () => {
    const game = new Sitting(pack(), { seed: 1 }, 'game');
    const beats = beatsOf(game, { type: 'walk', direction: 'right' });
    const unseen = beats.length - beats.findIndex(({ event }) => 'text' in event && event.text === 'Two.');
    const said = (lines: string) =>
      reopened(game, pack(lines), unseen).opening.unseen.flatMap(({ event }) =>
        'text' in event ? event.text : [],
      );
    expect(said('say = Two.')).toEqual(['Two.']);
    expect(said('say = Zero.\nsay = One.\nsay = Two.\nsay = Three.')).toEqual(['One.', 'Two.', 'Three.']);
  });
});
