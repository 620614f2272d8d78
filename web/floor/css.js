// An ESLint rule: the styles use nothing that the oldest supported browsers lack.

import { check, mdn } from "./support.js";

const { properties, selectors, types, "at-rules": atRules } = mdn.css;

/** MDN files a function as a type, or under the type that it makes. */
function functionNamed(name) {
  const groups = [
    types,
    types.color,
    types.gradient,
    types.image,
    types["easing-function"],
    types["basic-shape"],
  ];
  return groups.find((group) => group[name])?.[name];
}

/** MDN's entries are `rlh`, or a family whose description is a list of units. */
function unitNamed(name) {
  const lists = (entry) => entry.__compat?.description?.includes(`<code>${name}</code>`);
  return types.length[name] ?? Object.values(types.length).find(lists);
}

/** @type {import("eslint").Rule.RuleModule} */
export default {
  create(context) {
    const { sourceCode } = context;

    function declaration(node) {
      const property = properties[node.property];
      const prefixed = (sibling) => sibling.property === `-webkit-${node.property}`;
      const prefix = sourceCode.getParent(node).children?.some(prefixed) ? "-webkit-" : undefined;
      check(context, node, node.property, property, prefix);
      // The value is read as text, because that of a custom property is not parsed.
      const value = sourceCode.getText(node.value);
      for (const [, name] of value.matchAll(/([a-z-]+)\(/g))
        check(context, node, `${name}()`, functionNamed(name));
      for (const [, unit] of value.matchAll(/\d([a-z]+)\b/g)) check(context, node, unit, unitNamed(unit));
      for (const word of value.split(/[\s,]+/))
        check(context, node, `${node.property}: ${word}`, property?.[word], prefix);
    }

    return {
      Declaration: declaration,
      Atrule: (node) => check(context, node, `@${node.name}`, atRules[node.name]),
      Feature: (node) => check(context, node, node.name, atRules[node.kind]?.[node.name]),
      Nth: (node) => node.selector && check(context, node, "of", selectors["nth-child"].of_syntax),
      "PseudoClassSelector, PseudoElementSelector": (node) =>
        check(context, node, `:${node.name}`, selectors[node.name]),
    };
  },
};
