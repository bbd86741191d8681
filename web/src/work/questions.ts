/** The searches that the page asks for, each under the puzzle's own rules. They run in workers. */

import type { Analysis, Check, Route } from "mazeway";

import { type Puzzle, orderOf } from "../model/level";
import { mazeOf, rulesOf } from "./mazes";
import { type Replay, type Trail, lettersOf, replayOf } from "./replays";

export interface Solved
  extends Trail, Pick<Route, "moves" | "distance" | "cost" | "breaks" | "pushes" | "reached"> {
  readonly letters: string | null;
  readonly runs: string;
  /** If it is smoothed: a row and a column for each corner, and the length of the line through them. */
  readonly line: { readonly corners: Int32Array; readonly length: number } | null;
}

/** What one next move would lead to. */
export interface Choice extends Pick<Check, "remaining" | "shortfall" | "isComplete"> {
  readonly letter: string;
  readonly isLegal: boolean;
}

export interface Insight extends Pick<Analysis, "solvable" | "traps" | "certainTraps"> {
  readonly hasOneBestRoute: boolean;
  readonly trapRoute: string | null;
}

export interface Field {
  readonly distances: Float64Array;
  readonly most: number;
}

export function solve(puzzle: Puzzle): Solved | null {
  const route = mazeOf(puzzle.level).solve(rulesOf(puzzle, true));
  if (!route) return null;
  const { moves, distance, cost, breaks, pushes, reached, goal: end } = route;
  return {
    ...{ moves, distance, cost, breaks, pushes, reached, end },
    letters: lettersOf(route),
    runs: route.compact(),
    strokes: route.strokes(),
    line: puzzle.rules.smooth ? { corners: route.waypoints(), length: route.length } : null,
  };
}

export function count(puzzle: Puzzle): bigint {
  return mazeOf(puzzle.level).count(rulesOf(puzzle));
}

export function check(puzzle: Puzzle, route: string): Replay {
  return replayOf(puzzle, mazeOf(puzzle.level).check(route, rulesOf(puzzle)));
}

/** How a game stands. It is a job of its own, so that it never waits for the check of a pasted route. */
export const outlook = check;

export function tie(puzzle: Puzzle, place: number): Replay | null {
  const [maze, rules] = [mazeOf(puzzle.level), rulesOf(puzzle)];
  let passed = 0;
  for (const route of maze.routes(rules)) {
    if (passed++ === place) return replayOf(puzzle, maze.check(route, rules));
  }
  return null;
}

/** The first `letters` of the canonical route, and each move that could follow. */
export function step(puzzle: Puzzle, letters: string): Replay & { choices: Choice[] } {
  const [maze, rules] = [mazeOf(puzzle.level), rulesOf(puzzle)];
  const choices = orderOf(puzzle.rules).map((letter) => {
    const { moves, remaining, shortfall, isComplete } = maze.check(letters + letter, rules);
    return { letter, isLegal: moves > letters.length, remaining, shortfall, isComplete };
  });
  return { ...replayOf(puzzle, maze.replay(letters, rules)), choices };
}

/** Only a goal wins, so this is the same with and without Nearest. */
export function analyze(puzzle: Puzzle): Insight {
  const rules = { ...rulesOf(puzzle), nearest: false };
  const { solvable, routeCount, traps, certainTraps, trapRoute } = mazeOf(puzzle.level).analyze(
    rules,
  );
  const hasOneBestRoute = routeCount === 1n;
  return {
    solvable,
    hasOneBestRoute,
    traps,
    certainTraps,
    trapRoute: trapRoute && String(trapRoute),
  };
}

export function distances(puzzle: Puzzle): Field {
  const rules = { ...rulesOf(puzzle), nearest: false, steps: undefined };
  const field = mazeOf(puzzle.level).distances(rules);
  return { distances: field, most: field.reduce((most, cost) => Math.max(most, cost), 0) };
}
