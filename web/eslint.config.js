import js from "@eslint/js";
import globals from "globals";

/** Described in src/globals.d.ts. */
const fromCrates = {
  audio_context: "readonly",
  importObject: "readonly",
  plugins: "readonly",
  register_plugins: "readonly",
  wasm_exports: "writable",
  wasm_memory: "writable",
};

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["src/**"], languageOptions: { globals: { ...globals.browser, ...fromCrates } } },
  { files: ["worker.js"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
  // Tests run in Node, and hand some of their functions to the page.
  {
    files: ["tests/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser, ...fromCrates, arcade: "readonly" } },
  },
];
