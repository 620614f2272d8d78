// The one form of a list, and playing a list on this device.

import {
  expect,
  expectAccessible,
  expectFigures,
  follow,
  press,
  pressRow,
  status,
  test,
} from "./fixtures.js";
import {
  cell,
  expectClues,
  expectText,
  fillForm,
  heading,
  menu,
  pasteList,
  playWords,
  start,
} from "./lists.js";

const taken = async (page) => (await page.locator(".taken-words").textContent()).split(" · ");

test("a theme becomes a list, of which homework takes 20 words, or those that she picks", async ({
  page,
  open,
}) => {
  const { url } = await open();
  await page.goto(`${url}#lists/new`);
  await pressRow(page, "Animais");
  await expect(cell(page, "Dica 1")).toHaveValue(/late|latir|amigo/);
  const [first] = (await cell(page, "Palavra 1").inputValue()).split(" / ");
  await fillForm(page, "homework");
  const drawn = await taken(page);
  expect(drawn).toHaveLength(20);
  await page.reload();
  expect(await taken(page)).toEqual(drawn);
  await press(page, "Sortear outras");
  expect(await taken(page)).not.toEqual(drawn);
  await menu(page, "Quantas palavras").selectOption("1");
  await page.getByLabel("Primeiras").check();
  expect(await taken(page)).toEqual([first]);
  await page.getByLabel("Eu escolho").check();
  await page.getByRole("checkbox", { name: "coruja", exact: true }).check();
  await expect(page.locator(".ticks :has(:checked)")).toHaveText([first, "coruja"]);
  await expectAccessible(page, "ticking words");
  await press(page, "Desmarcar todas");
  await expectText(page, "Marque pelo menos uma palavra.");
});

test("each word that the activity cannot use is named before the start", async ({ page, open }) => {
  await open();
  const list = await pasteList(
    page,
    "Palavra;Dica\navô;pai do pai\navó;mãe do pai\nsaudade;\nzorblim;\nbom dia;oi\nmp@;som",
  );
  const reasons = page.locator(".left-out p");
  await fillForm(page, "live", { activity: "termo" });
  await expect(reasons).toHaveText([/^bom dia — .*3 a 12 letras/, /^mp@ — “@”/]);
  await page.getByLabel("Escrever a palavra").check();
  await expect(reasons).toHaveText([/^saudade, zorblim — falta a dica/, /^mp@/]);
  expect(await taken(page)).toEqual(["avô", "avó", "bom dia"]);
  await press(page, "Usar o significado do Letrado em 1 palavra");
  await expect(reasons).toHaveText([/^zorblim/, /^mp@/]);
  await page.goto(list);
  await press(page, "Desfazer");
  await expectClues(page, "pai do pai", "mãe do pai", "", "", "oi", "som");
});

test("hiding the clues on the projector leaves practice alone", async ({ page, open }) => {
  await open();
  const list = await pasteList(page);
  await start(page, "projector", { clues: false });
  await expect(page.locator(".cell")).toHaveCount(4);
  await expect(page.locator("#clue")).toBeEmpty();
  await page.goto(list);
  await start(page, "here", { activity: "practice" });
  await expect(page.locator("#cue")).toContainText("mia");
});

test("a run goes through the list once, and then through the words that were missed", async ({
  page,
  open,
}) => {
  const { url } = await open();
  await pasteList(page);
  await start(page, "here");
  await page.locator("[data-key]").first().waitFor();
  await page.keyboard.type("gato");
  await expect(page.locator("#result .primary")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.locator("#clue")).toHaveText("Dica: pula na lagoa");
  await page.keyboard.type("s");
  await press(page, "Sugestão");
  await expect(status(page)).toContainText("Só resta 1");
  await page.reload();
  await expect(page.locator(".cell")).toHaveText(["S", "", "", ""]);
  await expect(page.locator(".count")).toHaveText("2/3");
  await expectAccessible(page, "a run");
  await playWords(page, "", "boi");
  await expect(page.locator(".score")).toHaveText("Você acertou 2 de 3.");
  await expect(page.getByRole("rowheader")).toHaveText(["sapo"]);
  await expectAccessible(page, "the end of a run");
  await press(page, "Jogar de novo a que errei");
  await playWords(page, "sapo");
  await expect(heading(page)).toHaveText("Bichos");
  await page.goto(`${url}#hangman`);
  await expectFigures(page, 0, 0, 0, 0);
});

test("a grid plays a noun without its article, and tells it at the end", async ({ page, open }) => {
  await open();
  await pasteList(page, "a cidade - onde moramos");
  await start(page, "here", { activity: "termo" });
  await page.locator("[data-tile]").first().waitFor();
  await page.keyboard.type("zzzzzz\ncidade\n");
  await expect(status(page)).toHaveText("Muito bem: A CIDADE");
  await press(page, "Análise");
  await expect(page.locator(".turns li")).toHaveCount(2);
});

test("a run that was only begun is offered again, and says when its list has changed", async ({
  page,
  open,
}) => {
  await open();
  await pasteList(page);
  await start(page, "here");
  await page.locator('[data-key="G"]').click();
  await page.goBack();
  await expect(page.getByRole("button", { name: "Continuar: palavra 1 de 3" })).toBeVisible();
  await expect(page.getByRole("main")).not.toContainText("mudaram");
  await menu(page, "Vidas").selectOption("3");
  await expectText(page, "mudaram");
});

test("spelling takes any right form, forgives a synonym and a repeat, and types at the caret", async ({
  page,
  open,
}) => {
  await open();
  await pasteList(page, "begin - começar\nstart - começar\ncolour/color - cor\ncafé - bar");
  await start(page, "here", { activity: "spelling" });
  const [answer, alert] = [cell(page, "Sua resposta"), page.getByRole("alert")];
  const say = async (text) => {
    await answer.fill(text);
    await answer.press("Enter");
  };
  await say("start");
  await expect(alert).toContainText("a pedida é outra");
  await say("begim");
  await answer.press("Enter");
  await expect(alert).toHaveText(
    "Quase! Você tem mais uma tentativa. Você já tentou isso, então não contou.",
  );
  await expectAccessible(page, "spelling");
  await say("begin");
  // A second Enter must not skip the correction.
  await page.keyboard.press("Enter");
  await expect(alert).toContainText("Certo!");
  await press(page, "Próxima palavra");
  await press(page, "Não sei");
  await press(page, "Próxima palavra");
  await say("color");
  await expect(alert).toContainText("Certo!");
  await press(page, "Próxima palavra");
  await answer.fill("cfé");
  await page.reload();
  await answer.press("Home");
  await answer.press("ArrowRight");
  await press(page, "é");
  await expect(answer).toHaveValue("céfé");
  await press(page, "Apagar");
  await press(page, "a");
  await press(page, "Conferir");
  await press(page, "Ver como foi");
  await expectText(page, "Você acertou 3 de 4.");
});

test("cards present each word, in an ordinary voice of its language", async ({ page, open }) => {
  await page.addInitScript(() => {
    const voice = (name, lang) => ({ name, lang, localService: true });
    speechSynthesis.getVoices = () => [
      voice("Albert", "en-US"),
      voice("Bad News", "en-US"),
      voice("Plain", "eng-USA"),
    ];
    window.SpeechSynthesisUtterance = function (text) {
      this.text = text;
    };
    speechSynthesis.speak = ({ text, voice }) => (window.said = [text, voice.name]);
  });
  await open();
  await pasteList(page, "house - casa\nbread - pão");
  await start(page, "here", { activity: "cards" });
  await expect(page.locator("#cue")).toContainText("housecasa");
  await page.getByRole("button", { name: "Próxima palavra" }).dblclick();
  await press(page, "Ouvir");
  expect(await page.evaluate(() => window.said)).toEqual(["bread", "Plain"]);
  await expectAccessible(page, "a card");
  await press(page, "Ver como foi");
  await follow(page, "Voltar à lista");
  await expect(cell(page, "Palavra 1")).toHaveValue("house");
});
