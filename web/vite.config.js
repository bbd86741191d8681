import { fileURLToPath } from "node:url";

export default {
  // Relative addresses suit any folder of any host.
  base: "./",
  resolve: {
    alias: { "#compiled": fileURLToPath(new URL("src/work/compiled.ts", import.meta.url)) },
  },
  worker: { format: "es" },
};
