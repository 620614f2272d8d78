// The program in LETRADO, as its download unpacks.

import { readFileSync } from "node:fs";
import { expect, guess, press, status, test, visit } from "../tests/fixtures.js";
import { newFile, newFolder, run, serve } from "../tests/programs.js";
import { createOn, join, tryLetters } from "../tests/rooms.js";
import { expectHomeworkToKnowItsSite } from "./homework.js";

const transcript = (name) =>
  readFileSync(new URL(`../../tests/transcripts/${name.toLowerCase()}`, import.meta.url), "utf8");

test.beforeAll(() => process.chdir(newFolder()));

for (const name of ["gallows-banana", "gallows-chelping", "lives-apple", "lives-T-shirt"]) {
  test(`the dialogue ${name} is exact`, () => {
    const [, style, word] = /(\w+)-(.*)/.exec(name);
    const output = run(["hangman", "--style", style, "--word", word], transcript(`${name}.in`));
    expect(output).toBe(transcript(`${name}.out`));
  });
}

test("a history is kept, and goes to another folder", () => {
  const [home, other] = [newFolder(), newFolder()];
  const words = newFile("limão\n", "lição 3.txt");
  for (const input of ["limao\r\n", "carta\nlimão\n"])
    expect(run(["termo", "--words", words], input, home)).toContain("GGGGG");
  run(["stats", "--export", `${other}/mine.json`], "", home);
  run(["stats", "--import", `${other}/mine.json`], "", other);
  expect(run(["stats", "--json"], "", other)).toMatch(/"played": ?2,\s*"wins": ?2/);
});

test("homework points to the published site", async ({ page }) => {
  const server = await serve();
  try {
    await visit(page, server.url);
    await expectHomeworkToKnowItsSite(page);
  } finally {
    await server.stop();
  }
});

test("the page is served, and a room is played through a restart", async ({ page, browser }) => {
  const database = ["--database", `sqlite:${newFolder()}/rooms.sqlite`];
  let server = await serve(...database);
  try {
    await visit(page, `${server.url}#termo/1`);
    await guess(page, "alibi");
    await expect(status(page)).toContainText("acertou");

    const code = await createOn(page, server.url, "gato - mia", { "own-pace": true });
    const pupil = await join(browser, `${server.url}r/${code}`, "Bia");
    await press(pupil, "Começar");
    await tryLetters(pupil, "gz");
    await server.stop("SIGKILL");
    server = await serve(...database, "--port", new URL(server.url).port);
    await pupil.reload();
    await tryLetters(pupil, "at");
    await pupil.keyboard.type("o");
    await page.getByRole("link", { name: "Relatório" }).click();
    await expect(page.locator(".pupil-results")).toContainText("Bia Acertou 1 de 1 · 6 pontos");
  } finally {
    await server.stop();
  }
});
