import assert from "node:assert/strict";

import { seeded } from "../../js/test/support.js";
import { SMALL, load, open, shows, test, textOf, walk } from "./support.js";

test("play has undo and a hint, and is compared with the best", async (t) => {
  const page = await open(t);
  await load(page, SMALL, "drdr");
  await page.click("#tab-play");
  await walk(page, "rr");
  await shows(page, "play-text", /^Not that way/);
  await page.keyboard.press("u");
  await shows(page, "play-letters", "");
  await walk(page, "du");
  await page.keyboard.press("h");
  await shows(page, "play-text", "Go down. At best, your route now costs 2 more.");
  await walk(page, "drdr");
  await shows(page, "play-text", /^Solved, but .*6.*4/);
  await page.keyboard.press("r");
  await walk(page, "drdrll");
  await shows(page, "play-text", /canonical route itself/);
});

test("a move never waits for a search, and Cancel stops no game", async (t) => {
  const page = await open(t);
  // No search finds the best way round so many scattered coins in the time of a test.
  const below = seeded(1);
  const rowOf = () => Array.from({ length: 30 }, () => (below(9) ? "." : "o")).join("");
  const coins = Array.from({ length: 29 }, rowOf);
  await page.click("#tab-maze");
  await page.fill("#maze-text", ["o = coin", "S".padEnd(30, "."), ...coins].join("\n"));
  await page.click("#read");
  await shows(page, "place", "30×30");
  await page.click("#tab-route");
  await shows(page, "tie-text", "Searching…");
  await page.click("#tab-play");
  // The page gets no turn between these, so each move must be made as its key comes.
  const played = await page.evaluate(() => {
    for (let pair = 0; pair < 20; pair++) {
      for (const key of ["ArrowDown", "ArrowUp"]) {
        dispatchEvent(new KeyboardEvent("keydown", { key }));
      }
    }
    return document.getElementById("play-letters").textContent;
  });
  assert.equal(played, "du".repeat(20));
  await page.click("#cancel");
  await walk(page, "r");
  assert.equal(await textOf(page, "play-score"), "41 moves · cost 41");
});
