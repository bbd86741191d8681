/** The line under the board: the route, what it costs, and what is under the pointer. */

import type { Cell } from "mazeway";

import { type Level, contains, indexOf, isSame, plainSteps, shown } from "../model/level";
import type { Store } from "../model/store";
import type { Answers } from "../work/answers";
import { valueOf } from "../work/outcome";
import type { Solved } from "../work/questions";
import { button, byId, make, say } from "./dom";
import { about, onRoute } from "./words";

/** A longer route is shown as its first runs. */
const MOST_SHOWN = 160;
/** A longer route gets smaller letters. */
const MOST_LARGE = 26;

/** With the moves that have been stepped through set apart. */
function spelled({ letters, runs }: Solved, step: number | null): (Node | string)[] {
  if (letters === "") return ["(no moves)"];
  if (letters === null || letters.length > MOST_SHOWN) {
    return [runs.length > MOST_SHOWN ? `${runs.slice(0, MOST_SHOWN)}…` : runs];
  }
  return [make("mark", {}, letters.slice(0, step ?? 0)), letters.slice(step ?? 0)];
}

function described(level: Level, cell: Cell): string {
  const index = indexOf(level, cell);
  const steps = level.steps[index] ?? 0;
  const ground = steps === plainSteps(level) ? "floor" : `cost ${shown(steps * level.costStep)}`;
  const parts = [
    level.tiles.get(index) ?? (steps === 0 ? "wall" : ground),
    level.blocked.has(index) && "blocker",
    isSame(level.start, cell) && "start",
    level.goals.some((goal) => isSame(goal, cell)) && "goal",
  ];
  return `${cell} ${parts.filter(Boolean).join(", ")}`;
}

export function showAnswer(store: Store, answers: Answers): void {
  const letters = byId("letters");
  const figures = byId("figures");
  const place = byId("place");

  function show(): void {
    const { puzzle, tab, step } = store.value;
    // In Play the route is a secret, and the game's own lines stand here.
    const outcome = tab === "play" ? null : answers.value.solve;
    const route = valueOf(outcome);
    letters.replaceChildren(...(route ? spelled(route, tab === "route" ? step : null) : []));
    letters.classList.toggle("long", letters.textContent.length > MOST_LARGE);
    say(figures, ...about(outcome, "Searching…", (route) => onRoute(puzzle, route)));
  }
  store.watch(["tab", "step"], show);
  answers.watch(["solve"], show);

  store.watch(["puzzle", "cursor", "hovered"], ({ puzzle: { level }, cursor, hovered }) => {
    const cell = cursor ?? hovered;
    place.ariaLive = cursor ? "polite" : "off";
    say(
      place,
      cell && contains(level, cell) ? described(level, cell) : `${level.rows}×${level.cols}`,
    );
  });

  button("cancel", () => answers.cancel());
  answers.watch(["slow"], ({ slow }) => (byId("busy").hidden = slow.size === 0));
}
