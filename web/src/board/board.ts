/** The canvas: it redraws, at most once a frame, when anything that it shows has changed. */

import type { Store } from "../model/store";
import type { Answers } from "../work/answers";
import { Camera } from "./camera";
import { Painter } from "./painter";
import { onThemeChange } from "./palette";
import { sceneOf } from "./scene";
import { trailLength } from "./trails";

/** How long the player takes to get to the end of a move, in milliseconds. */
const GLIDE = 180;

export class Board {
  readonly camera = new Camera();
  readonly canvas: HTMLCanvasElement;
  readonly #store: Store;
  readonly #answers: Answers;
  readonly #painter: Painter;
  #isDue = false;
  #glide = { from: 0, to: 0, began: 0 };

  constructor(canvas: HTMLCanvasElement, store: Store, answers: Answers) {
    const context = canvas.getContext("2d");
    if (!context) throw new Error("this browser has no canvas");
    this.canvas = canvas;
    this.#store = store;
    this.#answers = answers;
    this.#painter = new Painter(context, this.camera);

    const redraw = (): void => this.redraw();
    let { origin } = store.value.puzzle;
    store.watch(["puzzle"], ({ puzzle }) => {
      if (puzzle.origin !== origin) this.camera.fit();
      origin = puzzle.origin;
    });
    store.watch(
      ["puzzle", "tab", "overlay", "cursor", "wantsHint", "showsPasted", "tie", "step"],
      redraw,
    );
    answers.watch(["arrivals", "slow"], redraw);
    // Only a move that the user makes, or steps to, may move the view.
    store.watch(["played"], ({ tab }) => tab === "play" && this.#follow());
    answers.watch(["step"], ({ step }) => step && this.#follow());
    new ResizeObserver(redraw).observe(canvas);
    onThemeChange(redraw);
  }

  redraw(): void {
    if (this.#isDue) return;
    this.#isDue = true;
    requestAnimationFrame(() => this.#draw());
  }

  #travelled(): number {
    const { from, to, began } = this.#glide;
    const share = (performance.now() - began) / GLIDE;
    return share >= 1 ? Infinity : from + (to - from) * (1 - (1 - share) ** 2);
  }

  #follow(): void {
    const { replay } = sceneOf(this.#store.value, this.#answers);
    const from = Math.min(this.#travelled(), this.#glide.to);
    const to = replay ? trailLength(replay.strokes) : 0;
    const isStill = to <= from || matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.#glide = { from, to, began: isStill ? -GLIDE : performance.now() };
    if (replay && this.camera.width > 0) this.camera.reveal(replay.end);
    this.redraw();
  }

  #draw(): void {
    this.#isDue = false;
    const { canvas, camera } = this;
    const scene = sceneOf(this.#store.value, this.#answers);
    camera.frame(scene.level, canvas.clientWidth, canvas.clientHeight);
    const [width = 0, height = 0] = [camera.width, camera.height].map((side) =>
      Math.round(side * devicePixelRatio),
    );
    if (canvas.width !== width || canvas.height !== height) {
      canvas.width = width;
      canvas.height = height;
    }
    canvas.getContext("2d")?.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    const travelled = this.#travelled();
    this.#painter.paint(scene, travelled);
    if (travelled !== Infinity) this.redraw();
  }
}
