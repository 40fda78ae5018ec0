import type { Cell } from '../../../src/model/geometry';
import { loadContent } from '../../../src/model/pack/loadContent';
import type { PackFolder } from '../../../src/model/pack/PackFolder';
import type { Edit } from '../../../src/model/studio/Edit';
import { Studio } from '../../../src/model/studio/Studio';
import type { Tool } from '../../../src/model/studio/StudioScene';
import { gridPack } from '../../support/packs';
import type { Files } from '../pack/classic/mod';

export function studioOf(folders: readonly PackFolder[], map?: string) {
  const { content, names, problems } = loadContent(folders);
  const { spot } = content!.start;
  const studio = new Studio(
    { folders, content: content!, names: names!, problems },
    { ...spot, map: map ?? spot.map },
  );
  const act = studio.nextState.bind(studio);
  const point = ([x, y]: number[]) => act({ type: 'point', at: { x, y } as Cell });
  const author = {
    studio,
    act,
    point,
    get own() {
      return studio.draft.pack.folders[0].files;
    },
    get refusal() {
      return studio.refusal?.cause;
    },
    text: (path = 'maps/home.txt') => new TextDecoder().decode(author.own.get(path)),
    /** As the file has it, and not only the screen. */
    get grid() {
      return /\[grid\]\n([^]*?)\n+(\[|$)/.exec(author.text(`maps/${studio.here.map}.txt`))![1].split('\n');
    },
    use(tool: Tool, sign?: string) {
      if (sign) act({ type: 'chooseBrush', sign });
      act({ type: 'chooseTool', tool });
      return author;
    },
    /** Presses on the first cell, and lets go on the last. Gives what the studio then asks. */
    drag(...cells: number[][]) {
      point(cells[0]);
      const asked = act({ type: 'press' });
      cells.slice(1).forEach(point);
      const prompt = act({ type: 'release' }) ?? asked;
      act({ type: 'settle' });
      return prompt;
    },
    edit: (edit: Edit) => act({ type: 'edit', edit }),
  };
  return author;
}

/** The studio on the map `home` of a `gridPack`. */
export function studioOn(home: string, files?: Files) {
  return studioOf(gridPack(home, files).folders);
}

export const on = (x: number, y: number, map = 'home') => ({ map, x, y });
