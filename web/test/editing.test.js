import assert from "node:assert/strict";

import {
  SMALL,
  centreOf,
  drag,
  hashOf,
  load,
  mazeOf,
  example,
  open,
  shows,
  pick,
  test,
  typeNumber,
} from "./support.js";

test("it opens on a rolling ball, and every example has a route", async (t) => {
  const page = await open(t);
  await shows(page, "letters", "ruldluldrdl");
  for (const [title, figures] of [
    ["Shortest walk", "26 moves · cost 26"],
    ["Exactly k steps", "25 moves · cost 25"],
    ["Terrain", "19 moves · cost 24.89949"],
    ["Portals and coins", "14 moves · 60 cells · cost 14"],
    ["Break a wall", "32 moves · 2 breaks · cost 32"],
    ["Sokoban", /pushes/],
    ["Smooth route", /smoothed/],
    ["Keys and doors", "54 moves · cost 54"],
  ]) {
    await example(page, title);
    await shows(page, "figures", figures);
  }
  await shows(page, "fairness", /^Not fair: a player/);
});

test("the route follows the mouse, and a stroke is undone whole", async (t) => {
  const page = await open(t);
  await load(page, SMALL, "drdr");
  await drag(page, [1, 0]);
  await shows(page, "letters", "rddr");
  await drag(page, [1, 1], [1, 2]);
  await shows(page, "figures", "There is no route.");
  await page.click("#undo");
  await shows(page, "letters", "rddr");
  await drag(page, [2, 2], [1, 2]);
  await shows(page, "letters", "rdr");
  await page.keyboard.press("Control+z");
  await shows(page, "letters", "rddr");
  await page.click("#redo");
  await shows(page, "letters", "rdr");
});

test("terrain, tiles and a new size change the route", async (t) => {
  const page = await open(t);
  await load(page, SMALL, "drdr");
  await pick(page, "terrain");
  await drag(page, [2, 1]);
  await shows(page, "letters", "drrd");
  await pick(page, "portal");
  await drag(page, [0, 1]);
  await shows(page, "figures", /portal/i);
  await drag(page, [1, 2]);
  await shows(page, "letters", "rd");
  await page.click("#tab-maze");
  await typeNumber(page, "rows", "4");
  await page.click("#resize button");
  await pick(page, "coin");
  await drag(page, [3, 1]);
  await shows(page, "letters", "rddlru");
});

test("a thin wall goes on the side that is clicked after a pan and a zoom", async (t) => {
  const page = await open(t);
  await load(page, SMALL, "drdr");
  await pick(page, "pan");
  await drag(page, [1, 0], [1, 1]);
  await page.mouse.move(...(await centreOf(page, [0, 1])));
  await page.mouse.wheel(0, -200);
  await pick(page, "thin");
  // The start is now where 0,1 was, and large enough to reach down to there.
  await drag(page, [0.7, 1]);
  await shows(page, "letters", "rddr");
});

test("a wall, a tile and a cost share a cell, in the export and in the link too", async (t) => {
  const page = await open(t);
  await load(page, "o = coin\nS.o.G", "rrrr");
  await pick(page, "terrain");
  await drag(page, [0, 2]);
  const figures = await shows(page, "figures", /^4 moves · cost (?!4$)/);
  await pick(page, "wall");
  await drag(page, [0, 2]);
  await shows(page, "figures", "There is no route.");
  await page.click("#tab-share");
  await shows(page, "command", /= wall on coin on \d+/);
  const link = await shows(page, "link", /#2\./);

  const other = await open(t, { hash: new URL(link).hash });
  await drag(other, [0, 2]);
  await shows(other, "figures", figures);
});

test("the theme is the system's until it is switched", async (t) => {
  const page = await open(t, { colorScheme: "dark" });
  const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  assert.equal(await paper(), "rgb(15, 20, 27)");
  await page.click("#theme");
  await page.reload();
  await shows(page, "figures", /cost/);
  assert.equal(await paper(), "rgb(238, 241, 246)");
});

test("keys alone can paint and place the ends", async (t) => {
  const page = await open(t);
  await load(page, SMALL, "drdr");
  await page.focus("#zoom-in");
  for (const key of ["Tab", "ArrowDown", "Space"]) await page.keyboard.press(key);
  await shows(page, "letters", "rddr");
  for (const key of ["ArrowRight", "g"]) await page.keyboard.press(key);
  await shows(page, "letters", "rd");
  await shows(page, "place", "1,1 floor, goal");
});

test("every control has a name", async (t) => {
  const page = await open(t);
  for (const tab of ["route", "rules", "play", "maze", "levels", "share"]) {
    await page.click(`#tab-${tab}`);
    const tree = await page.locator("body").ariaSnapshot();
    const controls = tree.match(
      /- '?(button|textbox|combobox|slider|radio|switch|spinbutton)\b.*/g,
    );
    assert.ok(controls.length > 30);
    assert.deepEqual(
      controls.filter((line) => !/^- '?\w+ "/.test(line)),
      [],
    );
  }
});

test("a million cells can be edited, and long work can be cancelled", async (t) => {
  const page = await open(t);
  await example(page, "A million cells");
  await shows(page, "figures", "2,856 moves · cost 2856");
  const { x, y, width, height } = await page.locator("#board").boundingBox();
  await pick(page, "floor");
  await page.mouse.move(x + width / 2 - 200, y + height / 2 - 200);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + 200, y + height / 2 + 200, { steps: 5 });
  await page.mouse.up();
  await shows(page, "figures", /^(?!2,856).* moves/);

  await page.click("#tab-maze");
  await page.fill("#generating-minMoves", "90");
  await page.click("#generate .primary");
  await page.click("#cancel");
  await page.locator("#busy").waitFor({ state: "hidden" });
  await shows(page, "generate-text", "");
  await example(page, "Rolling ball");
  await shows(page, "letters", "ruldluldrdl");
});

test("boxes and targets are painted, and share a cell", async (t) => {
  const page = await open(t, { hash: hashOf("S..../....G") });
  await pick(page, "box");
  await drag(page, [0, 1]);
  await pick(page, "target");
  await drag(page, [0, 3]);
  await shows(page, "figures", "5 moves · 2 pushes · cost 5");
  await drag(page, [0, 1]);
  await shows(page, "figures", "There is no route.");
  await page.mouse.move(...(await centreOf(page, [0, 1])));
  await shows(page, "place", "0,1 box on target");
});

test("a blocker bends a smooth route, and is in the command and the link but not in the maze", async (t) => {
  const page = await open(t, { hash: hashOf("S..../...../....G", { smooth: "true" }) });
  await shows(page, "figures", /smoothed to a length of 4.472136$/);
  await pick(page, "blocked");
  await drag(page, [1, 2]);
  const figures = await shows(page, "figures", /smoothed to a length of (?!4.472136)/);
  assert.equal(await mazeOf(page), "S..../...../....G");
  await page.click("#tab-share");
  await shows(page, "command", /--smooth --blocked 1,2 /);
  const other = await open(t, { hash: new URL(await shows(page, "link", /#2/)).hash });
  await shows(other, "figures", figures);
});
