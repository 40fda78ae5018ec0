// Ground is laid by its look alone, so that shallows and deep water share one bank. Dye is given to each pixel as
// it is laid: of the four cells around it, those that have its material vote for their colour, the nearest loudest.
import type { Cell } from '../../../../model/geometry';
import { mix, type Dye, type Packed } from '../../../paint/dye';
import type { Plot, PlotLookup } from '../land/Plot';
import { MAKEUPS, type Material } from './materials';
import { wrap, type Recolour } from './Pixels';
import { CELL } from './Stamp';

const UNDYED: Dye = (tone) => tone;
/** How far the line between two colours strays, in pixels. Its length is no multiple of a cell, to hide the grid. */
const WAVER = Array.from({ length: 53 }, (_, at) => {
  const turn = (at / 53) * Math.PI * 2;
  return Math.round(Math.sin(turn * 2) * 1.3 + Math.sin(turn * 5 + 1) * 1.1);
});
/** The share of the way between two cells' middles over which their colours are mixed, in flat bands. */
const BLENDS = { fluid: { width: 0.42, share: 1 / 3 }, soft: { width: 0.09, share: 1 / 2 } } as const;

/** A dye, and the cells that want it: top left 1, top right 2, bottom left 4, bottom right 8. */
interface Vote {
  readonly dye: Dye;
  readonly corners: number;
}

function weightOf(corners: number, across: number, down: number): number {
  const upper = (corners & 1) * (1 - across) + ((corners >> 1) & 1) * across;
  const lower = ((corners >> 2) & 1) * (1 - across) + (corners >> 3) * across;
  return upper * (1 - down) + lower * down;
}

/** `across` and `down` go from 0 to 1 between the middles of the four cells. */
function settle(
  votes: readonly Vote[],
  { edge }: Material,
  tone: Packed,
  across: number,
  down: number,
): Packed {
  const nearest = 1 << (Math.round(across) + 2 * Math.round(down));
  let first = UNDYED;
  let second = UNDYED;
  let most = 0;
  let next = 0;
  for (const { dye, corners } of votes) {
    if (edge === 'sharp' && corners & nearest) return dye(tone);
    const weight = weightOf(corners, across, down);
    if (weight > most) [second, next, first, most] = [first, most, dye, weight];
    else if (weight > next) [second, next] = [dye, weight];
  }
  const blend = edge === 'sharp' ? undefined : BLENDS[edge];
  const isClose = blend && most - next < blend.width * (most + next);
  return isClose ? mix(first(tone), second(tone), blend.share) : first(tone);
}

export class GroundDyer {
  /** The kinds of cell in and around the square, if any of them may be dyed. */
  private readonly plots = new Set<Plot>();
  private readonly byMaterial = new Map<Material, Recolour>();
  private readonly bySheet = new Map<string, Recolour | undefined>();

  /** For the square of `side` cells whose first is `first`. */
  constructor(
    private readonly land: PlotLookup,
    private readonly first: Cell,
    private readonly side: number,
  ) {
    const around: Plot[] = [];
    for (let y = first.y - 1; y <= first.y + side; y++)
      for (let x = first.x - 1; x <= first.x + side; x++) around.push(land(x, y));
    if (around.some(({ isRestyled }) => isRestyled)) this.plots = new Set(around);
  }

  /** Whether the square has anything but the game's own looks. */
  get isRestyled(): boolean {
    return this.plots.size > 0;
  }

  /** Nothing where there is no dye, so that the game's own ground is copied as it is. */
  recolouring(sheet: string): Recolour | undefined {
    if (!this.isRestyled) return undefined;
    if (!this.bySheet.has(sheet)) this.bySheet.set(sheet, this.ofSheet(sheet));
    return this.bySheet.get(sheet);
  }

  private ofSheet(sheet: string): Recolour | undefined {
    const makeup = MAKEUPS[sheet];
    if (!makeup) return undefined;
    const main = this.ofMaterial(makeup.main);
    const others = new Map(
      [...makeup.others].map(([tone, material]) => [tone, material ? this.ofMaterial(material) : UNDYED]),
    );
    if ([...others.values()].every((other) => other === main)) return main === UNDYED ? undefined : main;
    return (tone, x, y) => (others.get(tone) ?? main)(tone, x, y);
  }

  private ofMaterial(material: Material): Recolour {
    const known = this.byMaterial.get(material);
    if (known) return known;
    const voters = [...this.plots].filter((plot) => !material.keepsToItself || material.isOn(plot));
    const [only, ...more] = new Set(voters.map(material.dyeOn));
    const recolour = more.length > 0 ? this.byVote(material) : (only ?? UNDYED);
    this.byMaterial.set(material, recolour);
    return recolour;
  }

  private byVote(material: Material): Recolour {
    const counted: (readonly Vote[] | undefined)[] = [];
    const waver = (from: number): readonly number[] =>
      Array.from({ length: this.side * CELL }, (_, along) =>
        material.edge === 'sharp' ? 0 : (WAVER[wrap(from * CELL + along, WAVER.length)] ?? 0),
      );
    const [sideways, upright] = [waver(this.first.y), waver(this.first.x)];
    return (tone, x, y) => {
      // In cells, from the middle of the one before the first.
      const across = (x + 0.5 + (sideways[y] ?? 0)) / CELL + 0.5;
      const down = (y + 0.5 + (upright[x] ?? 0)) / CELL + 0.5;
      const column = Math.floor(across);
      const row = Math.floor(down);
      const votes = (counted[row * (this.side + 1) + column] ??= this.count(material, column, row));
      if (votes.length === 1) return votes[0]?.dye(tone) ?? tone;
      return settle(votes, material, tone, across - column, down - row);
    };
  }

  private count({ isOn, dyeOn }: Material, column: number, row: number): readonly Vote[] {
    const [x, y] = [this.first.x + column - 1, this.first.y + row - 1];
    const plots = [0, 1, 2, 3].map((rank) => this.land(x + (rank & 1), y + (rank >> 1)));
    const isOnAny = plots.some(isOn);
    const corners = new Map<Dye, number>();
    plots.forEach((plot, rank) => {
      const dye = dyeOn(plot) ?? UNDYED;
      if (!isOnAny || isOn(plot)) corners.set(dye, (corners.get(dye) ?? 0) | (1 << rank));
    });
    return [...corners].map(([dye, bits]) => ({ dye, corners: bits }));
  }
}
