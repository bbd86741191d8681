// Builds the larger module, with pictures and maps, which the page fetches when it first needs it.

import { fileURLToPath } from "node:url";

import { buildModule } from "../../js/tools/wasm.js";

buildModule(fileURLToPath(new URL("../src/generated", import.meta.url)), true);
