// Every view that the title does not need. The page loads them after its first frame, which they would delay.
import type { Scene } from '../../model/scenes';
import { ArenaView } from './arena/ArenaView';
import { DuelView } from './duel/DuelView';
import { MapView } from './map/MapView';
import { DRAWERS } from './menu/drawers';
import { NimView } from './nim/NimView';
import { StudioView } from './studio/StudioView';
import { VictoryView } from './victory/VictoryView';
import type { SceneView, ViewContext } from './View';

const SCENE_VIEWS: Readonly<Record<Scene['kind'], new (context: ViewContext) => SceneView<Scene>>> = {
  map: MapView,
  duel: DuelView,
  arena: ArenaView,
  nim: NimView,
  victory: VictoryView,
};

export const PLAY_VIEWS = { scenes: SCENE_VIEWS, pages: DRAWERS, Studio: StudioView };

export type PlayViews = typeof PLAY_VIEWS;
