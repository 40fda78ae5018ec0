// One line per command. `play` is apart: it runs when none is named.
export { check } from './check';
export { dump } from './dump';
export { serve } from './serve';
