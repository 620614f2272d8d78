// The oldest browsers that the page supports, and what MDN's data says that they lack.

import { createRequire } from "node:module";

/** By esbuild's names. src/shell/too-old.js and the manual state the same. */
export const FLOOR = { ios: 16, safari: 16, chrome: 110, firefox: 115 };

/** What a browser may lack. For a single use with a fallback, disable the rule there instead. */
const OPTIONAL = [
  // These are about a mouse, a touch or a system setting, and are missing only where that is.
  /^(cursor|resize|-webkit-tap-highlight-color|forced-color-adjust)\b/,
  // The next family in the list stands in.
  /^font-family:/,
  // Where it throws, the text is copied instead.
  /^share$/,
  // Where it is undefined, composed text is taken a key at a time.
  /^isComposing$/,
];

export const mdn = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** @typedef {import("@mdn/browser-compat-data").Identifier} Feature */

/**
 * The browsers of the floor that lack a feature. Partial support counts as support.
 * @param {Feature | undefined} feature
 * @param {string} [prefix] A vendor's prefix that the code also uses.
 */
function lacking(feature, prefix) {
  const lacks = ([browser, version]) => {
    const statements = [feature.__compat.support[browser === "ios" ? "safari_ios" : browser]].flat();
    const usable = statements.filter(
      (s) => !s.flags && !s.alternative_name && [undefined, prefix].includes(s.prefix),
    );
    const reached = (since) => parseFloat(String(since).replace("≤", "")) <= version;
    return !usable.some((s) => reached(s.version_added) && !reached(s.version_removed));
  };
  return feature?.__compat ? Object.entries(FLOOR).filter(lacks) : [];
}

/**
 * Reports a use of a feature, if the floor lacks it.
 * @param {import("eslint").Rule.RuleContext} context
 * @param {{ loc: import("eslint").AST.SourceLocation }} node
 * @param {string} name
 * @param {Feature | undefined} feature
 * @param {string} [prefix]
 */
export function check(context, node, name, feature, prefix) {
  if (OPTIONAL.some((pattern) => pattern.test(name))) return;
  const browsers = lacking(feature, prefix).map((browser) => browser.join(" "));
  if (browsers.length) context.report({ loc: node.loc, message: `${name} is not in ${browsers.join(", ")}` });
}
