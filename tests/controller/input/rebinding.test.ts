import fc from 'fast-check';
import { expect, it } from 'vitest';
import { inputFor } from '../../../src/controller/Controller';
import { DiskHost } from '../../../src/main/host/DiskHost';
import { findPlaces } from '../../../src/main/places';
import { USUAL_BUTTONS, USUAL_KEYS } from '../../../src/model/settings/bindings';
import { COMMANDS, type Command } from '../../../src/model/settings/commands';
import { readSettings, writeSettings } from '../../../src/model/settings/settingsFile';
import { nameInput } from '../../../src/renderer/text/keys';
import { scratch } from '../../main/support/scratch';
import { atTitle, scenario } from '../../support/scenario';

type Game = Awaited<ReturnType<typeof atTitle>>;

const CODES =
  'ArrowUp ArrowDown ArrowLeft ArrowRight Enter Escape Space Backspace ShiftLeft ShiftRight KeyW KeyA KeyZ KeyE KeyL F11 F2 Tab ControlLeft MetaLeft CapsLock Unidentified'.split(
    ' ',
  );
const AZERTY = { KeyW: 'z', KeyA: 'q', KeyQ: 'a', KeyZ: 'w' };

function tap({ controller }: Game, input: string | number) {
  if (typeof input === 'number') controller.padDown('pad', input, '');
  else controller.keyDown({ code: input, key: AZERTY[input] ?? input });
  controller.releaseAll();
}

/** Asks to change a binding, as the mouse would, from the Controls screen. */
function offer(game: Game, command: Command, input: string | number) {
  game.controller.point(COMMANDS.indexOf(command) * 2 + (typeof input === 'number' ? 1 : 0));
  game.controller.press('confirm');
  tap(game, input);
}

function atControls() {
  const game = scenario('.7\n@.');
  game.press('Escape');
  game.choose('options', 'controls');
  return game;
}

const hint = ({ session }: Game, command: Command) => nameInput(inputFor(command, session), 'en');

it('swaps two keys that would clash, and says so', () => {
  const game = atControls();
  offer(game, 'log', 'KeyE');
  expect([hint(game, 'log'), hint(game, 'look')]).toEqual(['E', 'L']);
  expect(game.page().subject).toMatchObject({ kind: 'controls', swapped: { command: 'look' } });
});

it.each(['Escape', 'Backspace', 'Enter', 'Space', 0, 1])(
  'takes %s for "cancel", whatever the command',
  (input) => {
    const game = atControls();
    for (const command of COMMANDS) {
      offer(game, command, input);
      expect(game.page().subject).toEqual({ kind: 'controls', swapped: undefined });
      expect(game.session.preferences.settings).toMatchObject({ keys: USUAL_KEYS, buttons: USUAL_BUTTONS });
    }
  },
);

it('cancels by the player’s own keys too, and gives Escape and Enter back to their commands', () => {
  const game = atControls();
  offer(game, 'back', 'KeyX');
  offer(game, 'confirm', 'KeyC');
  for (const code of ['KeyX', 'KeyC', 'Escape', 'Enter', 'NumpadEnter']) offer(game, 'run', code);
  expect([hint(game, 'run'), hint(game, 'confirm'), hint(game, 'back')]).toEqual(['Shift', 'C', 'X']);
  offer(game, 'back', 'Escape');
  offer(game, 'confirm', 'Enter');
  expect(game.session.preferences.settings.keys).toEqual(USUAL_KEYS);
});

it('gives Space back to Confirm when the command that an older release bound it to takes another key', () => {
  const game = atControls();
  game.session.preferences.change({ keys: { ...USUAL_KEYS, up: { code: 'Space' } } });
  offer(game, 'up', 'ArrowUp');
  tap(game, 'Space');
  expect(game.page().subject.kind).toBe('listening');
});

it('lets a pad’s A and B change places by way of a third button, and change back at once', () => {
  const game = atControls();
  offer(game, 'confirm', 5);
  offer(game, 'back', 0);
  offer(game, 'confirm', 1);
  expect(game.session.preferences.settings.buttons).toEqual({ ...USUAL_BUTTONS, confirm: 1, back: 0 });
  offer(game, 'confirm', 0);
  expect(game.session.preferences.settings.buttons).toEqual(USUAL_BUTTONS);
});

it('names a way out that changes nothing, even when Escape was given to another command', () => {
  for (const keys of [USUAL_KEYS, { ...USUAL_KEYS, up: USUAL_KEYS.back, back: USUAL_KEYS.up }]) {
    const game = atControls();
    game.session.preferences.change({ keys });
    for (const rank of COMMANDS.keys()) {
      game.controller.point(rank * 2);
      game.controller.press('confirm');
      tap(game, game.page().subject.binding.wayOut.code);
      expect([game.page().subject.kind, game.session.preferences.settings.keys]).toEqual(['controls', keys]);
    }
  }
});

it('refuses a key of the system, and gives up waiting for a button when a key is pressed', () => {
  const game = atControls();
  offer(game, 'up', 'F11');
  expect(game.page().subject).toMatchObject({ kind: 'listening', isRefused: true });
  game.press('ArrowUp', 'ArrowRight', 'Enter', 'KeyX');
  expect(game.page().subject.kind).toBe('controls');
  expect(game.session.preferences.settings).toMatchObject({ keys: USUAL_KEYS, buttons: USUAL_BUTTONS });
});

it('cannot lock the player out: after any changes and a restart, either device alone reaches the reset', () => {
  const change = fc.tuple(fc.constantFrom(...COMMANDS), fc.oneof(fc.constantFrom(...CODES), fc.nat(19)));
  const property = fc.property(fc.array(change, { maxLength: 25 }), fc.boolean(), (changes, byPad) => {
    const game = atControls();
    const { preferences, menu } = game.session;
    for (const [command, input] of changes) {
      offer(game, command, input);
      if (menu.isListening) tap(game, typeof input === 'number' ? 'Escape' : 0);
    }
    const { keys, buttons } = preferences.settings;
    expect(readSettings(writeSettings({ keys, buttons }))).toEqual({
      state: 'read',
      choices: { keys, buttons },
    });
    expect(new Set(COMMANDS.flatMap((command) => [keys[command].code, buttons[command]])).size).toBe(
      COMMANDS.length * 2,
    );
    const give = (...commands: Command[]) =>
      commands.forEach((command) => tap(game, byPad ? buttons[command] : keys[command].code));
    give('back', 'back', 'back');
    expect(menu.subject).toBeUndefined();
    give(
      'back',
      'up',
      'up',
      'confirm',
      'up',
      'up',
      'confirm',
      'up',
      'right',
      'left',
      'confirm',
      'left',
      'confirm',
    );
    expect(preferences.settings).toMatchObject({ keys: USUAL_KEYS, buttons: USUAL_BUTTONS });
  });
  fc.assert(property, { seed: 7, numRuns: 60 });
});

it('on AZERTY, keeps two swapped keys and their labels over a restart, and still names the hero Zoé', async () => {
  const host = new DiskHost(findPlaces({ HAUTES_HERBES_HOME: scratch() }));
  const first = await atTitle(host, 'exemple');
  first.choose('options', 'controls');
  offer(first, 'confirm', 'ShiftLeft');
  offer(first, 'confirm', 'KeyQ');
  offer(first, 'up', 'KeyW');
  offer(first, 'confirm', 'KeyW');
  await first.session.settled();

  const second = await atTitle(host, 'exemple');
  expect([hint(second, 'confirm'), hint(second, 'up')]).toEqual(['Z', 'A']);
  tap(second, 'KeyW');
  tap(second, 'KeyW');
  expect(hint(second, 'confirm')).toBe('Enter');
  for (const [code, key] of Object.entries({ KeyW: 'Z', KeyO: 'o', Digit2: 'é' }))
    if (!second.controller.keyDown({ code, key })) second.controller.type({ kind: 'text', text: key });
  second.press('Enter');
  expect(second.progress.heroName).toBe('Zoé');
});

it('labels keys from the system’s layout where there is one', () => {
  const game = atControls();
  game.session.devices.learnLayout([
    ['KeyL', 'n'],
    ['KeyE', 'у'],
  ]);
  expect([hint(game, 'log'), hint(game, 'look')]).toEqual(['N', 'У']);
});
