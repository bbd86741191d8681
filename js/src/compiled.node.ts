import { gunzipSync } from "node:zlib";

import { packed } from "./generated/packed.js";

/** In Node, with no `await`, so that `require` can load the package too. */
export const compiled = new WebAssembly.Module(gunzipSync(Buffer.from(packed, "base64")));
