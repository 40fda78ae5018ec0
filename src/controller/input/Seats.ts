import type { Side } from '../../model/scenes';
import { rivalOf, SEATS } from '../../model/versus/Match';
import type { Pad } from './Gamepads';

export type PluggedPad = Pick<Pad, 'index' | 'id'>;

/**
 * Which pad plays for which side of a versus. Each half of the keyboard always plays for its own, so a pad that is
 * unplugged strands nobody. A side remembers its pad, as all pads vanish whenever the window loses the focus.
 */
export class Seats {
  private plugged: readonly PluggedPad[] = [];
  /** A pad's index. A side that has asked for the keyboard is given no pad. */
  private readonly wanted: Partial<Record<Side, number | 'keyboard'>> = {};

  get hasPads(): boolean {
    return this.plugged.length > 0;
  }

  /** Says whether they have changed. A new pad stands in for one that is gone, or else takes a side that has none. */
  notePads(pads: readonly PluggedPad[]): boolean {
    const { plugged, wanted } = this;
    const isSame = (pad: PluggedPad, rank: number): boolean =>
      pad.index === plugged[rank]?.index && pad.id === plugged[rank].id;
    if (pads.length === plugged.length && pads.every(isSame)) return false;
    this.plugged = pads.map(({ index, id }) => ({ index, id }));
    const newcomers = pads.filter(({ index }) => !plugged.some((pad) => pad.index === index));
    for (const { index } of newcomers.filter((pad) => !this.sideOf(pad.index))) {
      const side =
        SEATS.find((one) => typeof wanted[one] === 'number' && !this.padOf(one)) ??
        SEATS.find((one) => wanted[one] === undefined);
      if (side) wanted[side] = index;
    }
    return true;
  }

  padOf(side: Side): PluggedPad | undefined {
    return this.plugged.find(({ index }) => index === this.wanted[side]);
  }

  sideOf(pad: number): Side | undefined {
    return SEATS.find((side) => this.wanted[side] === pad);
  }

  /** Goes round the pads, then the keyboard. A side that loses its pad gets the other's in exchange. */
  turn(side: Side): void {
    const own = this.padOf(side);
    if (!this.hasPads) return;
    const next = this.plugged[own ? this.plugged.indexOf(own) + 1 : 0];
    if (next && this.sideOf(next.index) === rivalOf(side)) this.wanted[rivalOf(side)] = own?.index;
    this.wanted[side] = next?.index ?? 'keyboard';
  }

  swap(): void {
    const { wanted } = this;
    [wanted.player, wanted.foe] = [wanted.foe, wanted.player];
  }
}
