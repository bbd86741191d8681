/** Keys on the board, and the few that work anywhere outside a field. */

import type { Board } from "../board/board";
import { withGoal, withStart } from "../model/editing";
import { type Side, beside, contains } from "../model/level";
import type { Store } from "../model/store";
import type { Answers } from "../work/answers";
import { type Stroke, beginStroke } from "./brush";
import { askForHint, move, restart } from "./game";

const ARROWS: Readonly<Record<string, Side>> = {
  ArrowDown: "d",
  ArrowLeft: "l",
  ArrowRight: "r",
  ArrowUp: "u",
};
const ZOOMS: Readonly<Record<string, number>> = { "+": 1.5, "=": 1.5, "-": 1 / 1.5 };

export function isInField({ target }: Event): boolean {
  return (
    target instanceof Element &&
    target.matches("textarea, select, input[type=text], input[type=number]")
  );
}

/** Each handler says whether it took the key. */
export function listenToKeys(board: Board, store: Store, answers: Answers): void {
  const { canvas, camera } = board;
  let stroke: Stroke | null = null;

  function history({ key, shiftKey }: KeyboardEvent): boolean {
    const letter = key.toLowerCase();
    if (letter !== "z" && letter !== "y") return false;
    if (letter === "y" || shiftKey) store.redo();
    else store.undo();
    return true;
  }

  function play({ key }: KeyboardEvent): boolean {
    const letter =
      ARROWS[key] ?? (store.value.puzzle.rules.diagonal && /^[1379]$/.test(key) && key);
    if (letter) move(store, letter);
    else if (key === "Backspace" || key === "u") store.undo();
    else if (key === "h") askForHint(store, answers);
    else if (key === "r") restart(store);
    else return false;
    return true;
  }

  function edit({ key, shiftKey }: KeyboardEvent): boolean {
    const { puzzle, cursor: old, side } = store.value;
    const { level } = puzzle;
    const here = old && contains(level, old) ? old : level.start;
    const way = ARROWS[key];
    const cursor = way && contains(level, beside(here, way)) ? beside(here, way) : here;
    if (way && shiftKey) {
      stroke ??= beginStroke(store, here, side);
      stroke?.(cursor);
    } else if (key === " " || key === "Enter") {
      beginStroke(store, cursor, side);
      store.endStroke();
    } else if (key === "s") store.change({ level: withStart(level, cursor) });
    else if (key === "g") store.change({ level: withGoal(level, 0, cursor) });
    else if (!way) return false;
    store.set({ cursor });
    camera.reveal(cursor);
    return true;
  }

  function zoom({ key }: KeyboardEvent): boolean {
    const factor = ZOOMS[key];
    if (factor) camera.zoom(factor);
    else if (key === "0") camera.fit();
    board.redraw();
    return factor !== undefined || key === "0";
  }

  function takes(event: KeyboardEvent): boolean {
    if (isInField(event) || event.altKey || event.defaultPrevented) return false;
    if (event.ctrlKey || event.metaKey) return history(event);
    const isOnBoard = event.target === canvas;
    if (store.value.tab === "play" ? play(event) : isOnBoard && edit(event)) return true;
    return isOnBoard && zoom(event);
  }

  function endStroke(): void {
    if (stroke) store.endStroke();
    stroke = null;
  }

  addEventListener("keydown", (event) => takes(event) && event.preventDefault());
  addEventListener("keyup", ({ key }) => key === "Shift" && endStroke());
  canvas.addEventListener("focus", () => {
    if (canvas.matches(":focus-visible")) store.set({ cursor: store.value.puzzle.level.start });
  });
  canvas.addEventListener("blur", () => {
    endStroke();
    store.set({ cursor: null });
  });
}
