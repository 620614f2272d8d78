import { readFileSync } from "node:fs";
import { SIZES, expect, expectAccessible, follow, key, press, row, status, test } from "./fixtures.js";
import { newFile, newFolder, serve } from "./programs.js";
import { create, guessInTurn, heading, join, tryLetters } from "./rooms.js";

test("a class plays a file's words live, and the teacher gets her report", async ({
  page,
  context,
  browser,
  open,
}) => {
  test.slow();
  const { url } = await open();
  await follow(page, "Jogos");
  await follow(page, "Ensinar");
  await page.getByRole("link", { name: "Criar uma sala" }).click();
  const file = newFile(
    Buffer.from("cap;ingles;portugues\n1;lemon;limão\n2;friend;amig0\n", "latin1"),
    "Semana 3.csv",
  );
  await page.locator("input[type=file]").setInputFiles(file);
  await expect(page.getByRole("group", { name: "Linhas puladas" })).toContainText("“0” não é letra");
  await page.getByLabel("Coluna das palavras").selectOption("2");
  await expect(page.getByText("Palavras: 2.")).toBeVisible();
  await page.getByLabel("Coluna das palavras").selectOption("3");
  await expect(page.getByText("Palavras: 1.")).toBeVisible();
  await expectAccessible(page, "the form");
  const code = await create(page, { Jogo: "termo" });

  const [wall] = await Promise.all([
    context.waitForEvent("page"),
    page.getByRole("link", { name: "Abrir o telão" }).click(),
  ]);
  const [ana, zé, out] = await Promise.all(
    ["Ana", "=<b>Zé</b>", "Bobo"].map((name) => join(browser, `${url}r/${code}`, name)),
  );
  await expect(heading(wall, "3 jogadores")).toBeVisible();
  await expectAccessible(wall, "the projector's lobby");
  await expectAccessible(ana, "a pupil's lobby");
  await press(page, "Remover Bobo");
  await page.getByRole("dialog").getByRole("button", { name: "Remover" }).click();
  await expect(out.getByText("removido da sala")).toBeVisible();
  await expectAccessible(out, "joining");
  await press(page, "Renomear Ana");
  await page.getByRole("dialog").getByLabel("Apelido").fill("Aná");
  await press(page, "Salvar");
  await expect(heading(ana, "Seu nome agora é Aná")).toBeVisible();

  await page.getByRole("button", { name: "Trancar a sala e começar" }).dblclick();
  await expect(wall.getByRole("img", { name: "5 letras" })).toBeVisible();
  await expect((await join(browser, `${url}r/${code}`, "Tarde")).getByText("trancada")).toBeVisible();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(zé.locator("#clue")).toHaveText("Dica: lemon");
  await guessInTurn(zé, "casas", "falou", "temos", "vimos", "dados", "gatos");
  await expect(status(zé)).toHaveText("Não foi desta vez.");
  await key(ana, "Enter").waitFor();
  await guessInTurn(ana, "carta");
  await expect(wall.locator(".marks i")).toHaveCount(35);
  for (const screen of [wall, zé]) await expect(screen.locator("body")).not.toContainText(/LIM[AÃ]O|CARTA/);
  for (const screen of [wall, page, ana]) await expectAccessible(screen, "a round");
  await ana.keyboard.type("li");
  await ana.reload();
  await expect.poll(() => row(ana, 1)).toBe("LI...");
  await expect.poll(() => row(ana, 0)).toBe("CARTA -Y---");
  await guessInTurn(ana, "mao");

  await expect(status(zé)).toHaveText("Não foi desta vez. A palavra era LIMÃO.");
  await expect(wall.locator(".answer")).toHaveText("LIMÃO lemon");
  await expect(wall.locator("tbody tr")).toHaveText(["1Aná5", "2=<b>Zé</b>0"]);
  for (const screen of [wall, ana]) await expectAccessible(screen, "the standings");

  await page.getByRole("link", { name: "Relatório" }).click();
  await expect(page.locator("tbody tr").first()).toHaveText("limão1 de 2=<b>Zé</b>");
  await expectAccessible(page, "the report");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Baixar planilha (CSV)")]);
  expect(readFileSync(await download.path(), "utf8")).toMatch(
    /^\ufeff"Aluno";.*"limão"\r\n"'=<b>Zé<\/b>";0;0;1;0\r\n"Aná";5;1;1;5/,
  );

  await page.getByRole("link", { name: "Voltar à sala" }).click();
  await press(page, "Apagar a sala");
  await page.getByRole("dialog").getByRole("button", { name: "Apagar a sala" }).click();
  await expect(ana.getByText("Esta sala foi apagada")).toBeVisible();
  await expect(page.getByLabel(/^Lista/).locator(":checked")).toHaveText("Semana 3");
  expect(await create(page, {})).not.toBe(code);
});

test("homework goes on through a killed server: one move made meanwhile counts, and no blind one", async ({
  page,
  browser,
}) => {
  const database = ["--database", `sqlite:${newFolder()}/rooms.sqlite`];
  let server = await serve(...database);
  try {
    await page.goto(`${server.url}class.html`);
    await page.getByLabel("Ou cole as palavras").fill("1. ave - voa\n2. eva - nome");
    const code = await create(page, { Ritmo: "own", "Tempo por rodada": "600" });
    const pupil = await join(browser, `${server.url}r/${code}`, "Bia");
    await expect(pupil.getByText("600 segundos para cada palavra")).toBeVisible();
    await press(pupil, "Começar");
    await expect(pupil.getByRole("timer")).toHaveText(/^(9:\d\d|10:00)$/);
    await pupil.keyboard.type("z");
    await expect(key(pupil, "Z")).toHaveAttribute("data-mark", "absent");

    await server.stop("SIGKILL");
    await pupil.keyboard.type("xq");
    await expect(pupil.locator("body")).toHaveClass("stalled");
    await pupil.keyboard.type("wy");
    await expect(status(pupil)).toContainText("conexão");
    server = await serve(...database, "--port", new URL(server.url).port);
    await expect(key(pupil, "X")).toHaveAttribute("data-mark", "absent", { timeout: 20_000 });
    await tryLetters(pupil, "ave");
    await expect(pupil.locator("#result")).toContainText("Bia: 5 pontos");
    await expect(pupil.locator("#result")).toContainText("A seguir: rodada 2 de 2.");
    await pupil.getByRole("button", { name: "Próxima palavra" }).dblclick({ delay: 60 });
    await expect(status(pupil)).toHaveText("Rodada 2 de 2");
    await expect(pupil.locator("[data-mark]")).toHaveCount(0);
    await expect(page.locator(".progress li")).toContainText("2/2", { timeout: 20_000 });
  } finally {
    await server.stop();
  }
});

test("friends race on the bundled words in English, behind a key, with a QR code for the public address", async ({
  page,
  browser,
  open,
}) => {
  const { url } = await open({
    args: ["--lang", "en", "--room-key", "sesame", "--public-url", "http://school.example"],
  });
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto(`${url}class.html`);
  await page.getByLabel(/^List/).selectOption("bundled");
  await press(page, "Create the room");
  await expect(page.getByText("needs the right key")).toBeVisible();
  await page.getByLabel("This server's key").fill("sesame");
  await press(page, "Create the room");
  const code = await page.locator(".code").textContent();
  await expect(page.getByRole("img", { name: "QR" })).toHaveAccessibleName(
    `QR code of http://school.example/r/${code}`,
  );
  await expectAccessible(page, "the desk, dark");
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    expect(await page.locator("main").evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0);
  }

  const friend = await (await browser.newContext({ serviceWorkers: "block" })).newPage();
  await friend.goto(`${url}r`);
  await friend.getByLabel("Room code").fill(code.toLowerCase());
  await friend.getByLabel("Nickname").fill("Kim");
  await press(friend, "Join");
  await press(page, "Start round 1");
  await expect(status(friend)).toHaveText("Round 1 of 5");
  await press(page, "End the round");
  await page.getByRole("dialog").getByRole("button", { name: "End the round" }).click();
  await expect(status(friend)).toContainText("The round was ended.");
});

test("the desk shows the new address of a server that comes back at another", async ({ page }) => {
  const database = ["--database", `sqlite:${newFolder()}/rooms.sqlite`];
  let server = await serve(...database);
  try {
    await page.goto(`${server.url}class.html`);
    await page.getByLabel("Ou cole as palavras").fill("gato - mia");
    await create(page, {});
    await expect(page.getByText("Só este computador")).toBeVisible();
    await server.stop();
    const { port } = new URL(server.url);
    server = await serve(...database, "--port", port, "--public-url", "http://escola.test");
    await expect(page.getByRole("link", { name: "escola.test/r" })).toBeVisible({ timeout: 15_000 });
    await expect(page.getByText("Só este computador")).toBeHidden();
  } finally {
    await server.stop();
  }
});
