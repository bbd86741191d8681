/** The sign of each tile, end and tool. Each is drawn in tenths of a cell from its centre, facing right. */

import { splitTile } from "../model/level";
import type { Point } from "./camera";
import { type Palette, css } from "./palette";

/** An SVG path, its colour, and the width of its line unless it is filled. */
type Part = readonly [path: string, colour: keyof Palette, width?: number];

function circle(radius: number, x = 0, y = 0): string {
  const half = `a${radius} ${radius} 0 1 0`;
  return `M${x - radius} ${y}${half} ${2 * radius} 0${half} ${-2 * radius} 0`;
}

const SQUARE = "M-5-5h10v10h-10z";
const BOX: readonly Part[] = [
  ["M-3.5-3.5h7v7h-7z", "cheap"],
  ["M-3.5-3.5h7v7h-7z", "lock", 0.6],
];
const BRACES: Part = ["M-3.5-3.5l7 7M3.5-3.5l-7 7", "lock", 0.6];
/** Its corners show from under a box or the player. */
const TARGET: Part = [
  "M-1.4-1.4h2.8v2.8h-2.8zM-4.3-2.6v-1.7h1.7M2.6-4.3h1.7v1.7M4.3 2.6v1.7h-1.7M-2.6 4.3h-1.7v-1.7",
  "given",
  0.7,
];
const DOOR = "M-3.6 4.2V-1a3.6 3.3 0 0 1 7.2 0v5.2z";

const SIGNS: Readonly<Record<string, readonly Part[]>> = {
  ground: [
    [
      [-2.5, 2.5].flatMap((x) => [circle(0.45, x, -2.5), circle(0.45, x, 2.5)]).join(""),
      "breakable",
    ],
  ],
  pit: [
    ["M0-4.2L4.2 0 0 4.2-4.2 0z", "pit"],
    ["M0-4.2L4.2 0 0 4.2-4.2 0z", "sign", 0.4],
  ],
  spike: [["M.3-4.2L4.6-2.1.3 0 4.6 2.1.3 4.2z", "paper"]],
  "one-way": [["M-3-3.2L-.5 0-3 3.2M.7-3.2L3.2 0 .7 3.2", "sign", 0.9]],
  arrow: [["M-3.6-1h3.8v-2.2L4 0 .2 3.2V1h-3.8z", "sign"]],
  portal: [
    [circle(2.9), "floor"],
    [circle(4) + circle(2.9), "portal", 0.6],
  ],
  gate: [["M-3-3.8v7.6M-1-3.8v7.6M1-3.8v7.6M3-3.8v7.6M-4-2.5h8M-4 2.5h8", "sign", 0.5]],
  coin: [
    [circle(2.7), "coin"],
    [`${circle(2.7)}M0-1.1v2.2`, "lock", 0.55],
  ],
  key: [
    [circle(4.4), "floor"],
    [`${circle(1.4, -2.4, 2.2)}M-1 2.2h4.7v1.6M2.1 2.2v1.3`, "lock", 0.7],
  ],
  door: [
    [DOOR, "floor"],
    [DOOR, "lock", 0.9],
  ],
  breakable: [["M-1-4.5L1.2-1.6-1.4.6 1 2.2-.4 4.5", "paper", 0.7]],
  box: [...BOX, BRACES],
  target: [TARGET],
  "box on target": [...BOX, TARGET],
  "box on ground": [...BOX, BRACES],
  void: [["M-1.5 1.5l3-3", "paleWall", 0.4]],
  start: [
    [circle(3.5), "paper"],
    [circle(3), "start"],
    ["M-.9-1.5L1.7 0-.9 1.5z", "paper"],
  ],
  goal: [
    [circle(3.9), "paper"],
    [circle(3), "ink", 0.9],
    [circle(1.5), "ink"],
  ],
  ball: [
    [circle(3.2), "paper"],
    [circle(2.7), "ball"],
    [circle(0.7, -0.9, -0.9), "paper"],
  ],
  trap: [["M-2.4-2.4l4.8 4.8M2.4-2.4l-4.8 4.8", "fault", 1.2]],
  risk: [[circle(0.7, -2.4, -2.4), "fault"]],
  blocked: [
    [circle(3.7), "sign"],
    ["M-1.8 0h3.6", "paper", 1.1],
  ],
  fault: [
    [circle(3.6), "fault"],
    ["M-1.5-1.5l3 3M1.5-1.5l-3 3", "paper", 0.9],
  ],
  hint: [["M4.6-2.8L8.2 0 4.6 2.8z", "start"]],
  pan: [
    [
      "M-4 0h8M0-4v8M-2.6-1.4L-4 0l1.4 1.4M2.6-1.4L4 0 2.6 1.4M-1.4-2.6L0-4l1.4 1.4M-1.4 2.6L0 4l1.4-1.4",
      "sign",
      0.7,
    ],
  ],
  wall: [[SQUARE, "wall"]],
  floor: [["M-3.6 1.2L.8-3.4l3 2.9L0 3.4h-1.4zM-1.4-1l3 2.8M0 3.4h4", "sign", 0.7]],
  terrain: [
    [SQUARE, "cheap"],
    ["M-4 3L-1.2-2.4.8 1l1.2-1.8L4 3z", "costly"],
  ],
  thin: [["M-3.5 3.5v-7h7M0 3.5V0h3.5", "wall", 1]],
};

/** Those that the board gives their colour, and an icon has to bring. */
const BACKGROUNDS: Readonly<Record<string, keyof Palette>> = {
  ground: "ground",
  spike: "wall",
  breakable: "breakable",
};

/** Where the letter of a portal, a key or a door stands, and its colour. */
const LETTERS: Readonly<Record<string, readonly [y: number, colour: keyof Palette]>> = {
  portal: [0.2, "portal"],
  key: [-1.7, "lock"],
  door: [0.9, "lock"],
};

/** In eighths of a turn, clockwise from right. */
const HEADINGS = "r3d1l7u9";

const paths = new Map<string, Path2D>();

function pathOf(text: string): Path2D {
  const path = paths.get(text) ?? new Path2D(text);
  paths.set(text, path);
  return path;
}

/** `sign` may have a detail, as in `arrow-d` or `key-a`. */
export function drawSign(
  context: CanvasRenderingContext2D,
  sign: string,
  [x, y]: Point,
  side: number,
  colours: Palette,
): void {
  const [kind, detail] = splitTile(sign);
  const letter = LETTERS[kind];
  context.save();
  context.translate(x, y);
  context.scale(side / 10, side / 10);
  if (detail && !letter) context.rotate((HEADINGS.indexOf(detail) * Math.PI) / 4);
  context.lineCap = context.lineJoin = "round";
  for (const [path, colour, width] of SIGNS[kind] ?? []) {
    context.fillStyle = context.strokeStyle = css(colours[colour]);
    context.lineWidth = width ?? 0;
    if (width) context.stroke(pathOf(path));
    else context.fill(pathOf(path));
  }
  if (letter && /^[a-z]$/i.test(detail)) {
    context.scale(0.1, 0.1);
    context.font = "700 40px system-ui, sans-serif";
    context.textAlign = "center";
    context.textBaseline = "middle";
    context.fillStyle = css(colours[letter[1]]);
    context.fillText(kind === "door" ? detail.toUpperCase() : detail, 0, 10 * letter[0]);
  }
  context.restore();
}

export function drawIcon(canvas: HTMLCanvasElement, sign: string, colours: Palette): void {
  const context = canvas.getContext("2d");
  const side = canvas.width;
  if (!context) return;
  context.fillStyle = css(colours[BACKGROUNDS[splitTile(sign)[0]] ?? "floor"]);
  context.fillRect(0, 0, side, side);
  drawSign(context, sign, [side / 2, side / 2], side, colours);
}
