/** What takes no search. It runs on the page's own thread, so no key ever waits for a worker. */

import { Maze } from "mazeway";

import type { Level, Puzzle } from "../model/level";
import { mazeOf, rulesOf } from "./mazes";
import { type Outcome, failed } from "./outcome";
import { type Replay, replayOf } from "./replays";

const ANY_MAZE = new Maze({ walls: [[0]] });

let known: { level: Level; maze: Maze } | undefined;
let latest: { puzzle: Puzzle; played: string; game: Outcome<Replay> } | undefined;

function attempt<T>(work: () => T): Outcome<T> {
  try {
    return { value: work() };
  } catch (thrown) {
    return failed(thrown);
  }
}

/** The game after the moves that were `played`, up to any that cannot be made. It is won if it is "valid". */
export function gameOf(puzzle: Puzzle, played: string): Outcome<Replay> {
  if (latest?.puzzle === puzzle && latest.played === played) return latest.game;
  const game = attempt(() => {
    if (known?.level !== puzzle.level) known = { level: puzzle.level, maze: mazeOf(puzzle.level) };
    return replayOf(puzzle, known.maze.replay(played, rulesOf(puzzle)));
  });
  latest = { puzzle, played, game };
  return game;
}

/** What routes are ranked by, in the engine's words. It is undefined if all are equally good. */
export function rankingOf(puzzle: Puzzle): Outcome<string | undefined> {
  return attempt(() => ANY_MAZE.ranking(rulesOf(puzzle)));
}
