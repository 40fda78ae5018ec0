import { judgeFolders } from '../../controller/workshop/judge';

addEventListener('message', ({ data }: MessageEvent<Parameters<typeof judgeFolders>>) =>
  postMessage(judgeFolders(...data)),
);
