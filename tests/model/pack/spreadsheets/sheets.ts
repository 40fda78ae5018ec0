import { inLanguage } from '../../../../src/model/content/Text';
import type { Species } from '../../../../src/model/content/tables';
import type { Files } from '../classic/mod';
import { loadGame } from '../sections/game';

/** Each problem as `file cell code`, with the cell as a spreadsheet names it. */
export function problemsIn(files: Files) {
  return loadGame(files).problems.map(
    ({ file, line, cell, code }) => `${file} ${cell?.letter ?? ':'}${line} ${code}`,
  );
}

export function lessonsOf({ learns }: Species) {
  return learns.map(({ move, level }) => `${inLanguage(move.name, 'en')} ${level}`);
}
