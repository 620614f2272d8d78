import css from "@eslint/css";
import js from "@eslint/js";
import typescript from "@typescript-eslint/parser";
import globals from "globals";
import cssFloor from "./floor/css.js";
import jsFloor from "./floor/js.js";

const floor = { rules: { css: cssFloor, js: jsFloor } };

export default [
  { ignores: ["site", "generated", "js/wasm", "test-results"] },
  {
    files: ["**/*.js"],
    languageOptions: { globals: globals.browser },
    rules: {
      ...js.configs.recommended.rules,
      eqeqeq: "error",
      "prefer-const": "error",
      // Words, clues and names must never be parsed as HTML.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
  { files: ["**/*.js"], ignores: ["js/**"], languageOptions: { globals: globals.node } },
  { files: ["js/workers/*.js"], languageOptions: { globals: globals.serviceworker } },
  {
    files: ["js/**/*.js"],
    languageOptions: {
      parser: typescript,
      parserOptions: {
        project: ["tsconfig.json", "tsconfig.workers.json"],
        tsconfigRootDir: import.meta.dirname,
      },
    },
    plugins: { floor },
    rules: { "floor/js": "error" },
  },
  { files: ["css/**/*.css"], language: "css/css", plugins: { css, floor }, rules: { "floor/css": "error" } },
];
