/** Mouse, pen and touch on the board. */

import type { Board } from "../board/board";
import type { Point } from "../board/camera";
import { type Side, contains } from "../model/level";
import type { Store } from "../model/store";
import { beginStroke, grabEnd } from "./brush";
import { move } from "./game";

/** The least length of a swipe, and how near a small end must be pressed, in pixels. */
const SWIPE = 24;
const REACH = 10;
/** A pointer that goes no farther than so many pixels has clicked, and not dragged. */
const JITTER = 4;
/** A stroke of these tools begins on an end as on any cell. */
const PASSING_OVER_ENDS = ["pan", "floor", "thin"];

function sideOf(right: number, down: number): Side {
  if (Math.abs(right) > Math.abs(down)) return right > 0 ? "r" : "l";
  return down > 0 ? "d" : "u";
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

/** What a pointer does as it goes from one point to the next. */
type Drag = (to: Point, from: Point) => void;

export function listenToPointers(board: Board, store: Store): void {
  const { canvas, camera } = board;
  const pointers = new Map<number, Point>();
  let drag: Drag | null = null;
  /** What the press in hand does if it turns out to be a click. */
  let onClick: (() => void) | null = null;

  const pan: Drag = (to, from) => camera.pan(to[0] - from[0], to[1] - from[1]);

  function swipeFrom(origin: Point): Drag {
    return (to) => {
      if (distance(origin, to) < SWIPE) return;
      move(store, sideOf(to[0] - origin[0], to[1] - origin[1]));
      drag = null;
    };
  }

  /** On an end, a drag moves that end, and a click uses the tool. */
  function editFrom(point: Point): Drag {
    const { tool, puzzle } = store.value;
    const { start, goals } = puzzle.level;
    const cell = camera.cellAt(point);
    const [row, col] = camera.placeAt(point);
    const side = sideOf((col % 1) - 0.5, (row % 1) - 0.5);
    const end =
      [start, ...goals].find((end) => distance(camera.centreOf(end), point) < REACH) ?? cell;
    const grabbed = PASSING_OVER_ENDS.includes(tool) ? null : grabEnd(store, end);
    if (grabbed) onClick = () => beginStroke(store, tool === "goal" ? end : cell, side);
    const stroke = grabbed ?? beginStroke(store, cell, side);
    let isDragging = false;
    const carryOn: Drag = (to) => {
      isDragging ||= distance(point, to) > JITTER;
      if (!isDragging) return;
      onClick = null;
      stroke?.(camera.cellAt(to));
    };
    return stroke ? carryOn : pan;
  }

  function dragFrom(point: Point, button: number): Drag {
    if (button !== 0) return pan;
    return store.value.tab === "play" ? swipeFrom(point) : editFrom(point);
  }

  function pinch(to: Point, from: Point, other: Point): void {
    camera.pan((to[0] - from[0]) / 2, (to[1] - from[1]) / 2);
    const middle: Point = [(to[0] + other[0]) / 2, (to[1] + other[1]) / 2];
    camera.zoom(Math.max(1, distance(to, other)) / Math.max(1, distance(from, other)), middle);
  }

  function pointOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = canvas.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pointOf(event));
    store.set({ cursor: null });
    onClick = null;
    // The first finger of a pinch did not mean to paint.
    if (pointers.size > 1) store.dropStroke();
    drag = pointers.size > 1 ? pan : dragFrom(pointOf(event), event.button);
  });

  canvas.addEventListener("pointermove", (event) => {
    const [from, to] = [pointers.get(event.pointerId), pointOf(event)];
    if (!from) {
      const cell = camera.cellAt(to);
      return store.set({ hovered: contains(store.value.puzzle.level, cell) ? cell : null });
    }
    pointers.set(event.pointerId, to);
    const other = [...pointers.values()].find((point) => point !== to);
    if (other) pinch(to, from, other);
    else drag?.(to, from);
    board.redraw();
  });

  for (const ending of ["pointerup", "pointercancel"] as const) {
    canvas.addEventListener(ending, (event) => {
      pointers.delete(event.pointerId);
      if (ending === "pointerup") onClick?.();
      onClick = null;
      store.endStroke();
    });
  }
  canvas.addEventListener("pointerleave", () => store.set({ hovered: null }));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      // A stroke would jump to the cell that the zoom brings under the pointer.
      if (pointers.size > 0) return;
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
      // A pinch on a touchpad comes as a wheel with Ctrl, in smaller steps.
      camera.zoom(Math.exp(-pixels / (event.ctrlKey ? 100 : 400)), pointOf(event));
      board.redraw();
    },
    { passive: false },
  );
}
