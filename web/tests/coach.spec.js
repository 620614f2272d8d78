import { expect, guess, openMyGames, press, row, status, test } from "./fixtures.js";

const WORDS = "gato\npato\nrato\nmato\nbolo";

test("hints go from gentle to plain, and mark the game in shares and statistics", async ({ page, open }) => {
  await open({ words: "limão" });
  await guess(page, "carta");
  for (const text of ["Só resta 1 palavra", "A palavra tem a letra I", "Melhor palpite: LIMÃO (provado"]) {
    await press(page, "Sugestão");
    await expect(status(page)).toContainText(text);
  }
  await guess(page, "limao");
  await page.evaluate(() => delete Navigator.prototype.clipboard);
  await press(page, "Compartilhar");
  await expect(page.getByRole("dialog").getByRole("textbox")).toHaveValue(/2\/6 💡3/);
  await page.keyboard.press("Escape");
  await openMyGames(page);
  await expect(page.getByRole("main")).toContainText("Jogos com ajuda: 1");
});

test("the bundled opener is proved, and typing goes on while the coach is held up", async ({
  page,
  context,
  open,
}) => {
  await open();
  const held = {};
  held.promise = new Promise((resolve) => (held.resolve = resolve));
  await context.route("**/coach_bg.wasm", (route) => held.promise.then(() => route.continue()));
  await press(page, "Sugestão");
  await page.keyboard.type("car");
  expect(await row(page, 0)).toBe("CAR..");
  held.resolve();
  await expect(status(page)).toContainText("palavras possíveis");
  await press(page, "Sugestão");
  await press(page, "Sugestão");
  await expect(status(page)).toContainText("(provado entre as palavras conhecidas)");
});

test("a setting lets the coach use every word", async ({ page, open }) => {
  await open();
  await page.locator("#settings-button").click();
  await page.getByLabel("Sugestões com palavras raras").check();
  await page.keyboard.press("Escape");
  for (const text of ["palavras possíveis", /letra|começa/, "(provado)"]) {
    await press(page, "Sugestão");
    await expect(status(page)).toContainText(text);
  }
});

test("Forca's hint gives a letter and its odds, and several boards a proved guess", async ({
  page,
  open,
}) => {
  const { url } = await open({ words: WORDS, path: "#hangman" });
  await press(page, "Dica");
  await press(page, "Sugestão");
  await expect(status(page)).toContainText("5 palavras");
  await press(page, "Sugestão");
  await expect(status(page)).toContainText("sua chance de vencer é de 100%");
  await page.goto(`${url}#dueto`);
  for (const text of ["em cada tabuleiro: ① 5 · ② 5", "comece com", "provado"]) {
    await press(page, "Sugestão");
    await expect(status(page)).toContainText(text);
  }
});

test("the review tells each turn's words and cost", async ({ page, open }) => {
  await open({ words: "limão" });
  await guess(page, "carta", "limao");
  await press(page, "Análise");
  await expect(page.locator(".turns li")).toHaveText([
    /CARTACustou caroLIMÃO podia ser a resposta.*Habilidade: 0.*Só uma palavra era possível/,
    /LIMÃOO melhorEra a única palavra que restava.*Habilidade: 99/,
  ]);
  await page.getByText("Números exatos").click();
  await expect(page.getByRole("row", { name: "CARTA" })).toContainText("1,000");
  await expect(page.getByRole("dialog")).toContainText("estas comparações são exatas");
});

test("a hint that cannot load says so and does not count", async ({ page, context, open }) => {
  await open({ words: "limão" });
  await context.route("**/coach_bg.wasm", (route) => route.abort());
  await press(page, "Sugestão");
  await expect(status(page)).toContainText("não puderam ser carregadas");
  await guess(page, "limao");
  await openMyGames(page);
  await expect(page.getByRole("main")).toContainText("Jogos com ajuda: 0");
});

test("a browser that cannot compile the fast coach gets the plain one", async ({ page, context, open }) => {
  await open({ words: "limão" });
  await context.route("**/coach_bg.wasm", (route) =>
    route.fulfill({ contentType: "application/wasm", body: "?" }),
  );
  await press(page, "Sugestão");
  await expect(status(page)).toContainText("Só resta 1 palavra");
});
