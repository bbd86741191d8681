// No work is lost.

import assert from "node:assert/strict";

import { SMALL, drag, example, hashOf, load, mazeOf, open, paste } from "./support.js";
import { pick, shows, stroke, test, textOf, typeNumber, visit } from "./support.js";

const bare = (page) => page.url().split("#")[0];

async function listed(page, count) {
  await page.click("#tab-levels");
  await page.waitForFunction(
    (count) => document.querySelectorAll("#levels li").length === count,
    count,
  );
  return page.locator("#levels li");
}

/** Opens the page with a level that has one step of history, once that is saved. */
async function withOwnLevel(running) {
  const page = await open(running);
  await load(page, SMALL, "drdr");
  await drag(page, [1, 0]);
  await shows(page, "letters", "rddr");
  await listed(page, 1);
  await page.click("#tab-route");
  return page;
}

async function undoesTo(page, ...routes) {
  for (const route of routes) {
    await page.click("#undo");
    await shows(page, "letters", route);
  }
}

test("a level and its history outlast the tab", async (t) => {
  const page = await withOwnLevel(t);
  const [context, address] = [page.context(), bare(page)];
  const next = await context.newPage();
  await page.close();
  await shows(await visit(next, address), "letters", "rddr");
  await undoesTo(next, "drdr");
});

test("a link, the bare address and a large example each leave the level one step away", async (t) => {
  const page = await withOwnLevel(t);
  const address = bare(page);
  await page.goto("about:blank");
  await shows(await visit(page, address + hashOf("S.G")), "letters", "rr");
  await undoesTo(page, "rddr");
  await page.goto("about:blank");
  await shows(await visit(page, address), "letters", "rddr");

  await example(page, "A million cells");
  await page.waitForFunction(() => location.hash.length > 10_000);
  await page.reload();
  await shows(page, "figures", /^2,856 moves/);
  await undoesTo(page, "rddr", "drdr");
  await listed(page, 1);
});

test("the list opens, renames and deletes levels, and holds no example until it is edited", async (t) => {
  const page = await withOwnLevel(t);
  await example(page, "Shortest walk");
  await shows(page, "figures", /^26 moves/);
  await listed(page, 1);
  await page.getByLabel("Name of Typed maze").fill("<b>mine</b>");
  await page.focus("#board");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("s");
  await listed(page, 2);
  await page.reload();
  await page.getByLabel("Open <b>mine</b>").click();
  await shows(page, "letters", "rddr");
  page.once("dialog", (dialog) => dialog.accept());
  await page.getByLabel("Delete Shortest walk").click();
  await listed(page, 1);
});

test("two tabs that edit one level keep both versions", async (t) => {
  const page = await withOwnLevel(t);
  const other = await visit(await page.context().newPage(), bare(page));
  await drag(other, [2, 1]);
  await shows(other, "letters", "rdrd");
  await other.waitForFunction(() => location.hash);
  await page.bringToFront();
  await drag(page, [1, 2]);
  const versions = [];
  for (const row of await (await listed(page, 2)).all()) {
    await row.getByText("Open").click();
    await row.getByText("on the board").waitFor();
    versions.push(await mazeOf(page));
  }
  assert.deepEqual(versions, ["S.#/#.#/#.G", "S.#/#../##G"]);
});

test("leaving is warned of until a stroke on a million cells is saved", async (t) => {
  const page = await open(t);
  await example(page, "A million cells");
  await shows(page, "figures", /^2,856 moves/);
  await page.evaluate(() => {
    window.warns = () => !dispatchEvent(new Event("beforeunload", { cancelable: true }));
    addEventListener("pointerup", () => (window.warnedAtOnce = window.warns()));
  });
  const { x, y, width, height } = await page.locator("#board").boundingBox();
  const [across, down] = [x + width / 2, y + height / 2];
  await pick(page, "floor");
  assert.equal(await page.evaluate(() => window.warnedAtOnce), false);
  await stroke(page, [across - 200, down - 200], [across + 200, down + 200]);
  assert.equal(await page.evaluate(() => window.warnedAtOnce), true);
  await page.waitForFunction(() => !window.warns());
  await page.reload();
  await shows(page, "figures", /^(?!2,856).* moves/);
});

test("what was typed outlasts stepping, a pasted link and a reload", async (t) => {
  const page = await withOwnLevel(t);
  await page.fill("#pasted", "rdrd");
  await page.click("#step-on");
  await page.click("#tab-maze");
  await page.selectOption("#kind", "braid");
  await typeNumber(page, "new-rows", "21");
  await page.fill("#generating-seed", "7");
  await page.focus("#maze-text");
  await paste(page, bare(page) + hashOf("S.G"));
  await shows(page, "letters", "rr");
  // The address follows a moment later, and a reload before that goes back to the user's level.
  await page.waitForFunction(() => sessionStorage["mazeway-place"].includes("A link"));
  await page.reload();
  await shows(page, "letters", "rr");
  const fields = ["pasted", "maze-text", "kind", "new-rows", "generating-seed"];
  assert.deepEqual(await Promise.all(fields.map((id) => textOf(page, id))), [
    "rdrd",
    SMALL,
    "braid",
    "21",
    "7",
  ]);
});

test("the user's rules outlast an example and a generated maze", async (t) => {
  const page = await withOwnLevel(t);
  await page.click("#tab-rules");
  await page.fill("#rule-turnCost", "3");
  await example(page, "Terrain");
  await shows(page, "rule-turnCost", "");
  await page.click("#undo");
  await load(page, "S.G", "rr");
  await shows(page, "rule-turnCost", "3");
  await page.click("#tab-maze");
  await page.click("#generate .primary");
  await shows(page, "notice-text", /made fair without your other rules/);
  await shows(page, "rule-turnCost", "3");
  await page.selectOption("#kind", "perfect");
  await page.click("#generate .primary");
  await shows(page, "rule-count", "1");
  await shows(page, "rule-turnCost", "3");
});

test("a level that has a name is not replaced by the next of its series", async (t) => {
  const page = await open(t);
  for (const rows of ["9", "13"]) {
    await page.click("#tab-maze");
    await typeNumber(page, "new-rows", rows);
    await page.click("#generate .primary");
    await shows(page, "rows", rows);
    if (rows === "9") await (await listed(page, 1)).locator("input").fill("Keeper");
  }
  await listed(page, 2);
});

test("a second tab does not erase what was typed in the first", async (t) => {
  const page = await open(t);
  const other = await visit(await page.context().newPage(), bare(page));
  await page.bringToFront();
  await load(page, SMALL, "drdr");
  await other.bringToFront();
  await pick(other, "coin");
  await shows(await visit(await page.context().newPage(), bare(page)), "maze-text", SMALL);
});

test("a box paints over no tile, and no tile over a box", async (t) => {
  const page = await open(t);
  await load(page, "o = coin\nS.o.\n...G", "rrdr");
  await pick(page, "box");
  await drag(page, [0, 1], [0, 3]);
  await pick(page, "pit");
  await drag(page, [0, 1]);
  await shows(page, "notice-text", /^A box stands only/);
  await pick(page, "box");
  await drag(page, [0, 1], [0, 3]);
  assert.equal(await mazeOf(page), "o = coin/S.o./...G");
});
