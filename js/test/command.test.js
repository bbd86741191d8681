// The package and the command give the same answers.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { Maze } from "mazeway";

import { ROOT, command, flagsOf } from "./support.js";

const example = (name) => readFileSync(`${ROOT}/examples/${name}`, "utf8");
const pairs = (numbers) =>
  Array.from({ length: numbers.length / 2 }, (_, at) => [numbers[2 * at], numbers[2 * at + 1]]);

const RECIPES = [
  ["open", [9, 40], { ends: "random" }],
  ["random", [70, 90], { density: 0.3 }],
  ["perfect", [41, 61], {}],
  ["perfect", [21, 21], { algorithm: "wilson", ends: "random", minMoves: 20 }],
  ["braid", [101, 51], { algorithm: "kruskal" }],
  ["ice", [10, 12], { minMoves: 8 }],
  ["ice", [8, 10], { with: ["coin", "portal"], edge: "wrap" }],
];

const RULES = [
  {},
  { order: "urld" },
  { roll: true },
  { roll: true, arrive: "stop", minimize: "moves" },
  { diagonal: "no-wall" },
  { diagonal: "always", diagonalCost: 1 },
  { breaks: 2 },
  { turnCost: 3, facing: "r" },
  { edge: "wrap", fewestTurns: true },
];

test("a seed gives the command's maze", () => {
  for (const [kind, size, options] of RECIPES) {
    for (const seed of [0, 7, 2n ** 64n - 1n]) {
      const flags = flagsOf({ ...options, seed, size: size.join("x") });
      const maze = Maze.generate(kind, size, { ...options, seed });
      assert.equal(String(maze), command(["generate", kind, ...flags]));
    }
  }
});

test("routes, counts and fields are the command's under each rule", () => {
  for (const [kind, size, options] of RECIPES.slice(0, -1)) {
    const maze = Maze.generate(kind, size, { ...options, seed: 3 });
    for (const rules of RULES) {
      const ask = (name) => JSON.parse(command([name, "--json", ...flagsOf(rules)], String(maze)));
      const [route, solved] = [maze.solve(rules), ask("solve")];
      assert.deepEqual(
        route && [String(route), route.cost],
        solved.route && [solved.route, solved.cost],
      );
      assert.equal(maze.count(rules), BigInt(ask("count").count));
      assert.deepEqual([...maze.distances(rules)], ask("distances").distances.flat());
    }
  }
});

test("terrain, flow and ranges are the command's", () => {
  const text = example("slopes.csv");
  const maze = Maze.parse(text, { costStep: 0.01 });
  const ask = (...words) => JSON.parse(command([...words, "--json", "--cost-step", "0.01"], text));
  const { route, cost } = ask("solve");
  assert.deepEqual([String(maze.solve()), maze.solve().cost], [route, cost]);
  assert.deepEqual(maze.flow(), ask("flow").flow);
  const { cells, costs } = maze.within(null, 1.5);
  assert.deepEqual({ cells: pairs(cells), costs: [...costs] }, ask("within", "--max-cost", "1.5"));
});

test("a puzzle's analysis, checks and pictures are the command's", () => {
  const [text, rules] = [example("level.txt"), { roll: true, minimize: "moves" }];
  const maze = Maze.parse(text);
  const ask = (...words) => JSON.parse(command([...words, "--json", ...flagsOf(rules)], text));

  const [analysis, printed] = [maze.analyze(rules), ask("analyze")];
  assert.deepEqual(pairs(analysis.traps), printed.traps);
  assert.deepEqual(pairs(analysis.certainTraps), printed.certain_traps);
  assert.equal(String(analysis.trapRoute), printed.trap_route);
  assert.equal(analysis.reachableCount, printed.reachable_count);

  for (const route of ["rurdluru", "rdr", "ru", "impossible"]) {
    const check = maze.check(route, rules);
    const { verdict, reason, moves, cost, end, remaining, hint, shortfall } = check;
    const figures = { verdict, reason, moves, cost, end, remaining, hint, shortfall };
    assert.deepEqual({ ...figures, least_cost: check.leastCost }, ask("check", "-", route));
  }
  assert.equal(maze.draw(maze.solve(rules)), readFileSync(`${ROOT}/docs/images/level.svg`, "utf8"));
});

test("a walk of 10^18 moves is the command's", () => {
  const [text, rules] = [example("ball.txt"), { steps: 10n ** 18n }];
  const expected = command(["solve", "--compact", ...flagsOf(rules)], text);
  assert.equal(Maze.parse(text).solve(rules).compact(), expected);
});
