/** All that the page shows. */

import type { Cell } from "mazeway";

import type { Puzzle, Side, Texts } from "./level";

export type Tab = "route" | "rules" | "play" | "maze" | "levels" | "share";

/** Where a maze came from. Edits keep the same object, so it also tells mazes apart. */
export interface Origin {
  readonly title: string;
}

/** One step of the history. */
export interface Sheet extends Puzzle {
  readonly origin: Origin;
  /** Its place among the user's own levels. An example or someone's link has none until it is edited. */
  readonly entry: string | null;
  /** Whether the rules came with the maze, as with an example, and so do not pass on to the next. */
  readonly areRulesLent: boolean;
}

export interface History {
  readonly past: readonly Sheet[];
  readonly puzzle: Sheet;
  readonly future: readonly Sheet[];
}

/** What the user has chosen or typed, whichever maze is on the board. */
export interface Desk {
  readonly tab: Tab;
  readonly overlay: "none" | "distances" | "traps";
  readonly tool: string;
  readonly cost: number;
  readonly side: Side;
  readonly letter: string;
  /** A maze, and a route to check. */
  readonly typed: string;
  readonly pasted: string;
  readonly generating: Texts;
}

export const FIRST_DESK: Desk = {
  tab: "route",
  overlay: "none",
  tool: "wall",
  cost: 5,
  side: "r",
  letter: "a",
  typed: "",
  pasted: "",
  generating: { kind: "ice", rows: "11", cols: "15" },
};

/** How far the user has got with one puzzle. Any change to the puzzle begins this anew. */
export interface Progress {
  /** Which of the routes that tie is shown, from 0. */
  readonly tie: number;
  /** How many moves have been stepped through, if any. */
  readonly step: number | null;
  readonly showsPasted: boolean;
  /** The moves of the game, and those that were undone and can be redone. */
  readonly played: string;
  readonly unplayed: string;
  /** Why the last move that was tried could not be made. */
  readonly refusal: string | null;
  readonly wantsHint: boolean;
}

export const NO_PROGRESS: Progress = {
  tie: 0,
  step: null,
  showsPasted: false,
  played: "",
  unplayed: "",
  refusal: null,
  wantsHint: false,
};

export type Tone = "plain" | "good" | "bad" | "pending";

/** A button beside a message. */
export interface Offer {
  readonly label: string;
  readonly take: () => unknown;
}

/** A message about the puzzle as it is. Any change to the puzzle takes it away. */
export interface Notice {
  readonly text: string;
  readonly tone?: Tone;
  readonly offers?: readonly Offer[];
  /** Whether it is about another maze, and so stays. */
  readonly isLasting?: boolean;
}

export interface State extends History, Desk, Progress {
  readonly notice: Notice | null;
  /** Where the keyboard paints. */
  readonly cursor: Cell | null;
  readonly hovered: Cell | null;
  /** The puzzle as it was when the stroke in hand began. */
  readonly beforeStroke: Sheet | null;
}

export function newKey(): string {
  return crypto.getRandomValues(new BigUint64Array(1)).join();
}
