import { judgeFolders } from '../../controller/workshop/judge';
import type { PackFolder } from '../../model/pack/PackFolder';

addEventListener('message', ({ data }: MessageEvent<readonly PackFolder[]>) =>
  postMessage(judgeFolders(data)),
);
