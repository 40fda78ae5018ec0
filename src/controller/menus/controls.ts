import type { MenuEntry, Page } from '../../model/menu/MenuModel';
import {
  canBind,
  cancels,
  holderOf,
  rebind,
  spareKeys,
  type BindingScene,
  type Device,
  type Key,
} from '../../model/settings/bindings';
import { COMMANDS, type Command } from '../../model/settings/commands';
import { backEntry, word, type Menus } from './Menus';
import { questionPage } from './notices';

const DEVICES: readonly Device[] = ['keyboard', 'gamepad'];

function sceneOf(command: Command, device: Device, { preferences, devices }: Menus): BindingScene {
  const { settings } = preferences;
  const spare = device === 'keyboard' ? spareKeys(settings.keys, command) : [];
  const bindings = device === 'keyboard' ? settings.keys : settings.buttons;
  const wayOut = cancels(bindings, command, bindings.back) ? 'back' : command;
  return {
    command,
    device,
    input: devices.inputFor(command, settings, device),
    spare: spare.map((code) => devices.labelled({ code })),
    wayOut: devices.inputFor(wayOut, settings, device),
  };
}

export function controlsPage(menus: Menus): Page {
  const { menu, preferences } = menus;
  let swapped: BindingScene | undefined;
  const bindingEntry = (command: Command, device: Device): MenuEntry => ({
    label: { kind: 'binding', ...sceneOf(command, device, menus) },
    choose: () => {
      swapped = undefined;
      menu.open(listeningPage(command, device, menus, (other) => (swapped = sceneOf(other, device, menus))));
    },
  });
  const reset = (): void => {
    swapped = undefined;
    preferences.change({ keys: undefined, buttons: undefined });
    menu.refresh();
  };
  return {
    columns: DEVICES.length,
    read: () => ({
      subject: { kind: 'controls', swapped },
      entries: [
        ...COMMANDS.flatMap((command) => DEVICES.map((device) => bindingEntry(command, device))),
        word('reset', () => menu.open(questionPage({ type: 'resetControls' }, menus, reset))),
        backEntry(menus),
      ],
    }),
  };
}

/** The ways out are what confirms or goes back, the present key, the other device and the mouse. */
function listeningPage(
  command: Command,
  device: Device,
  menus: Menus,
  swappedWith: (other: Command) => void,
): Page {
  const { menu, preferences } = menus;
  let isRefused = false;
  const bind = (input: Key | number): void => {
    const { keys, buttons } = preferences.settings;
    const isButton = typeof input === 'number';
    const other = isButton ? holderOf(buttons, input) : holderOf(keys, input.code);
    preferences.change(
      isButton ? { buttons: rebind(buttons, command, input) } : { keys: rebind(keys, command, input) },
    );
    if (other && other !== command) swappedWith(other);
  };
  const listen = (input: Key | number): void => {
    const { keys, buttons } = preferences.settings;
    const isButton = typeof input === 'number';
    const isAwaited =
      isButton === (device === 'gamepad') && !cancels(isButton ? buttons : keys, command, input);
    isRefused = isAwaited && !canBind(input);
    if (isRefused) return menu.refresh();
    if (isAwaited) bind(input);
    menu.close();
  };
  return {
    listen,
    read: () => ({
      subject: { kind: 'listening', binding: sceneOf(command, device, menus), isRefused },
      entries: [backEntry(menus)],
    }),
  };
}
