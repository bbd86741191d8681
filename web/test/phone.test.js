import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { PHONE, SMALL, centreOf, load, open, openFile, shows, test, touch } from "./support.js";

/** Asserts that an element says this, and that nothing covers it or cuts it off. */
async function isSeen(page, id, expected) {
  await shows(page, id, expected);
  const hidden = await page.evaluate((id) => {
    const element = document.getElementById(id);
    const { left, top, bottom } = element.getBoundingClientRect();
    return [top + 2, bottom - 2].filter(
      (y) => !element.contains(document.elementFromPoint(left + 2, y)),
    );
  }, id);
  assert.deepEqual(hidden, [], id);
}

test("a finger paints and plays, and nothing is wider than the screen", async (t) => {
  const page = await open(t, PHONE);
  await load(page, SMALL, "drdr");
  await page.evaluate(() => scrollTo(0, 0));
  await touch(t, page, await centreOf(page, [1, 1]));
  await shows(page, "figures", "There is no route.");
  await page.click("#undo");
  for (const tab of ["rules", "maze", "levels", "share", "route", "play"]) {
    await page.click(`#tab-${tab}`);
    const { scrollWidth, clientWidth } = await page.$eval("html", (root) => ({
      scrollWidth: root.scrollWidth,
      clientWidth: root.clientWidth,
    }));
    assert.equal(scrollWidth, clientWidth, tab);
    const { y } = await page.locator(`#panel-${tab}`).boundingBox();
    assert.ok(y < 0.65 * PHONE.viewport.height, `${tab} opens at ${y}`);
  }
  await touch(t, page, await centreOf(page, [1, 0]), await centreOf(page, [1, 2]));
  await shows(page, "play-letters", "r");
});

test("every message can be seen while a panel is in use", async (t) => {
  const page = await open(t, PHONE);
  await load(page, SMALL, "drdr");
  await page.fill("#pasted", "rr");
  await isSeen(page, "pasted-text", /^Invalid/);
  await isSeen(page, "letters", "drdr");

  await page.click("#tab-rules");
  await page.fill("#rule-maxStates", "many");
  await isSeen(page, "figures", /“Most states”/);
  await page.fill("#rule-maxStates", "");

  await page.click("#tab-maze");
  await page.fill("#maze-text", "S?G");
  await page.click("#read");
  await isSeen(page, "read-text", /unknown symbol/i);
  await page.fill("#generating-density", "7");
  await page.click("#generate .primary");
  await isSeen(page, "generate-text", /“Density”/);

  await page.click("#tab-share");
  await page.click("#copy-route");
  await isSeen(page, "notice-text", /^Copied/);

  await page.click("#tab-play");
  await page.click("#pad [value=u]");
  await isSeen(page, "play-text", /^Not that way/);
});

test("an option that is half typed is explained beside its field", async (t) => {
  const page = await open(t, PHONE);
  await openFile(
    page,
    "maze.png",
    readFileSync(new URL("../../examples/maze.png", import.meta.url)),
  );
  await page.click("#tab-maze");
  await shows(page, "overlay-caption", /^Read as/);
  await page.click("#reading-options summary");
  await page.$eval("#reading-cells", (field) => field.scrollIntoView({ block: "center" }));
  await page.fill("#reading-cells", "6");
  await isSeen(page, "reading-cells-why", /“Cells”/);
});
