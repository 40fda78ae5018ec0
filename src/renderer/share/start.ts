// The entry of a shared page. It is kept small, so that the graphics card works while the game's code is compiled.
import { startIn } from '../page/startIn';

/** The page's files come after its code. */
const isWhole = new Promise((resolve) =>
  document.readyState === 'loading' ? addEventListener('DOMContentLoaded', resolve) : resolve(undefined),
);

startIn(async (main, status) => {
  const [{ bootShared }, canvas] = await Promise.all([
    import('./bootShared'),
    import('../page/openCanvas').then(({ openCanvas }) => openCanvas(isWhole)),
  ]);
  await bootShared({ canvas, main, status });
});
