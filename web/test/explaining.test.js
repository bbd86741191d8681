import assert from "node:assert/strict";

import { SMALL, load, example, open, shows, test } from "./support.js";

test("each move is shown beside those that it was chosen over", async (t) => {
  const page = await open(t);
  await load(page, SMALL, "drdr");
  await page.click("#step-on");
  await shows(page, "choices", /^d downtaken.*l leftcannot be made.*r rightties/);
  await page.click("#step-on");
  await shows(page, "choices", /r righttaken.*u upcosts 2 more$/);
});

test("ties are counted, and come in order", async (t) => {
  const page = await open(t);
  await load(page, SMALL, "drdr");
  await shows(page, "tie-place", "1 of 4");
  for (const route of ["drrd", "rddr", "rdrd"]) {
    await page.click("#tie-on");
    await shows(page, "tie-text", new RegExp(`^${route}: `));
  }
  assert.equal(await page.getAttribute("#tie-on", "aria-disabled"), "true");
});

test("each overlay changes the picture", async (t) => {
  const page = await open(t);
  await example(page, "Keys and doors");
  await shows(page, "fairness", /^Not fair: a player/);
  const pictures = new Set();
  for (const [overlay, most] of [
    ["none", "0"],
    ["distances", /^[1-9]/],
    ["traps", "0"],
  ]) {
    await page.click(`[name=overlay][value=${overlay}]`);
    await shows(page, "heat-most", most);
    pictures.add((await page.locator("#board").screenshot()).toString("base64"));
  }
  assert.equal(pictures.size, 3);
});

test("a pasted route is told where it goes wrong, and stays text", async (t) => {
  const page = await open(t);
  await load(page, SMALL, "drdr");
  await page.fill("#pasted", "right, right");
  await shows(page, "pasted-text", /^Invalid: move 2.*0,2/);
  await page.fill("#pasted", "<img src=x>");
  await shows(page, "pasted-text", /</);
  assert.equal(await page.locator("#pasted-text img").count(), 0);
});

test("rules that do not combine say why, in the words of their controls", async (t) => {
  const page = await open(t);
  await page.click("#tab-rules");
  await page.selectOption("#rule-diagonal", "always");
  await shows(page, "rule-diagonal-why", /“Roll”.*“Diagonals”/);
  await page.uncheck("#rule-roll");
  await shows(page, "rule-diagonal-why", "");
  await shows(page, "letters", /7/);
});
