import { expect } from 'vitest';
import type { StudioWord } from '../../src/model/menu/studio';
import { authoring } from './author';

/** Adds the studio's own vocabulary to a game with a workshop. */
export function withStudio(game: Awaited<ReturnType<typeof authoring>>) {
  const labels = () => game.page().entries.map(({ label }) => label);
  const session = () => game.workshop.studio.current!;
  return Object.assign(game, {
    scene: () => session().studio.scene(),
    /** Each by its word, or by its text. */
    field(...names: (StudioWord | RegExp)[]) {
      for (const name of names) {
        const rank = labels().findIndex((label) =>
          typeof name === 'string'
            ? JSON.stringify(label).includes(`"name":{"word":"${name}"}`)
            : name.test(JSON.stringify(label)),
        );
        expect(rank, `${name} in ${JSON.stringify(labels())}`).not.toBe(-1);
        game.session.menu.point(rank);
        game.press('Enter');
      }
    },
    write(text: string) {
      game.controller.type({ kind: 'text', text });
      game.press('Enter');
    },
    cursorTo(x: number, y: number) {
      const { cursor } = session().studio.scene();
      game.press(...Array(Math.abs(x - cursor.x)).fill(x < cursor.x ? 'ArrowLeft' : 'ArrowRight'));
      game.press(...Array(Math.abs(y - cursor.y)).fill(y < cursor.y ? 'ArrowUp' : 'ArrowDown'));
    },
    shortcut: (code: string, key = '', ctrlKey = false) => session().keyDown({ code, key, ctrlKey }),
    flush: () => session().flush(),
    async pressF5() {
      game.workshop.keyDown('F5');
      await game.session.settled();
    },
  });
}

/** The studio, opened from the title of the player's own copy of a shipped pack. */
export async function inStudio(source = 'blank-game') {
  const game = withStudio(await authoring(source));
  await game.pressF5();
  return game;
}
