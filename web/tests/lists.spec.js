// Making a list and editing it, without ever losing work.

import { readFileSync } from "node:fs";
import { expect, expectAccessible, follow, press, pressRow, status, test } from "./fixtures.js";
import {
  PETS,
  cell,
  downloaded,
  drop,
  expectClues,
  expectText,
  expectWords,
  fillForm,
  inDialog,
  menu,
  paste,
  pasteList,
  pickFile,
} from "./lists.js";
import { newFile, run } from "./programs.js";

const titles = (page) => page.locator(".lists b");

async function onRow(page, number, button) {
  await cell(page, `Palavra ${number}`).focus();
  await pressRow(page, button);
}

async function fromMenu(page, name) {
  await press(page, "Mais…");
  await press(page, name);
}

test("the first game loads nothing of the lists, and no file is uploaded", async ({ page, open }) => {
  const requests = [];
  page.on("request", (request) => requests.push(`${request.method()} ${request.url()}`));
  await open();
  expect(requests.join()).not.toMatch(/lesson|reader|teach|pages/);
  await pasteList(page);
  await expectWords(page, "gato", "sapo", "boi");
  expect(requests.filter((request) => !request.startsWith("GET"))).toEqual([]);
});

test("rows that are left out show in place with the file's numbers, and are mended there", async ({
  page,
  open,
}) => {
  await open();
  await follow(page, "Jogos");
  await follow(page, "Ensinar");
  await press(page, "Nova lista");
  const text = 'Unidade 4\nPalavra;Dica\ngato (m.);"mia\nalto"\n\nsap@;pula\nboi;muge\nBOI;de novo';
  await pickFile(page, "Escolher arquivo", newFile(text, "Bichos.csv"));
  await expect(cell(page, "Nome da lista")).toHaveValue("Bichos");
  await expectText(page, "“Palavra, Dica” foi lido como cabeçalho.");
  const notes = page.locator(".row-note");
  await expect(notes).toHaveText([
    /linha 1 .*título/,
    /como “gato”/,
    /linha 5 .*“@”/,
    /linha 7 .*mesma palavra/,
  ]);
  await expectAccessible(page, "the table");
  await cell(page, "Palavra 3").fill("sapo / cururu");
  await page.keyboard.press("Tab");
  const bothForms = "Entra no jogo como “sapo”. Também vale escrever: cururu.";
  await expect(notes.nth(2)).toHaveText(bothForms);
  // A slip of the finger in the word loses neither form.
  for (const key of ["End", "x", "Backspace", "Tab"]) await cell(page, "Palavra 3").press(key);
  await expect(notes.nth(2)).toHaveText(bothForms);
  await cell(page, "Dica 3").fill("pula alto");
  await page.reload();
  await expectWords(page, "Unidade 4", "gato (m.)", "sapo / cururu", "boi", "BOI");
  await expect(cell(page, "Dica 3")).toHaveValue("pula alto");
});

test("a list's language comes from its words, and is proposed for words that are typed", async ({
  page,
  open,
}) => {
  await open();
  await pasteList(page, "turtle - tartaruga\nowl - coruja\nwhale - baleia");
  await expectWords(page, "turtle", "owl", "whale");
  await expectText(page, "3 palavras em inglês");
  await fromMenu(page, "Trocar palavras e dicas");
  await expectText(page, "3 palavras em português");

  await follow(page, "Listas");
  await press(page, "Nova lista");
  await press(page, "Digitar em uma tabela vazia");
  await expect(cell(page, "Palavra 1")).toBeFocused();
  await page.keyboard.type("chien\n\nmaison\n\nfenêtre\n\noiseau", { delay: 20 });
  await press(page, "Mudar para francês");
  await expectText(page, "4 palavras em francês");
});

test("another column is read on request, as one step", async ({ page, open }) => {
  await open();
  await pasteList(page, "ingles;portugues\nlemon;limão\nfriend;amigo");
  await page
    .getByText(/Mude a leitura|mais de um jeito/)
    .evaluate((summary) => (summary.parentElement.open = true));
  await menu(page, "Coluna das palavras").selectOption("2");
  await expectWords(page, "limão", "amigo");
  await press(page, "Desfazer");
  await expectWords(page, "lemon", "friend");
});

test.describe("undo", () => {
  test("brings back a list, and then the row that was deleted before it, across a reload", async ({
    page,
    open,
  }) => {
    await open();
    await pasteList(page);
    await onRow(page, 3, "Subir: boi");
    await cell(page, "Palavra 1").focus();
    await page.getByRole("button", { name: "Excluir: gato" }).dblclick();
    await expectWords(page, "boi", "sapo");
    await fromMenu(page, "Excluir a lista");
    await expect(titles(page)).toHaveCount(0);
    await press(page, "Desfazer");
    await expectWords(page, "boi", "sapo");
    await page.reload();
    await press(page, "Desfazer");
    await expectWords(page, "gato", "boi", "sapo");
    await page.keyboard.press("Control+z");
    await expectWords(page, "gato", "sapo", "boi");
    await press(page, "Refazer");
    await expectWords(page, "gato", "boi", "sapo");
  });

  test("takes back one mend at a time, and not a change of language before them", async ({ page, open }) => {
    await open();
    await pasteList(page);
    await press(page, "Mais…");
    await menu(page, "Idioma das palavras").selectOption("es");
    await page.keyboard.press("Escape");
    await expectText(page, "em espanhol");
    await cell(page, "Palavra 3").fill("buey");
    await cell(page, "Dica 1").pressSequentially(" maúlla", { delay: 120 });
    await press(page, "Desfazer");
    await expectWords(page, "gato", "sapo", "buey");
    await expectClues(page, "mia", "pula na lagoa", "muge");
    await expectText(page, "em espanhol");
  });

  test("of a swap leaves a word with notation playing", async ({ page, open }) => {
    await open();
    await pasteList(page, "whisk (verb) - bater\nboil - ferver");
    await fromMenu(page, "Trocar palavras e dicas");
    await expectClues(page, "whisk (verb)", "boil");
    await press(page, "Desfazer");
    await expect(page.locator(".row-note")).toHaveText("Entra no jogo como “whisk”.");
    await press(page, "Refazer");
    await fromMenu(page, "Trocar palavras e dicas");
    await expectWords(page, "whisk (verb)", "boil");
    await expect(page.locator(".skipped")).toHaveCount(0);
  });
});

test("what is pasted into a cell or dropped on a list goes where it belongs", async ({ page, open }) => {
  const { url } = await open();
  const list = await pasteList(page, "Art - arte");
  await press(page, "Adicionar palavra");
  await paste(cell(page, "Palavra 2"), "English\nMath\nHistory");
  await expectWords(page, "Art", "English", "Math", "History");
  await paste(cell(page, "Dica 2"), "inglês\r\n\r\nhistória\r\n");
  await expectClues(page, "arte", "inglês", "", "história");
  await press(page, "Adicionar palavra");
  await paste(cell(page, "Palavra 5"), "Spanish, Music, Science");
  await expectWords(page, "Art", "English", "Math", "History", "Spanish", "Music", "Science");
  await press(page, "Desfazer");

  await page.goto(`${url}#lists`);
  const backup = readFileSync(await downloaded(page, "Salvar cópia"));
  await page.goto(list);
  await drop(page, "letrado.json", backup);
  await expect(status(page)).toContainText("nada que falte aqui");
  await drop(page, "more.txt", "Biology - biologia");
  await expectWords(page, "Art", "English", "Math", "History", "", "Biology");

  await pasteList(page, "English\nMath\nHistory");
  await expectWords(page, "English", "Math", "History");
});

test("a copy keeps its choices, and no two lists share a name", async ({ page, open }) => {
  const { url } = await open();
  const list = await pasteList(page);
  await fillForm(page, "projector", { lives: "3" });
  await page.goto(`${url}#lists`);
  const backup = await downloaded(page, "Salvar cópia");
  for (const title of ["Bichos (cópia)", "Bichos (cópia 2)"]) {
    await page.goto(list);
    await fromMenu(page, "Duplicar");
    await expect(cell(page, "Nome da lista")).toHaveValue(title);
  }
  await fillForm(page, "projector");
  await expect(menu(page, "Vidas")).toHaveValue("3");

  await page.goto(list);
  await cell(page, "Dica 1").fill("ronrona");
  await fromMenu(page, "Levar para o topo das listas");
  await follow(page, "Listas");
  for (const [file, news] of [
    [backup, "Listas: 1."],
    [backup, "nada que falte aqui"],
    [newFile(PETS), "não é uma cópia"],
  ]) {
    await pickFile(page, "Restaurar cópia", file);
    await expect(status(page)).toContainText(news);
  }
  await expect(titles(page)).toHaveText([
    "Bichos",
    "Bichos (cópia 2)",
    "Bichos (cópia)",
    "Bichos (da cópia de segurança)",
  ]);
});

test("a list that storage has no room for says so, and is saved once there is room", async ({
  page,
  open,
}) => {
  await open();
  await pasteList(page, "girafa - é alta\n".padEnd(3000, "a"), "Velha");
  await fromMenu(page, "Excluir a lista");
  await page.evaluate(() => {
    for (let size = 2 ** 22, count = 0; size > 8;) {
      try {
        localStorage.setItem(`filler${count++}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await pasteList(page);
  await expectText(page, "não salva");
  expect(readFileSync(await downloaded(page, "Salvar agora"), "utf8")).toContain("pula na lagoa");
  await follow(page, "Listas");
  await page.getByText("Excluídas nos últimos 30 dias").click();
  await press(page, "Esvaziar a lixeira");
  await inDialog(page, "Esvaziar a lixeira");
  await expect(page.locator(".lists a")).toHaveText([/^Bichos 3 palavras · português$/]);
  await page.reload();
  await expect(titles(page)).toHaveText(["Bichos"]);
});

test("the age of the last backup stays in sight, unless the browser promises to keep the lists", async ({
  page,
  open,
}) => {
  const { url } = await open();
  await page.clock.setFixedTime(new Date("2026-03-01T12:00"));
  await pasteList(page);
  await follow(page, "Listas");
  await expectText(page, "Nenhuma cópia ainda.");
  await downloaded(page, "Salvar agora");
  await page.clock.setFixedTime(new Date("2026-03-13T09:00"));
  await page.goto(`${url}#classes`);
  await expectText(page, "Última cópia: há 12 dias.");
  await page.addInitScript(
    () => (navigator.storage.persisted = navigator.storage.persist = async () => true),
  );
  await page.reload();
  await expectText(page, "Salvar cópia");
  await expect(page.locator(".backup-age")).toHaveCount(0);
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
  await onRow(page, 3, "Subir: boi");
  await cell(other, "Dica 1").fill("ronrona");
  await expect(cell(page, "Dica 1")).toHaveValue("ronrona");
  for (const tab of [page, other]) await expectWords(tab, "gato", "boi", "sapão");
});

test("a list's spreadsheet is read back, and holds no formula", async ({ page, open }) => {
  await open();
  await pasteList(page, `${PETS}\nmaçã;=1+1\nagente;007`);
  await press(page, "Mais…");
  const { words } = JSON.parse(
    run(["words", "check", await downloaded(page, "Baixar como planilha"), "--json"]),
  );
  expect(words.slice(3)).toEqual([
    { word: "maçã", clue: "=1+1" },
    { word: "agente", clue: "007" },
  ]);
});

test("of 2,000 rows only those near the window are on the page", async ({ page, open }) => {
  await open();
  const words = run(["words", "list", "--list", "everyday"]).split("\n").slice(0, 2000);
  await pasteList(page, words.join("\n"));
  // The rows that were never drawn have their room too, or all would come into sight at once.
  expect((await page.locator(".word-table").boundingBox()).height).toBeGreaterThan(2000 * 40);
  await press(page, "Adicionar palavra");
  await expect(cell(page, "Palavra 2001")).toBeFocused();
  await page.keyboard.type("zz@");
  await expect(cell(page, "Palavra 2000")).toHaveValue(words[1999]);
  expect(await page.locator(".list-row").count()).toBeLessThan(40);
  await press(page, "1 linha ficou de fora");
  await expect(cell(page, "Palavra 2001")).toBeFocused();
  await expect(cell(page, "Palavra 2001")).toBeInViewport();
});
