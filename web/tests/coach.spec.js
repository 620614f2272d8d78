import { expect, guess, press, row, status, test } from "./fixtures.js";

const WORDS = "gato\npato\nrato\nmato\nbolo";

test("hints go from gentle to plain, and mark the game in shares and statistics", async ({ page, open }) => {
  await open({ words: "limão" });
  await guess(page, "carta");
  for (const text of ["Só resta 1 palavra", "Tente a letra I", "Melhor palpite: LIMÃO (provado)"]) {
    await press(page, "Sugestão");
    await expect(status(page)).toContainText(text);
  }
  await guess(page, "limao");
  await page.evaluate(() => delete Navigator.prototype.clipboard);
  await press(page, "Copiar");
  await expect(page.getByRole("dialog").getByRole("textbox")).toHaveValue(/2\/6 💡3/);
  await page.keyboard.press("Escape");
  await press(page, "Estatísticas");
  await expect(page.getByRole("dialog")).toContainText("Jogos com ajuda: 1");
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
  await expect(status(page)).toContainText("(provado)");
});

test("Forca's hint gives a letter and its odds, and several boards a labelled heuristic", async ({
  page,
  open,
}) => {
  const { url } = await open({ words: WORDS, path: "#hangman" });
  await press(page, "Sugestão");
  await expect(status(page)).toContainText("5 palavras");
  await press(page, "Sugestão");
  await expect(status(page)).toContainText("100% de chance");
  await page.goto(`${url}#dueto`);
  for (const text of ["10 palavras", "Tente a letra O", "estimativa"]) {
    await press(page, "Sugestão");
    await expect(status(page)).toContainText(text);
  }
});

test("the review tells each turn's words and cost", async ({ page, open }) => {
  await open({ words: "limão" });
  await guess(page, "carta", "limao");
  await press(page, "Análise");
  const turns = page.locator(".turns li");
  await expect(turns).toHaveText([
    /CARTA de 1 para 1LIMÃO era melhor, por 1,00/,
    /LIMÃO de 1 para 1A melhor escolha/,
  ]);
  await expect(page.getByRole("dialog")).toContainText("Todos os números são provados");
});

test("a hint that cannot load says so and does not count", async ({ page, context, open }) => {
  await open({ words: "limão" });
  await context.route("**/coach_bg.wasm", (route) => route.abort());
  await press(page, "Sugestão");
  await expect(status(page)).toContainText("não puderam ser carregadas");
  await guess(page, "limao");
  await press(page, "Estatísticas");
  await expect(page.getByRole("dialog")).toContainText("Jogos com ajuda: 0");
});

test("a browser that cannot compile the fast coach gets the plain one", async ({ page, context, open }) => {
  await open({ words: "limão" });
  await context.route("**/coach_bg.wasm", (route) =>
    route.fulfill({ contentType: "application/wasm", body: "?" }),
  );
  await press(page, "Sugestão");
  await expect(status(page)).toContainText("Só resta 1 palavra");
});
