import js from "@eslint/js";
import globals from "globals";

const linked = {
  Module: false,
  HEAPF32: false,
  UTF8ToString: false,
  growMemory: false,
  addToLibrary: false,
};

export default [
  js.configs.recommended,
  { files: ["page/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["tests/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
  { files: ["bridge.js"], languageOptions: { globals: linked } },
];
