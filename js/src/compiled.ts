/** Compiles the WebAssembly module in a browser. */

import { packed } from "./generated/packed.js";

const zipped = new Blob([Uint8Array.from(atob(packed), (byte) => byte.charCodeAt(0))]);
const unzipped = new Response(zipped.stream().pipeThrough(new DecompressionStream("gzip")));

export const compiled = await WebAssembly.compile(await unzipped.arrayBuffer());
