import type { Canvas } from '../Canvas';
import { stampFace } from './face';
import { Painting } from './Painting';
import { boxRound, polygons, type ShapeBounds, type ShapePlacement } from './shapes';
import type { CreatureDrawing, BodyPart, PartOptions, View } from './source';

/** How far each role moves in one frame, in pixels. Parts with no role are the body. */
export type PartOffsets = Readonly<
  Record<NonNullable<PartOptions['role']> | 'body', readonly [number, number]>
>;

export interface Frame {
  readonly size: number;
  /** The creature, outline left out, is fitted into this box, centred and standing on the last row. */
  readonly width: number;
  readonly height: number;
  readonly largestScale: number;
}

/** A face is unreadable at this size unless the head grows. */
const HEAD_GROWTH = 1.4;
const UNMOVED: ShapePlacement = { scale: 1, left: 0, top: 0 };

/** Draws a view small, with a big head and without its fine parts. */
export function miniature(
  view: View,
  letters: CreatureDrawing['letters'],
  frame: Frame,
  pose?: PartOffsets,
): Canvas {
  const parts = view.parts.filter(([, , options]) => !options?.fine);
  const fitted = fit(parts, view, frame);
  const placementOf = (role: PartOptions['role']): ShapePlacement => {
    const [across, down] = pose?.[role ?? 'body'] ?? [0, 0];
    const grown = growth(view, role);
    return {
      scale: grown.scale * fitted.scale,
      left: grown.left * fitted.scale + fitted.left + across,
      top: grown.top * fitted.scale + fitted.top + down,
    };
  };
  const painting = new Painting(frame.size, 'small');
  for (const part of parts) painting.add(part, placementOf(part[2]?.role));
  return stampFace(painting.inked(), view.face, letters, placementOf('head'), 'small');
}

function growth({ neck }: View, role: PartOptions['role']): ShapePlacement {
  if (role !== 'head' || !neck) return UNMOVED;
  return { scale: HEAD_GROWTH, left: neck[0] * (1 - HEAD_GROWTH), top: neck[1] * (1 - HEAD_GROWTH) };
}

function fit(parts: readonly BodyPart[], view: View, frame: Frame): ShapePlacement {
  const full = bounds(parts, view, 1);
  const scale = Math.min(
    frame.width / (full.right - full.left),
    frame.height / (full.bottom - full.top),
    frame.largestScale,
  );
  // Measured again, because thin tubes such as toes do not shrink with the rest.
  const { left, right, bottom } = bounds(parts, view, scale);
  // A rounded foot only fills its last row when it sinks a little into it.
  const ground = frame.size - 0.7;
  return { scale, left: (frame.size - left - right) / 2, top: ground - bottom };
}

function bounds(parts: readonly BodyPart[], view: View, scale: number): ShapeBounds {
  return boxRound(
    parts.flatMap(([, shape, options]) => {
      const grown = growth(view, options?.role);
      const placement = { scale: grown.scale * scale, left: grown.left * scale, top: grown.top * scale };
      return polygons(shape, placement, options?.quick);
    }),
  );
}
