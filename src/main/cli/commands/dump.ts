import { dumpContent } from '../../../model/pack/dumpContent';
import { findPath } from '../findPack';
import { loadPack } from '../loadPack';
import { EXIT, type Subcommand } from '../Subcommand';

export const dump: Subcommand = {
  name: 'dump',
  args: '<PATH>',
  summary: {
    en: 'print what was understood of a pack or a file, as JSON',
    fr: 'écrit en JSON ce qui a été compris d’un pack ou d’un fichier',
  },
  options: {
    '--json': { en: 'changes nothing: it is always JSON', fr: 'ne change rien : c’est toujours du JSON' },
  },
  async run(call) {
    const { content, records, folders } = await loadPack(await findPath(call.args[0] ?? '', call), call);
    call.terminal.print(dumpContent(content, records, folders[0]).split('\n'));
    return EXIT.success;
  },
};
