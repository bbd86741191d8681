/** Changes to a level. Each gives a new one, and leaves the old for undo. */

import type { Cell } from "mazeway";

import type { Level, Side } from "./level";
import { SIDES, beside, cellAt, contains, indexOf, isSame } from "./level";
import { plainSteps, splitTile } from "./level";

/** The separate things that a cell has. */
interface Layers {
  readonly isBlocked: boolean;
  readonly hasWall: boolean;
  readonly hasBox: boolean;
  /** Without any box that lies on it. */
  readonly tile: string | undefined;
  readonly steps: number;
}

/** What a stroke changes. The layers that it does not name stay as they are. */
export type Paint = Partial<Layers>;

const PORTAL_SYMBOLS = "TUVWYZQNMKJH";

export function plainFloor(level: Level): Layers {
  return {
    isBlocked: false,
    hasWall: false,
    hasBox: false,
    tile: undefined,
    steps: plainSteps(level),
  };
}

export function withoutBox(tile: string): string {
  return tile.replace(/^box( on )?/, "");
}

/** A box stands only on floor, ground or a target. */
function fitsTogether({ hasBox, tile }: Layers): boolean {
  return !hasBox || [undefined, "ground", "target"].includes(tile);
}

export function canPaint(level: Level, cell: Cell, paint: Paint): boolean {
  return fitsTogether({ ...layersAt(level, cell), ...paint });
}

function tileOf({ hasBox, tile }: Layers): string | undefined {
  return hasBox ? (tile ? `box on ${tile}` : "box") : tile;
}

export function layersAt(level: Level, cell: Cell): Layers {
  const index = indexOf(level, cell);
  const tile = level.tiles.get(index) ?? level.coveredTiles.get(index) ?? "";
  return {
    isBlocked: level.blocked.has(index),
    hasWall: level.steps[index] === 0 && !level.tiles.has(index),
    hasBox: tile.startsWith("box"),
    tile: withoutBox(tile) || undefined,
    steps: level.steps[index] || (level.coveredSteps.get(index) ?? plainSteps(level)),
  };
}

function isSolid({ hasWall, tile = "" }: Layers): boolean {
  return hasWall || ["spike", "breakable", "void"].includes(splitTile(tile)[0]);
}

function isMarked(level: Level, cell: Cell): boolean {
  return [level.start, ...level.goals].some((mark) => isSame(mark, cell));
}

export function hasPaint(level: Level, cell: Cell, paint: Paint): boolean {
  const layers = layersAt(level, cell);
  return Object.entries(paint).every(([name, value]) => layers[name as keyof Layers] === value);
}

/** It passes over the cells where it would wall in an end, or put a box and a tile together that do not fit. */
export function painted(level: Level, cells: readonly Cell[], paint: Paint): Level {
  const changes = cells
    .filter(
      (cell) =>
        contains(level, cell) && !hasPaint(level, cell, paint) && canPaint(level, cell, paint),
    )
    .map((cell): [Cell, Layers] => [cell, { ...layersAt(level, cell), ...paint }])
    .map(([cell, layers]): [Cell, Layers] => [cell, { ...layers, tile: tileOf(layers) }])
    .filter(([cell, layers]) => !isSolid(layers) || !isMarked(level, cell));
  if (changes.length === 0) return level;
  const steps = level.steps.slice();
  const tiles = new Map(level.tiles);
  const coveredTiles = new Map(level.coveredTiles);
  const coveredSteps = new Map(level.coveredSteps);
  const blocked = new Set(level.blocked);
  for (const [cell, layers] of changes) {
    const index = indexOf(level, cell);
    for (const map of [tiles, coveredTiles, coveredSteps, blocked]) map.delete(index);
    if (layers.isBlocked) blocked.add(index);
    steps[index] = isSolid(layers) ? 0 : layers.steps;
    if (layers.tile) (layers.hasWall ? coveredTiles : tiles).set(index, layers.tile);
    if (isSolid(layers) && layers.steps !== plainSteps(level)) {
      coveredSteps.set(index, layers.steps);
    }
  }
  return { ...level, steps, tiles, coveredTiles, coveredSteps, blocked };
}

/** The twin of a portal that has none, or else the first of a new pair. */
export function nextPortal(level: Level): string {
  const portals = [...level.tiles.values(), ...level.coveredTiles.values()].filter(
    (tile) => splitTile(tile)[0] === "portal",
  );
  const single = portals.find((tile) => portals.indexOf(tile) === portals.lastIndexOf(tile));
  for (let pair = 0; ; pair++) {
    const symbol = PORTAL_SYMBOLS[pair] ?? String.fromCodePoint(0x4e00 + pair);
    if (!portals.includes(`portal-${symbol}`)) return single ?? `portal-${symbol}`;
  }
}

function canStandOn(level: Level, cell: Cell): boolean {
  return contains(level, cell) && level.steps[indexOf(level, cell)] !== 0;
}

export function withStart(level: Level, start: Cell): Level {
  return canStandOn(level, start) && !isSame(start, level.start) ? { ...level, start } : level;
}

/** Moves the goal with this place in the list, or adds one if that is past the last. */
export function withGoal(level: Level, place: number, goal: Cell): Level {
  if (!canStandOn(level, goal) || level.goals.some((other) => isSame(other, goal))) return level;
  return { ...level, goals: level.goals.toSpliced(place, 1, goal) };
}

export function withoutGoal(level: Level, place: number): Level {
  return { ...level, goals: level.goals.toSpliced(place, 1) };
}

export function withThinWallToggled(level: Level, cell: Cell, side: Side): Level {
  const masks = level.thinWalls?.slice() ?? new Uint8Array(level.steps.length);
  const toggle = (at: Cell, own: Side): void => {
    const index = indexOf(level, at);
    if (contains(level, at)) masks[index] = (masks[index] ?? 0) ^ SIDES[own].bit;
  };
  toggle(cell, side);
  toggle(beside(cell, side), SIDES[side].opposite);
  return { ...level, thinWalls: masks.some(Boolean) ? masks : null };
}

/** Those on the border move with it: each new border cell takes that of the nearest old one. */
function resizedThinWalls(old: Level, size: Pick<Level, "rows" | "cols">): Uint8Array | null {
  if (!old.thinWalls) return null;
  const maskAt = ([row, col]: Cell): number =>
    old.thinWalls?.[indexOf(old, [Math.min(row, old.rows - 1), Math.min(col, old.cols - 1)])] ?? 0;
  const masks = new Uint8Array(size.rows * size.cols).map((_, index) => {
    const cell = cellAt(size, index);
    const [row, col] = cell;
    const oldBorder: Record<Side, Cell> = {
      d: [old.rows, col],
      l: cell,
      r: [row, old.cols],
      u: cell,
    };
    let mask = 0;
    for (const side of Object.keys(SIDES) as Side[]) {
      const next = beside(cell, side);
      if (!contains(size, next)) mask |= maskAt(oldBorder[side]) & SIDES[side].bit;
      else if (contains(old, cell) && contains(old, next)) mask |= maskAt(cell) & SIDES[side].bit;
    }
    return mask;
  });
  return masks.some(Boolean) ? masks : null;
}

/** The top left corner stays. An end that falls outside moves to the nearest cell, which is cleared. */
export function resized(old: Level, rows: number, cols: number): Level {
  const size = { rows, cols };
  const steps = new Uint16Array(rows * cols).fill(plainSteps(old));
  for (let row = 0; row < Math.min(rows, old.rows); row++) {
    const first = row * old.cols;
    steps.set(old.steps.subarray(first, first + Math.min(cols, old.cols)), row * cols);
  }
  const moved = <T>(things: ReadonlyMap<number, T>): Map<number, T> => {
    const kept = [...things].filter(([index]) => contains(size, cellAt(old, index)));
    return new Map(kept.map(([index, thing]) => [indexOf(size, cellAt(old, index)), thing]));
  };
  const inside = ([row, col]: Cell): Cell => [Math.min(row, rows - 1), Math.min(col, cols - 1)];
  const level: Level = {
    ...size,
    steps,
    costStep: old.costStep,
    tiles: moved(old.tiles),
    coveredTiles: moved(old.coveredTiles),
    coveredSteps: moved(old.coveredSteps),
    thinWalls: resizedThinWalls(old, size),
    blocked: new Set(moved(new Map(old.blocked.entries())).keys()),
    start: inside(old.start),
    goals: [...new Map(old.goals.map(inside).map((goal) => [String(goal), goal])).values()],
  };
  const walledIn = [level.start, ...level.goals].filter((end) => !canStandOn(level, end));
  return painted(level, walledIn, plainFloor(level));
}

/** The cells from one to the other, for a pointer that moves more than a cell at a time. */
export function line([fromRow, fromCol]: Cell, [toRow, toCol]: Cell): Cell[] {
  const length = Math.max(Math.abs(toRow - fromRow), Math.abs(toCol - fromCol), 1);
  return Array.from({ length: length + 1 }, (_, step) => [
    Math.round(fromRow + ((toRow - fromRow) * step) / length),
    Math.round(fromCol + ((toCol - fromCol) * step) / length),
  ]);
}
