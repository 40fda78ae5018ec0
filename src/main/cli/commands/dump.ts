import { dumpContent } from '../../../model/pack/dumpContent';
import { SHEET_FILES, type SheetFile } from '../../../model/pack/spreadsheets/sheetFiles';
import { dumpTable } from '../dumpTables';
import { findPath } from '../findPack';
import { loadPack } from '../loadPack';
import { formatOf } from '../runOptions';
import { EXIT, Refusal, type Call, type Subcommand } from '../Subcommand';
import { toCsv } from '../toCsv';

export const dump: Subcommand = {
  name: 'dump',
  args: '<PATH>',
  summary: {
    en: 'print what was understood of a pack or a file, as JSON',
    fr: 'écrit en JSON ce qui a été compris d’un pack ou d’un fichier',
  },
  options: {
    '--json': {
      en: 'changes nothing: it is JSON unless --csv is given',
      fr: 'ne change rien : sans --csv, c’est du JSON',
    },
    '--csv': {
      en: 'print one table as CSV, for a spreadsheet',
      fr: 'écrit une table en CSV, pour un tableur',
    },
    '--table <NAME>': {
      en: 'which one: species (by default), moves or types',
      fr: 'laquelle : species (par défaut), moves ou types',
    },
  },
  async run(call) {
    const { terminal, language } = call;
    const table = tableAsked(call);
    const { content, records, folders } = await loadPack(await findPath(call.args[0] ?? '', call), call);
    if (table) terminal.print(toCsv(dumpTable(table, content, language), language));
    else terminal.print(dumpContent(content, records, folders[0]).split('\n'));
    return EXIT.success;
  },
};

function tableAsked(call: Call): SheetFile | undefined {
  const [isCsv, asked] = [formatOf(call) === 'csv', call.text('table')];
  if (!isCsv && asked === undefined) return undefined;
  const table = SHEET_FILES.find((name) => name === (asked ?? 'species').toLowerCase());
  if (isCsv && table) return table;
  throw new Refusal(EXIT.wrongCall, {
    en: '--table goes with --csv, and takes species, moves or types.',
    fr: '--table accompagne --csv, et attend species, moves ou types.',
  });
}
