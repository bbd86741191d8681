// Builds dist/: the module, the types of its options, and the TypeScript around them.

import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";

import { buildModule } from "./wasm.js";

const path = (name) => fileURLToPath(new URL(`../${name}`, import.meta.url));

buildModule(path("src/generated"), false);

// Every bundler carries a string along, and no one way of naming a `.wasm` file suits them all.
const packed = readFileSync(path("src/generated/native_bg.wasm.gz"), "base64");
writeFileSync(path("src/generated/packed.ts"), `export const packed: string = "${packed}";\n`);

const native = await import("../src/generated/native.js");
native.initSync({ module: readFileSync(path("src/generated/native_bg.wasm")) });
writeFileSync(path("src/generated/options.ts"), native.declareOptions());

rmSync(path("dist"), { recursive: true, force: true });
const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
// The types keep the comments, and the code sheds them.
for (const flags of [["--emitDeclarationOnly"], ["--removeComments", "--declaration", "false"]]) {
  execFileSync(process.execPath, [tsc, "-p", path("."), ...flags], { stdio: ["ignore", 2, 2] });
}
copyFileSync(path("src/generated/native.js"), path("dist/generated/native.js"));
