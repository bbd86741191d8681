/** What `check`, `analyze` and `within` return. */

import type { Cell } from "./cells.js";
import type { Route } from "./route.js";

/** A route is just "valid" if it wins where the search for the best one passed its limit. */
export type Verdict = "canonical" | "optimal" | "suboptimal" | "valid" | "invalid";

/** A verdict on a route, and how far it got. */
export interface Check {
  readonly verdict: Verdict;
  /** Whether the route is a best one. */
  readonly isOptimal: boolean;
  /** False if a search passed its limit. The last four may then be null as they are not known. */
  readonly isComplete: boolean;
  /** Why, in words for a learner. The wording may change. */
  readonly reason: string;
  /** How many moves were legal, up to the first that was not. */
  readonly moves: number;
  /** What those cost. */
  readonly cost: number | null;
  /** The cell that they lead to. */
  readonly end: Cell;
  /** The cells on which they leave the boxes: a row and a column for each. */
  readonly boxes: Int32Array;
  /** Those moves as a route, unless the claim was that there is none. */
  readonly played: Route | null;
  /** What the best way on from there costs, if there is one. */
  readonly remaining: number | null;
  /** The letter of the first move of the canonical way on, if there is one to make. */
  readonly hint: string | null;
  /** How the legal moves and the best way on fall short of a best route, as in "costs 2 more". */
  readonly shortfall: string | null;
  /** What the canonical route costs, if there is one. */
  readonly leastCost: number | null;
}

/** The figures of a level. */
export interface Analysis {
  readonly solvable: boolean;
  /** The canonical route. */
  readonly route: Route | null;
  /** Those of that route. */
  readonly moves: number | null;
  readonly distance: number | null;
  /** How many routes are best. */
  readonly routeCount: bigint;
  /** The cells where a player can come to stand. Play ends at a goal. */
  readonly reachableCount: number;
  /** Those where a player can be left with no way to win: a row and a column for each. */
  readonly traps: Int32Array;
  /** The traps where a player has always lost, whatever happened before. */
  readonly certainTraps: Int32Array;
  /** The cheapest route into a trap. */
  readonly trapRoute: Route | null;
}

/** The cells within a cost, in reading order. */
export interface CellCosts {
  /** A row and a column for each. */
  readonly cells: Int32Array;
  readonly costs: Float64Array;
}
