// The engine loads with the page's code, so a browser that cannot run it fails here.
import("./page").catch((error: unknown) => {
  document.body.textContent =
    "The playground could not start. It needs a current browser, with WebAssembly and its SIMD.";
  throw error;
});
