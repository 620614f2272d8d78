import css from "@eslint/css";
import js from "@eslint/js";
import typescriptRules from "@typescript-eslint/eslint-plugin";
import typescript from "@typescript-eslint/parser";
import globals from "globals";
import cssFloor from "./floor/css.js";
import jsFloor from "./floor/js.js";

const floor = { rules: { css: cssFloor, js: jsFloor } };

/** Refuses imports from the folders named. Imports run from screens to ui and board, and on to engine and storage. */
function importsNoneOf(files, folders) {
  const patterns = [{ regex: `/(${folders})/`, message: "Imports run one way: see ARCHITECTURE.md." }];
  return { files, rules: { "no-restricted-imports": ["error", { patterns }] } };
}

export default [
  { ignores: ["generated", "test-results"] },
  {
    files: ["**/*.{js,ts,tsx}"],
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
      "no-restricted-syntax": ["error", "JSXAttribute[name.name='dangerouslySetInnerHTML']"],
    },
  },
  { files: ["**/*.js"], ignores: ["src/**"], languageOptions: { globals: globals.node } },
  {
    files: ["src/**/*.{js,ts,tsx}"],
    languageOptions: {
      parser: typescript,
      parserOptions: {
        project: ["tsconfig.json", "tsconfig.workers.json"],
        tsconfigRootDir: import.meta.dirname,
      },
    },
    plugins: { floor },
    rules: {
      "floor/js": "error",
      "no-restricted-globals": ["error", "localStorage", "sessionStorage", "indexedDB"],
    },
  },
  { files: ["src/storage/**"], rules: { "no-restricted-globals": "off" } },
  ...typescriptRules.configs["flat/recommended"].map((config) => ({
    ...config,
    files: ["src/**/*.{ts,tsx}"],
  })),
  importsNoneOf(["src/{ui,board}/**/*.{ts,tsx}"], "screens|shell|wasm"),
  importsNoneOf(["src/{engine,storage,workers}/**/*.ts"], "screens|shell|ui|board"),
  importsNoneOf(["src/{screens,shell}/**/*.{ts,tsx}"], "wasm"),
  { files: ["src/**/*.css"], language: "css/css", plugins: { css, floor }, rules: { "floor/css": "error" } },
];
