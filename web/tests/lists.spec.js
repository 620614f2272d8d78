import { readFileSync } from "node:fs";
import { expect, expectAccessible, expectFigures, follow, press, status, test } from "./fixtures.js";
import { PETS, cell, heading, pasteList, playWords, wordsInTable } from "./lists.js";
import { newFile, run } from "./programs.js";

const expectWords = (page, ...words) => expect.poll(() => wordsInTable(page)).toEqual(words);

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return download.path();
}

async function pick(page, name, path) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, name)]);
  await chooser.setFiles(path);
}

test("the first game loads nothing of the lists, and no file is uploaded", async ({ page, open }) => {
  const requests = [];
  page.on("request", (request) => requests.push(`${request.method()} ${request.url()}`));
  await open();
  expect(requests.join()).not.toMatch(/lesson|reader|lists|pages/);
  await pasteList(page);
  await expectWords(page, "gato", "sapo", "boi");
  expect(requests.filter((request) => !request.startsWith("GET"))).toEqual([]);
});

test("skipped and trimmed rows show in place, and are mended there", async ({ page, open }) => {
  await open();
  await follow(page, "Jogos");
  await follow(page, "Ensinar");
  await page.getByRole("link", { name: "Nova lista" }).click();
  await expectAccessible(page, "a new list");
  await pick(
    page,
    "Escolher arquivo",
    newFile("Unidade 4\ngato (m.) - mia\nsap0 - pula\nboi - muge\nBOI - de novo", "Bichos.txt"),
  );
  await expect(cell(page, "Nome da lista")).toHaveValue("Bichos");
  const notes = page.locator(".row-note");
  await expect(notes).toHaveText([/título acima/, /gato \(m\.\)/, /“0”/, "", /linha 4/]);
  await expectAccessible(page, "the table");
  await cell(page, "Palavra 3").fill("sapo/a");
  await page.keyboard.press("Tab");
  await expect(notes.nth(2)).toHaveText("Encurtada de “sapo/a”");
  await cell(page, "Dica 3").fill("pula alto");
  await page.reload();
  await expectWords(page, "Unidade 4", "gato", "sapo", "boi", "BOI");
  await expect(cell(page, "Dica 3")).toHaveValue("pula alto");
});

test("a list that does not look like its language gets a warning", async ({ page, open }) => {
  await open();
  await pasteList(page, "house\nbread\nwater\nwindow");
  await expect(page.getByText("não parecem ser do idioma")).toBeVisible();
  await page.getByRole("combobox", { name: "Idioma das palavras" }).selectOption("en");
  await expect(page.getByText("não parecem ser do idioma")).toBeHidden();
});

test("rows move, and what is deleted comes back", async ({ page, open }) => {
  await open();
  await pasteList(page);
  await press(page, "Subir: boi");
  await page.getByRole("button", { name: "Excluir: gato" }).dblclick();
  await expectWords(page, "boi", "sapo");
  await press(page, "Excluir: boi");
  await press(page, "Desfazer");
  await expectWords(page, "boi", "sapo");
  await press(page, "Desfazer");
  await expectWords(page, "gato", "boi", "sapo");
  await press(page, "Mais…");
  await press(page, "Duplicar");
  await expect(cell(page, "Nome da lista")).toHaveValue("Bichos (cópia)");
  await press(page, "Mais…");
  await press(page, "Excluir a lista");
  await expect(page.locator(".lists b")).toHaveText(["Bichos"]);
  await press(page, "Desfazer");
  await press(page, "Subir: Bichos");
  await expect(page.locator(".lists b")).toHaveText(["Bichos", "Bichos (cópia)"]);
  await expectAccessible(page, "my lists");
});

test("two tabs lose nothing", async ({ page, open, context }) => {
  await open();
  await pasteList(page);
  const other = await context.newPage();
  // As a tab that was asleep, it hears nothing.
  await other.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  await other.goto(page.url());
  await cell(other, "Dica 1").waitFor();
  await cell(page, "Palavra 2").fill("sapão");
  await press(page, "Subir: boi");
  await cell(other, "Dica 1").fill("ronrona");
  await expect(cell(page, "Dica 1")).toHaveValue("ronrona");
  for (const tab of [page, other]) await expectWords(tab, "gato", "boi", "sapão");
});

test("the CSV is read back, and a backup restores each list once", async ({ page, open, browser }) => {
  const { url } = await open();
  await pasteList(page, `${PETS}\nmaçã;=1+1`);
  await press(page, "Mais…");
  const csv = await downloaded(page, "Baixar em CSV, para o Excel");
  expect(readFileSync(csv, "utf8")).toContain(`"maçã";"'=1+1"`);
  expect(JSON.parse(run(["words", "check", csv, "--json"])).words[3]).toEqual({ word: "maçã", clue: "=1+1" });

  await page.goto(`${url}#lists`);
  const backup = await downloaded(page, "Salvar cópia");
  const elsewhere = await browser.newPage();
  await elsewhere.goto(`${url}#lists`);
  for (const [file, news] of [
    [backup, "1 lista foi"],
    [backup, "já estão aqui"],
    [csv, "não é uma cópia"],
  ]) {
    await pick(elsewhere, "Restaurar cópia", file);
    await expect(status(elsewhere)).toContainText(news);
  }
  await expect(elsewhere.locator(".lists a")).toHaveText([/Bichos4 palavras/]);
  await elsewhere.goto(`${url}#lists/new`);
  await pick(elsewhere, "Escolher arquivo", backup);
  await expect(elsewhere.getByText("é uma cópia de listas")).toBeVisible();
  await elsewhere.close();
});

test("a theme becomes a list, with its meanings as clues", async ({ page, open }) => {
  const { url } = await open();
  await page.goto(`${url}#lists/new`);
  await page.getByRole("combobox", { name: "A partir de um tema" }).selectOption("animals");
  await expect(cell(page, "Nome da lista")).toHaveValue("Animais");
  await expect(cell(page, "Dica 1")).toHaveValue(/inseto/);
});

test("of 2,000 rows only those near the window are on the page", async ({ page, open }) => {
  await open();
  const words = run(["words", "list", "--list", "everyday"]).split("\n").slice(0, 2000);
  await pasteList(page, words.join("\n"));
  // The rows that were never drawn have their room too, or all would come into sight at once.
  expect((await page.locator(".list-table").boundingBox()).height).toBeGreaterThan(2000 * 40);
  await press(page, "Adicionar palavra");
  await page.keyboard.type("zzz");
  await expect(cell(page, "Palavra 2000")).toHaveValue(words[1999]);
  await expect(page.locator(".list-facts b")).toHaveText("2001 palavras");
  expect(await page.locator(".list-row").count()).toBeLessThan(100);
});

test("a run goes through the list once, and then through the words that were missed", async ({
  page,
  open,
}) => {
  const { url } = await open();
  await pasteList(page);
  await press(page, "Jogar");
  await expectAccessible(page, "the choices");
  await press(page, "Começar");
  await playWords(page, "gato");
  await expect(page.locator("#clue")).toHaveText("Dica: pula na lagoa");
  await page.keyboard.type("s");
  await press(page, "Sugestão");
  await expect(status(page)).toContainText("Só resta 1");
  await page.reload();
  await expect(page.locator(".cell")).toHaveText(["S", "", "", ""]);
  await expect(page.locator(".count")).toHaveText("2/3");
  await expectAccessible(page, "a run");
  await playWords(page, "", "boi");
  await expect(page.locator(".score")).toHaveText("Você acertou 2 de 3.");
  await expect(page.getByRole("rowheader")).toHaveText(["sapo"]);
  await expectAccessible(page, "the end of a run");
  await press(page, "Jogar de novo a que errei");
  await playWords(page, "sapo");
  await expect(heading(page)).toHaveText("Bichos");
  await page.goto(`${url}#hangman`);
  await expectFigures(page, 0, 0, 0, 0);
});

test("a grid plays a noun without its article, and tells it at the end", async ({ page, open }) => {
  await open();
  await pasteList(page, "a cidade - onde moramos\nbom dia - saudação");
  await press(page, "Jogar");
  await page.getByRole("combobox", { name: "Jogo" }).selectOption("termo");
  await expect(page.getByRole("dialog")).toContainText("1 das 2");
  await press(page, "Começar");
  await page.locator("[data-tile]").first().waitFor();
  await page.keyboard.type("zzzzzz\ncidade\n");
  await expect(status(page)).toHaveText("Muito bem: A CIDADE");
  await press(page, "Análise");
  await expect(page.locator(".turns li")).toHaveCount(2);
});

test("a run that was only begun is offered again, and says when its list has changed", async ({
  page,
  open,
}) => {
  await open();
  await pasteList(page);
  await press(page, "Jogar");
  await press(page, "Começar");
  await page.locator('[data-key="G"]').click();
  await page.goBack();
  await press(page, "Jogar");
  await expect(page.getByRole("button", { name: "Continuar: palavra 1 de 3" })).toBeVisible();
  await expect(page.getByRole("dialog")).not.toContainText("mudaram");
  await page.getByRole("combobox", { name: "Vidas" }).selectOption("3");
  await expect(page.getByRole("dialog")).toContainText("mudaram");
});
