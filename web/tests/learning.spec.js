import { expect, expectAccessible, expectToFit, follow, press, setClock, test } from "./fixtures.js";
import { cell, expectText, fillForm, heading, inDialog, pasteList, sendHomework, start } from "./lists.js";

const picture = (page, code) => page.locator(`[data-picture="${code}"] img`);
const said = (page) => page.evaluate(() => window.said);

/** Gives the page these voices, and keeps what they say in `window.said`. */
function fakeVoices(page, voices) {
  return page.addInitScript((voices) => {
    window.said = [];
    window.SpeechSynthesisUtterance = function (text) {
      this.text = text;
    };
    speechSynthesis.getVoices = () => voices.map(([name, lang]) => ({ name, lang, localService: true }));
    speechSynthesis.speak = ({ text, voice }) => window.said.push(`${voice.name}: ${text}`);
  }, voices);
}

/** Goes through a sitting, learning each word from its card. Each of `missed` is misspelled once. */
async function sit(page, words, missed = []) {
  const [asked, next] = [[], page.getByRole("button", { name: "Continuar" })];
  await page.locator("#cue").waitFor();
  while (await page.locator("#cue").count()) {
    const [task, clue] = [await heading(page).textContent(), await page.locator(".clue-text").textContent()];
    if (task === "Uma palavra nova")
      words[clue] = await page.locator(".word").evaluate((p) => p.lastChild.data);
    else if (task === "Qual é a palavra?") await press(page, words[clue]);
    else {
      const isMissed = task.startsWith("Escreva") && missed.includes(words[clue]);
      if (isMissed) missed.splice(missed.indexOf(words[clue]), 1);
      await cell(page, "Sua resposta").fill(words[clue] + (isMissed ? "x" : ""));
      await press(page, "Conferir");
    }
    asked.push(words[clue]);
    await next.click();
  }
  return asked;
}

test("a theme is three taps from Today, is shown before it is asked, and calls the learner back", async ({
  page,
  open,
}) => {
  test.slow();
  await fakeVoices(page, [["Mónica", "es-ES"]]);
  await setClock(page, "2026-03-02T12:00");
  await open();
  await follow(page, "Jogos");
  await follow(page, "Aprender");
  await page.getByRole("radio", { name: "Espanhol" }).check();
  await page.getByRole("button", { name: "Animais" }).click();
  await expect(page.locator("#cue")).toContainText("el perroo cachorro");
  await expect(picture(page, "1F415")).toBeVisible();
  expect(await said(page)).toEqual(["Mónica: el perro"]);
  await expectToFit(page);
  await expectAccessible(page, "a new word");

  const words = {};
  await sit(page, words, ["gato"]);
  await expectText(page, "6 de 7");
  await follow(page, "Voltar aos temas");
  await expect(page.getByRole("button", { name: "Animais" })).toContainText("7 de");

  await setClock(page, "2026-03-06T12:00");
  await follow(page, "Jogos");
  await follow(page, "Aprender 7 para rever");
  await press(page, "Rever 7 palavras em espanhol");
  expect((await sit(page, words))[0]).toBe("gato");
});

test("a second Enter skips no correction, and a word that sounds the same is no miss", async ({
  page,
  open,
}) => {
  await fakeVoices(page, [
    ["Albert", "en-US"],
    ["Karen", "eng-USA"],
  ]);
  await open();
  await pasteList(page, "word;clue\nflour;");
  await press(page, "Mais…");
  await page.getByRole("dialog").getByRole("combobox").selectOption("en");
  await page.keyboard.press("Escape");
  await start(page, "here", { activity: "practice" });
  for (const button of ["Continuar", "flour", "Continuar"]) await press(page, button);
  await cell(page, "Sua resposta").pressSequentially("flower\n");
  await expect(page.getByRole("alert")).toContainText("Não conta como erro");
  await cell(page, "Sua resposta").pressSequentially("fluor\n\n");
  await expect(page.locator("#correction")).toContainText("flour");
  expect(new Set((await said(page)).map((line) => line.split(":")[0]))).toEqual(new Set(["Karen"]));
});

test("a row's picture is found, changed and removed, and typed syllables can be taken back", async ({
  page,
  open,
}) => {
  await open();
  await pasteList(page, "word;clue\nowl;coruja\nbat;you hit the ball with it\nbat;morcego\nhorse;cavalo");
  await expect(page.locator(".row-picture")).toHaveCount(4);
  await expect(page.locator(".row-picture:has(img)")).toHaveCount(3);
  await expect(page.locator(".list-row").nth(1).locator("img")).toHaveCount(0);

  await press(page, "Escolher uma figura para bat");
  await page.getByLabel("Buscar").fill("bola");
  await expectAccessible(page, "pictures");
  await page.getByRole("dialog").getByRole("button", { name: "bola", exact: true }).click();
  await press(page, "Trocar a figura de owl");
  await inDialog(page, "Sem figura");
  await page.reload();
  await expect(picture(page, "26BD")).toBeVisible();
  await expect(picture(page, "1F989")).toHaveCount(0);

  await cell(page, "Palavra 4").fill("ja-bu-ti");
  await cell(page, "Dica 4").focus();
  await expectText(page, "A palavra é “jabuti”, separada em sílabas.");
  await press(page, "Os hifens são da palavra");
  await fillForm(page, "here");
  await expect(page.locator(".taken-words")).toHaveText("owl · bat · bat · ja-bu-ti");
});

test("early readers' homework has pictures, sound and syllables, easiest first", async ({ page, open }) => {
  await fakeVoices(page, [["Luciana", "pt-BR"]]);
  await open();
  await pasteList(page, "borboleta\nsaudade\nbola");
  const link = await sendHomework(page, { activity: "spelling", early: true });
  await page.goto(link);
  await press(page, "Começar");
  await expect(picture(page, "26BD")).toBeVisible();
  expect(await said(page)).toEqual(["Luciana: bola"]);
  await expect(page.locator(".letter-tiles .key").first()).toHaveCSS("font-family", /^Andika/);
  for (const tile of ["la", "Apagar", "bo", "la", "Conferir"]) await press(page, tile);
  await expect(page.locator("#correction")).toContainText("Certo!");
  await expectToFit(page);
  await press(page, "Próxima palavra");
  await expect(page.locator(".letter-tiles .key:not(.wide)")).toHaveCount(4);
});

test("every worksheet prints its pictures inside its pages, on A4 and on Letter", async ({ page, open }) => {
  await open();
  await page.goto(`${page.url().split("#")[0]}#lists/new`);
  await page.getByRole("button", { name: "Animais" }).click();
  await page.locator(".list-row").first().waitFor();
  const list = page.url();
  const overflows = (boxes) =>
    boxes.filter((box) => box.scrollHeight > box.clientHeight + 2 || box.scrollWidth > box.clientWidth + 2)
      .length;
  for (const [index, activity] of ["wordsearch", "crossword", "gaps", "cards", "test", "bingo"].entries()) {
    await page.goto(list);
    await fillForm(page, "paper", { activity, early: index % 2 === 0 });
    await press(page, "Ver a folha");
    await expect(page.locator(".leaf .figure").first()).toBeVisible();
    await page.evaluate(() => document.fonts.ready);
    expect(await page.locator(".leaf, .boxes > div, .squares > div").evaluateAll(overflows)).toBe(0);
    await expect(page.locator(".paper")).toHaveCSS("font-family", /"Nunito Variable"/);
    const leaves = await page.locator(".leaf").count();
    for (const format of ["A4", "Letter"]) {
      expect((await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(leaves);
    }
  }
});
