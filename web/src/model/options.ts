/** A control for each of the engine's options. A new option does not compile until it has one. */

import type { FileOptions, GenerateOptions, Rules } from "../../../js/src/generated/options";
import type { Texts } from "./level";

export interface Control {
  readonly label: string;
  readonly help: string;
  readonly kind: "switch" | "choice" | "whole" | "number" | "text" | "words" | "meanings";
  /** Each value with its label. The empty one is the default. */
  readonly choices?: Readonly<Record<string, string>>;
  readonly placeholder?: string;
}

export type Controls = Readonly<Record<string, Control>>;

function control(kind: Control["kind"], label: string, help: string, placeholder = ""): Control {
  return { kind, label, help, placeholder };
}

function choice(label: string, help: string, choices: Record<string, string>): Control {
  return { kind: "choice", label, help, choices };
}

const ARRIVE = choice("Arrive", "When a ball has reached the goal", {
  "": "on touch",
  stop: "on a stop",
});
const EDGE = choice("Edge", "What lies beyond the grid", {
  "": "a wall",
  pit: "a pit",
  wrap: "the other side",
});

/** The page shows a route move by move and by rows and columns, so it has no metres. */
export const RULES = {
  roll: control("switch", "Roll", "A move goes on until the next wall"),
  arrive: ARRIVE,
  minimize: choice("Minimise", "What the best route has least of", {
    "": "distance",
    moves: "moves",
    breaks: "breaks",
  }),
  steps: control("whole", "Exact steps", "Walk just so many moves, up to 10^18", "any"),
  diagonal: choice("Diagonals", "How many walls a diagonal move may pass", {
    "": "none",
    "no-wall": "past no wall",
    "one-wall": "past one wall",
    always: "always",
  }),
  diagonalCost: choice("Diagonal cost", "Against 1 for a straight move", { "": "√2", 1: "1" }),
  order: control("text", "Tie order", "Of equal routes, the first in this order wins", "dlru"),
  edge: EDGE,
  breaks: control("whole", "Breaks", "How many walls may be broken through", "0"),
  turnCost: control("whole", "Turn cost", "What a change of direction costs more", "0"),
  facing: choice("Facing", "The direction before the first move", {
    "": "no way",
    d: "down",
    l: "left",
    r: "right",
    u: "up",
  }),
  fewestTurns: control("switch", "Fewest turns", "Among the cheapest routes"),
  nearest: control("switch", "Nearest", "If no goal can be reached, go as near as possible"),
  maxCost: control("number", "Most cost", "A route that costs more does not count", "any"),
  agent: control("whole", "Body size", "Move a square of so many cells a side", "1"),
  clearance: control("number", "Clearance", "Keep so many cells from every wall", "0"),
  keepAway: control("number", "Keep away", "Cells are dearer within so many of a wall", "0"),
  smooth: control("switch", "Smooth", "Cut each corner that a straight line can pass"),
  holding: control("text", "Holding", "The letters of the keys that the player has", "none"),
  maxStates: control("whole", "Most states", "Where the search of a puzzle gives up", "20000000"),
} satisfies Record<Exclude<keyof Rules, "world">, Control>;

const YES_OR_NO = { "": "find out", true: "yes", false: "no" };

export const READING = {
  wall: control(
    "text",
    "Wall symbols",
    "Besides # % * @ X 1. Give 0 if 1 is floor, or for a picture a colour such as #1e90ff",
  ),
  floor: control("text", "Floor symbols", "Besides . 0 and space"),
  startMark: control("text", "Start symbol", "In place of S A P"),
  goalMark: control("text", "Goal symbols", "In place of G E B F"),
  tiles: control("meanings", "Tiles", "What other symbols are", "o=coin T=portal"),
  costs: control("switch", "Terrain", "The numbers are costs, and 0 is a wall"),
  costStep: control("number", "Cost step", "Costs have fractions, which are rounded to this"),
  level: control("whole", "Level", "Of a Sokoban collection", "1"),
  skip: control("whole", "Skip lines", "So many at the top", "0"),
  header: choice("Heading", "Whether the first line is a size or a heading", YES_OR_NO),
  index: choice("Index column", "Whether the first column numbers the rows", YES_OR_NO),
  cells: control("text", "Cells", "The rows and columns that a picture shows", "12x20"),
  crop: control("text", "Crop", "The part of a picture to read, in pixels", "x,y,width,height"),
  pixels: control("switch", "Pixels", "Every pixel of a picture is a cell"),
  threshold: control("whole", "Threshold", "What is darker is wall, from 1 to 255", "find out"),
  invert: control("switch", "Invert", "Light is wall in a picture"),
  layer: control("text", "Layer", "Of a Tiled map"),
  unknown: choice("Unknown cells", "Of a ROS map", { "": "wall", floor: "floor" }),
} satisfies Record<keyof FileOptions, Control>;

export const GENERATING = {
  seed: control("whole", "Seed", "The same seed gives the same maze", "random"),
  algorithm: choice("Algorithm", "How corridors are carved", {
    "": "backtracker",
    wilson: "Wilson",
    kruskal: "Kruskal",
  }),
  density: control("number", "Density", "The share of walls, from 0 to 1"),
  ends: choice("Ends", "Where the start and the goal are", { "": "corners", random: "anywhere" }),
  minMoves: control("whole", "Fewest moves", "Of the best route"),
  maxMoves: control("whole", "Most moves", "Of the best route"),
  boxes: control("whole", "Boxes", "How many, from 1 to 12", "4"),
  with: {
    ...control("words", "Tiles", "Each of them will matter"),
    choices: Object.fromEntries(
      ["ground", "pit", "coin", "gate", "portal", "arrow", "key"].map((kind) => [kind, kind]),
    ),
  },
  edge: EDGE,
  arrive: ARRIVE,
} satisfies Record<keyof GenerateOptions | "seed", Control>;

/** Text that is no value is passed on as it is, so that the engine says what it wants. */
function valueOf({ kind }: Control, text: string): unknown {
  if (kind === "switch" || kind === "choice") return { true: true, false: false }[text] ?? text;
  if (kind === "whole") return /^\s*\d+\s*$/.test(text) ? BigInt(text) : text;
  if (kind === "number") return text.trim() && isFinite(Number(text)) ? Number(text) : text;
  if (kind === "words") return text.split(",");
  if (kind === "text") return text;
  const pairs = text
    .trim()
    .split(/[\s,]+/)
    .map((pair) => /^(.+)=(.*)$/.exec(pair) ?? ["", pair, ""]);
  return Object.fromEntries(pairs.map(([, symbols, meaning]) => [symbols, meaning]));
}

export function valuesOf(controls: Controls, texts: Texts): object {
  const values = Object.entries(texts).map(([name, text]) => {
    const control = controls[name];
    return [name, control ? valueOf(control, text) : text];
  });
  return Object.fromEntries(values);
}

export function withText(texts: Texts, name: string, text: string): Texts {
  const others = Object.entries(texts).filter(([other]) => other !== name);
  return Object.fromEntries(text === "" ? others : [...others, [name, text]]);
}

/** How the engine names an option, perhaps with a value for it. */
const MENTION = /`(\w+)(?:: "?([^`]*?)"?)?`/g;

/** Each option of `controls` for which a sentence of the engine's proposes a value. */
export function proposalsIn(message: string, controls: Controls): Texts[] {
  const proposals = Array.from(message.matchAll(MENTION), ([, name = "", value]) =>
    value && Object.hasOwn(controls, name) ? [{ [name]: value }] : [],
  );
  return proposals.flat();
}

/** As in “Invert” or “Cost step: 0.1”. */
export function labelled({ label, kind, choices }: Control, value?: string): string {
  return value === undefined || kind === "switch"
    ? `“${label}”`
    : `“${label}: ${choices?.[value] ?? value}”`;
}

const ENDS: Record<string, string> = { start: "a start", goal: "a goal", goals: "a goal" };

/** A sentence of the engine's, with each option that it names called what its control is. */
export function inPlainWords(message: string, controls: Controls): string {
  const all: Controls = { ...GENERATING, ...READING, ...RULES, ...controls };
  const plain = message
    .replace(/, or give `(start|goal)s?`/, "")
    .replace(MENTION, (whole, name: string, value?: string) => {
      if (!Object.hasOwn(all, name)) return Object.hasOwn(ENDS, name) ? String(ENDS[name]) : whole;
      return labelled(all[name] as Control, value);
    });
  return plain.charAt(0).toUpperCase() + plain.slice(1);
}

/** The engine's notes on a maze as sentences. */
export function notesInPlainWords(notes: readonly string[], controls: Controls): string {
  return notes.map((note) => `${inPlainWords(note, controls)}.`).join(" ");
}
