// Each sentence is true under every rule, and none outlives its subject.

import assert from "node:assert/strict";

import { seeded } from "../../js/test/support.js";
import { SMALL, example, hashOf, load, open, shows, test, textOf, walk } from "./support.js";

const WAYS = { d: [1, 0], l: [0, -1], r: [0, 1], u: [-1, 0] };

function compare(a, b) {
  return a.reduce((sign, part, at) => sign || part - b[at], 0);
}

/** By brute force, every walk that visits no cell twice, in tie order. */
function walksIn(maze, rules) {
  const lines = maze.split("/");
  const find = (symbol) => {
    const row = lines.findIndex((line) => line.includes(symbol));
    return [row, lines[row].indexOf(symbol)];
  };
  const [goal, walks] = [find("G"), []];
  (function extend([row, col], letters, seen, breaks) {
    const turns = [...letters].filter((letter, at) => at && letter !== letters[at - 1]).length;
    const cost = letters.length + turns * Number(rules.turnCost ?? 0);
    const gap = (row - goal[0]) ** 2 + (col - goal[1]) ** 2;
    if (cost > Number(rules.maxCost ?? Infinity)) return;
    const score = [gap, rules.minimize ? breaks : 0, cost, rules.fewestTurns ? turns : 0];
    walks.push({ letters, gap, score });
    for (const [letter, [down, right]] of gap ? Object.entries(WAYS) : []) {
      const next = [row + down, col + right];
      const symbol = lines[next[0]]?.[next[1]];
      const broken = breaks + Number(symbol === "#");
      if (!symbol || broken > Number(rules.breaks ?? 0) || seen.includes(String(next))) continue;
      extend(next, letters + letter, [...seen, String(next)], broken);
    }
  })(find("S"), "", [String(find("S"))], 0);
  return walks;
}

function bestIn(maze, rules) {
  const ending = walksIn(maze, rules).filter(({ gap }) => rules.nearest || gap === 0);
  const [least] = ending.map(({ score }) => score).sort(compare);
  return ending.filter(({ score }) => compare(score, least) === 0);
}

function randomPuzzle(below) {
  const symbols = Array.from({ length: 12 }, () => (below(4) ? "." : "#"));
  const start = below(12);
  [symbols[start], symbols[(start + 1 + below(11)) % 12]] = "SG";
  const sparing = below(4) === 0;
  const rules = {
    ...(below(2) && { fewestTurns: "true" }),
    ...(below(4) === 0 && { turnCost: "2" }),
    ...(below(2) && { nearest: "true" }),
    ...((sparing || below(4) === 0) && { breaks: "1" }),
    ...(sparing ? { minimize: "breaks" } : below(3) === 0 && { maxCost: String(1 + below(4)) }),
  };
  return [symbols.join("").match(/.{4}/g).join("/"), rules];
}

const PUZZLES = [
  ["S../.../#.G", { fewestTurns: "true" }],
  ["S#G/.#./...", { minimize: "breaks", breaks: "1" }],
  [".S./.#./#G#", { nearest: "true" }],
  ["S../.../..G", { nearest: "true", maxCost: "1" }],
  ["S...G", { maxCost: "2" }],
];

async function showPuzzle(page, maze, rules) {
  await page.evaluate(
    async (hash) => {
      const place = document.getElementById("ranking");
      place.textContent = place.dataset.said = "";
      location.hash = hash;
      while (!place.textContent) await new Promise(requestAnimationFrame);
    },
    hashOf(maze, rules),
  );
}

async function assertClaims(page, maze, rules) {
  const best = bestIn(maze, rules);
  const [canonical] = best;
  const beginsBest = (letter) => best.some(({ letters }) => letters.startsWith(letter));
  await showPuzzle(page, maze, rules);
  if (!canonical) return shows(page, "tie-text", "There is no route to compare.");

  await shows(page, "letters", canonical.letters || "(no moves)");
  await shows(page, "tie-place", `1 of ${best.length}`);
  await shows(page, "tie-text", best.length > 1 ? /^These are equally good/ : /^No other route/);
  const fairness = await shows(page, "fairness", /[^…]$/);
  assert.ok(!fairness.startsWith("Fair:") || (best.length === 1 && canonical.gap === 0), fairness);
  if (canonical.letters === "") return;

  await page.fill("#pasted", canonical.letters);
  await shows(page, "pasted-text", /^Canonical/);
  await page.click("#step-on");
  await shows(page, "step-text", /^Move 1/);
  const legal = [];
  for (const choice of await page.locator("#choices li").allTextContents()) {
    assert.equal(/taken|ties/.test(choice), beginsBest(choice[0]), choice);
    if (!choice.endsWith("cannot be made")) legal.push(choice[0]);
  }
  if (canonical.gap > 0 || canonical.letters.length === 1) return;

  await page.click("#tab-play");
  await walk(page, legal.at(-1));
  await page.keyboard.press("h");
  const hint = await shows(page, "play-text", /^(Go|There is no way left)/);
  assert.equal(hint.endsWith("You can still match the best."), beginsBest(legal.at(-1)), hint);
  await page.click("#tab-route");
}

// MAZEWAY_EFFORT multiplies the rounds, and MAZEWAY_SEED picks others.
test("what is said of ties, moves and hints agrees with brute force under random rules", async (t) => {
  const page = await open(t);
  const below = seeded(Number(process.env.MAZEWAY_SEED ?? 1));
  const length = 20 * Number(process.env.MAZEWAY_EFFORT ?? 1);
  for (const puzzle of [...PUZZLES, ...Array.from({ length }, () => randomPuzzle(below))]) {
    await assertClaims(page, ...puzzle).catch((cause) => {
      throw new Error(`${JSON.stringify(puzzle)}: ${cause.message}`, { cause });
    });
  }
});

test("a verdict names what the rules rank by", async (t) => {
  const page = await open(t);
  for (const [puzzle, route, words] of [
    [PUZZLES[0], "drdr", /^Suboptimal: the route costs 4, which is the least, but has .*turns/],
    [PUZZLES[1], "ddrruu", /^Canonical: the route has 0 breaks, which is the fewest/],
    [PUZZLES[2], "rd", /^Optimal: .*no goal can be reached/],
    [PUZZLES[4], "rrrr", /^Invalid: the route costs 4, which is over “Most cost”/],
  ]) {
    await showPuzzle(page, ...puzzle);
    await page.fill("#pasted", route);
    await shows(page, "pasted-text", words);
  }
  await shows(page, "figures", "There is no route within “Most cost”.");
  await page.click("#tab-play");
  await shows(page, "play-text", "This level cannot be won.");

  await page.click("#tab-route");
  await showPuzzle(page, "S../.../..G", { fewestTurns: "true" });
  await page.click("#tab-play");
  await walk(page, "dr");
  await page.keyboard.press("h");
  await shows(page, "play-text", /At best, your route now has 1 more turn\.$/);
});

test("a cell that always loses is told from one that can", async (t) => {
  const page = await open(t);
  await load(page, "g = gate\n.Sg.G", "rrr");
  await shows(page, "fairness", /^Not fair: a player may have lost on 2 cells, depending/);
  await load(page, "g = gate\n.gS.G", "rr");
  await shows(page, "fairness", /^Not fair: a player has always lost on 1 cell\. /);
});

test("no text outlives the level that it was about", async (t) => {
  const page = await open(t);
  await load(page, SMALL, "drdr");
  await page.click("#tab-play");
  await walk(page, "drdr");
  await shows(page, "play-text", /^Solved/);
  await example(page, "Terrain");
  await shows(page, "notice-text", /^Each cell costs/);
  assert.doesNotMatch(await textOf(page, "play-text"), /Solved/);
  await page.click("#tab-maze");
  await page.click("#undo");
  assert.equal(await textOf(page, "notice-text"), "");
  await page.click("#generate .primary");
  await shows(page, "notice-text", /seed/i);
  await page.click("#undo");
  assert.equal(await textOf(page, "notice-text"), "");
});
