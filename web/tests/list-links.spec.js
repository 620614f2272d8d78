import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";
import {
  challengeLink,
  copyResult,
  expect,
  expectAccessible,
  guess,
  press,
  status,
  test,
  visit,
} from "./fixtures.js";
import { PETS, cell, expectText, fillForm, heading, pasteList, sendHomework } from "./lists.js";
import { newFile, newFolder, run } from "./programs.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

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

test("Enter goes to the next word, even after a stray letter", async ({ page, open }) => {
  const { url } = await open();
  await page.goto(run(["words", "link", newFile(PETS), "--site", url]).trim());
  await press(page, "Começar");
  await page.locator("[data-key]").first().waitFor();
  await page.keyboard.type("gato");
  await expect(page.getByRole("button", { name: "Próxima palavra" })).toBeFocused();
  await page.keyboard.type("s\n");
  await expect(page.locator(".count")).toHaveText("2/3");
});

test("a challenge opens with a full stop after it, and may be a sentence", async ({ page, open }) => {
  await open();
  await page.goto(`${await challengeLink(page, "hangman", "Oi, tá?")}.`);
  await expect(page.locator(".cell")).toHaveText(["", "", ",", " ", "", "", "?"]);
});

test("homework that is too long for a QR code, or for a link, says so", async ({ page, open }) => {
  await open();
  const words = run(["words", "list", "--list", "accepted", "--length", "7"]).split("\n");
  const clueOf = (index) =>
    Array.from({ length: 36 }, (_, n) => words[(index * 997 + n * 7919) % words.length]);
  const rows = Array.from({ length: 100 }, (_, index) => `${words[index * 19]}\t${clueOf(index).join(" ")}`);
  const list = await pasteList(page, rows.join("\n"));
  await sendHomework(page, { count: "2" });
  await press(page, "QR code");
  await expect(page.getByRole("dialog").getByRole("img", { name: "QR code" })).toBeVisible();
  await page.goto(list);
  await sendHomework(page, { count: "20" });
  await expectText(page, "é demais para um QR code");
  await page.goto(list);
  await fillForm(page, "homework", { count: "100" });
  await press(page, "Enviar a tarefa");
  await expectText(page, "longas demais para um link");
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
  await expect(page.locator(".row-picture img").first()).toBeVisible();
  await fillForm(page, "live");
  await expectText(page, "precisa do programa Letrado");
  await page.goBack();
  await fillForm(page, "homework");
  await press(page, "Enviar a tarefa");
  await cell(page, "Endereço do site").fill("example.org/letrado/#termo");
  await press(page, "Usar este endereço");
  await page.getByLabel("Link para os alunos").waitFor();
  await page.reload();
  await expect(page.getByLabel("Link para os alunos")).toHaveValue(/^https:\/\/example\.org\/letrado\/#l\/3/);
  expect(fetched.filter((url) => !url.includes("letrado.html"))).toEqual([]);
});

test("a file that knows its site never asks for one, and keeps its own puzzles off it", async ({ page }) => {
  const path = join(newFolder(), "letrado.html");
  const words = ["--words", newFile("limão\n")];
  run(["site", path, "--single-file", "--public-url", "https://example.org/letrado/#termo", ...words]);
  await visit(page, `${pathToFileURL(path).href}#termo/daily`);
  await guess(page, "limao");
  const shared = await copyResult(page);
  expect(shared).toContain("🟩🟩🟩🟩🟩");
  expect(shared).not.toContain("example.org");

  await pasteList(page);
  await fillForm(page, "homework");
  await press(page, "Enviar a tarefa");
  const link = page.getByLabel("Link para os alunos");
  await expect(link).toHaveValue(/^https:\/\/example\.org\/letrado\/#l\/3/);
  await press(page, "Mudar o site");
  await expect(cell(page, "Endereço do site")).toHaveValue("https://example.org/letrado/");
  await cell(page, "Endereço do site").fill("escola.example");
  await press(page, "Usar este endereço");
  await expect(link).toHaveValue(/^https:\/\/escola\.example\/#l\/3/);
});
