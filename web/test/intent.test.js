// Nothing happens unasked.

import assert from "node:assert/strict";

import { SMALL, copied, drag, example, hashOf, load, mazeOf } from "./support.js";
import { open, openFile, paste, pick, shows, test, textOf, walk } from "./support.js";

test("neither a route to check nor a notice moves the board under a click", async (t) => {
  const rows = ["S", ...".".repeat(28), "G"].map((first) => first.padEnd(30, "."));
  const page = await open(t, { hash: hashOf(rows.join("/")) });
  for (let times = 0; times < 4; times++) await page.click("#zoom-in");
  await page.fill("#pasted", "r*29 d*29 d");
  await shows(page, "pasted-text", /^Invalid/);
  const board = await page.locator("#board").boundingBox();
  await page.click("#share");
  await shows(page, "notice-text", /^Copied/);
  assert.deepEqual(await page.locator("#board").boundingBox(), board);

  const [x, y] = [board.x + board.width / 2 + 20, board.y + board.height / 2 + 20];
  await page.mouse.move(x, y);
  await page.mouse.down();
  await shows(page, "notice-text", "");
  await shows(page, "letters", /./);
  await page.mouse.move(x + 6, y);
  await page.mouse.up();
  assert.equal((await mazeOf(page)).match(/#/g).length, 1);
});

test("each tool does to an end what its name says", async (t) => {
  const page = await open(t);
  await load(page, "o = coin\nS.o\n..G", "rrd");
  await pick(page, "pan");
  await drag(page, [0, 0], [1, 0]);
  await page.click("#zoom-fit");
  await shows(page, "letters", "rrd");
  await pick(page, "goal");
  await drag(page, [1, 2], [0, 2]);
  await shows(page, "letters", "rr");
  await pick(page, "floor");
  await drag(page, [0, 2]);
  assert.equal(await mazeOf(page), "S.G/...");
});

test("the options for one file are only offered for the next", async (t) => {
  const page = await open(t);
  await openFile(page, "hills.csv", "1,0.5\n2.5,1\n");
  await shows(page, "read-text", /“Cost step/);
  await page.fill("#reading-costStep", "0.5");
  await shows(page, "figures", "2 moves · cost 1.5");
  await openFile(page, "walls.csv", "0,1\n0,0\n");
  await shows(page, "letters", "dr");
  await shows(page, "reading-costStep", "");
  await shows(page, "notice-offers", "Read with “Cost step: 0.5”");

  await drag(page, [0, 1]);
  await page.fill("#reading-costStep", "0.5");
  await shows(page, "read-text", /^You have edited this maze/);
  await openFile(page, "more.csv", "0,1,1\n0,0,0\n");
  await shows(page, "letters", "drr");
});

test("a maze that is generated late does not replace a game", async (t) => {
  const page = await open(t);
  await load(page, SMALL, "drdr");
  await page.click("#tab-maze");
  // In one task, so that no worker can answer in between.
  await page.evaluate(() => {
    for (const button of ["#generate .primary", "#tab-play", "#pad [value=d]"]) {
      document.querySelector(button).click();
    }
  });
  await shows(page, "notice-text", /is ready/);
  await shows(page, "play-letters", "d");
  await pick(page, "wall");
  await drag(page, [1, 0]);
  await page.getByText("Open it").click();
  await shows(page, "rows", "11");
});

test("in Play, undo and redo are about the moves", async (t) => {
  const page = await open(t);
  await load(page, SMALL, "drdr");
  await drag(page, [1, 0]);
  await page.click("#undo");
  await page.click("#tab-play");
  await walk(page, "dr");
  await page.keyboard.press("Control+y");
  await page.click("#undo");
  assert.equal(await textOf(page, "play-letters"), "d");
  await page.keyboard.press("Control+y");
  assert.equal(await textOf(page, "play-letters"), "dr");
  await paste(page, "S.G");
  await shows(page, "notice-text", "Opening that maze ends this game.");
  assert.equal(await mazeOf(page), "S.#/.../#.G");
});

test("a command that reads a file says to save it", async (t) => {
  const page = await open(t);
  await example(page, "A million cells");
  await page.click("#tab-share");
  await shows(page, "command", "mazeway solve maze.txt");
  await page.click("#copy-command");
  await shows(page, "notice-text", /maze\.txt: save that first/);
  assert.equal(await copied(page), "mazeway solve maze.txt");
});
