// The words' pictures. Each file has a few of them, and is fetched when one of those is first wanted.

import { fetchFile } from "./transport/network.ts";

type Style = "colour" | "outline";

/** The files that have been asked for, by path. One that fails is forgotten, and so is tried again. */
const packs = new Map<string, Promise<Map<string, string>>>();

async function fetchPack(path: string) {
  const lines = (await (await fetchFile(path)).text()).split("\n");
  return new Map(lines.map((line) => line.split("\t") as [string, string]));
}

/** The SVG of the picture that has this OpenMoji code. There is none if a later release added the picture. */
export async function fetchPicture(code: string, style: Style): Promise<string | undefined> {
  // Pictures whose codes differ only in the last digit of their first part share a file.
  const path = `pictures/${style}-${code.split("-")[0].slice(0, -1)}.tsv`;
  const pack = packs.get(path) ?? fetchPack(path);
  packs.set(path, pack);
  pack.catch(() => packs.delete(path));
  return (await pack).get(code);
}
