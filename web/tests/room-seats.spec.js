import { expect, expectAccessible, follow, press, test } from "./fixtures.js";
import { cell, expectResult, expectText, inDialog, pasteList } from "./lists.js";
import { newFolder, serve } from "./programs.js";
import { createOn, forPlayer, fromMenu, heading, join, joinAs, tryLetters } from "./rooms.js";

const roster = (page) => page.locator(".roster li");

test("a second pupil who scans the code on the same phone marks the first as away", async ({
  page,
  browser,
  open,
}) => {
  const { url } = await open();
  const code = await createOn(page, url, "ave - voa\nboi - muge");
  const phone = await join(browser, `${url}r/${code}`, "Ana");
  await heading(phone, "Olá, Ana!").waitFor();
  const second = await phone.context().newPage();
  await second.goto(`${url}r/${code}`);
  await joinAs(second, "Bia");
  await expect(roster(page)).toHaveText([/^Ana\s+saiu$/, /^Bia\s*$/]);
  await heading(phone, "Quem vai jogar?").waitFor();
  await press(page, "Trancar a sala e começar");
  await tryLetters(second, "ave");
  await expect(page.locator(".answer")).toHaveText("AVE voa");
  await fromMenu(page, "Encerrar o jogo");

  // She missed the last round, and still sees her own result.
  await press(phone, "Ana");
  await expect(phone.locator(".figures p")).toHaveText(["0 Acertos, de 2", "0 Pontos", "2 Lugar"]);
  await follow(page, "Relatório");
  await expectResult(page, "Bia", "1 de 1", 7);
  await expect(page.locator(".pupil-results li").first()).toHaveText(/^Ana\s*–$/);
});

test("pupils share a phone, lose a reply and move to another device, each with one seat", async ({
  page,
  browser,
  open,
}) => {
  const { url } = await open();
  const code = await createOn(page, url, "Palavra;Dica\nave;voa");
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
  await expect(roster(page)).toHaveText(["Aluno 6", "Aluno 10 saiu"]);

  await press(phone, "Trocar de jogador");
  await inDialog(phone, "Trocar de jogador");
  await expect(roster(page)).toHaveText(["Aluno 6 saiu", "Aluno 10 saiu"]);
  await press(phone, "Aluno 10");
  await heading(phone, "Olá, Aluno 10!").waitFor();

  const other = await join(browser, `${url}r/${code}`, "aluno 10");
  await other.getByText("devolver o seu lugar").waitFor();
  await forPlayer(page, "Aluno 10", "Devolver o lugar");
  await forPlayer(page, "pode entrar de novo", "Cancelar a devolução");
  await expect(page.getByText("(pode entrar de novo)")).toHaveCount(0);
  await press(other, "Entrar");
  await other.getByText("devolver o seu lugar").waitFor();
  await forPlayer(page, "Aluno 10", "Devolver o lugar");
  await page.getByText("(pode entrar de novo)").waitFor();
  await press(other, "Entrar");
  await heading(other, "Olá, Aluno 10!").waitFor();
  await expect(phone.getByText("passou para outro aparelho")).toBeVisible();

  await press(page, "Mais…");
  await press(page, "Usar em outro aparelho");
  await press(page, "Mostrar o link");
  await other.goto(await page.getByLabel("Seu link de comando").inputValue());
  await expect(heading(other, "6º B")).toBeVisible();
  expect(other.url()).toBe(`${url}#room/${code}`);
});

test("spelling at their own pace ends in practice and a list of the misses", async ({
  page,
  browser,
  open,
}) => {
  const { url } = await open();
  const choices = { activity: "spelling", "own-pace": true };
  const code = await createOn(
    page,
    url,
    "Palavra;Dica\nmaçã;é vermelha\nuva;dá em cachos",
    choices,
    "Frutas",
  );
  const pupil = await join(browser, `${url}r/${code}`, "Bia");
  await press(pupil, "Começar");
  await cell(pupil, "Sua resposta").pressSequentially("maca\n");
  await expect(pupil.getByRole("alert")).toContainText("repare nos acentos");
  await expectAccessible(pupil, "spelling");
  await press(pupil, "Conferir");
  await expect(pupil.getByRole("alert")).toContainText("Você já tentou isso");
  await cell(pupil, "Sua resposta").fill("macã");
  await press(pupil, "Conferir");
  await expect(pupil.getByRole("alert")).toContainText("é “ç”, e não “c”");
  await press(pupil, "Próxima palavra");
  await cell(pupil, "Sua resposta").pressSequentially("uva\n");
  await press(pupil, "Ver o resultado");
  await pupil.getByRole("link", { name: "Praticar as que errei" }).click();
  await expect(pupil.getByText("Prática · 1 palavra")).toBeVisible();

  await page.getByRole("link", { name: "Relatório" }).click();
  await press(page, "Fazer uma lista");
  await expect(cell(page, "Nome da lista")).toHaveValue("Frutas: revisão");
  await expect(cell(page, "Palavra 1")).toHaveValue("maçã");
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("the desk shows only what the server has, and comes back by itself", async ({ page }) => {
    const database = ["--database", `sqlite:${newFolder()}/rooms.sqlite`];
    let server = await serve(...database);
    try {
      await page.goto(server.url);
      await pasteList(page, "Palavra;Dica\nave;voa");
      await follow(page, "Ao vivo");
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
      await press(page, "More…");
      await press(page, "Delete the room");
      await inDialog(page, "Delete the room");
      await expect(page.getByRole("dialog")).toContainText("did not answer");
      await inDialog(page, "Cancel");
      await press(page, "Lock the room");
      await expectText(page, "did not answer");
      await expect(page.getByText("Anyone with the code can join.")).toBeVisible();
      await page.reload();
      await page.getByText("Trying again").waitFor();
      server = await serve(...database, "--port", new URL(server.url).port);
      await press(page, "Lock the room");
      await expect(page.getByText("Locked: nobody else can join.")).toBeVisible();
      await page.getByRole("link", { name: "Lists" }).click();
      await expect(page.locator(".open-rooms a")).toHaveCount(1);
    } finally {
      await server.stop();
    }
  });
});
