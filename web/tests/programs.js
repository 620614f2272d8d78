// The programs that tests and benchmarks start.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { createInterface } from "node:readline";

const root = resolve(import.meta.dirname, "../..");
const target = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");
export const letrado = process.env.LETRADO ?? join(target, "debug/letrado");

/** A program named by an environment variable, or else found on the PATH. */
export function find(variable, ...names) {
  const folders = process.env.PATH.split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[variable] ?? paths.find(existsSync);
  if (!found) throw new Error(`install ${names[0]}, or set ${variable} to its path`);
  return found;
}

export const launchOptions = {
  // The shell comes first: a whole browser builds its toolbars anew for every test.
  executablePath: find(
    "CHROMIUM",
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
  ),
  args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
};

const scratch = mkdtempSync(join(tmpdir(), "letrado-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

export function newFolder() {
  return mkdtempSync(join(scratch, "f"));
}

export function newFile(content, name = "words.txt") {
  const path = join(newFolder(), name);
  writeFileSync(path, content);
  return path;
}

export function run(args, input = "", home = newFolder()) {
  const env = { ...process.env, LETRADO_HOME: home };
  return execFileSync(letrado, args, { input, env, encoding: "utf8", maxBuffer: Infinity });
}

/** Starts `letrado serve` on a free loopback port. */
export async function serve(...args) {
  const env = { ...process.env, LETRADO_HOME: newFolder() };
  const port = args.includes("--port") ? [] : ["--port", "0"];
  const child = spawn(letrado, ["serve", ...port, ...args], { env, stdio: ["ignore", "pipe", "ignore"] });
  const exited = once(child, "exit");
  const failed = exited.then(() => [""]);
  const [line] = await Promise.race([once(createInterface(child.stdout), "line"), failed]);
  const stop = (signal) => {
    child.kill(signal);
    return exited;
  };
  return { url: line.match(/http:\S+/)[0], stop };
}
