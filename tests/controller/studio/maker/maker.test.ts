import { describe, expect, it } from 'vitest';
import { openCreatures } from '../../../../src/controller/studio/maker/creatures';
import { SETTLE_MS } from '../../../../src/controller/studio/maker/MakerDesk';
import { USUAL_BUTTONS } from '../../../../src/model/settings/bindings';
import { STUDIO_BUTTONS } from '../../../../src/model/menu/workshop';
import { describeLabel, describeSubject } from '../../../../src/renderer/text/menus';
import type { MakerScreen } from '../../../../src/renderer/text/maker';
import { writeFiles } from '../../../main/support/scratch';
import { authoring } from '../../../support/author';

/** The list of creatures of a blank game, which has Mulotin. */
async function atCreatures(files: Record<string, string> = {}) {
  const game = await authoring('blank-game');
  const { session, workshop, controller } = game;
  writeFiles(game.folder, files);
  workshop.openStudio('user/mine');
  await session.settled();
  const studio = workshop.studio.current!;
  const { draft } = studio.studio;
  openCreatures(studio);
  const voice = () => ({ language: 'en', content: draft.pack.content, keyFor: String }) as const;
  const labels = () => game.page().entries.map(({ label }) => describeLabel(label, voice()));
  const type = (text: string) => controller.type({ kind: 'text', text });
  function goTo(start: string) {
    for (let moves = 0; !labels()[game.page().cursor].startsWith(start); moves++) {
      if (moves > 30) throw new Error(`No ${start} among ${labels().join(' | ')}`);
      game.press('ArrowDown');
    }
  }
  const screen = () => game.page().subject as MakerScreen;
  return Object.assign(game, {
    ...{ studio, draft, labels, type, goTo, screen },
    heading: () => describeSubject(game.page().subject, voice()),
    undo: () => studio.keyDown({ code: 'KeyZ', key: 'z', ctrlKey: true }),
    /** Opens Mulotin on a tab, and points at a field. */
    open(tab: MakerScreen['tab'], field: string) {
      type('mulo');
      game.press('Enter');
      while (screen().tab !== tab) game.press('KeyL');
      goTo(field);
    },
    /** species.txt, as closing the window would leave it. */
    async onClosing() {
      expect(await workshop.studio.mayClose()).toBe(true);
      return game.read('species.txt');
    },
  });
}

describe('the list of creatures', () => {
  it('makes a creature of a typed name, and opens it', async () => {
    const game = await atCreatures();
    game.press('Enter');
    game.type('Plumizor');
    game.press('Enter');
    expect(game.screen()).toMatchObject({ kind: 'maker', source: 'parts', species: { name: 'Plumizor' } });
    expect(await game.onClosing()).toMatch(/\n\n\[Plumizor\]\ntypes = .*\ncolours = .*\n$/s);
  });

  it('says why a name is refused, and makes nothing', async () => {
    const game = await atCreatures();
    game.press('Enter');
    game.type('mulotin');
    game.press('Enter');
    expect(game.heading()).toContain('has that name already');
    expect(game.draft.canUndo).toBe(false);
  });

  it('is searched by name and then by type, and going back clears the search', async () => {
    const others = '[Ash]\ntypes = Fire\nmoves = Nudge\n[Firefly]\ntypes = Bug\nmoves = Nudge\n';
    const game = await atCreatures({ 'species.txt': `[Mulotin]\ntypes = Normal\nmoves = Nudge\n${others}` });
    game.type('fire');
    expect(game.labels().map((label) => label.split(',')[0])).toEqual(['New creature', 'Firefly', 'Ash']);
    game.press('Escape');
    expect(game.labels()).toHaveLength(4);
  });
});

describe('the maker', () => {
  it('changes nothing when it is opened, looked through and left', async () => {
    const game = await atCreatures();
    const before = game.read('species.txt');
    game.open('moves', 'Nudge');
    game.press('Enter', 'Enter', 'Escape');
    expect([await game.onClosing(), game.draft.canUndo]).toEqual([before, false]);
  });

  it('shows a number at once, by fives or by ones, and writes it after a pause', async () => {
    const game = await atCreatures();
    const { pack } = game.draft;
    game.open('numbers', 'HP');
    game.press('ArrowRight', 'ArrowRight');
    game.controller.keyDown({ code: 'ShiftLeft', key: 'Shift' });
    game.press('ArrowRight');
    game.workshop.tick(SETTLE_MS - 1);
    expect(game.labels()).toContain('HP, 51');
    expect(game.draft.pack).toBe(pack);
    game.workshop.tick(SETTLE_MS);
    await game.until(() => game.read('species.txt').includes('hp = 51'));
  });

  it('loses nothing when the window closes on a number that was just typed', async () => {
    const game = await atCreatures();
    game.open('numbers', 'Speed');
    game.press('Enter');
    game.type('120');
    game.press('Enter');
    expect(await game.onClosing()).toContain('speed = 120');
  });

  it('keeps both a tweak and what a text editor saves meanwhile', async () => {
    const game = await atCreatures();
    game.open('numbers', 'HP');
    game.press('ArrowRight');
    writeFiles(game.folder, { 'species.txt': game.read('species.txt').replace('speed = 65', 'speed = 99') });
    await game.until(() => game.labels().includes('Speed, 99'));
    expect(await game.onClosing()).toMatch(/hp = 45.*speed = 99/s);
  });

  it('holds a tweak while a text editor has left an error, even once the page is left', async () => {
    const game = await atCreatures();
    const before = game.read('species.txt');
    game.open('numbers', 'HP');
    game.press('ArrowRight');
    writeFiles(game.folder, { 'species.txt': `${before}ability = Nonsense\n` });
    await game.until(() => game.draft.broken);
    game.press('Escape');
    expect(await game.studio.flush()).toBe(false);
    writeFiles(game.folder, { 'species.txt': before });
    await game.until(() => !game.draft.broken);
    expect(await game.onClosing()).toContain('hp = 45');
  });

  it('undoes what is waiting and what is written, but nothing from before it was opened', async () => {
    const game = await atCreatures();
    game.press('Enter', 'Enter');
    const made = await game.onClosing();
    const look = game.screen().anatomy;
    game.press('Enter');
    game.workshop.tick(SETTLE_MS);
    const rolled = game.screen().anatomy;
    game.press('Enter');
    expect(game.screen().anatomy).not.toEqual(rolled);
    game.undo();
    expect(game.screen().anatomy).toEqual(rolled);
    game.undo();
    game.undo();
    expect(game.screen()).toMatchObject({ anatomy: look, remark: { refusal: { cause: 'nothingToUndo' } } });
    expect(await game.onClosing()).toBe(made);
  });

  it('keeps the cursor on a move whose level passes another’s', async () => {
    const game = await atCreatures();
    game.open('moves', 'Nudge');
    game.press('ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowRight');
    expect(game.heading()).toContain('no move before level 3');
    expect(await game.onClosing()).toContain('moves = Nudge 5, Big eyes 3, Headlong rush 9');
  });

  it('finds a move and an ability by typing', async () => {
    const game = await atCreatures();
    game.open('profile', 'Ability');
    game.press('Enter');
    game.type('kindl');
    game.press('Enter', 'KeyL', 'KeyL', 'Enter');
    game.type('bonf');
    game.press('Enter');
    expect(await game.onClosing()).toContain('Headlong rush 9, Bonfire 13\nability = Kindling');
  });

  it('tells a screen reader how the creature fares, or that it is alone', async () => {
    const game = await atCreatures();
    game.open('look', 'Roll');
    game.workshop.tick(0);
    expect(game.heading()).toContain('It is the only species');
    game.press('Escape', 'Escape', 'Enter', 'Enter');
    game.workshop.tick(0);
    expect(game.heading()).toMatch(/\d+% of wins\. Beats \d of 1.*Mulotin/);
  });

  it('refuses to remove a species that is used, and says where', async () => {
    const game = await atCreatures();
    game.open('profile', 'Remove');
    game.press('Enter');
    expect(game.heading()).toMatch(/cannot be removed, since \S+\.txt needs it: “.*Mulotin/);
    expect(game.studio.studio.scene().remark).toBeUndefined();
  });

  it('removes one that is not, and undo brings it back', async () => {
    const game = await atCreatures();
    const before = game.read('species.txt');
    game.press('Enter', 'Enter', 'KeyL');
    game.goTo('Remove');
    game.press('Enter');
    expect(await game.onClosing()).toBe(before);
    game.undo();
    expect(game.screen()).toMatchObject({ kind: 'bestiary', count: 2 });
  });

  it('leaves to the spreadsheet the values that are in it', async () => {
    const game = await atCreatures({ 'species.txt': '', 'species.csv': 'Name,Type,HP\nMulotin,Normal,40\n' });
    game.open('numbers', 'HP');
    game.press('ArrowRight');
    expect(game.page().entries[game.page().cursor].blocked).toBe('inSpreadsheet');
    game.press('ArrowDown', 'ArrowRight');
    expect(await game.onClosing()).toBe('[Mulotin]\nattack = 55\n');
  });

  it('is worked by a gamepad alone', async () => {
    const game = await atCreatures();
    const { right, down, confirm } = USUAL_BUTTONS;
    const push = (...buttons: number[]) =>
      buttons.forEach(
        (button) => (game.controller.padDown('pad', button, 'Pad'), game.controller.release('pad')),
      );
    push(
      right,
      confirm,
      STUDIO_BUTTONS.nextTool,
      STUDIO_BUTTONS.nextTool,
      right,
      down,
      right,
      STUDIO_BUTTONS.undo,
    );
    expect(await game.onClosing()).toContain('hp = 45\nattack = 45');
  });
});
