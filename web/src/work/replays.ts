/** The moves of a check as the board shows them, in plain data that can leave a worker. */

import type { Cell, Check, Route } from "mazeway";

import { type Level, type Puzzle, indexOf, splitTile } from "../model/level";

/** A longer route is shown as runs, and cannot be stepped through. */
const MOST_LETTERS = 1_000_000;

export interface Trail {
  readonly strokes: Float64Array;
  readonly end: Cell;
}

export interface Replay extends Trail, Omit<Check, "played" | "boxes"> {
  /** The places of the coins and keys that are held, the doors that they open and the gates that shut. */
  readonly spent: ReadonlySet<number>;
  /** The places that the boxes have been pushed to. */
  readonly boxes: ReadonlySet<number>;
  readonly letters: string | null;
}

export function lettersOf(route: Route): string | null {
  return route.moves <= MOST_LETTERS ? String(route) : null;
}

function placesOf(level: Level, cells: Int32Array): number[] {
  return Array.from({ length: cells.length / 2 }, (_, step) =>
    indexOf(level, [cells[2 * step] ?? 0, cells[2 * step + 1] ?? 0]),
  );
}

function spentOn({ level, rules }: Puzzle, route: Route | null): Set<number> {
  if (!route || level.tiles.size === 0) return new Set();
  const side = Number(rules.agent) || 1;
  const covered = (place: number): number[] =>
    Array.from(
      { length: side * side },
      (_, n) => place + Math.floor(n / side) * level.cols + (n % side),
    );
  const [entered, left] = [new Set<number>(), new Set<number>()];
  placesOf(level, route.cells())
    .map(covered)
    .reduce((before, after) => {
      for (const place of after) if (!before.includes(place)) entered.add(place);
      for (const place of before) if (!after.includes(place)) left.add(place);
      return after;
    });
  const held = new Set([...entered].map((place) => level.tiles.get(place)));
  const isSpent = ([place, tile]: [number, string]): boolean => {
    const [kind, letter] = splitTile(tile);
    if (kind === "door") return held.has(`key-${letter}`) || !!rules.holding?.includes(letter);
    return kind === "gate" ? left.has(place) : ["coin", "key"].includes(kind) && entered.has(place);
  };
  return new Set([...level.tiles].filter(isSpent).map(([place]) => place));
}

export function replayOf(puzzle: Puzzle, { played, boxes, ...figures }: Check): Replay {
  return {
    ...figures,
    letters: played && lettersOf(played),
    strokes: played?.strokes() ?? new Float64Array(),
    boxes: new Set(placesOf(puzzle.level, boxes)),
    spent: spentOn(puzzle, played),
  };
}
