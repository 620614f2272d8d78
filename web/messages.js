// Finds which messages the page's scripts use, from the TypeScript types of their message ids. This lets the
// first game download only its own messages, and the build fail on a message that nothing uses.

import { readFileSync, readdirSync } from "node:fs";
import { join, relative } from "node:path";
import ts from "typescript";

/** The folders of the Rust code that uses messages. */
const RUST = ["../src", "../locales/src", "../crates/server/src", "../crates/site/src"];
/** A type with more ids than this stands for any message, and so uses none in particular. */
const MOST_CHOICES = 100;

/**
 * The ids that the first game uses, and the ids that only the other scripts use.
 * @param {Set<string>} firstSources The paths of the scripts that the first game loads.
 */
export function usedMessages(firstSources) {
  const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, ".");
  const program = ts.createProgram(fileNames, options);
  const idsOf = (name) => idsIn(program.getSourceFile(name), program.getTypeChecker());
  const first = new Set(fileNames.filter((name) => firstSources.has(relative(".", name))).flatMap(idsOf));
  const later = new Set(fileNames.flatMap(idsOf).filter((id) => !first.has(id)));
  return { first: [...first].sort(), later: [...later].sort() };
}

/**
 * The ids that neither the page nor the Rust code uses.
 * @param {string[]} onThePage
 */
export function unusedMessages(onThePage) {
  const inRust = RUST.flatMap((folder) => matches(folder, ".rs", /\bmsg::(\w+)/g));
  const plain = (name) => name.replaceAll("-", "").toLowerCase();
  const used = new Set([...onThePage, ...inRust].map(plain));
  return matches("../locales/en", ".ftl", /^([\w-]+) =/gm).filter((id) => !used.has(plain(id)));
}

/**
 * The message ids in each expression that is passed to `t`, or used where any message id is allowed.
 * @param {ts.Node} node
 * @param {ts.TypeChecker} checker
 * @returns {string[]}
 */
function idsIn(node, checker) {
  const ids = [];
  if (
    ts.isExpression(node) &&
    (isFirstArgumentOfT(node) || standsForAnyId(checker.getContextualType(node)))
  ) {
    const type = checker.getTypeAtLocation(node);
    if (!standsForAnyId(type)) ids.push(...texts(type));
  }
  ts.forEachChild(node, (child) => void ids.push(...idsIn(child, checker)));
  return ids;
}

/** @param {ts.Node} node */
function isFirstArgumentOfT(node) {
  const { parent } = node;
  return ts.isCallExpression(parent) && parent.expression.getText() === "t" && parent.arguments[0] === node;
}

/** @param {ts.Type | undefined} type */
function standsForAnyId(type) {
  const ids = type ? texts(type) : [];
  return ids.length > MOST_CHOICES && ids.includes("game-won");
}

/**
 * The string literals that a type consists of, if any.
 * @param {ts.Type} type
 */
function texts(type) {
  return (type.isUnion() ? type.types : [type])
    .filter((one) => one.isStringLiteral())
    .map(({ value }) => value);
}

/**
 * The first group of every match in the files of a folder.
 * @param {string} folder
 * @param {string} ending
 * @param {RegExp} pattern
 */
function matches(folder, ending, pattern) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(ending));
  const text = names.map((name) => readFileSync(join(folder, name), "utf8")).join("\n");
  return [...text.matchAll(pattern)].map((match) => match[1]);
}
