import type { GameMap } from '../../content/GameMap';
import type { Trainer } from '../../content/tables';
import { ahead, DIRECTIONS, OPPOSITE, type Cell, type Direction, type Spot } from '../../geometry';
import { MapModel, NOBODY_MOVED } from '../../map/MapModel';
import type { Report } from '../Problem';
import { complaints } from '../sections/complaints';
import { Names } from '../sections/Names';
import { slice, splitLast, toSlug, type Phrase } from '../sections/Phrase';
import { recognise } from '../sections/vocabulary';
import { mapComplaints } from './complaints';
import { isOpen, type Draft } from './draftMap';
import { isMark } from './legend';

/** A map as the others see it. A classic one has no draft, and so no marks. */
export interface Territory {
  readonly id: string;
  readonly width: number;
  readonly height: number;
  readonly draft?: Draft;
  isOpen(cell: Cell): boolean;
}

const LONGEST_MAP_NAME = 255;
const WIDEST_DOOR = 16;
const ARRIVAL_FACINGS: readonly Direction[] = ['down', 'up', 'left', 'right'];

/** Out of a doorway: away from the wall behind it, into the open. */
export function facingOutOf(draft: Draft, door: Cell): Direction | undefined {
  const leadsOut = (direction: Direction): boolean =>
    isOpen(draft, ahead(door, direction)) && !isOpen(draft, ahead(door, OPPOSITE[direction]));
  return ARRIVAL_FACINGS.find(leadsOut);
}

/** Every map, mark and trainer that a file can refer to. */
export class Atlas {
  private readonly maps = new Names<Territory>('map');
  private readonly trainers = new Map<string, Names<Trainer>>();
  private readonly facings = new Map<string, Direction>();
  /** The maps that a start, a door, a warp or a side leads to. */
  readonly destinations = new Set<string>();

  constructor(drafts: readonly Draft[], classic?: GameMap) {
    for (const draft of drafts) {
      const { id, grid, features } = draft;
      this.maps.add(id, {
        id,
        width: grid.width,
        height: grid.height,
        draft,
        isOpen: (cell) => isOpen(draft, cell),
      });
      const trainers = new Names<Trainer>('trainer');
      for (const { mark, trainer, kind, facing } of features) {
        if (trainer) trainers.add(mark.text, trainer);
        if (kind === 'spot' && facing) this.facings.set(`${id}/${mark.text}`, facing);
      }
      this.trainers.set(id, trainers);
    }
    if (!classic) return;
    let model: MapModel | undefined;
    const { id, width, height } = classic;
    const isFree = (cell: Cell): boolean => !(model ??= new MapModel(classic)).obstacleAt(cell, NOBODY_MOVED);
    this.maps.add(id, { id, width, height, isOpen: isFree });
  }

  find(name: string): Territory | undefined {
    return this.maps.find(toSlug(name));
  }

  destination({ text, place }: Phrase, report: Report): Territory | undefined {
    const territory = this.find(text);
    if (territory) this.destinations.add(territory.id);
    else report(place, complaints.unknown('map', text, this.maps.hint(toSlug(text))));
    return territory;
  }

  /** `village A`, `A` on the same map, or `village 12 7`; then a facing, if need be. A mark may have several cells. */
  spots(written: Phrase, here: string | undefined, report: Report): Spot[] {
    const [before, lastWord] = splitLast({ ...written, text: written.text.replaceAll(',', ' ').trimEnd() });
    const facing = before.text === '' ? undefined : recognise(lastWord.text, DIRECTIONS);
    const [name, last] = facing ? splitLast(before) : [before, lastWord];
    const [shorterName, column] = splitLast(name);
    const isCell =
      /^\d+ \d+$/.test(`${column.text} ${last.text}`) && !this.find(name.text) && this.find(shorterName.text);
    const mark = { ...last, text: last.text.toUpperCase() };
    const bareMap = !this.find(name.text) && this.find(`${name.text} ${last.text}`);
    if (!isCell && (!isMark(mark.text) || bareMap || (name.text === '' && here === undefined))) {
      report(written.place, complaints.shape(`${bareMap ? bareMap.id : 'village'} A`));
      return [];
    }
    const territory = this.destination(
      isCell ? shorterName : { ...name, text: name.text || (here ?? '') },
      report,
    );
    if (!territory || territory.draft?.grid.sound === false) return [];
    const cells = isCell
      ? [{ x: Number(column.text), y: Number(last.text) }]
      : this.cellsOf(territory, mark, report);
    const blocked = cells.find((cell) => !territory.isOpen(cell));
    if (blocked) report((isCell ? column : last).place, mapComplaints.blocked(territory.id, blocked));
    const { id, draft } = territory;
    const usualFacing = (cell: Cell): Direction | undefined =>
      this.facings.get(`${id}/${mark.text}`) ??
      (draft?.doors.has(mark.text) ? facingOutOf(draft, cell) : undefined);
    return cells.map((cell) => ({
      map: id,
      ...cell,
      facing: facing ?? (isCell ? undefined : usualFacing(cell)),
    }));
  }

  /** `B` or `rival` on the same map, or `village B`. */
  trainer(phrase: Phrase, here: string | undefined, report: Report): Trainer | undefined {
    const local = this.trainers.get(here ?? '')?.find(phrase.text);
    if (local) return local;
    const gaps = [...phrase.text.slice(0, LONGEST_MAP_NAME).matchAll(/\s/g)].map(({ index }) => index);
    const gap = gaps.findLast((index) => this.find(phrase.text.slice(0, index)));
    const territory = this.find(gap === undefined ? (here ?? '') : phrase.text.slice(0, gap));
    const name = slice(phrase, gap ?? 0);
    const known = this.trainers.get(territory?.id ?? '') ?? new Names<Trainer>('trainer');
    return territory?.draft?.complete === false ? known.find(name.text) : known.read(name, report);
  }

  private cellsOf({ id, draft }: Territory, mark: Phrase, report: Report): readonly Cell[] {
    const cells = draft?.grid.marks.get(mark.text);
    const isToldElsewhere = !cells && draft?.sections.some((section) => section.mark.text === mark.text);
    if (!cells && !isToldElsewhere) {
      report(
        mark.place,
        mapComplaints.noSuchMark(id, mark.text, [...(draft?.grid.marks.keys() ?? [])].sort()),
      );
    }
    return cells?.slice(0, WIDEST_DOOR) ?? [];
  }
}
