import { judgeFolders } from '../../controller/workshop/judge';
import type { PackFolder } from '../../model/content/PackFolder';

addEventListener('message', ({ data }: MessageEvent<readonly PackFolder[]>) =>
  postMessage(judgeFolders(data)),
);
