// From keys and buttons to what they mean for each side of a versus, and back.
import type { Direction } from '../../model/geometry';
import type { SeatDevice } from '../../model/menu/versus';
import type { Side } from '../../model/scenes';
import type { Input, Key } from '../../model/settings/bindings';
import {
  bySeatCommand,
  SEAT_COMMANDS,
  seatButtons,
  seatKeys,
  type SeatCommand,
} from '../../model/settings/seatKeys';
import { SEATS } from '../../model/versus/Match';
import { brandOf } from '../input/Devices';
import type { Menus } from '../menus/Menus';

export interface SeatPress {
  readonly side: Side;
  readonly command: SeatCommand;
}

export function seatPressOfKey(code: string, { preferences }: Menus): SeatPress | undefined {
  for (const side of SEATS) {
    const keys = seatKeys(side, preferences.settings.keys);
    const command = SEAT_COMMANDS.find((one) => keys[one].code === code);
    if (command) return { side, command };
  }
  return undefined;
}

export function seatPressOfPad(pad: number, input: number | Direction, menus: Menus): SeatPress | undefined {
  const side = menus.seats.sideOf(pad);
  const buttons = seatButtons(menus.preferences.settings.buttons);
  const command = typeof input === 'number' ? SEAT_COMMANDS.find((one) => buttons[one] === input) : input;
  return side && command && { side, command };
}

export function deviceOf(
  side: Side,
  { seats, devices, preferences: { settings } }: Menus,
  labelled = (key: Key): Key => devices.labelled(key),
): SeatDevice {
  const pad = seats.padOf(side);
  const [keys, buttons] = [seatKeys(side, settings.keys), seatButtons(settings.buttons)];
  if (!pad && devices.inUse === 'touch')
    return {
      isTouch: true,
      inputs: bySeatCommand((command) => ({ touch: command === 'undo' ? 'back' : 'tap' })),
    };
  if (!pad) return { inputs: bySeatCommand((command) => labelled(keys[command])) };
  const brand = brandOf(pad.id);
  return { pad: pad.index + 1, inputs: bySeatCommand((command) => ({ button: buttons[command], brand })) };
}

/** What pauses, and what opens the log, on each kind of device in use. */
export function sharedInputs(menus: Menus): Readonly<Record<'pause' | 'log', readonly Input[]>> {
  const { keys, buttons } = menus.preferences.settings;
  if (menus.devices.inUse === 'touch') return { pause: [{ touch: 'back' }], log: [{ touch: 'log' }] };
  const pads = SEATS.flatMap((side) => menus.seats.padOf(side) ?? []);
  const both = (key: Key, button: number): readonly Input[] => [
    ...(pads.length < SEATS.length ? [menus.devices.labelled(key)] : []),
    ...pads.slice(0, 1).map(({ id }) => ({ button, brand: brandOf(id) })),
  ];
  return { pause: both(keys.back, seatButtons(buttons).pause), log: both(keys.log, buttons.log) };
}
