// One line per command. `play` is apart: it runs when none is named.
export { serve } from './serve';
