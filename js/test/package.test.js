// The tarball, installed outside the checkout.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";

import { ROOT, cratesMissingFrom, installTarball } from "./support.js";

const folder = mkdtempSync(join(tmpdir(), "mazeway-"));
let tarball;
before(() => (tarball = installTarball(folder)));
after(() => rmSync(folder, { recursive: true }));

function run(name, source, ...tool) {
  writeFileSync(join(folder, name), source);
  return execFileSync(process.execPath, [...tool, name], { cwd: folder, encoding: "utf8" });
}

test("it is under 800 kB", () => {
  const { size } = statSync(tarball);
  assert.ok(size < 800_000, `it has ${size} bytes`);
});

test("it carries the licence of each crate that it links", () => {
  const notices = readFileSync(join(folder, "node_modules/mazeway/NOTICES.txt"), "utf8");
  assert.deepEqual(cratesMissingFrom(notices), []);
});

test("it works with no initialising call", () => {
  const source = 'import { Maze } from "mazeway"; console.log(`${Maze.parse("S.G").solve()}`);';
  assert.equal(run("main.mjs", source), "rr\n");
});

test("its types take right calls and refuse wrong ones", () => {
  const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
  const source = `
    import { Maze, type Route } from "mazeway";
    const route: Route | null = Maze.parse("S.G").solve([0, 0], [0, 2], { roll: true });
    export const cells: Int32Array | undefined = route?.cells();
    // @ts-expect-error
    Maze.parse("S.G").solve({ diagonal: "sometimes" });`;
  assert.equal(run("main.mts", source, tsc, "--strict", "--noEmit", "--module", "nodenext"), "");
});

test("the examples in its manual print what their comments say", () => {
  for (const page of ["README.md", "js/README.md", "docs/javascript.md"]) {
    const blocks = readFileSync(join(ROOT, page), "utf8").matchAll(/^```js\n(.*?)^```/gms);
    const source = Array.from(blocks, ([, code]) => code).join("");
    const expected = Array.from(
      source.matchAll(/console\.log\(.*\); \/\/ (.*\n)/g),
      ([, line]) => line,
    );
    assert.ok(expected.length > 0, page);
    assert.equal(run("manual.mjs", source), expected.join(""), page);
  }
});
