// How a list was read: the choice between two readings, the text left out, and the formats that load late.

import { fileURLToPath } from "node:url";
import { expect, expectAccessible, follow, press, test } from "./fixtures.js";
import { cell, expectClues, expectText, expectWords, pickFile } from "./lists.js";

const corpus = (name) => fileURLToPath(new URL(`../../crates/words/tests/corpus/${name}`, import.meta.url));
const readings = (page) => page.locator(".reading");

async function newList(page, open) {
  await open();
  await follow(page, "Jogos");
  await follow(page, "Ensinar");
  await press(page, "Nova lista");
}

async function typeList(page, open, text) {
  await newList(page, open);
  await page.getByLabel("Ou cole as palavras").fill(text);
  await press(page, "Usar este texto");
}

const UNSURE = "Ferro: zinco, cobre, prata\nOnça: puma, lince, jaguar";

test("two readings stand side by side, outlive a reload, and one tap takes either", async ({
  page,
  open,
}) => {
  await typeList(page, open, UNSURE);
  await expect(readings(page)).toHaveText([/Ferro.*2 palavras/, /zinco.*6 palavras/]);
  await expectAccessible(page, "the two readings");
  await page.reload();
  await readings(page).last().dblclick();
  await expectWords(page, "zinco", "cobre", "prata", "puma", "lince", "jaguar");
  await expect(readings(page)).toHaveCount(0);
});

test("another reading keeps the words that she added", async ({ page, open }) => {
  await typeList(page, open, "sol - estrela\nlua - satélite");
  await cell(page, "Dica 2").press("Enter");
  await page.keyboard.type("mar");
  await page.getByText("Colunas erradas?").click();
  await page.getByLabel("Organização").selectOption("words");
  await expectWords(page, "sol", "estrela", "lua", "satélite", "mar");
});

test("a PDF alone fetches its reader, and its text that is in no row is listed", async ({ page, open }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await newList(page, open);
  await pickFile(page, "Escolher arquivo", corpus("slide-for-each-word.pptx"));
  await page.getByText("Outros textos do original").click();
  await expectText(page, "Faire répéter le mot.");
  expect(requests.join()).not.toContain("documents_bg");
  await follow(page, "Listas");
  await press(page, "Nova lista");
  await pickFile(page, "Escolher arquivo", corpus("side-by-side-no-header.pdf"));
  await expect(cell(page, "Dica 1")).toHaveValue("shoulder");
  expect(requests.join()).toContain("documents_bg");
});

test("a copied table is read by its cells, though its plain text has a line for each", async ({
  page,
  open,
}) => {
  await newList(page, open);
  await page.getByLabel("Ou cole as palavras").evaluate((field) => {
    const html =
      "<table><tr><td>sol<td>uma<br>estrela</td></tr><tr><td>lua</td><td>satélite</td></tr></table>";
    const text = "sol\numa\nestrela\nlua\nsatélite";
    const clipboardData = { getData: (type) => (type === "text/html" ? html : text) };
    field.dispatchEvent(Object.assign(new Event("paste"), { clipboardData }));
    field.value = text;
    field.dispatchEvent(new Event("input"));
  });
  await press(page, "Usar este texto");
  await expectWords(page, "sol", "lua");
  await expectClues(page, "uma estrela", "satélite");
});
