import type { Content } from '../content/Content';
import { autoplay, type Run } from './autoplay';
import { followRoute } from './route/followRoute';
import { LIMITS } from './search/Budget';
import type { RouteGuide } from './search/RouteGuide';
import { searchPack } from './searchPack';
import { sketchOf } from './sketch/sketchOf';

/**
 * The game of a curious bot or, if that gets stuck, one in which it follows the route of `check`. A route may take
 * luck that this seed does not bring, and with `mayReseed` the seeds after it are tried.
 */
export function playToWin(
  content: Content,
  seed: number,
  mayReseed = false,
): Run & { readonly seed: number } {
  const run = autoplay(content, seed);
  const guide = run.stuck && (sketchOf(content, LIMITS) ?? winnableSpace(content));
  return (guide && followRoute(content, guide, (game) => seed + (mayReseed ? game : 0))) || { ...run, seed };
}

function winnableSpace(content: Content): RouteGuide | undefined {
  const { space } = searchPack(content, LIMITS);
  return space?.canBeFinished ? space : undefined;
}
