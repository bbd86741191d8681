/**
 * Stands in for the package's own loader. That one holds the module as text, so the page's bundle and the workers'
 * would each have a copy. This way they fetch the same file.
 */

const response = await fetch(new URL("../../../js/src/generated/native_bg.wasm", import.meta.url));
if (!response.ok) throw new Error(`cannot fetch ${response.url}: status ${response.status}`);

export const compiled = await WebAssembly.compile(await response.arrayBuffer());
