import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  { ignores: ["target", "fuzz/target", "**/dist", "**/generated"] },
  js.configs.recommended,
  ...typescript.configs.strict.map((config) => ({ ...config, files: ["**/*.ts"] })),
  { languageOptions: { globals: globals.node } },
  { files: ["js/**", "web/**"], rules: { curly: ["error", "multi-line"] } },
  // These hand functions to the page.
  { files: ["web/test/**", "web/tools/*"], languageOptions: { globals: globals.browser } },
  {
    files: ["js/src/**", "web/src/**"],
    rules: { "@typescript-eslint/explicit-module-boundary-types": "error" },
  },
  {
    // A site calls these functions and supplies the queues.
    files: ["crates/judge/tests/solutions/*"],
    languageOptions: { sourceType: "commonjs", globals: { PriorityQueue: "readonly" } },
    rules: {
      "no-unused-vars": "off",
      "@typescript-eslint/no-unused-vars": "off",
      "@typescript-eslint/no-require-imports": "off",
    },
  },
];
