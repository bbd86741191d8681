/** The picture that was opened, with the walls and ends that were read from it drawn on top. */

import type { Cell } from "mazeway";

import { type Level, SIDES, cellAt } from "../model/level";
import type { Made, Source } from "../work/chores";
import { byId } from "./dom";

const LONGER_SIDE = 720;
const WALL = "rgb(255 0 170 / 60%)";
const GRID = "rgb(0 150 255 / 55%)";
/** Smaller cells, in pixels of the canvas, get no lines between them. */
const SMALLEST_RULED_CELL = 6;
/** A drag over a smaller share of a side is taken for a slip. */
const SMALLEST_CROP = 0.03;

/** `null` if the browser cannot show it. An SVG file in an image runs no script and fetches nothing. */
async function decoded({ name, contents }: Source): Promise<HTMLImageElement | null> {
  const type = /\.svg$/i.test(name) ? "image/svg+xml" : "";
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([contents.slice()], { type }));
  const isShown = await image.decode().then(
    () => true,
    () => false,
  );
  URL.revokeObjectURL(image.src);
  return isShown ? image : null;
}

function drawReading(context: CanvasRenderingContext2D, level: Level, corners: Float32Array): void {
  const { width, height } = context.canvas;
  const pointAt = ([row, col]: Cell): [number, number] => {
    const index = 2 * (row * (level.cols + 1) + col);
    return [(corners[index] ?? 0) * width, (corners[index + 1] ?? 0) * height];
  };
  const through = (...points: Cell[]): void => {
    context.beginPath();
    for (const point of points) context.lineTo(...pointAt(point));
  };
  const cellSize = Math.hypot(
    ...pointAt([0, 1]).map((at, axis) => at - (pointAt([0, 0])[axis] ?? 0)),
  );

  context.strokeStyle = GRID;
  for (let row = 0; row <= level.rows; row += cellSize < SMALLEST_RULED_CELL ? level.rows : 1) {
    through([row, 0], [row, level.cols]);
    context.stroke();
  }
  for (let col = 0; col <= level.cols; col += cellSize < SMALLEST_RULED_CELL ? level.cols : 1) {
    through([0, col], [level.rows, col]);
    context.stroke();
  }

  context.fillStyle = context.strokeStyle = WALL;
  context.lineWidth = Math.max(1, cellSize / 6);
  level.steps.forEach((steps, index) => {
    const [row, col] = cellAt(level, index);
    if (steps === 0) {
      through([row, col], [row, col + 1], [row + 1, col + 1], [row + 1, col]);
      context.fill();
    }
    const mask = level.thinWalls?.[index] ?? 0;
    const sides: [number, Cell, Cell][] = [
      [SIDES.u.bit, [row, col], [row, col + 1]],
      [SIDES.l.bit, [row, col], [row + 1, col]],
      [row + 1 === level.rows ? SIDES.d.bit : 0, [row + 1, col], [row + 1, col + 1]],
      [col + 1 === level.cols ? SIDES.r.bit : 0, [row, col + 1], [row + 1, col + 1]],
    ];
    for (const [, from, to] of sides.filter(([bit]) => mask & bit)) {
      through(from, to);
      context.stroke();
    }
  });

  context.font = `bold ${Math.max(18, 0.7 * cellSize)}px sans-serif`;
  Object.assign(context, { textAlign: "center", textBaseline: "middle", lineWidth: 4 });
  Object.assign(context, { strokeStyle: "white", fillStyle: "black" });
  [level.start, ...level.goals].forEach(([row, col], place) => {
    const [[left, top], [right, bottom]] = [pointAt([row, col]), pointAt([row + 1, col + 1])];
    const label = [place === 0 ? "S" : "G", (left + right) / 2, (top + bottom) / 2] as const;
    context.strokeText(...label);
    context.fillText(...label);
  });
}

export class Overlay {
  readonly #canvas = byId("overlay-canvas", HTMLCanvasElement);
  #shown: readonly [Source | undefined, Made | undefined] = [undefined, undefined];
  #image: HTMLImageElement | null = null;

  /** `onCrop` is given each rectangle that the user drags, as the option `crop` takes it. */
  constructor(onCrop: (crop: string) => void) {
    const canvas = this.#canvas;
    const frame = byId("overlay-crop");
    let first: Pick<PointerEvent, "offsetX" | "offsetY"> | undefined;
    /** Its left, top, width and height, in shares of the picture. */
    const rectangleTo = (last: PointerEvent): number[] => {
      const [[left, right], [top, bottom]] = (["X", "Y"] as const).map((axis) => {
        const side = axis === "X" ? canvas.clientWidth : canvas.clientHeight;
        const shares = [first ?? last, last].map((event) =>
          Math.min(1, Math.max(0, event[`offset${axis}`] / side)),
        );
        return [Math.min(...shares), Math.max(...shares)];
      }) as [[number, number], [number, number]];
      return [left, top, right - left, bottom - top];
    };
    canvas.onpointerdown = (event) => {
      canvas.setPointerCapture(event.pointerId);
      first = { offsetX: event.offsetX, offsetY: event.offsetY };
    };
    canvas.onpointermove = (event) => {
      const [left, top, width, height] = rectangleTo(event).map((share) => `${100 * share}%`);
      Object.assign(frame.style, { left, top, width, height });
      frame.hidden = !first;
    };
    canvas.onpointerup = canvas.onpointercancel = (event) => {
      const shares = rectangleTo(event);
      const sides = [this.#image?.width ?? 0, this.#image?.height ?? 0];
      first = undefined;
      frame.hidden = true;
      if (event.type === "pointercancel" || Math.min(...shares.slice(2)) < SMALLEST_CROP) return;
      onCrop(shares.map((share, at) => Math.floor(share * (sides[at % 2] ?? 0))).join());
    };
  }

  /** Without a reading, the picture is shown bare, to help with choosing a crop. */
  async show(source: Source | undefined, made: Made | undefined): Promise<void> {
    if (source === this.#shown[0] && made === this.#shown[1]) return;
    const shown = (this.#shown = [source, made]);
    const image = source && made?.corners?.length !== 0 ? await decoded(source) : null;
    const canvas = this.#canvas;
    const context = canvas.getContext("2d");
    if (shown !== this.#shown) return;
    this.#image = image;
    byId("overlay").hidden = !image;
    if (!image || !context) return;
    const scale = LONGER_SIDE / Math.max(image.width, image.height);
    [canvas.width, canvas.height] = [image.width * scale, image.height * scale];
    Object.assign(context, { fillStyle: "white", imageSmoothingEnabled: scale < 1 });
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.drawImage(image, 0, 0, canvas.width, canvas.height);
    if (made?.corners) drawReading(context, made.level, made.corners);
    const facts = made
      ? `Read as ${made.level.rows}×${made.level.cols} cells. What was taken for wall is pink.`
      : `The picture is ${image.width} pixels wide and ${image.height} high.`;
    byId("overlay-caption").textContent = `${facts} Drag over it to read only that part.`;
  }
}
