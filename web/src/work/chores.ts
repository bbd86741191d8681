/** Making, reading and writing mazes. */

import { type Kind, Maze } from "mazeway";

import type * as Native from "../generated/native";
import { type Level, type Puzzle, type Texts, blockedCells } from "../model/level";
import { GENERATING, READING, valuesOf } from "../model/options";
import { checkSize, levelOf, mazeOf, rulesOf } from "./mazes";
import type { Failure } from "./outcome";

export interface Made {
  readonly level: Level;
  readonly notes: readonly string[];
  /** If it was read from a picture: the x and y of each corner of each cell, in shares of its size. */
  readonly corners?: Float32Array;
  /** If it was read as Sokoban, how many levels its file has. */
  readonly levelCount?: number | undefined;
}

export interface Source {
  readonly name: string;
  readonly contents: Uint8Array;
}

/** Runs `work` in the module that knows pictures and maps, and then gives back all that it took. */
async function withFiles<T>(work: (native: typeof Native) => T): Promise<T> {
  const native = await import("../generated/native");
  await native.default({ module_or_path: new URL("../generated/native_bg.wasm", import.meta.url) });
  try {
    return work(native);
  } finally {
    native.__wbg_reset_state();
  }
}

export function generate(kind: Kind, rows: number, cols: number, options: Texts): Made {
  checkSize(rows, cols);
  const maze = Maze.generate(kind, [rows, cols], valuesOf(GENERATING, options));
  return { level: levelOf(maze), notes: maze.notes };
}

export function parse(text: string, options: Texts): Made {
  const maze = Maze.parse(text, valuesOf(READING, options));
  return { level: levelOf(maze), notes: maze.notes };
}

/** Gives a note on the ends, if they were not marked. */
function markEnds(maze: Native.Maze): string | undefined {
  try {
    return maze.markEnds();
  } catch {
    const guessed =
      maze.start().length > 0
        ? "the goal is"
        : maze.goals().length > 0
          ? "the start is"
          : "the ends are";
    return `the file does not say where ${guessed}, so the route is only a sample: drag the ends to where they belong`;
  }
}

/** Of several files, a ROS map's is the one to read: it names the others. A collection opens at its first level. */
export function read(sources: readonly Source[], options: Texts): Promise<Made> {
  const main = sources.find(({ name }) => /\.ya?ml$/i.test(name)) ?? sources[0];
  const others = new Map(sources.map(({ name, contents }) => [name, contents]));
  return withFiles((native) => {
    const readWith = (texts: Texts): Native.Maze => {
      try {
        return native.Maze.readFile(main?.contents ?? [], valuesOf(READING, texts), others);
      } catch (thrown) {
        const lacksLevel = !texts.level && (thrown as Partial<Failure>).options?.includes("level");
        if (lacksLevel) return readWith({ ...texts, level: "1" });
        throw thrown;
      }
    };
    const maze = readWith(options);
    checkSize(maze.rows(), maze.cols());
    const notes = [...maze.notes(), markEnds(maze) ?? []].flat();
    const level = levelOf(Maze.fromBytes(maze.store()));
    return { level, notes, corners: maze.cornersInPicture(), levelCount: maze.levelCount() };
  });
}

export function text(level: Level): string {
  return String(mazeOf(level));
}

export function picture(puzzle: Puzzle, isSvg: boolean, hasRoute: boolean): Promise<Uint8Array> {
  const maze = mazeOf(puzzle.level);
  const rules = rulesOf(puzzle, true);
  const route = hasRoute ? maze.solve(rules)?.toBytes() : undefined;
  const shown = { edge: rules.edge, blocked: new Float64Array(blockedCells(puzzle.level).flat()) };
  return withFiles((native) => native.Maze.restore(maze.toBytes()).drawFile(route, shown, isSvg));
}
