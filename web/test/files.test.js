// What goes in and comes out agrees with the command.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { delimiter, dirname } from "node:path";

import { ROOT, command, commandPath, cratesMissingFrom } from "../../js/test/support.js";
import {
  SMALL,
  copied,
  drag,
  example,
  load,
  open,
  openFile,
  paste,
  shows,
  stroke,
  test,
  typeNumber,
  walk,
} from "./support.js";

/** Playwright sees none of Firefox's downloads, so there the file is taken as the page hands it over. */
async function saved(running, page, id) {
  if (running.kind.name === "Chromium") {
    const [download] = await Promise.all([page.waitForEvent("download"), page.click(id)]);
    return readFileSync(await download.path());
  }
  const bytes = await page.$eval(id, async (button) => {
    const handed = new Promise((resolve) => (URL.createObjectURL = (blob) => (resolve(blob), "#")));
    button.click();
    return [...(await (await handed).bytes())];
  });
  return Buffer.from(bytes);
}

test("a dropped picture gives the command's route, and so does the PNG that is saved", async (t) => {
  const page = await open(t);
  const picture = `${ROOT}/examples/maze.png`;
  await page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], "maze.png"));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    },
    [...readFileSync(picture)],
  );
  const route = await shows(page, "letters", command(["solve", picture]));

  await page.click("#tab-maze");
  await shows(page, "overlay-caption", /^Read as \d+×\d+ cells/);
  const pinkShare = await page.$eval("#overlay-canvas", (canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const isPink = (_, at) => at % 4 === 0 && data[at] > data[at + 1] + 80 && data[at + 2] > 60;
    return (4 * data.filter(isPink).length) / data.length;
  });
  assert.ok(pinkShare > 0.05 && pinkShare < 0.4, `${pinkShare} of the picture is wall`);

  await page.click("#tab-share");
  assert.match(String(await saved(t, page, "#save-svg")), /^<svg /);
  assert.equal(command(["solve"], await saved(t, page, "#save-text")), route);
  await page.uncheck("#with-route");
  assert.equal(command(["solve"], await saved(t, page, "#save-png")), route);
});

test("a ROS map is opened with its picture, and a Tiled map with options", async (t) => {
  const page = await open(t);
  const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  const settings =
    "image: maps/room.pgm\nresolution: 1\nfree_thresh: 0.2\noccupied_thresh: 0.6\nnegate: 0\n";
  await page.setInputFiles("#files", [
    file("room.pgm", "P2 2 2 255 254 254 0 254 "),
    file("room.yaml", settings),
  ]);
  await shows(page, "letters", "rd");
  const layer = '<layer><data encoding="csv">0,7,\n0,0</data></layer>';
  await page.setInputFiles("#files", file("a.tmx", `<map width="2" height="2">${layer}</map>`));
  await shows(page, "read-text", /“Wall symbols”/);
  await page.fill("#reading-wall", "7");
  await shows(page, "letters", "dr");
});

test("the maze and the route are copied, and text is pasted anywhere", async (t) => {
  const page = await open(t);
  await paste(page, "S.\r\n#G");
  await shows(page, "letters", "rd");
  await page.click("#tab-share");
  await shows(page, "command", /#G/);
  await page.click("#copy-text");
  assert.equal(await copied(page), "S.\n#G");
  await page.click("#copy-route");
  assert.equal(await copied(page), "rd");
});

test("a file that cannot be read says which control helps", async (t) => {
  const page = await open(t);
  await openFile(page, "odd.txt", "S.q\r\n..G\r\n");
  await shows(page, "read-text", /unknown symbol q.*“Wall symbols”/);
  await page.fill("#reading-wall", "q");
  await shows(page, "letters", "drr");
});

test("the command that it offers prints the route that it shows", async (t) => {
  const page = await open(t);
  await page.click("#tab-share");
  const env = { ...process.env, PATH: dirname(commandPath()) + delimiter + process.env.PATH };
  for (const [title, flag] of [
    ["Terrain", /--diagonal/],
    ["Portals and coins", /--minimize/],
    ["Exactly k steps", /--steps/],
    ["Sokoban", /\$/],
  ]) {
    await example(page, title);
    const line = await shows(page, "command", flag);
    await shows(
      page,
      "letters",
      execFileSync("sh", ["-c", line], { env, encoding: "utf8" }).trim(),
    );
  }
});

test("a generated level is the command's, and fair", async (t) => {
  const page = await open(t);
  await page.click("#tab-maze");
  await page.fill("#generating-seed", "5");
  await page.click("#generate .primary");
  const level = command(["generate", "ice", "--size", "11x15", "--seed", "5"]);
  await shows(page, "letters", command(["solve", "--roll", "--minimize", "moves"], level));
  await page.click("#tab-route");
  await shows(page, "fairness", /^Fair/);
});

const COLLECTION = ["#######\n#@ $ .#\n#######", "######\n#.$@ #\n######", "#####\n#@$.#\n#####"];

test("a Sokoban collection has a picker, and each of its levels can be played", async (t) => {
  const page = await open(t);
  await openFile(
    page,
    "three.sok",
    COLLECTION.map((level, at) => `; ${at + 1}\n${level}\n`).join("\n"),
  );
  await shows(page, "level-count", "of 3");
  await page.click("#tab-rules");
  await shows(page, "letters", "rrr");
  await page.click("#tab-play");
  await walk(page, "rrr");
  await shows(page, "play-text", /^Solved/);
  await page.click("#level-on");
  await shows(page, "play-score", "0 moves · cost 0 · the best costs 1");
  await typeNumber(page, "level-number", "3\n");
  await page.click("#tab-route");
  await shows(page, "letters", "r");
  await page.click("#undo");
  await shows(page, "level-number", "2");
  await load(page, SMALL, "drdr");
  assert.ok(await page.isHidden("#picker"));
});

test("the picker passes a level that cannot be read, and returns to an edited one", async (t) => {
  const page = await open(t);
  await openFile(page, "three.sok", COLLECTION.with(1, "#####\n#.$ #\n#####").join("\n\n"));
  await shows(page, "letters", "rrr");
  await drag(page, [1, 4]);
  await shows(page, "figures", /no route/);
  await page.click("#level-on");
  await shows(page, "read-text", /./);
  await page.click("#level-on");
  await shows(page, "cols", "5");
  await typeNumber(page, "level-number", "1\n");
  await shows(page, "cols", "7");
  await shows(page, "figures", /no route/);
});

test("a remedy that the reader proposes is one click away, and so is a crop", async (t) => {
  const page = await open(t);
  await openFile(page, "hills.csv", "1,0.5\n2.5,1\n");
  await page
    .locator("#read-offers")
    .getByText(/Cost step/)
    .click();
  await shows(page, "figures", "2 moves · cost 1.5");

  await openFile(page, "maze.png", readFileSync(`${ROOT}/examples/maze.png`));
  await shows(page, "overlay-caption", /^Read as 6×9/);
  await page.locator("#overlay-canvas").scrollIntoViewIfNeeded();
  const { x, y, width, height } = await page.locator("#overlay-canvas").boundingBox();
  await stroke(page, [x + 5, y + 5], [x + 0.58 * width, y + height - 1]);
  await shows(page, "reading-crop", /^\d,\d,(8|9)\d,1\d\d$/);
  await shows(page, "overlay-caption", /^Read as 6×5/);
});

test(
  "the site carries the licence of each library in it",
  async (t) => {
    const page = await open(t);
    const notices = await page.evaluate(async () => {
      const response = await fetch(document.querySelector("#panel-share a").href);
      return response.text();
    });
    assert.deepEqual(cratesMissingFrom(notices, "--features", "files"), []);
    assert.match(notices, /^idb$/m);
  },
  ["Chromium"],
);
