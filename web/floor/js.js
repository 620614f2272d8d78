// An ESLint rule: the scripts call nothing that the oldest supported browsers lack. It asks
// TypeScript what each object is, which is how it knows `ariaLabel` for an element's.

import { check, mdn } from "./support.js";

const featureNamed = (name) => mdn.javascript.builtins[name] ?? mdn.api[name] ?? mdn.api.Window[name];

/** The names of a type, of its alternatives and of all that they extend, as MDN has them. */
function namesOf(type, checker) {
  if (type.isUnionOrIntersection()) return type.types.flatMap((part) => namesOf(part, checker));
  if (checker.isArrayLikeType(type)) return ["Array"];
  const apparent = checker.getApparentType(type);
  const name = apparent.symbol?.name.replace(/^Readonly|Constructor$|Object$/, "");
  const bases = (apparent.target ?? apparent).getBaseTypes() ?? [];
  return [name, ...bases.flatMap((base) => namesOf(base, checker))];
}

/** @type {import("eslint").Rule.RuleModule} */
export default {
  create(context) {
    const { program, getSymbolAtLocation, getTypeAtLocation } = context.sourceCode.parserServices;
    const isBuiltIn = (node) =>
      getSymbolAtLocation(node)?.declarations?.some((d) =>
        program.isSourceFileDefaultLibrary(d.getSourceFile()),
      );

    function member({ object, property }) {
      if (!isBuiltIn(property)) return;
      const owners = [object.name, ...namesOf(getTypeAtLocation(object), program.getTypeChecker())];
      const members = owners
        .map(featureNamed)
        .map((owner) => owner?.[property.name] ?? owner?.[`${property.name}_static`]);
      check(context, property, property.name, members.find(Boolean));
    }

    return {
      "MemberExpression[computed=false]": member,
      "Identifier:not(.property, .key)": (node) =>
        isBuiltIn(node) && check(context, node, node.name, featureNamed(node.name)),
      // esbuild rewrites newer syntax, but for that of a regular expression.
      "Literal[regex]"(node) {
        const { regular_expressions: syntax, builtins } = mdn.javascript;
        if (/\(\?<[=!]/.test(node.regex.pattern))
          check(context, node, "lookbehind", syntax.lookbehind_assertion);
        if (node.regex.flags.includes("v")) check(context, node, "the v flag", builtins.RegExp.unicodeSets);
      },
    };
  },
};
