import type { WallStyle } from '../../../../model/content/terrain';
import type { Ramp } from '../../../paint/palette';

/** What each is painted in. A dye takes the place of the fourth tone. */
export const WALL_RAMPS: Readonly<Record<WallStyle, Ramp>> = {
  stripes: ['#30303c', '#6c8874', '#a0c0a0', '#b4d0ac', '#dce8c8', '#f4f8e4'],
  damask: ['#301428', '#5c2038', '#84303f', '#9c3c48', '#b85858', '#e08c78'],
  panelling: ['#242844', '#4c6484', '#6c8ca8', '#88a8c0', '#acc8d8', '#dcecf0'],
  beams: ['#3c2830', '#a08470', '#dcc4a0', '#f0e0bc', '#f8f0d8', '#fffcf0'],
  planks: ['#20304c', '#3c6884', '#5c90a8', '#6ca4b8', '#90c0cc', '#c8e4e4'],
  logs: ['#301c24', '#50302c', '#80503a', '#a87044', '#c89058', '#e8bc80'],
  bricks: ['#381c2c', '#683840', '#9c4c40', '#b45c48', '#cc7858', '#e8a880'],
  stones: ['#2c2438', '#5c5060', '#8c8080', '#a89c94', '#c8bcac', '#e8e0d0'],
  tiles: ['#203c4c', '#38808c', '#58acac', '#78c8c0', '#b0e8dc', '#e8fcf4'],
  glass: ['#24404c', '#689ca0', '#88c8b0', '#b4e4e4', '#dcf8f4', '#f8fffc'],
  ice: ['#243868', '#4874b0', '#70a8d8', '#98cce8', '#c0e8f4', '#f4fcff'],
  iron: ['#1c2034', '#34485c', '#4c6878', '#60848c', '#84a8a8', '#c0d8d0'],
};

const MASONRY: readonly WallStyle[] = ['bricks', 'stones', 'tiles', 'glass', 'ice', 'iron'];

/** The sheet of borders for the cut top of such a wall. */
export function copingOf(style: WallStyle): string {
  return `tiles/coping-${MASONRY.includes(style) ? 'stone' : 'wood'}`;
}
