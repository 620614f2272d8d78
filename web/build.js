// Bundles js/, css/ and the teachers' guide into site/.
// The result is committed, so that the program needs only Rust.
// With --check, it writes nothing, and fails if the committed files are stale.

import { build } from "esbuild";
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { FLOOR } from "./floor/support.js";
import { guides } from "./guides.js";
import { unusedMessages, usedMessages } from "./messages.js";

const BUNDLE = "site/bundle";
const WORKER = "site/offline.js";
const MAIN = "js/main.js";
const OTHERS = ["css/main.css", "css/pages.css", "js/rooms/class.js", "js/rooms/pupil.js"];
const WORKERS = ["js/workers/coach.js", "js/workers/reader.js"];

process.chdir(import.meta.dirname);

/** @param {import("esbuild").BuildOptions} options */
function bundle(options) {
  return build({
    absWorkingDir: import.meta.dirname,
    target: Object.entries(FLOOR).map(([browser, version]) => browser + version),
    format: "esm",
    charset: "utf8",
    bundle: true,
    minify: true,
    metafile: true,
    write: false,
    outdir: BUNDLE,
    ...options,
  });
}

/**
 * The bundle is flat: js/coach/hints.js becomes coach-hints.js.
 * @param {string} source
 */
function nameOf(source) {
  return source.split("/").slice(1).join("-");
}

/**
 * Bundles a source file and all that it imports into one text.
 * @param {string} source
 * @param {import("esbuild").BuildOptions} options
 */
async function whole(source, options = {}) {
  const { outputFiles } = await bundle({ entryPoints: [source], ...options });
  return outputFiles[0].text;
}

/**
 * esbuild makes a file for each set of modules that share some code, which would scatter the first game over
 * many files. This plugin makes every on-demand module import the main module, so that all of the first
 * game's code is shared by the same set, and stays in one file.
 * @returns {Promise<import("esbuild").Plugin>}
 */
async function keepMainWhole() {
  const { metafile } = await bundle({ entryPoints: [MAIN] });
  const imports = Object.values(metafile.inputs).flatMap((input) => input.imports);
  const onDemand = imports.filter(({ kind }) => kind === "dynamic-import").map(({ path }) => resolve(path));
  /** @param {{ path: string }} file */
  const load = ({ path }) => {
    if (!onDemand.includes(path)) return undefined;
    return { contents: `import ${JSON.stringify(resolve(MAIN))};${readFileSync(path, "utf8")}` };
  };
  return { name: "keep-main-whole", setup: (plugin) => plugin.onLoad({ filter: /\.js$/ }, load) };
}

/** Bundles the main module and its on-demand imports. Each output file is named after its last source. */
async function split() {
  const plugins = [await keepMainWhole()];
  const { metafile, outputFiles } = await bundle({ entryPoints: [MAIN], splitting: true, plugins });
  const names = new Map();
  for (const [path, { inputs, entryPoint }] of Object.entries(metafile.outputs)) {
    // The entry point's own file only imports the one that has its code.
    if (entryPoint === MAIN && !(MAIN in inputs)) continue;
    names.set(basename(path), nameOf(Object.keys(inputs).at(-1)));
  }
  const files = {};
  for (const { path, text } of outputFiles.filter(({ path }) => names.has(basename(path)))) {
    const renamed = text.replace(/[\w-]+-[A-Z0-9]{8}\.js/g, (hashed) => names.get(hashed));
    files[`${BUNDLE}/${names.get(basename(path))}`] = renamed;
  }
  return files;
}

/**
 * Bundles a classic script in which `transport` replaces js/transport/network.js.
 * @param {string} source
 * @param {string} transport
 */
function withTransport(source, transport) {
  /** @type {import("esbuild").Plugin["setup"]} */
  const setup = (plugin) =>
    plugin.onResolve({ filter: /transport\/network\.js$/ }, () => ({ path: resolve(transport) }));
  return whole(source, { format: "iife", plugins: [{ name: "transport", setup }] });
}

/** The ids of the first game's messages and of the rest, as JSON. The site splits the messages by them. */
async function messageIds() {
  const { metafile } = await bundle({ entryPoints: [MAIN] });
  const firstSources = new Set([MAIN]);
  for (const source of firstSources) {
    const imports = metafile.inputs[source].imports.filter(({ kind }) => kind === "import-statement");
    for (const { path } of imports) firstSources.add(path);
  }
  const { first, later } = usedMessages(firstSources);
  const unused = unusedMessages([...first, ...later]);
  if (unused.length > 0) throw new Error(`Nothing uses these messages in locales/: ${unused.join(", ")}`);
  return JSON.stringify({ first, later });
}

/** The credit and licence of @fluent/bundle, which is bundled. Its package has no licence file. */
function libraryNotices() {
  const credit = "The page includes @fluent/bundle, by Mozilla, under this licence:";
  return `===== @fluent/bundle =====\n\n${credit}\n${readFileSync("../LICENSE-APACHE", "utf8")}`;
}

const files = await split();
files[`${BUNDLE}/notices.txt`] = libraryNotices();
files[`${BUNDLE}/messages.json`] = await messageIds();
for (const source of WORKERS)
  files[`${BUNDLE}/${nameOf(source)}`] = await withTransport(source, "js/workers/transport.js");
files[`${BUNDLE}/single.js`] = await withTransport(MAIN, "js/transport/embedded.js");
for (const source of OTHERS) files[`${BUNDLE}/${nameOf(source)}`] = await whole(source);
// A service worker serves only the folder that it is in.
files[WORKER] = await whole("js/workers/offline.js", { format: "iife" });
files[`${BUNDLE}/too-old.js`] = await whole("js/too-old.js", { format: "iife", target: "es5" });
Object.assign(files, guides());

if (process.argv.includes("--check")) {
  const paths = [WORKER, ...Object.keys(guides()), ...readdirSync(BUNDLE).map((name) => `${BUNDLE}/${name}`)];
  const committed = Object.fromEntries(paths.map((path) => [path, readFileSync(path, "utf8")]));
  if (!isDeepStrictEqual(committed, files)) {
    console.error("The page's bundle is stale: run `cargo xtask page`.");
    process.exitCode = 1;
  }
} else {
  rmSync(BUNDLE, { recursive: true, force: true });
  mkdirSync(BUNDLE);
  for (const [path, text] of Object.entries(files)) writeFileSync(path, text);
}
