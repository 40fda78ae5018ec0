import { fileURLToPath } from 'node:url';

/** The adventure as release 0.1.0 shipped it, on which that release's recordings are played. Never edit it. */
export const FIRST_ADVENTURE = fileURLToPath(new URL('../fixtures/packs/0.1.0/aventure', import.meta.url));
