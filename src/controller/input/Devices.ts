import { Observable } from '../../model/Observable';
import type { Brand, InHand, Input, Key } from '../../model/settings/bindings';
import type { Command } from '../../model/settings/commands';
import type { Settings } from '../../model/settings/Settings';
import { characterOf, type KeyPress } from './keys';

/** A pad's name holds its maker's USB number. */
const BRANDS: readonly (readonly [Brand, RegExp])[] = [
  ['shapes', /054c|playstation|dualshock|dualsense/i],
  ['mirrored', /057e|nintendo|joy-con/i],
];

export function brandOf(padName: string): Brand {
  return BRANDS.find(([, pattern]) => pattern.test(padName))?.[0] ?? 'letters';
}

/** What the player has in hand, and what is printed on it. Observers hear when a hint would change. */
export class Devices extends Observable<InHand> {
  inUse: InHand = 'keyboard';
  private brand: Brand = 'letters';
  private readonly letters = new Map<string, string>();

  /** The character of each key, by position, where the system tells it. */
  learnLayout(layout: Iterable<readonly [code: string, letter: string]>): void {
    for (const [code, letter] of layout) this.letters.set(code, letter);
    this.notify(this.inUse);
  }

  noteKey(press: KeyPress): void {
    const letter = press.shiftKey ? undefined : characterOf(press)?.toLowerCase();
    const isNews = letter !== undefined && letter !== this.letters.get(press.code);
    if (isNews) this.letters.set(press.code, letter);
    this.turnTo('keyboard', isNews);
  }

  notePad(name: string): void {
    const before = this.brand;
    this.brand = brandOf(name);
    this.turnTo('gamepad', this.brand !== before);
  }

  notePointer(isTouch: boolean): void {
    if (isTouch || this.inUse === 'touch') this.turnTo(isTouch ? 'touch' : 'keyboard', false);
  }

  labelled({ code, letter }: Key): Key {
    return { code, letter: this.letters.get(code) ?? letter };
  }

  inputFor(
    command: Command,
    { keys, buttons }: Pick<Settings, 'keys' | 'buttons'>,
    device = this.inUse,
  ): Input {
    if (device === 'touch') return { touch: command };
    return device === 'keyboard' ? this.labelled(keys[command]) : this.named(buttons[command]);
  }

  named(button: number): Input {
    return { button, brand: this.brand };
  }

  private turnTo(device: InHand, hasNewLabels: boolean): void {
    const isNews = hasNewLabels || device !== this.inUse;
    this.inUse = device;
    if (isNews) this.notify(device);
  }
}
