/** What the tool in hand does to a level, whether a pointer or a key uses it. */

import type { Cell } from "mazeway";

import {
  type Paint,
  canPaint,
  hasPaint,
  layersAt,
  line,
  nextPortal,
  painted,
  plainFloor,
} from "../model/editing";
import { withGoal, withStart, withThinWallToggled, withoutGoal } from "../model/editing";
import { type Level, type Side, contains, isSame, plainSteps, stepsOf } from "../model/level";
import type { State } from "../model/state";
import type { Store } from "../model/store";
import { TOOLS } from "../model/tools";

/** Carries a stroke on to another cell. */
export type Stroke = (cell: Cell) => void;

/** What the tool paints, and what it paints instead if the stroke begins on that. */
function paintsOf({ tool, cost, side, letter, puzzle: { level } }: State): [Paint, Paint] {
  const detail = TOOLS[tool]?.detail;
  if (tool === "floor") return [plainFloor(level), plainFloor(level)];
  if (tool === "wall") return [{ hasWall: true }, { hasWall: false }];
  if (tool === "box") return [{ hasBox: true }, { hasBox: false }];
  if (tool === "blocked") return [{ isBlocked: true }, { isBlocked: false }];
  if (detail === "cost") return [{ steps: stepsOf(level, cost) }, { steps: plainSteps(level) }];
  const tile = detail ? `${tool}-${detail === "side" ? side : letter}` : tool;
  return [{ tile }, { tile: undefined }];
}

function goalAt({ goals }: Level, cell: Cell): number {
  return goals.findIndex((goal) => isSame(goal, cell));
}

function withGoalToggled(level: Level, cell: Cell): Level {
  const place = goalAt(level, cell);
  return place < 0 ? withGoal(level, level.goals.length, cell) : withoutGoal(level, place);
}

function withPortalToggled(level: Level, cell: Cell): Level {
  const isPortal = layersAt(level, cell).tile?.startsWith("portal");
  return painted(level, [cell], { tile: isPortal ? undefined : nextPortal(level) });
}

function editor(store: Store): (change: (level: Level) => Level) => void {
  return (change) => store.draft({ level: change(store.value.puzzle.level) });
}

/** A stroke that moves the end at `cell`, if there is one. Of a start and a goal, the Goal tool takes the goal. */
export function grabEnd(store: Store, cell: Cell): Stroke | null {
  const { level } = store.value.puzzle;
  const edit = editor(store);
  const place = goalAt(level, cell);
  const takesGoal = place >= 0 && store.value.tool === "goal";
  if (isSame(level.start, cell) && !takesGoal) return (to) => edit((level) => withStart(level, to));
  return place < 0 ? null : (to) => edit((level) => withGoal(level, place, to));
}

/** Uses the tool on `cell`. A thin wall goes on `side`. */
export function beginStroke(store: Store, cell: Cell, side: Side): Stroke | null {
  const { tool, puzzle } = store.value;
  const { level } = puzzle;
  const edit = editor(store);
  if (tool === "pan" || !contains(level, cell)) return null;
  if (tool === "start" || tool === "goal") {
    edit(() => (tool === "start" ? withStart(level, cell) : withGoalToggled(level, cell)));
    const isPlaced = store.value.puzzle.level !== level && goalAt(level, cell) < 0;
    return (isPlaced && grabEnd(store, cell)) || (() => undefined);
  }
  if (tool === "thin") {
    edit(() => withThinWallToggled(level, cell, side));
    return () => undefined;
  }
  const stroke = tool === "portal" ? () => undefined : paintFrom(store, cell);
  if (tool === "portal") edit(() => withPortalToggled(level, cell));
  if (!["wall", "floor", "blocked"].includes(tool) && layersAt(level, cell).hasWall) {
    store.notify("The wall covers what is painted here. Clear it with the Wall tool to see that.");
  } else if (!canPaint(level, cell, paintsOf(store.value)[0])) {
    store.notify("A box stands only on floor, ground or a target. Erase the cell first.");
  }
  return stroke;
}

function paintFrom(store: Store, cell: Cell): Stroke {
  const { level } = store.value.puzzle;
  const edit = editor(store);
  const [chosen, clearing] = paintsOf(store.value);
  const paint = hasPaint(level, cell, chosen) ? clearing : chosen;
  let last = cell;
  const stroke: Stroke = (to) => {
    edit((level) => painted(level, line(last, to), paint));
    last = to;
  };
  stroke(cell);
  return stroke;
}
