// Compiles crates/wasm, and writes the module and its bindings into a folder.

import { execFileSync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96.0";
const BUILT = join(ROOT, "target");

const COMPILER_FLAGS = [
  "-Ctarget-feature=+simd128",
  // Or else the module would hold the builder's home folder.
  `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), ".cargo")}=`,
];

function run(program, args, env = process.env) {
  // Standard output is kept for `npm pack`, which prints the tarball's name there.
  execFileSync(program, args, { cwd: ROOT, env, stdio: ["ignore", 2, 2] });
}

function succeeds(program, args) {
  return spawnSync(program, args, { cwd: ROOT, stdio: "ignore" }).status === 0;
}

function hasTarget() {
  const { stdout } = spawnSync("rustc", ["--print", "target-libdir", "--target", TARGET]);
  return stdout !== null && existsSync(String(stdout).trim());
}

/** The environment of a Rust that can compile for WebAssembly, which is fetched if need be. */
function toolchain() {
  const prefix = join(BUILT, "conda-rust");
  if (!existsSync(join(prefix, "lib", "rustlib", TARGET))) {
    if (hasTarget() || succeeds("rustup", ["target", "add", TARGET])) return process.env;
    if (!succeeds("micromamba", ["--version"])) {
      throw new Error(`this needs Rust with its ${TARGET} target: \`rustup target add ${TARGET}\``);
    }
    const packages = [`rust=${CONDA_RUST}`, `rust-std-${TARGET}=${CONDA_RUST}`];
    run("micromamba", ["create", "-qy", "-p", prefix, "-c", "conda-forge", ...packages]);
  }
  return { ...process.env, PATH: join(prefix, "bin") + delimiter + process.env.PATH };
}

/** With `hasFiles`, the module reads and writes pictures and maps too. Without, it is also written as gzip. */
export function buildModule(folder, hasFiles) {
  const env = toolchain();
  // In one folder, each module would replace the other, and so be linked anew every time.
  const built = join(BUILT, hasFiles ? "wasm-files" : "wasm");
  const cargo = ["build", "--locked", "-p", "mazeway-wasm", "--profile", "wasm"];
  const place = ["--target", TARGET, "--target-dir", built];
  const features = hasFiles ? ["--features", "files"] : [];
  const flags = { CARGO_ENCODED_RUSTFLAGS: COMPILER_FLAGS.join("\x1f") };
  run("cargo", [...cargo, ...place, ...features], { ...env, ...flags });

  const bind = ["run", "--locked", "-p", "mazeway-bind", "--profile", "tool"];
  const compiled = join(built, TARGET, "wasm", "mazeway_wasm.wasm");
  const words = [compiled, folder, ...(hasFiles ? [] : ["--gzip"])];
  run("cargo", [...bind, "--", ...words], env);
}
