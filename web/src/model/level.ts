/** A maze as the page edits it: plain arrays, which are cheap to copy, draw and send to a worker. */

import type { Cell } from "mazeway";

export const MAX_SIDE = 4096;
export const MAX_STEPS = 65535;

export type Side = "d" | "l" | "r" | "u";

/** The bit of each side in a mask of thin walls, the way to the cell beyond it, and that cell's side. */
export const SIDES = {
  d: { bit: 1, delta: [1, 0], opposite: "u" },
  l: { bit: 2, delta: [0, -1], opposite: "r" },
  r: { bit: 4, delta: [0, 1], opposite: "l" },
  u: { bit: 8, delta: [-1, 0], opposite: "d" },
} as const;

export interface Level {
  readonly rows: number;
  readonly cols: number;
  /** What each cell costs in multiples of `costStep`, in reading order. A wall or a solid tile has 0. */
  readonly steps: Uint16Array;
  readonly costStep: number;
  /** The tiles that no wall covers, by their place in reading order. */
  readonly tiles: ReadonlyMap<number, string>;
  /** The tiles under walls, and the steps under walls and solid tiles unless those are plain. */
  readonly coveredTiles: ReadonlyMap<number, string>;
  readonly coveredSteps: ReadonlyMap<number, number>;
  readonly thinWalls: Uint8Array | null;
  /** The places that are walls for a question, and no part of the maze itself. */
  readonly blocked: ReadonlySet<number>;
  readonly start: Cell;
  readonly goals: readonly Cell[];
}

/** Options as they stand in their controls. One that is left out has its default. */
export type Texts = Readonly<Record<string, string>>;

/** What a link holds. */
export interface Puzzle {
  readonly level: Level;
  readonly rules: Texts;
}

export function indexOf({ cols }: Pick<Level, "cols">, [row, col]: Cell): number {
  return row * cols + col;
}

export function cellAt({ cols }: Pick<Level, "cols">, index: number): Cell {
  return [Math.floor(index / cols), index % cols];
}

export function contains({ rows, cols }: Pick<Level, "rows" | "cols">, [row, col]: Cell): boolean {
  return row >= 0 && col >= 0 && row < rows && col < cols;
}

export function isSame(a: Cell, b: Cell): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

export function beside([row, col]: Cell, side: Side): Cell {
  const [down, right] = SIDES[side].delta;
  return [row + down, col + right];
}

export function stepsOf({ costStep }: Pick<Level, "costStep">, cost: number): number {
  return Math.min(MAX_STEPS, Math.max(1, Math.round(cost / costStep)));
}

export function plainSteps(level: Pick<Level, "costStep">): number {
  return stepsOf(level, 1);
}

/** `portal-T` is the kind `portal` with the detail `T`. */
export function splitTile(tile: string): [kind: string, detail: string] {
  const [, kind, detail] = /^(.+)-(.)$/su.exec(tile) ?? [];
  return [kind ?? tile, detail ?? ""];
}

/** A cost as people read it, without a float's last digits. */
export function shown(cost: number): string {
  return String(Number.isInteger(cost) ? cost : Number(cost.toPrecision(7)));
}

export function blockedCells(level: Level): Cell[] {
  return Array.from(level.blocked, (index) => cellAt(level, index));
}

/** The letters of the moves that exist under these rules, in tie order. */
export function orderOf({ order = "dlru", diagonal }: Texts): string[] {
  const letters = [...new Set(`${order.toLowerCase()}1379`)];
  return letters.filter((letter) => diagonal || "dlru".includes(letter));
}
