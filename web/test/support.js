// The built page in real browsers.

import assert from "node:assert/strict";
import { after, test as once } from "node:test";
import { fileURLToPath } from "node:url";
import { deflateSync } from "node:zlib";

import { preview } from "vite";

import { BROWSERS, remedyFor } from "./browsers.js";

const launched = new Map();
let served;

after(async () => {
  for (const opened of [served, ...launched.values()]) await (await opened)?.close();
});

/** A test for each browser, or for those that are named. Its context has `kind`, and the running `browser`. */
export function test(name, body, names = BROWSERS.map(({ name }) => name)) {
  for (const kind of BROWSERS.filter(({ name }) => names.includes(name))) {
    const skip = !kind.path && remedyFor(kind);
    once(`${name} (${kind.name})`, { skip }, async (running) => {
      if (!launched.has(kind)) launched.set(kind, kind.launch());
      await body(Object.assign(running, { kind, browser: await launched.get(kind) }));
    });
  }
}

/** Serves web/dist from a folder other than the root, as many hosts would. */
export function serve() {
  const root = fileURLToPath(new URL("..", import.meta.url));
  return preview({ root, base: "/a/folder/", preview: { port: 0 }, logLevel: "silent" });
}

/** Opens the page in a new profile. The test then fails on any error or outside request. */
export async function open(running, { hash = "", ...device } = {}) {
  const [address] = (await (served ??= serve())).resolvedUrls.local;
  const context = await running.browser.newContext(
    running.kind.contextFor({ viewport: { width: 1360, height: 800 }, ...device }),
  );
  const faults = [];
  context.on("weberror", (fault) => faults.push(fault.error().stack));
  const isOwn = (url) => url.includes(address) || url.startsWith("blob:");
  context.on("request", (request) => isOwn(request.url()) || faults.push(request.url()));
  running.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return visit(await context.newPage(), address + hash);
}

export async function visit(page, address) {
  await page.goto(address);
  await shows(page, "place", /\d/);
  return page;
}

/** The end of a link to a maze of `S`, `G`, `#` and `.`, with `/` between its rows. */
export function hashOf(maze, rules = {}) {
  const lines = maze.split("/");
  const [rows, cols, symbols] = [lines.length, lines[0].length, [...lines.join("")]];
  const cellOf = (symbol) => [
    Math.floor(symbols.indexOf(symbol) / cols),
    symbols.indexOf(symbol) % cols,
  ];
  const ends = { start: cellOf("S"), goals: [cellOf("G")] };
  const heading = JSON.stringify({ rows, cols, costStep: 1, ...ends, tiles: [], rules });
  const steps = Buffer.from(symbols.map((symbol) => Number(symbol !== "#")));
  const bytes = Buffer.concat([Buffer.from(`${heading}\n`), steps, Buffer.alloc(steps.length)]);
  return `#2.${deflateSync(bytes).toString("base64url")}`;
}

export function textOf(page, id) {
  return page.evaluate((id) => {
    const element = document.getElementById(id);
    return element.value ?? element.textContent;
  }, id);
}

/** Waits until an element's text is `expected`, or matches it. */
export async function shows(page, id, expected) {
  const fits = (text) => (expected instanceof RegExp ? expected.test(text) : text === expected);
  const end = Date.now() + Number(process.env.MAZEWAY_PATIENCE ?? 60) * 1000;
  for (;;) {
    const text = await textOf(page, id);
    if (fits(text)) return text;
    assert.ok(Date.now() < end, `#${id} shows ${JSON.stringify(text)}, and not ${expected}`);
    await page.waitForTimeout(25);
  }
}

/** Reads a maze, and waits for its route. */
export async function load(page, text, route) {
  await page.click("#tab-maze");
  await page.fill("#maze-text", text);
  await page.click("#read");
  await shows(page, "letters", route);
  await page.click("#tab-route");
}

/** Where the centre of a cell is on the page, for a maze small enough to have the largest cells. */
export async function centreOf(page, [row, col]) {
  const [rows, cols] = await Promise.all(["#rows", "#cols"].map((id) => page.inputValue(id)));
  const { x, y, width, height } = await page.locator("#board").boundingBox();
  const side = 72;
  return [
    x + width / 2 + (col + 0.5 - cols / 2) * side,
    y + height / 2 + (row + 0.5 - rows / 2) * side,
  ];
}

export async function stroke(page, first, ...others) {
  await page.mouse.move(...first);
  await page.mouse.down();
  for (const point of others) await page.mouse.move(...point);
  await page.mouse.up();
}

export async function drag(page, from, to = from) {
  await stroke(page, await centreOf(page, from), await centreOf(page, to));
}

/** One finger, through each of the points. Only Chromium can be sent touches, so Firefox gets the mouse. */
export async function touch(running, page, ...points) {
  if (running.kind.name !== "Chromium") return stroke(page, ...points);
  const session = await page.context().newCDPSession(page);
  const send = (type, touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  for (const [index, [x, y]] of points.entries()) {
    await send(index ? "touchMove" : "touchStart", [{ x, y }]);
  }
  await send("touchEnd", []);
}

/** In Firefox, Playwright's `fill` adds to what a number field holds. */
export async function typeNumber(page, id, text) {
  await page.focus(`#${id}`);
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type(text);
}

export function pick(page, tool) {
  return page.click(`[name=tool][value=${tool}]`);
}

export function example(page, title) {
  return page.locator("#examples").getByText(title).click();
}

/** Presses keys, with `d`, `l`, `r` and `u` for the arrows. */
export async function walk(page, letters) {
  const ways = { d: "Down", l: "Left", r: "Right", u: "Up" };
  for (const letter of letters) await page.keyboard.press(`Arrow${ways[letter]}`);
}

export function openFile(page, name, contents) {
  const file = { name, mimeType: "application/octet-stream", buffer: Buffer.from(contents) };
  return page.setInputFiles("#files", file);
}

/** The maze as “Share” exports it, with `/` between its rows. */
export async function mazeOf(page) {
  const tab = await page.evaluate(() => document.body.dataset.tab);
  await page.click("#tab-share");
  const command = await shows(page, "command", /END-OF-MAZE/);
  await page.click(`#tab-${tab}`);
  return command.split("\n").slice(1, -1).join("/");
}

export function copied(page) {
  return page.evaluate(() => navigator.clipboard.readText());
}

export async function paste(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("Control+v");
}

export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };
export const SMALL = "S.#\n...\n#.G";
