import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";
import { challengeLink, expect, expectAccessible, guess, press, status, test } from "./fixtures.js";
import { PETS, cell, heading, linkOfList, pasteList, playWords } from "./lists.js";
import { newFile, newFolder, run } from "./programs.js";

async function doHomework(page, link, name, ...words) {
  await page.goto(link);
  await expect(heading(page)).toHaveText("Bichos");
  if (await page.getByRole("button", { name: "Começar do zero" }).isVisible()) {
    await press(page, "Começar do zero");
    await page.getByRole("dialog").getByRole("button", { name: "Começar do zero" }).click();
  } else await press(page, "Começar");
  await playWords(page, ...words);
  await expect(cell(page, "Seu nome")).toHaveValue("");
  await cell(page, "Seu nome").fill(name);
  await press(page, "Criar o link do resultado");
  return page.getByLabel("Envie este link").inputValue();
}

test("a list goes to the class as a link, and comes back as a report", async ({ page, open, browser }) => {
  const { url } = await open();
  await pasteList(page);
  const link = await linkOfList(page);
  expect(link).toBe(run(["words", "link", newFile(PETS, "Bichos.csv"), "--site", url]).trim());
  await expect(page.getByRole("button", { name: /QR code/ })).toBeVisible();
  await expectAccessible(page, "sharing a list");

  // Two pupils share a phone.
  const phone = await browser.newPage();
  const ana = await doHomework(phone, `${link}).`, "Ana <b>", "gato", "", "boi");
  const bia = await doHomework(phone, link, "=Bia", "gato", "", "");
  await press(phone, "Salvar nas minhas listas");
  await phone.goto(`${url}#lists`);
  await expect(phone.locator(".lists b")).toHaveText(["Bichos"]);
  await phone.close();

  await page.goto(ana);
  await expect(heading(page)).toHaveText("Relatório: Bichos");
  await page.getByLabel("Cole os links").fill(`[9:01] ${ana}.\n[9:07] fiz! (${bia})\n${bia.slice(0, -20)}`);
  await press(page, "Adicionar ao relatório");
  await expect(status(page)).toHaveText(
    /^1 resultado novo. 1 já estava contado. 1 link está incompleto ou danificado./,
  );
  await page.reload();
  await expect(page.getByRole("row", { name: /^sapo/ })).toHaveText("sapo2 de 2=Bia, Ana <b>");
  await expect(page.getByText("aceitos em confiança")).toBeVisible();
  await expectAccessible(page, "the report");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Baixar planilha (CSV)")]);
  expect(readFileSync(await download.path(), "utf8")).toContain(`"'=Bia";7;1;3;7;0;0`);

  await page.getByLabel("Cole os links").fill(`${ana} `.repeat(10_002));
  await press(page, "Adicionar ao relatório");
  await expect(status(page)).toContainText("Os últimos 2 links não foram lidos: cabem 10000 de cada vez.");
});

test("a link that is cut, or unpacks past the limit, says so; and a title stays text", async ({
  page,
  open,
}) => {
  const { url } = await open();
  const title = "<img src=x onerror=alert(1)>";
  const link = run(["words", "link", newFile(PETS), "--site", url, "--title", title]).trim();
  for (const [address, text] of [
    [link, title],
    [link.slice(0, -12), /incompleto ou danificado/],
    [`${url}#l/1${deflateSync(Buffer.alloc(50e6)).toString("base64url")}x`, /passa do limite/],
  ]) {
    await page.goto(address);
    await expect(heading(page)).toHaveText(text);
    await expectAccessible(page, "a link");
  }
});

test("a challenge opens with a full stop after it, and may be a sentence", async ({ page, open }) => {
  await open();
  await page.goto(`${await challengeLink(page, "hangman", "Oi, tá?")}.`);
  await expect(page.locator(".cell")).toHaveText(["", "", ",", " ", "", "", "?"]);
});

test("a list that is too long for a QR code, or for a link, says so", async ({ page, open }) => {
  await open();
  const words = run(["words", "list", "--list", "accepted", "--length", "7"]).split("\n");
  const some = (count) =>
    words
      .filter((_, index) => index % 19 === 0)
      .slice(0, count)
      .join("\n");
  await pasteList(page, some(600));
  await linkOfList(page);
  await expect(page.getByRole("dialog")).toContainText("é demais para um QR code");
  await pasteList(page, some(5000));
  await press(page, "Compartilhar");
  await expect(page.getByRole("dialog")).toContainText("longa demais para um link");
});

test("the site as one file plays, coaches and reads lists, with no network", async ({ page }) => {
  const path = join(newFolder(), "letrado.html");
  run(["site", path, "--single-file", "--words", newFile("limão\n")]);
  const fetched = [];
  page.on("request", (request) => /^(file|https?):/.test(request.url()) && fetched.push(request.url()));
  await page.goto(pathToFileURL(path).href);
  await press(page, "Sugestão");
  await expect(status(page)).toContainText("Só resta 1");
  await guess(page, "limao");
  await expect(status(page)).toContainText("acertou");

  await pasteList(page);
  await press(page, "Compartilhar");
  await cell(page, "Endereço do site").fill("example.org/letrado/#termo");
  await press(page, "Usar este endereço");
  await page.reload();
  await press(page, "Compartilhar");
  await expect(page.getByLabel("Link para os alunos")).toHaveValue(/^https:\/\/example\.org\/letrado\/#l\/1/);
  expect(fetched.filter((url) => !url.includes("letrado.html"))).toEqual([]);
});
