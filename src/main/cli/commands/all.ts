// One line per command. `play` is apart: it runs when none is named.
export { autoplay } from './autoplay';
export { check } from './check';
export { duel } from './duel';
export { dump } from './dump';
export { exportPack } from './export';
export { newPack } from './new';
export { replay } from './replay';
export { serve } from './serve';
export { simulate } from './simulate';
export { tournament } from './tournament';
