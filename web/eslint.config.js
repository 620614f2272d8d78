import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["site", "js/wasm", "test-results"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "prefer-const": "error",
      // Words, clues and names stay text.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
  { ignores: ["js/**"], languageOptions: { globals: globals.node } },
];
