import { expect, expectAccessible, press, test } from "./fixtures.js";
import { cell, pasteList } from "./lists.js";
import { newFolder, serve } from "./programs.js";
import { create, heading, join } from "./rooms.js";

const inDialog = (page, name) => page.getByRole("dialog").getByRole("button", { name, exact: true }).click();
const roster = (page) => page.locator(".roster .entry > :first-child");

async function joinAs(page, name) {
  await page.getByLabel("Apelido").fill(name);
  await press(page, "Entrar");
}

test("pupils share a phone, lose a reply and move to another device, each with one seat", async ({
  page,
  browser,
  open,
}) => {
  const { url } = await open();
  await page.goto(`${url}class.html`);
  await page.getByLabel("Ou cole as palavras").fill("Palavra;Dica\nave;voa");
  await page.getByLabel("Nome da sala").fill("6º B");
  const code = await create(page, {});
  const phone = await join(browser, `${url}r/${code}`, "Aluno 10");
  await heading(phone, "Olá, Aluno 10!").waitFor();

  await phone.goto(`${url}room.html`);
  await expect(phone.getByRole("button", { name: "Aluno 10 · 6º B" })).toBeVisible();
  await expectAccessible(phone, "who is playing");
  await phone.route("**/players", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await phone.getByLabel("Código da sala").fill(code);
  await joinAs(phone, "Aluno 6");
  await phone.getByText("não respondeu").waitFor();
  await press(phone, "Entrar");
  await heading(phone, "Olá, Aluno 6!").waitFor();
  await phone.reload();
  await expect(roster(page)).toHaveText(["Aluno 6", "Aluno 10"]);

  await press(phone, "Trocar de jogador");
  await inDialog(phone, "Trocar de jogador");
  await expect(roster(page)).toHaveText(["Aluno 10"]);
  await press(phone, "Aluno 10");
  await heading(phone, "Olá, Aluno 10!").waitFor();

  const other = await join(browser, `${url}r/${code}`, "aluno 10");
  await other.getByText("devolver o seu lugar").waitFor();
  await press(page, "Devolver o lugar Aluno 10");
  await inDialog(page, "Devolver o lugar");
  await page.getByText("(pode entrar de novo)").waitFor();
  await press(other, "Entrar");
  await heading(other, "Olá, Aluno 10!").waitFor();
  await expect(phone.getByText("passou para outro aparelho")).toBeVisible();

  await press(page, "Usar em outro aparelho");
  await press(page, "Mostrar o link");
  await other.goto(await page.getByLabel("Seu link de comando").inputValue());
  await expect(heading(other, "6º B")).toBeVisible();
  expect(other.url()).toBe(`${url}class.html#${code}`);
});

test("spelling homework, from a list in its order, ends in practice and a list of the misses", async ({
  page,
  browser,
  open,
}) => {
  const { url } = await open();
  await pasteList(page, "Palavra;Dica\nmaçã;é vermelha\nuva;dá em cachos", "Frutas");
  await press(page, "Mais…");
  await page.getByRole("link", { name: "Criar uma sala com ela" }).click();
  await page.getByLabel("Ritmo").selectOption("own");
  await page.getByLabel("Na ordem da lista").check();
  await page
    .getByLabel("Entregar até")
    .fill(new Date(Date.now() + 3 * 86_400_000).toISOString().slice(0, 10));
  await page.reload();
  const code = await create(page, { Jogo: "spelling" });
  const pupil = await join(browser, `${url}r/${code}`, "Bia");
  await pupil.getByText("Entregar até o fim de").waitFor();
  await press(pupil, "Começar");
  await cell(pupil, "Sua resposta").pressSequentially("maca\n");
  await expect(pupil.getByRole("alert")).toContainText("repare nos acentos");
  await expectAccessible(pupil, "spelling");
  await press(pupil, "Conferir");
  await expect(pupil.getByRole("alert")).toContainText("“ç” no lugar de “c”");
  await press(pupil, "Próxima palavra");
  await cell(pupil, "Sua resposta").pressSequentially("uva\n");
  await pupil.getByRole("link", { name: "Praticar as que errei" }).click();
  await expect(pupil.getByText("Prática · 1 palavra")).toBeVisible();

  await page.getByRole("link", { name: "Relatório" }).click();
  await heading(page, "Relatório: Frutas").waitFor();
  await press(page, "Criar uma lista com a palavra errada");
  await expect(cell(page, "Nome da lista")).toHaveValue("Frutas: revisão");
  await expect(cell(page, "Palavra 1")).toHaveValue("maçã");
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("the desk shows only what the server has, and comes back by itself", async ({ page }) => {
    const database = ["--database", `sqlite:${newFolder()}/rooms.sqlite`];
    let server = await serve(...database);
    try {
      await page.goto(`${server.url}class.html`);
      await page.getByLabel("Ou cole as palavras").fill("Palavra;Dica\nave;voa");
      await page.locator("#settings-button").click();
      await page.locator("select[name=interface]").selectOption("en");
      await page.getByRole("heading", { name: "Settings" }).waitFor();
      await page.keyboard.press("Escape");
      await page.getByRole("button", { name: "Create the room" }).dblclick();
      await page.locator(".code").waitFor();
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      await expect
        .poll(() =>
          page.evaluate(async () =>
            Boolean(await caches.match("messages/en-pages.txt", { ignoreVary: true })),
          ),
        )
        .toBe(true);

      await server.stop("SIGKILL");
      await press(page, "Delete the room");
      await inDialog(page, "Delete the room");
      await expect(page.getByRole("dialog")).toContainText("did not answer");
      await inDialog(page, "Cancel");
      await press(page, "Lock the room");
      await inDialog(page, "OK");
      await expect(page.getByText("Anyone with the code can join.")).toBeVisible();
      await page.reload();
      await page.getByText("Trying again").waitFor();
      server = await serve(...database, "--port", new URL(server.url).port);
      await press(page, "Lock the room");
      await expect(page.getByText("Locked: nobody else can join.")).toBeVisible();
      await page.getByRole("link", { name: "Your rooms" }).click();
      await expect(page.locator(".lists li")).toHaveCount(1);
    } finally {
      await server.stop();
    }
  });
});
