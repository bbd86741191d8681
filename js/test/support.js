import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

function buildCommand() {
  const build = ["build", "--locked", "--bin", "mazeway"];
  execFileSync("cargo", build, { cwd: ROOT, stdio: "inherit" });
  return `${ROOT}/target/debug/mazeway`;
}

let program = process.env.MAZEWAY_COMMAND;

export function commandPath() {
  return (program ??= buildCommand());
}

/** What the command prints. It throws if that is an error. */
export function command(words, input = "") {
  const run = spawnSync(commandPath(), words, { input, encoding: "utf8", maxBuffer: Infinity });
  if (run.status !== 0 && run.status !== 1) throw new Error(run.error ?? run.stderr);
  return run.stdout.trimEnd();
}

export function flagsOf(options) {
  return Object.entries(options).flatMap(([name, value]) => {
    const flag = `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
    return value === true ? [flag] : [flag, String(value)];
  });
}

/** A function that gives whole numbers under its argument, the same ones for the same seed. */
export function seeded(seed) {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

/** Packs the package as it was last built, installs it in `folder`, and gives the tarball's path. */
export function installTarball(folder) {
  const shell = process.platform === "win32";
  const npm = (cwd, ...words) =>
    execFileSync("npm", words, { cwd, shell, encoding: "utf8" }).trim();
  const name = npm(
    join(ROOT, "js"),
    "pack",
    "--silent",
    "--ignore-scripts",
    "--pack-destination",
    folder,
  );
  npm(folder, "install", "--prefix", ".", "--prefer-offline", "--no-audit", `./${name}`);
  return join(folder, name);
}

/** Asserts these fields of an answer, and leaves the others alone. */
export function has(value, fields) {
  for (const [name, expected] of Object.entries(fields)) {
    assert.deepEqual(value[name], expected, name);
  }
}

/** The crates of the WebAssembly module that `notices` does not list. */
export function cratesMissingFrom(notices, ...flags) {
  const tree = ["tree", "--locked", "-p", "mazeway-wasm", "--target", "wasm32-unknown-unknown"];
  const form = ["--edges", "normal,no-proc-macro", "--prefix", "none", ...flags];
  const lines = execFileSync("cargo", [...tree, ...form], { cwd: ROOT, encoding: "utf8" });
  const crates = Array.from(lines.matchAll(/^(\S+) v(\S+)/gm), (line) => `${line[1]} ${line[2]}`);
  assert.ok(crates.length > 10);
  return crates.filter(
    (crate) => !crate.startsWith("mazeway") && !notices.includes(`\n${crate}\n`),
  );
}
