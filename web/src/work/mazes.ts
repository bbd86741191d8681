/** Between the page's levels and the engine's mazes. */

import { Maze, type MazeArrays, MazeError, type Rules } from "mazeway";

import { type Level, MAX_SIDE, type Puzzle } from "../model/level";
import { blockedCells, cellAt, indexOf, plainSteps } from "../model/level";
import { RULES, valuesOf } from "../model/options";

/** In plain loops, which take a tenth of the time of `map` on a million cells. */
function cellsOf({ steps, costStep }: Level): MazeArrays {
  const walls = new Uint8Array(steps.length);
  let hasTerrain = costStep !== 1;
  for (let index = 0; index < steps.length; index++) {
    const cost = steps[index] ?? 0;
    walls[index] = cost === 0 ? 1 : 0;
    if (cost > 1) hasTerrain = true;
  }
  if (!hasTerrain) return { walls };
  const costs = new Float64Array(steps);
  for (let index = 0; index < costs.length; index++) costs[index] = (steps[index] ?? 0) * costStep;
  return { costs, costStep };
}

export function mazeOf(level: Level): Maze {
  const { cols, start, goals } = level;
  const thinWalls = level.thinWalls ?? undefined;
  const maze = new Maze({ ...cellsOf(level), cols, thinWalls, start, goals });
  for (const [index, tile] of [...level.tiles, ...level.coveredTiles]) {
    maze.setTile(cellAt(level, index), tile);
    maze.setWall(cellAt(level, index), level.coveredTiles.has(index));
  }
  for (const [index, steps] of level.coveredSteps) {
    // A wall that was given as a cost of 0 would open.
    if (!level.tiles.has(index)) maze.setWall(cellAt(level, index), true);
    maze.setCost(cellAt(level, index), steps * level.costStep);
  }
  maze.autoPrepare = false;
  return maze;
}

/** Smoothing changes no move, so only a route that is drawn takes it. */
export function rulesOf({ level, rules }: Puzzle, isDrawn = false): Rules {
  const smooth = isDrawn && "smooth" in rules;
  return { ...valuesOf(RULES, rules), smooth, blocked: blockedCells(level) };
}

export function checkSize(rows: number, cols: number): void {
  if (Math.max(rows, cols) <= MAX_SIDE) return;
  const limit = `the playground takes ${MAX_SIDE} cells a side, and the command far more`;
  throw new MazeError(`this maze is ${rows}×${cols}: ${limit}`, "limit");
}

/** An end that it lacks is put on its first or its last floor cell. */
export function levelOf(maze: Maze): Level {
  const { rows, cols, costStep } = maze;
  checkSize(rows, cols);
  const steps = new Uint16Array(maze.costs().map((cost) => Math.round(cost / costStep)));
  const tiles = new Map<number, string>();
  const coveredTiles = new Map<number, string>();
  for (const cell of maze.cellsWithTiles()) {
    (maze.hasWall(cell) ? coveredTiles : tiles).set(indexOf(maze, cell), maze.tile(cell) ?? "");
  }
  const coveredSteps = new Map<number, number>();
  const plain = plainSteps(maze);
  maze.stepsAsFloor().forEach((covered, index) => {
    if (steps[index] === 0 && covered !== plain) coveredSteps.set(index, covered);
  });
  const first = steps.findIndex(Boolean);
  const last = steps.findLastIndex(Boolean);
  if (first < 0) throw new MazeError("this maze has no floor");
  const hasTasks = [...tiles.values()].some((tile) => tile === "coin" || tile.endsWith("target"));
  const needsGoal = maze.goals.length === 0 && !hasTasks;
  const start = maze.start ?? cellAt(maze, first);
  const goals = needsGoal ? [cellAt(maze, last)] : maze.goals;
  const masks = maze.thinWalls();
  const thinWalls = masks.some(Boolean) ? masks : null;
  return {
    rows,
    cols,
    steps,
    costStep,
    tiles,
    coveredTiles,
    coveredSteps,
    thinWalls,
    blocked: new Set(),
    start,
    goals,
  };
}
