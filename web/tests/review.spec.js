// Reviews, past games, and games and figures from another site.

import { readFileSync } from "node:fs";
import {
  expect,
  expectAccessible,
  expectFigures,
  exportFile,
  follow,
  guess,
  importFile,
  openMyGames,
  press,
  setClock,
  test,
  visit,
} from "./fixtures.js";
import { newFile, newFolder, run } from "./programs.js";

test.use({ timezoneId: "UTC" });

test("a past game reopens with its review, and counts in the trend of skill", async ({ page, open }) => {
  await open({ path: "#termo/1" });
  await guess(page, "carta", "corte", "alibi");
  await openMyGames(page);
  await expect(page.locator(".skill-trend")).toContainText(/Habilidade no último jogo: \d+/);
  const [skill] = (await page.locator(".skill-trend h3").textContent()).match(/\d+/);
  await follow(page, /ÁLIBI Termo do dia nº 1/);
  await page.reload();
  await expect(page.locator(".summary .figures b").first()).toHaveText(skill);
  const turn = page.locator(".turns li").nth(1);
  await expect(turn).toContainText("Você já sabia que a palavra não tem C.");
  await expect(turn.locator(".bars-compared dd")).toHaveCount(2);
  const first = page.locator(".turns li").first();
  await expect(first).toContainText("CORTA separava melhor as palavras possíveis: testa a letra O.");
  await expect(first.locator(".bars-compared")).toHaveText("Palavras que costumam sobrarCARTA54,0CORTA43,1");
  await first.getByText("Ver as palavras").click();
  await expect(first.getByText(/^De 1638 palavras, sobraram 84: abono, adeus/)).toBeVisible();
  await expect(page.locator(".coach-line .tiles").last()).toHaveText("ÁLIBI");
  await expectAccessible(page, "review");
});

test("a review that is cut short has the terminal's scores, however slow the device", async ({
  page,
  open,
}) => {
  const home = newFolder();
  run(["hangman", "--seed", "1", "--length", "6"], [..."eaoirstnlucdpmhgbfykwvxzjq"].join("\n"), home);
  const { proved, scores } = JSON.parse(run(["review", "--json"], "", home));
  expect(proved).toBe(false);
  // To the coach's worker, each look at the clock is a minute after the last.
  await page.context().route("**/workers-coach.js*", async (route) => {
    const response = await route.fetch();
    const slowClock = "{ let now = 0; performance.now = () => (now += 60_000); }";
    await route.fulfill({ response, body: slowClock + (await response.text()) });
  });
  await open();
  await importFile(page, newFile(run(["stats", "--export", "-"], "", home)), "Jogos importados: 1");
  await page.evaluate(() => (location.hash = "past"));
  await follow(page, /Forca livre/);
  await expect(page.locator(".summary .figures b").nth(0)).toHaveText(String(scores.skill));
  await expect(page.locator(".summary .figures b").nth(1)).toHaveText(String(scores.luck));
});

test("Forca's review names the letter that lost the game", async ({ page, open }) => {
  await open({ words: "gato", path: "#hangman" });
  await page.keyboard.type("abcdefhi");
  await press(page, "Análise");
  await expect(page.getByRole("dialog")).toContainText(
    "se perdeu na letra I: a chance de vencer caiu de 100% para 0%",
  );
  await expect(page.locator(".turns li").nth(1)).toContainText("Nenhuma palavra possível tinha B");
});

test("a game from another site gets a hint, survives a reload, and then gets a review", async ({
  page,
  open,
}) => {
  const { url } = await open();
  await page.goto(`${url}#elsewhere`);
  await page.getByLabel("Palpite 1").fill("cart");
  await press(page, "Analisar");
  await expect(page.getByRole("alert")).toHaveText("“cart” não é uma palavra de 5 letras.");
  await page.getByLabel("Palpite 1").fill("carta");
  await page.getByRole("button", { name: "A fora da palavra" }).first().click();
  await press(page, "Analisar");
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("Melhor palpite:");
  await expect(page.getByText("182 palavras possíveis")).toBeVisible();
  await expectAccessible(page, "elsewhere");

  await page.getByLabel("Palpite 2").fill("limao");
  await page.getByLabel("A resposta").fill("peixe");
  await press(page, "Analisar");
  await expect(page.getByRole("alert")).toContainText("as cores de CARTA estão erradas");
  await page.getByLabel("A resposta").fill("limao");
  await press(page, "Analisar");
  await expect(page.locator(".turns .tiles")).toHaveText(["CARTA", "LIMÃO"]);
  await page.getByLabel("Palpite 2").fill("");
  await page.getByLabel("Palpite 1").press("Enter");
  await page.keyboard.type("limpo\n\n");
  await expect(page.locator(".turns .tiles")).toHaveText(["CARTA", "LIMPO", "LIMÃO"]);
  await page.getByLabel("Palpite 2").fill("limao");
  await press(page, "Limpar");
  await press(page, "Desfazer");
  await expect(page.getByLabel("Palpite 2")).toHaveValue("limao");
  await press(page, "Limpar");
  await page.getByLabel("Palpite 1").fill("mundo");
  await expect(page.getByRole("button", { name: "Desfazer" })).toBeHidden();
});

test("a Dueto from another site gets a hint for its numbered boards, and a review", async ({
  page,
  open,
}) => {
  const { url } = await open();
  await page.goto(`${url}#elsewhere`);
  const tiles = (row, board) =>
    page
      .locator(".typed-row")
      .nth(row)
      .getByRole("group", { name: `Tabuleiro ${board}` });
  const tap = async (row, board, marks) => {
    for (const [place, mark] of [...marks].entries()) {
      for (let taps = "-YG".indexOf(mark); taps > 0; taps--) {
        await tiles(row, board).getByRole("button").nth(place).click();
      }
    }
  };
  await page.getByText("Dueto", { exact: true }).click();
  await page.getByLabel("Palpite 1").fill("carta");
  await tap(0, 1, "GGGGG");
  await tap(0, 2, "G----");
  await page.getByLabel("Palpite 2").fill("pulso");
  await expect(tiles(1, 1)).toContainText("resolvido");
  await tap(1, 2, "-Y--Y");
  await press(page, "Analisar");
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("provado");
  await expect(page.locator(".review")).toContainText(/Tabuleiro 1: resolvido.*Tabuleiro 2: \d+ palavras/);
  await expectAccessible(page, "two boards from elsewhere");

  await page.getByRole("switch", { name: "Modo difícil" }).check();
  await press(page, "Analisar");
  await expect(page.getByRole("alert")).toContainText("PULSO não era permitido. Modo difícil");
  await page.getByRole("switch", { name: "Modo difícil" }).uncheck();
  await page.getByLabel("Resposta 2").fill("couve");
  await press(page, "Analisar");
  const turns = page.locator(".turns > li");
  await expect(turns.locator(".turn-head .tiles")).toHaveText(["CARTA", "PULSO", "COUVE"]);
  await expect(turns.first().locator(".tag")).toContainText("≈");
  await expect(turns.nth(1).locator(".turn-boards li")).toHaveText([
    /^Tabuleiro 1resolvido/,
    /^Tabuleiro 2PULSO/,
  ]);
  await expectAccessible(page, "review of two boards");

  await page.getByText("Termo", { exact: true }).click();
  await press(page, "Desfazer");
  await expect(page.getByLabel("Resposta 2")).toHaveValue("couve");
});

test("a streak from another site goes on, and travels in the export", async ({ page, open }) => {
  await setClock(page, "2026-01-02T12:00Z");
  await open({ path: "#termo/daily" });
  await openMyGames(page);
  await press(page, "Trazer a sequência de outro site");
  for (const [name, value] of Object.entries({ played: "1.200", wins: "1", streak: "30", best: "45" })) {
    await page.locator(`input[name=${name}]`).fill(value);
  }
  await press(page, "Salvar");
  await expect(page.getByRole("dialog")).toContainText("maior que o número de vitórias");
  await page.locator("input[name=wins]").fill("90%");
  await press(page, "Salvar");
  await visit(page, new URL("#termo/daily", page.url()).href);
  await guess(page, "leque");
  await expect(page.locator("#result")).toContainText("31 dias seguidos");
  await page.reload();
  await page.locator("#result").waitFor();
  await expectFigures(page, 1201, 1081, 31, 45);
  await openMyGames(page);
  const download = await exportFile(page);
  const { carried } = JSON.parse(readFileSync(await download.path(), "utf8"));
  expect(carried).toMatchObject([{ carried: { played: 1200, streak: 30, puzzle: 1 } }]);
});
