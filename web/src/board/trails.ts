/** Routes as lines. Their strokes come as five numbers each: see `Route.strokes`. */

import type { Cell } from "mazeway";

import type { Camera } from "./camera";
import { DETAIL } from "./cells";

interface Stroke {
  readonly from: Cell;
  readonly to: Cell;
  readonly move: number;
}

export interface Look {
  readonly colour: string;
  readonly paper: string;
  /** Whether to ring each cell where a move begins. */
  readonly hasStops: boolean;
}

function strokeAt(strokes: Float64Array, first: number): Stroke {
  const at = (offset: number): number => strokes[first + offset] ?? 0;
  return { from: [at(0), at(1)], to: [at(2), at(3)], move: at(4) };
}

function lengthOf({ from, to }: Stroke): number {
  return Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
}

function partOf(stroke: Stroke, length: number): Cell {
  const { from, to } = stroke;
  const share = length / lengthOf(stroke);
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

export function trailLength(strokes: Float64Array): number {
  let length = 0;
  for (let first = 0; first < strokes.length; first += 5) {
    length += lengthOf(strokeAt(strokes, first));
  }
  return length;
}

/** The strokes of just the first `length` cells, and where they end if that is short of the whole. */
export function trailUpTo(strokes: Float64Array, length: number): [Float64Array, Cell | undefined] {
  for (let first = 0, left = length; first < strokes.length; first += 5) {
    const stroke = strokeAt(strokes, first);
    if (left < lengthOf(stroke)) {
      const part = strokes.slice(0, first + 5);
      const end = partOf(stroke, left);
      part.set(end, first + 2);
      return [part, end];
    }
    left -= lengthOf(stroke);
  }
  return [strokes, undefined];
}

function addArrowhead(path: Path2D, camera: Camera, stroke: Stroke): void {
  const length = lengthOf(stroke);
  if (length < 1) return;
  // Between two cells, where no sign hides it, and just past where one for the way back would be.
  const [x, y] = camera.centreOf(partOf(stroke, Math.ceil(length / 2) - 0.42));
  const angle = Math.atan2(stroke.to[0] - stroke.from[0], stroke.to[1] - stroke.from[1]);
  for (const [turn, reach] of [
    [0, 0.2],
    [2.2, 0.22],
    [-2.2, 0.22],
  ] as const) {
    const point = [
      x + reach * camera.scale * Math.cos(angle + turn),
      y + reach * camera.scale * Math.sin(angle + turn),
    ] as const;
    if (turn === 0) path.moveTo(...point);
    else path.lineTo(...point);
  }
  path.closePath();
}

export function drawTrail(
  context: CanvasRenderingContext2D,
  camera: Camera,
  strokes: Float64Array,
  look: Look,
): void {
  const { scale } = camera;
  const { top, left, bottom, right } = camera.visible();
  const lines = new Path2D();
  const heads = new Path2D();
  const stops = new Path2D();
  // Turns that are closer together than this many cells cannot be seen, and a maze has thousands.
  const grain = 2 / scale;
  let pen: Cell | undefined;
  for (let first = 0, move = 1; first < strokes.length; first += 5) {
    const stroke = strokeAt(strokes, first);
    const { from, to } = stroke;
    const beginsMove = stroke.move !== move;
    move = stroke.move;
    const isAside = Math.max(from[1], to[1]) < left - 1 || Math.min(from[1], to[1]) > right;
    if (isAside || Math.max(from[0], to[0]) < top - 1 || Math.min(from[0], to[0]) > bottom) {
      continue;
    }
    const isNear = (cell: Cell): boolean =>
      !!pen && Math.abs(pen[0] - cell[0]) + Math.abs(pen[1] - cell[1]) < grain;
    if (!isNear(from)) lines.moveTo(...camera.centreOf((pen = from)));
    if (!isNear(to)) lines.lineTo(...camera.centreOf((pen = to)));
    if (scale < 2 * DETAIL) continue;
    addArrowhead(heads, camera, stroke);
    if (look.hasStops && beginsMove) {
      const [x, y] = camera.centreOf(from);
      stops.moveTo(x + 0.16 * scale, y);
      stops.arc(x, y, 0.16 * scale, 0, 2 * Math.PI);
    }
  }
  const hasDetail = scale >= DETAIL;
  [context.lineCap, context.lineJoin] = hasDetail ? ["round", "round"] : ["square", "bevel"];
  context.lineWidth = Math.max(hasDetail ? 3 : 2, 0.13 * scale);
  context.strokeStyle = context.fillStyle = look.colour;
  context.stroke(lines);
  context.fill(heads);
  context.fillStyle = look.paper;
  context.lineWidth = 0.08 * scale;
  context.fill(stops);
  context.stroke(stops);
}

/** A smoothed route, which has a row and a column for each of its `corners`. */
export function drawLine(
  context: CanvasRenderingContext2D,
  camera: Camera,
  corners: Int32Array,
  colour: string,
): void {
  context.beginPath();
  for (let first = 0; first < corners.length; first += 2) {
    context.lineTo(...camera.centreOf([corners[first] ?? 0, corners[first + 1] ?? 0]));
  }
  context.lineCap = context.lineJoin = "round";
  context.lineWidth = Math.max(2, 0.13 * camera.scale);
  context.strokeStyle = colour;
  context.stroke();
}
