import { SIZES, expect, expectAccessible, follow, key, press, row, status, test } from "./fixtures.js";
import { expectGrid, expectResult, inDialog, newClass, pasteList } from "./lists.js";
import { newFolder, serve } from "./programs.js";
import {
  create,
  createOn,
  forPlayer,
  fromMenu,
  guessInTurn,
  heading,
  join,
  joinAs,
  joinByApi,
  openProjector,
  tryLetters,
} from "./rooms.js";

/** The texts on the page that leave the window or their box, or that cover one another. */
function misplacedTexts(page) {
  return page.locator("main").evaluate((main) => {
    const walker = document.createTreeWalker(main, NodeFilter.SHOW_TEXT);
    const lines = [];
    while (walker.nextNode()) {
      const { data, parentElement } = walker.currentNode;
      const range = document.createRange();
      range.selectNode(walker.currentNode);
      // The box of a line of text is taller than its letters.
      for (const { left, right, top, bottom, height } of data.trim() ? range.getClientRects() : [])
        lines.push({ data, parentElement, left, right, top: top + height / 5, bottom: bottom - height / 5 });
    }
    const leaves = (line, { left, right, top, bottom }) =>
      line.left < left - 1 || line.right > right + 1 || line.top < top - 1 || line.bottom > bottom + 1;
    const covers = (a, b) =>
      a !== b && a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom && b.top < a.bottom;
    const boxesOf = ({ parentElement }) => [main, parentElement.closest("li, button") ?? main];
    const isMisplaced = (line) =>
      boxesOf(line).some((box) => leaves(line, box.getBoundingClientRect())) ||
      lines.some((other) => covers(line, other));
    return lines.filter(isMisplaced).map(({ data }) => data);
  });
}

test("a class plays live, and its results land in the class", async ({ page, browser, open }) => {
  test.slow();
  const { url } = await open();
  const list = await pasteList(page, "limão - lemon", "Semana 3");
  const seventh = await newClass(page, "7º B", "Ana\nJosé");
  await page.goto(list);
  const code = await create(page, { activity: "termo" });
  const wall = await openProjector(page);
  await follow(page, "Abrir o telão");
  await expect(wall.getByRole("main")).toContainText(code);
  expect(page.context().pages()).toHaveLength(2);
  const [ana, zé, out] = await Promise.all(
    ["Ana", "=<b>Zé</b>", "Bobo"].map((name) => join(browser, `${url}r/${code}`, name)),
  );
  await expect(heading(wall, "3 jogadores")).toBeVisible();
  await expectAccessible(wall, "the projector's lobby");
  await expectAccessible(ana, "a pupil's lobby");
  await forPlayer(page, "Bobo", "Remover");
  await inDialog(page, "Remover");
  await expect(out.getByText("removido da sala")).toBeVisible();
  await expectAccessible(out, "joining");
  await forPlayer(page, "Ana", "Renomear");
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
  await expect(wall.locator(".marks i")).toHaveCount(10);
  for (const screen of [wall, zé]) await expect(screen.locator("body")).not.toContainText(/LIM[AÃ]O|CARTA/);
  for (const screen of [wall, page, ana]) await expectAccessible(screen, "a round");
  await ana.keyboard.type("li");
  await ana.reload();
  await expect.poll(() => row(ana, 1)).toBe("LI...");
  await expect.poll(() => row(ana, 0)).toBe("CARTA -Y---");
  await guessInTurn(ana, "mao");

  await expect(status(zé)).toHaveText("Não foi desta vez. A palavra era LIMÃO.");
  await expect(wall.locator(".answer")).toHaveText("LIMÃO lemon");
  await expect(wall.locator(".standings li")).toHaveText(["1 Aná +5 5", "2 =<b>Zé</b> 0"]);
  for (const screen of [wall, ana]) await expectAccessible(screen, "the standings");
  await press(wall, "Mostrar o pódio");
  await expect(wall.locator(".podium li")).toHaveText(["Aná 5 pontos1"]);
  await press(zé, "Ver o resultado");
  await expect(zé.locator(".figures p")).toHaveText(["0 Acertos, de 1", "0 Pontos", "2 Lugar"]);
  for (const screen of [wall, zé, page]) await expectAccessible(screen, "the podium");

  await fromMenu(page, "Apagar a sala");
  await expect(ana.getByText("Esta sala foi apagada")).toBeVisible();
  await expectResult(page, "=<b>Zé</b>", "0 de 1", 0, "limão");
  await page.goto(seventh);
  await expectGrid(page, "Ana|100%", "José|não jogou", "=<b>Zé</b>|0%");
});

test("the projector fits 40 pupils at 1024x768, moves the standings, and shows a tie as a tie", async ({
  page,
  request,
  open,
}) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  const { url } = await open();
  const words = ["inconstitucionalissimamente", "boi"];
  const clue = "de um jeito que vai contra a lei maior do país, ".repeat(6);
  const title = "Vocabulário da unidade quatro, segunda parte: as palavras mais compridas";
  for (const activity of ["choice", "hangman"]) {
    const code = await createOn(
      page,
      url,
      `${words[0]}\t${clue}\n${words[1]}\tmuge`,
      { activity, seconds: "600" },
      title,
    );
    const wall = await openProjector(page);
    await wall.setViewportSize({ width: 1024, height: 768 });
    const names = [
      "Maria Eduarda Magalhães",
      "WWWWWWWWWWWWWWWWWWWWWWWW",
      ...Array.from({ length: 38 }, (_, n) => `Aluno ${n}`),
    ];
    const pupils = [];
    for (const name of names) pupils.push(await joinByApi(request, url, code, name));
    const expectToFit = async (selector, count) => {
      await expect(wall.locator(selector)).toHaveCount(count);
      expect(await misplacedTexts(wall), `${activity} ${selector}`).toEqual([]);
    };
    await expectToFit(".wall li", 40);
    await press(wall, "Trancar a sala e começar");
    await expectToFit(".projector-round .wall li", 40);
    if (activity === "hangman") {
      for (const [turn, letter] of [..."inconstuale".replace(/(.)(?=.*\1)/g, ""), ..."zxwyk"].entries())
        await pupils[0](0, turn, letter);
      await expectToFit(".marks i", 15);
      await wall.close();
      continue;
    }
    for (const [index, play] of pupils.entries()) await play(0, 0, words[index < 2 ? 1 : 0]);
    await expectToFit(".standings li", 8);
    await press(wall, "Começar a rodada 2");
    await wall.locator(".projector-round").waitFor();
    for (const [index, play] of pupils.entries()) await play(1, 0, words[index < 4 ? 1 : 0]);
    await expect(wall.locator(".standings li").first()).toHaveText("1 Aluno 0 +3 6");
    await press(wall, "Mostrar o pódio");
    await expectToFit(".podium bdi", 40);
    await expect(wall.locator(".podium .points")).toHaveText(["Empate · 6 pontos", "Empate · 3 pontos"]);
    await expect(wall.locator(".podium .step")).toHaveText(["1", "3"]);
    await wall.close();
  }
});

test("a pupil chooses among four without showing the answer, and follows the cards", async ({
  page,
  request,
  browser,
  open,
}) => {
  const { url } = await open();
  const words = "avô - pai do pai\navó - mãe do pai\ntio - irmão do pai\ntia - irmã do pai";
  let code = await createOn(page, url, words, { activity: "choice" });
  const pupil = await join(browser, `${url}r/${code}`, "Ana");
  const other = await joinByApi(request, url, code, "Bia");
  await heading(page, "2 jogadores").waitFor();
  await press(page, "Começar a rodada 1");
  await press(pupil, "avô");
  await expect(heading(pupil, "Resposta enviada.")).toBeVisible();
  await expect(pupil.locator(".choices .right")).toHaveCount(0);
  await other(0, 0, "avó");
  await expect(pupil.locator(".choices .right")).toContainText("avô");
  await expectAccessible(pupil, "a choice");

  code = await createOn(page, url, words, { activity: "cards" });
  await pupil.goto(`${url}r/${code}`);
  await joinAs(pupil, "Ana");
  await press(page, "Começar a rodada 1");
  await press(page, "Próxima palavra");
  await expect(pupil.locator("#cue")).toContainText("avómãe do pai");
});

test("homework goes on through a killed server: one move made meanwhile counts, and no blind one", async ({
  page,
  browser,
}) => {
  const database = ["--database", `sqlite:${newFolder()}/rooms.sqlite`];
  let server = await serve(...database);
  try {
    const choices = { "own-pace": true, seconds: "600" };
    const code = await createOn(page, server.url, "1. ave - voa\n2. eva - nome", choices);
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
    await expect(page.locator(".roster li")).toContainText("2 de 2", { timeout: 20_000 });
  } finally {
    await server.stop();
  }
});

test("friends race on a theme in English, behind a key, with a QR code for the public address", async ({
  page,
  browser,
  open,
}) => {
  const { url } = await open({
    args: ["--lang", "en", "--room-key", "sesame", "--public-url", "http://school.example"],
  });
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto(`${url}class.html`);
  await press(page, "New list");
  await page.getByRole("button", { name: "Animals" }).click();
  await follow(page, "Live");
  await page.getByLabel("Time for each round").selectOption("600");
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
  await expect(status(friend)).toHaveText("Round 1 of 20");
  await press(page, "End the round");
  await page.getByRole("dialog").getByRole("button", { name: "End the round" }).click();
  await expect(status(friend)).toContainText("The round was ended.");
});

test("the desk shows the new address of a server that comes back at another", async ({ page }) => {
  const database = ["--database", `sqlite:${newFolder()}/rooms.sqlite`];
  let server = await serve(...database);
  try {
    await createOn(page, server.url, "gato - mia");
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
