import {
  MISSES,
  choose,
  expect,
  expectFigures,
  guess,
  openMyGames,
  press,
  row,
  setClock,
  status,
  test,
  visit,
} from "./fixtures.js";
import { run } from "./programs.js";

test.use({ timezoneId: "America/New_York" });

// The first three Termo puzzles are ÁLIBI, LEQUE and FRISO.
const daily = { path: "#termo/daily" };

test("00:30 on the days around a change of the clocks gives consecutive puzzles", async ({ page, open }) => {
  await open(daily);
  for (const [time, number] of [
    ["2026-03-07T00:30-05:00", 66],
    ["2026-03-08T00:30-05:00", 67],
    ["2026-03-09T00:30-04:00", 68],
    ["2026-10-31T00:30-04:00", 304],
    ["2026-11-01T00:30-04:00", 305],
    ["2026-11-01T23:30-05:00", 305],
    ["2026-11-02T00:30-05:00", 306],
  ]) {
    await setClock(page, time);
    await visit(page);
    await expect(status(page)).toHaveText(`Termo do dia nº ${number}`);
  }
});

test("a game across midnight keeps its board and answer, and then offers the new day", async ({
  page,
  open,
}) => {
  await setClock(page, "2026-01-01T23:59-05:00");
  await open(daily);
  await guess(page, "carta");
  await setClock(page, "2026-01-02T00:01-05:00");
  await expect(page.locator("#actions")).toHaveText("Jogo de hoje");
  await guess(page, "alibi");
  expect([await row(page, 0), await row(page, 1)]).toEqual(["CARTA -Y---", "ÁLIBI GGGGG"]);
  await press(page, "Jogo de hoje");
  await expect(status(page)).toHaveText("Termo do dia nº 2");
  await guess(page, "leque");
  await expectFigures(page, 2, 2, 2, 2);
});

test("wins at 00:10 and at 23:50 the next day are a streak, which a missed day ends", async ({
  page,
  open,
}) => {
  await setClock(page, "2026-01-01T00:10-05:00");
  await open(daily);
  await guess(page, "alibi");
  await setClock(page, "2026-01-02T23:50-05:00");
  await visit(page);
  await guess(page, "leque");
  await expect(page.getByRole("timer")).toHaveText("00:10:00");
  await visit(page);
  expect(await row(page, 0)).toBe("LEQUE GGGGG");
  await expectFigures(page, 2, 2, 2, 2);
  await setClock(page, "2026-01-04T00:10-05:00");
  await expectFigures(page, 2, 2, 0, 2);
});

test("the archive neither extends a streak nor breaks it", async ({ page, open }) => {
  await setClock(page, "2026-01-03T12:00-05:00");
  await open(daily);
  await guess(page, "friso");
  for (const [day, words] of [
    [2, ["leque"]],
    [1, MISSES],
  ]) {
    await openMyGames(page);
    await page.getByRole("link", { name: `${day} de janeiro de 2026` }).click();
    await expect(status(page)).toHaveText(`Termo do dia nº ${day}`);
    await guess(page, ...words);
  }
  await expectFigures(page, 3, 2, 1, 1);
  await openMyGames(page);
  const days = await page.locator(".calendar a").evaluateAll((all) => all.map((day) => day.ariaLabel));
  expect(days).toEqual([
    "1 de janeiro de 2026, derrota",
    "2 de janeiro de 2026, vitória",
    "3 de janeiro de 2026, vitória",
  ]);
  await expect(page.getByRole("button", { name: "Mês anterior" })).toBeDisabled();
});

test("a second tab follows the daily game, which counts once", async ({ page, context, open }) => {
  await setClock(page, "2026-01-01T12:00-05:00");
  await open(daily);
  const other = await context.newPage();
  await visit(other, page.url());
  await guess(page, "carta");
  await expect.poll(() => row(other, 0)).toBe("CARTA -Y---");
  await guess(other, "alibi");
  await expect(status(page)).toHaveText("Parabéns, você acertou!");
  await expectFigures(page, 1, 1, 1, 1);
});

for (const [lang, misses] of [
  ["pt", [...MISSES, "bolas", "mesas", "rodas"]],
  ["en", ["cats", "dogs", "hens", "pigs", "cows", "rats", "owls", "ants", "bees"].map((word) => `${word}x`)],
]) {
  test(`the daily words in ${lang} are the terminal's`, async ({ page, open }) => {
    await setClock(page, "2026-03-05T23:00-05:00");
    const { url } = await open();
    await choose(page, { "Idioma das palavras": lang, "Qualquer palavra": true });
    const termo = (boards) => ["termo", "--any-word", "--boards", boards];
    for (const [mode, command, moves] of [
      ["termo", termo("1"), misses],
      ["dueto", termo("2"), misses],
      ["quarteto", termo("4"), misses],
      ["hangman", ["hangman"], [..."zxwkyqjvfbhm"]],
    ]) {
      await page.goto(`${url}#${mode}/daily`);
      await expect(status(page)).toContainText("nº 64");
      await guess(page, ...moves);
      const [, words] = (await status(page).textContent()).split(": ");
      expect(words).toMatch(/^\p{Lu}{3}/u);
      expect(run([...command, "--lang", lang, "--daily", "2026-03-05"], moves.join("\n"))).toContain(words);
    }
  });
}
