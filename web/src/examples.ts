import type { Kind } from "mazeway";

import type { Texts } from "./model/level";
import type { State } from "./model/state";
import { type Made, parse } from "./work/chores";
import type { Outcome } from "./work/outcome";
import type { Runner } from "./work/runner";

export interface Example {
  readonly title: string;
  readonly story: string;
  readonly rules: Texts;
  readonly make: (runner: Runner) => Promise<Outcome<Made> | null>;
}

function drawn(text: string, options: Texts = {}): Example["make"] {
  return (runner) => runner.run("parse", text, options);
}

function generated(kind: Kind, rows: number, cols: number, options: Texts): Example["make"] {
  return (runner) => runner.run("generate", kind, rows, cols, options);
}

const ROLLING_BALL = `
..##....#.....
...#........#.
...#........#.
.......#......
....#.........
........##....
.##....#...#..
...G...#....#.
...#..#.#.....
.......#...#S.`;

const OPENING: Example = {
  title: "Rolling ball",
  story: "The ball rolls until it hits a wall, and drops into the hole if it passes over it.",
  rules: { roll: "true" },
  make: drawn(ROLLING_BALL),
};

/** What a first visit shows. */
export function opening(): Pick<State, "puzzle" | "notice"> {
  const { title, rules, story } = OPENING;
  const { level } = parse(ROLLING_BALL, {});
  const puzzle = { level, rules, origin: { title }, entry: null, areRulesLent: true };
  return { puzzle, notice: { text: story } };
}

export const EXAMPLES: readonly Example[] = [
  OPENING,
  {
    title: "Shortest walk",
    story:
      "One cell a move. Of the routes that tie, the canonical one is the first in a dictionary.",
    rules: {},
    make: generated("random", 11, 17, { seed: "12", density: "0.27" }),
  },
  {
    title: "Exactly k steps",
    story: "A walk of just 25 moves, which may visit cells again. Try 26, or 999999999999999999.",
    rules: { steps: "25" },
    make: drawn(`
..#....G.
.S#.##...
...#...#.
.#...#...
.#.#.....
...#..#..`),
  },
  {
    title: "Terrain",
    story: "Each cell costs its number to enter, so the way round the hills is the cheap one.",
    rules: { diagonal: "no-wall" },
    make: drawn(
      `
1 1 1 1 2 3 3 2 1 1 1 1 0 1 1 1
1 S 1 2 4 6 6 4 2 1 1 1 0 1 1 1
1 1 2 3 6 9 9 6 3 1 0 0 0 1 2 2
1 1 2 4 7 9 9 7 3 1 1 1 1 2 4 4
1 1 1 3 5 8 7 5 2 1 2 3 2 1 3 5
0 0 1 2 3 4 4 3 1 2 5 7 5 2 1 3
1 0 1 1 2 2 2 1 1 3 7 9 8 3 1 1
1 1 1 1 1 1 0 0 1 4 8 9 9 4 1 1
1 1 2 2 1 1 0 1 2 4 7 9 7 3 G 1
1 2 3 3 2 1 1 1 2 3 5 6 4 2 1 1`,
      { costs: "true" },
    ),
  },
  {
    title: "Keys and doors",
    story:
      "A key opens the doors with its letter. A gate shuts behind you, and past the one-way cell lies a trap.",
    rules: {},
    make: drawn(`
a = key
b = key
g = gate
> = one-way-r
..b#.....#...
.###.###.#.#.
...A.#a#.B.#G
####.#.#.####
S....#.g.>...
.###.#.###.##
...#...#....#`),
  },
  {
    title: "Portals and coins",
    story: "The hole stays shut until every coin is held. Sand stops the ball, and a pit loses it.",
    rules: { roll: "true", minimize: "moves" },
    make: generated("ice", 9, 12, {
      seed: "2",
      minMoves: "10",
      maxMoves: "14",
      with: "portal,coin,ground,pit",
    }),
  },
  {
    title: "Break a wall",
    story:
      "Two walls may be broken through. Change “Breaks” under “Rules”, and see the route shrink.",
    rules: { breaks: "2" },
    make: generated("perfect", 15, 23, { seed: "4" }),
  },
  {
    title: "Sokoban",
    story: "Push a box onto every target. Open a collection under “Maze” to pick from its levels.",
    rules: {},
    make: generated("boxes", 8, 9, { seed: "3", boxes: "3" }),
  },
  {
    title: "Smooth route",
    story: "The line cuts each corner of the route that it can. Put a Blocker in its way.",
    rules: { diagonal: "no-wall", smooth: "true" },
    make: drawn(`
..................
.S.....##.........
.......##.....###.
.......##.........
..###..##..##.....
.......##..##.....
...........##.....
...........##...G.
...........##.....`),
  },
  {
    title: "A million cells",
    story: "A maze of 1023 × 1023. Zoom in, open a wall, and the route follows.",
    rules: {},
    make: generated("braid", 1023, 1023, { seed: "1" }),
  },
];
